"""The browser behind each port."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta, timezone
from functools import cache
from itertools import count
from os.path import dirname
from typing import TYPE_CHECKING, Any, Literal, cast

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import create_proxy

import ui
from ui.browser.downloads import BrowserDownloads
from ui.browser.libraries import BrowserLibraries
from ui.browser.sharing import BrowserSharing
from ui.browser.tasks import Run
from ui.kit.ports import Cancel, Ports, StorageError

if TYPE_CHECKING:
    from ui.kit.nearby import Nearby
    from ui.kit.network import Network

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
            joined: str = window.Object.keys(storage).join(_SEPARATOR)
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
        """Ask once a visit, as Firefox puts the question to the player."""
        has_asked, self._has_asked = self._has_asked, True
        if (
            not has_asked
            and hasattr(window.navigator, "storage")
            and hasattr(window.navigator.storage, "persist")
        ):
            window.navigator.storage.persist().add_done_callback(lambda asked: asked.exception())


class BrowserClock:
    def __init__(self, run: Run) -> None:
        self._timers = count()
        self._callbacks: dict[int, Callable[[], None]] = {}
        self._ring = create_proxy(lambda timer: run(self._callbacks.pop(timer)))

    def now(self) -> str:
        zone = timezone(timedelta(minutes=-window.Date.new().getTimezoneOffset()))
        return datetime.now(zone).isoformat(timespec="seconds")

    def after(self, milliseconds: int, callback: Callable[[], None]) -> Cancel:
        timer = next(self._timers)
        self._callbacks[timer] = callback
        handle = window.setTimeout(self._ring, milliseconds, timer)

        def cancel() -> None:
            if self._callbacks.pop(timer, None):
                window.clearTimeout(handle)

        return cancel


class BrowserAddress:
    """The page's address. Each entry of the history is numbered, which tells Back from a new address."""

    def __init__(self) -> None:
        self._entry = self._previous_entry = 0
        self._is_returning = False
        self.arrive()

    def site(self) -> str:
        return f"{window.location.origin}{window.location.pathname}"

    def fragment(self) -> str:
        return str(window.location.hash)

    def change(self, fragment: str, *, replace: bool) -> None:
        self._entry += 0 if replace else 1
        (window.history.replaceState if replace else window.history.pushState)(self._entry, "", fragment)

    def catch_back(self) -> None:
        """Add an entry after the first, from which Back would leave the site with no word to the app."""
        if self._entry == 1 and not self._is_returning:
            self.change(window.location.href, replace=False)

    def stay(self) -> None:
        self._is_returning = True
        window.history.go(self._previous_entry - self._entry)

    def skip(self) -> None:
        window.history.go(1 if self._entry > self._previous_entry else -1)

    def arrive(self) -> Literal["address", "back"] | None:
        """Say what kind of change of address this was. It gives None for the one that `stay` caused."""
        if window.history.state == self._entry:
            return None  # a browser may say this when it restores the page
        was_returning, self._is_returning = self._is_returning, False
        is_known = isinstance(window.history.state, int)
        self._previous_entry, self._entry = self._entry, window.history.state if is_known else self._entry + 1
        if not is_known:
            window.history.replaceState(self._entry, "")
            return "address"
        return None if was_returning else "back"


def read_asset(name: str) -> bytes:
    """Read an asset from beside the code, in the app's zip."""
    path = f"{dirname(dirname(ui.__file__))}/assets/{name}"  # noqa: PTH120 - pathlib is slow to import
    return cast("bytes", cast("Any", ui.__spec__).loader.get_data(path))


def browser_ports(run: Run, address: BrowserAddress) -> Ports:
    @cache
    def nearby() -> "Nearby":
        from ui.browser.nearby import BrowserNearby

        return BrowserNearby(run)

    @cache
    def network() -> "Network":
        from ui.browser.network import BrowserNetwork

        return BrowserNetwork(run)

    return Ports(
        storage=BrowserStorage(),
        clock=BrowserClock(run),
        address=address,
        sharing=BrowserSharing(run),
        downloads=BrowserDownloads(run, read_asset),
        libraries=BrowserLibraries(run),
        nearby=nearby,
        network=network,
        read_asset=read_asset,
        random_bytes=secrets.token_bytes,
        languages=tuple(window.navigator.languages),
    )
