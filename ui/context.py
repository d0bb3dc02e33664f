"""What every screen may act on: the ports, what is stored, the overlay, the address and the running match."""

from base64 import urlsafe_b64encode
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar, cast

from ui.kit.i18n import _
from ui.kit.overlay import Overlay
from ui.kit.ports import Ports
from ui.store.safe_storage import SafeStorage
from ui.store.saves import Saves
from ui.store.settings import Settings, read_settings, write_settings

if TYPE_CHECKING:
    from ui.match.knowledge import Loaders
    from ui.match.session import Session

T = TypeVar("T")

_RANDOM_BYTES = 12  # a shorter seed could be recovered from the public words


def new_seed(random_bytes: Callable[[int], bytes]) -> str:
    return urlsafe_b64encode(random_bytes(_RANDOM_BYTES)).decode()


def new_id(random_bytes: Callable[[int], bytes]) -> str:
    return random_bytes(_RANDOM_BYTES).hex()


class Context:
    def __init__(self, ports: Ports) -> None:
        self.ports = ports
        self.storage = SafeStorage(ports.storage)
        self.saves = Saves(self.storage)
        self.overlay = Overlay(ports.clock)
        self.address = ""  # that the screen was opened with
        self.came_from = ""  # the address before it
        self.is_moving = False  # the address has changed, and its screen is yet to be opened
        self.session: Session | None = None  # of the match that was last opened
        self.has_guests = False  # in a room that this device hosts
        self._kept: dict[Callable[[Context], Any], object] = {}

    @property
    def route(self) -> list[str]:
        """The parts of the address after "#/"."""
        return self.address.split("/")[1:]

    @property
    def settings(self) -> Settings:
        """The settings, read afresh, as another tab may have changed them."""
        return read_settings(self.storage)

    @settings.setter
    def settings(self, settings: Settings) -> None:
        write_settings(self.storage, settings)

    @cached_property
    def loaders(self) -> "Loaders":
        from ui.match.knowledge import Loaders

        return Loaders(self.ports)

    def kept(self, make: Callable[["Context"], T]) -> T:
        """Give the one thing that `make` makes, which lasts from screen to screen until the page closes."""
        if make not in self._kept:
            self._kept[make] = make(self)
        return cast("T", self._kept[make])

    def go(self, fragment: str, *, replace: bool = False) -> None:
        self.ports.address.change(fragment, replace=replace)
        self.is_moving = True

    def notify(self, text: str) -> None:
        self.overlay.notify(text)

    def print_page(self) -> None:
        self.ports.sharing.print_page()
        if self.ports.sharing.is_in_kakaotalk():
            self.notify(_("KakaoTalk’s browser may not print. Open this page in another browser."))

    def download(self, name: str, text: str) -> None:
        self.ports.sharing.download(name, text)
        if self.ports.sharing.is_in_kakaotalk():
            self.notify(_("If no file was saved, KakaoTalk’s browser has blocked it. Share by link instead."))
