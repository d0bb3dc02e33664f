from typing import Any

# Pyodide's JavaScript API. It is untyped on purpose: only ui/browser/ may use it, behind typed ports.
def __getattr__(name: str) -> Any: ...
