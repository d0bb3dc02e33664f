from typing import Any

from pyscript import ffi as ffi

# The page's objects are untyped on purpose: only ui/browser/ may use them, behind typed ports.
document: Any
window: Any

def fetch(url: str, **options: object) -> Any: ...
