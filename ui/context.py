"""What every screen may act on: the ports, what is stored, and the page's sheet, notices and effects."""

from base64 import urlsafe_b64encode
from collections.abc import Callable
from typing import TYPE_CHECKING

from ui.i18n import _
from ui.page import Cue, Effect, Sheet
from ui.ports import Ports
from ui.store.saves import Saves
from ui.store.settings import Settings, read_settings, write_settings
from ui.store.shelf import Shelf

if TYPE_CHECKING:
    from game.protocol import Sources
    from ui.phones.pairings import Pairings
    from ui.play.study import Study

_RANDOM_BYTES = 12  # a shorter seed could be recovered from the public words
_NOTICE_MILLISECONDS = 7000


def new_seed(random_bytes: Callable[[int], bytes]) -> str:
    return urlsafe_b64encode(random_bytes(_RANDOM_BYTES)).decode()


def new_id(random_bytes: Callable[[int], bytes]) -> str:
    return random_bytes(_RANDOM_BYTES).hex()


class Context:
    def __init__(self, ports: Ports) -> None:
        self.ports = ports
        self.shelf = Shelf(ports.storage)
        self.saves = Saves(self.shelf)
        self.route: tuple[str, ...] = ()  # the parts of the address that the screen was opened with
        self.came_from = ""  # the address before it
        self.sheet: Callable[[], Sheet] | None = None
        self.notice: str | None = None
        self._notices = 0
        self.announcements: list[str] = []
        self.effects: list[Effect] = []
        self.cues: list[Cue] = []  # besides those of the effects
        self.studies: dict[Sources, Study] = {}
        self.pairings: Pairings | None = None  # until somebody pairs a phone
        # A place in a match and its screen's model, so that a half-made move outlasts a tap on a link.
        self.left_at: tuple[object, object] | None = None
        self.is_wiped = False
        self.is_moving = False

    @property
    def opened_address(self) -> str:
        return "#" + "/".join(self.route)

    @property
    def settings(self) -> Settings:
        """Read afresh, as another tab may have changed them."""
        return read_settings(self.shelf)

    @settings.setter
    def settings(self, settings: Settings) -> None:
        write_settings(self.shelf, settings)

    def go(self, fragment: str, *, replace: bool = False) -> None:
        self.ports.address.change(fragment, replace=replace)
        self.is_moving = True

    def notify(self, text: str) -> None:
        self.notice = text
        self._notices += 1
        number = self._notices
        self.announcements.append(text)

        def expire() -> None:
            if number == self._notices:
                self.notice = None

        self.ports.clock.after(_NOTICE_MILLISECONDS, expire)

    @property
    def unseen_notice(self) -> str | None:
        """One that no frame has shown yet."""
        return self.notice if self.notice in self.announcements else None

    def download(self, name: str, text: str) -> None:
        self.ports.sharing.download(name, text)
        if self.ports.sharing.is_in_kakaotalk():
            self.notify(_("If no file was saved, KakaoTalk’s browser has blocked it. Share by link instead."))

    def wipe(self) -> None:
        """Clear all that lies outside the page, as any of it may hold a secret."""
        self.sheet = self.notice = None
        self.announcements.clear()
        self.effects.clear()
        self.is_wiped = True
