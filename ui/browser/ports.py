"""The browser behind each port."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta, timezone
from functools import cache
from itertools import count
from os.path import dirname
from typing import TYPE_CHECKING, Any, Literal, cast

from js import Date, Object, history, location, navigator, window
from pyodide.ffi import JsException, create_proxy

import ui
from ui.browser.downloads import BrowserDownloads
from ui.browser.libraries import BrowserLibraries
from ui.browser.sharing import BrowserSharing
from ui.browser.tasks import Run
from ui.ports import Ports, StorageError

if TYPE_CHECKING:
    from ui.phones.ports import Nearby

_SEPARATOR = "\0"


@contextmanager
def _local_storage() -> Iterator[Any]:
    """Even naming localStorage throws where it is blocked, and some in-app browsers have none."""
    try:
        if not (storage := window.localStorage):
            raise StorageError
        yield storage
    except JsException as error:
        raise StorageError from error


class BrowserStorage:
    _has_asked = False

    def names(self) -> list[str]:
        with _local_storage() as storage:
            # One string crosses into Python far faster than 500.
            joined: str = Object.keys(storage).join(_SEPARATOR)
            return joined.split(_SEPARATOR)

    def read(self, name: str) -> str | None:
        with _local_storage() as storage:
            text = storage.getItem(name)
            return text if isinstance(text, str) else None

    def write(self, name: str, text: str) -> None:
        with _local_storage() as storage:
            storage.setItem(name, text)

    def remove(self, name: str) -> None:
        with _local_storage() as storage:
            storage.removeItem(name)

    def ask_to_persist(self) -> None:
        """Once a visit, as Firefox puts the question to the player."""
        has_asked, self._has_asked = self._has_asked, True
        if not has_asked and hasattr(navigator, "storage") and hasattr(navigator.storage, "persist"):
            navigator.storage.persist().add_done_callback(lambda asked: asked.exception())


class BrowserClock:
    def __init__(self, run: Run) -> None:
        self._timers = count()
        self._callbacks: dict[int, Callable[[], None]] = {}
        self._ring = create_proxy(lambda timer: run(self._callbacks.pop(timer)))

    def now(self) -> str:
        zone = timezone(timedelta(minutes=-Date.new().getTimezoneOffset()))
        return datetime.now(zone).isoformat(timespec="seconds")

    def after(self, milliseconds: int, callback: Callable[[], None]) -> None:
        timer = next(self._timers)
        self._callbacks[timer] = callback
        window.setTimeout(self._ring, milliseconds, timer)


class BrowserAddress:
    """Each entry of the history is numbered in its state, which tells Back from a new address."""

    def __init__(self) -> None:
        self._entry = self._previous_entry = 0
        self._is_returning = False
        self.arrive()

    def site(self) -> str:
        return f"{location.origin}{location.pathname}"

    def fragment(self) -> str:
        return str(location.hash)

    def change(self, fragment: str, *, replace: bool) -> None:
        self._entry += not replace
        (history.replaceState if replace else history.pushState)(self._entry, "", fragment)

    def catch_back(self) -> None:
        """From the first entry Back would leave the site, and the app would never hear of it."""
        if self._entry == 1 and not self._is_returning:
            self.change(location.href, replace=False)

    def stay(self) -> None:
        self._is_returning = True
        history.go(self._previous_entry - self._entry)

    def skip(self) -> None:
        history.go(1 if self._entry > self._previous_entry else -1)

    def arrive(self) -> Literal["address", "back"] | None:
        """The message for a change of address; None for the one that `stay` caused."""
        if history.state == self._entry:
            return None  # a browser may say this when it restores the page
        was_returning, self._is_returning = self._is_returning, False
        is_known = isinstance(history.state, int)
        self._previous_entry, self._entry = self._entry, history.state if is_known else self._entry + 1
        if not is_known:
            history.replaceState(self._entry, "")
            return "address"
        return None if was_returning else "back"


def read_asset(name: str) -> bytes:
    """Assets lie beside the code, in the app's zip."""
    path = f"{dirname(dirname(ui.__file__))}/assets/{name}"  # noqa: PTH120 - pathlib is slow to import
    return cast("bytes", cast("Any", ui.__spec__).loader.get_data(path))


def browser_ports(run: Run, address: BrowserAddress) -> Ports:
    @cache
    def nearby() -> "Nearby":
        from ui.browser.nearby import BrowserNearby

        return BrowserNearby(run)

    return Ports(
        storage=BrowserStorage(),
        clock=BrowserClock(run),
        address=address,
        sharing=BrowserSharing(run),
        downloads=BrowserDownloads(run, read_asset),
        libraries=BrowserLibraries(run),
        nearby=nearby,
        read_asset=read_asset,
        random_bytes=secrets.token_bytes,
        languages=tuple(navigator.languages),
    )
