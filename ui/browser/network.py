"""The browser behind the port for rooms. Nothing imports it until a room's screen is opened."""

from collections.abc import Callable
from functools import partial

from pyscript import document, window
from pyscript.ffi import create_proxy

from ui.browser.nostr import load_nostr
from ui.browser.tasks import Run, Tasks
from ui.kit.network import Nostr
from ui.kit.ports import Cancel


class BrowserNetwork:
    def __init__(self, run: Run) -> None:
        self._run, self._tasks = run, Tasks(run)
        self._watchers: list[Callable[[bool], None]] = []
        release = document.querySelector("meta[name=release]")
        self.release: str = release.content if release else "dev"
        self.relays: tuple[str, ...] = tuple(document.querySelector("meta[name=relays]").content.split())
        on_change = create_proxy(self._on_change)
        document.addEventListener("visibilitychange", on_change)
        window.addEventListener("online", on_change)
        window.addEventListener("pageshow", on_change)

    def load_nostr(self, done: Callable[[Nostr | None], None]) -> None:
        self._tasks.when_done(load_nostr(self._run), done)

    def watch(self, on_change: Callable[[bool], None]) -> Cancel:
        self._watchers.append(on_change)

        def cancel() -> None:
            self._watchers = [other for other in self._watchers if other is not on_change]

        return cancel

    def _on_change(self, _event: object) -> None:
        for watcher in list(self._watchers):
            self._run(partial(watcher, not document.hidden))
