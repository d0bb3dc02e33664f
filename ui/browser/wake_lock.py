"""Keeps the screen awake during play, where the browser allows it."""

import asyncio
from contextlib import suppress
from typing import Any

from js import navigator
from pyodide.ffi import JsException


class WakeLock:
    def __init__(self) -> None:
        self._is_wanted = False
        self._lock: Any = None
        self._task: asyncio.Future[None] | None = None

    def keep(self, *, wanted: bool) -> None:
        if wanted != self._is_wanted and hasattr(navigator, "wakeLock"):
            self._is_wanted = wanted
            self._task = asyncio.ensure_future(self._follow(self._task))

    async def _follow(self, earlier: asyncio.Future[None] | None) -> None:
        if earlier:
            await earlier
        with suppress(JsException):  # refused on a low battery, and in a hidden tab
            if self._lock:
                lock, self._lock = self._lock, None
                await lock.release()
            if self._is_wanted:
                self._lock = await navigator.wakeLock.request("screen")
