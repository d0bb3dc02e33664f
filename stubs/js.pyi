from typing import Any

# The browser's globals. They are untyped on purpose: only ui/browser/ may use them, behind typed ports.
def __getattr__(name: str) -> Any: ...
