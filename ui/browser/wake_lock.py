"""Keeps the screen awake during play, where the browser allows it."""

import asyncio
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window


class WakeLock:
    def __init__(self) -> None:
        self._is_wanted = self._has_asked_in_a_tap = False
        self._lock: Any = None
        self._task: asyncio.Future[None] | None = None

    def keep(self, *, wanted: bool) -> None:
        if wanted != self._is_wanted and hasattr(window.navigator, "wakeLock"):
            self._is_wanted, self._has_asked_in_a_tap = wanted, False
            self._task = asyncio.ensure_future(self._follow(self._task))

    def renew(self) -> None:
        """To be called during a tap: Safari refuses the lock at any other time. It asks only once."""
        is_lost = self._lock.released if self._lock else not self._has_asked_in_a_tap
        if self._is_wanted and self._task and self._task.done() and is_lost:
            self._has_asked_in_a_tap = True
            self._task = asyncio.ensure_future(self._follow(None))

    async def _follow(self, earlier: asyncio.Future[None] | None) -> None:
        if earlier:
            await earlier
        with suppress(JsException):  # refused on a low battery, and in a hidden tab
            lock, self._lock = self._lock, None
            if lock and not lock.released:
                await lock.release()
            if self._is_wanted:
                self._lock = await window.navigator.wakeLock.request("screen")
