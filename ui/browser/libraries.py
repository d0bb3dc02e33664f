"""Libraries that start-up leaves out. The lock file beside the runtime lists our own wheels and no others."""

import asyncio
import sys
from collections.abc import Callable
from importlib import import_module

from ui.browser.recovery import with_recovery
from ui.browser.tasks import Run, Tasks

_installing = asyncio.Lock()


class BrowserLibraries:
    def __init__(self, run: Run) -> None:
        self._tasks = Tasks(run)

    def load(self, module: str, done: Callable[[bool], None]) -> None:
        self._tasks.when_done(load_library(module), done)


async def load_library(module: str) -> bool:
    """Install and import a library, and return whether that worked."""
    async with _installing:
        try:
            if module not in sys.modules:
                await with_recovery(lambda: _install(module))
        except Exception:  # noqa: BLE001 - a failed download surfaces as any of a dozen types
            return False
    return True


async def _install(package: str) -> None:
    import pyodide_js

    await pyodide_js.loadPackage("micropip")
    import micropip

    await micropip.install(package)
    import_module(package)  # a failed download is only logged, so this is what raises
