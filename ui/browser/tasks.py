"""Waiting for the browser's promises, on behalf of an app that only knows callbacks."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

T = TypeVar("T")
Run = Callable[[Callable[[], None]], None]
"""Runs a callback for the app, and then draws a frame."""


class Tasks:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._running: set[asyncio.Future[Any]] = set()  # the loop holds them only weakly

    def when_done(self, work: Coroutine[object, object, T], done: Callable[[T], None]) -> None:
        task = asyncio.ensure_future(work)
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        task.add_done_callback(lambda finished: self._run(lambda: done(finished.result())))
