"""The match as a host sees it who plays on this device alone: a guest's screen, with the host's menu."""

from collections.abc import Iterable

from ui.kit.messages import Handler
from ui.rooms import host_menu
from ui.rooms.guest_screen import GuestScreen
from ui.rooms.hosting import Hosting
from ui.rooms.visit import Visit
from ui.table import menu


class OwnScreen(GuestScreen):
    def __init__(self, visit: Visit, hosting: Hosting) -> None:
        super().__init__(visit, hosting.context)
        self._hosting = hosting

    def handlers(self) -> Iterable[Handler]:
        yield from super().handlers()
        yield from host_menu.handlers(self._hosting)
        yield menu.ending_handler(self._context.overlay, self._end_early)

    def _end_early(self) -> None:
        self._context.overlay.close()
        if session := self._hosting.session:
            session.host.end_early()
            session.after_change()

    def on_storage(self) -> None:
        self._hosting.is_still_ours()
