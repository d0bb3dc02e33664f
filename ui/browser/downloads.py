"""The large files of the site, which start-up leaves out."""

import json
from collections.abc import Callable, Sequence

from pyodide.ffi import JsException
from pyscript import window

from ui.browser.recovery import with_recovery
from ui.browser.tasks import Run, Tasks
from ui.kit.ports import ReadAsset

_PROGRESS_STEPS = 20  # each one draws a frame


class BrowserDownloads:
    def __init__(self, run: Run, read_asset: ReadAsset) -> None:
        self._run, self._read_asset, self._tasks = run, read_asset, Tasks(run)

    def fetch(
        self,
        names: Sequence[str],
        progress: Callable[[float], None],
        done: Callable[[tuple[bytes, ...] | None], None],
    ) -> None:
        listed = json.loads(self._read_asset("downloads.json"))
        total = sum(listed[name]["size"] for name in names)
        received = 0

        def count(size: int) -> None:
            nonlocal received
            step_before = received * _PROGRESS_STEPS // total
            received += size
            if received * _PROGRESS_STEPS // total > step_before:
                self._run(lambda: progress(received / total))

        async def fetch_all() -> tuple[bytes, ...]:
            nonlocal received
            received = 0
            files = tuple([await fetch_bytes(listed[name]["path"], count) for name in names])
            if [len(file) for file in files] != [listed[name]["size"] for name in names]:
                raise ConnectionError  # a hotel's Wi-Fi answers any address with its own page
            return files

        async def fetch_or_give_up() -> tuple[bytes, ...] | None:
            try:
                return await with_recovery(fetch_all)
            except (ConnectionError, JsException):
                return None

        self._tasks.when_done(fetch_or_give_up(), done)


async def fetch_bytes(path: str, count: Callable[[int], None]) -> bytes:
    response = await window.fetch(path)
    if not response.ok:
        return b""
    reader, chunks = response.body.getReader(), []
    while not (chunk := await reader.read()).done:
        chunks.append(chunk.value.to_bytes())
        count(len(chunks[-1]))
    return b"".join(chunks)
