"""The host's own seat. It is played as any guest's is, over a line that never leaves the page."""

from collections.abc import Iterable, Mapping

from htpy import Node

from game.protocol import AnyView
from ui.kit.i18n import _
from ui.kit.messages import Handler
from ui.rooms import host_menu
from ui.rooms.guest_screen import GuestScreen
from ui.rooms.guest_table import GuestTable
from ui.rooms.hosting import Hosting
from ui.rooms.keeping import Stay
from ui.rooms.protocol.door import HOST_PEER
from ui.rooms.protocol.guest import Standing
from ui.rooms.protocol.messages import Snapshot
from ui.rooms.protocol.post import Letter, Reach
from ui.rooms.protocol.views import Views
from ui.rooms.visit import Visit
from ui.table import menu
from ui.table.table import MenuItems


class OwnVisit(Visit):
    """The host as a guest of their own room."""

    distrusted = ()  # a view that cannot be drawn is our own fault

    def __init__(self, hosting: Hosting, stay: Stay) -> None:
        self.hosting = hosting
        super().__init__(hosting.context, HOST_PEER, stay, lambda _visit: _OwnLine(hosting))
        hosting.lines.own_guest = self.guest
        self._is_on_screen = False

    @property
    def trouble(self) -> str | None:
        return _("Reconnecting…") if self.hosting.lines.trouble else None

    @property
    def _is_in_the_room(self) -> bool:
        """The host is there on any screen."""
        return True

    def _make_table(self, standing: Standing, views: Views) -> GuestTable:
        return _OwnTable(self, standing, views)

    def _mark_way_back(self, _before: Standing | None, _standing: Standing, /) -> None:
        """Do nothing, as the hosted room has its own place on the home screen."""

    def _call_back(self, _before: Standing | None, _standing: Standing, /) -> None:
        """Do nothing, as it is the host who starts a match."""

    def _announce(self, _before: Snapshot, _after: Snapshot, _view: AnyView, /) -> None:
        """Do nothing, as the room tells the host."""


class _OwnLine:
    reach: Reach = "connected"

    def __init__(self, hosting: Hosting) -> None:
        self._hosting = hosting

    def send(self, own: Mapping[str, str], _shared: str = "", /) -> None:
        """Deliver a letter once the tap that wrote it is over, as any other line would."""
        letter = Letter(own[HOST_PEER])
        self._hosting.context.ports.clock.after(0, lambda: self._hosting.on_letter(HOST_PEER, letter))

    def redial(self) -> None:
        """Do nothing, as the room looks after its own lines."""

    def close(self) -> None:
        self._hosting.lines.own_guest = None


class _OwnTable(GuestTable):
    paces_bots = True

    def __init__(self, visit: OwnVisit, standing: Standing, views: Views) -> None:
        super().__init__(visit, standing, views)
        self._hosting = visit.hosting

    def _linger(self, milliseconds: int, /) -> None:
        if session := self._hosting.session:
            session.linger(milliseconds)

    def view_waiting(self) -> Node:
        return host_menu.view_help_for_the_away(self._hosting) or super().view_waiting()

    def view_ending_actions(self) -> Node:
        return [host_menu.view_rematch(enabled=self.is_ready), self._view_replay()]

    def menu_items(self) -> MenuItems:
        return MenuItems(last=host_menu.view_items(self._hosting))


class OwnScreen(GuestScreen):
    """The match as a host sees it who plays on this device alone."""

    def __init__(self, visit: OwnVisit) -> None:
        super().__init__(visit)
        self._hosting = visit.hosting

    def handlers(self) -> Iterable[Handler]:
        yield from super().handlers()
        yield from host_menu.handlers(self._hosting)
        yield menu.ending_handler(self._context.overlay, self._end_early)

    def _end_early(self) -> None:
        if session := self._hosting.session:
            session.host.end_early()
            session.after_change()

    def on_storage(self) -> None:
        self._hosting.is_still_ours()
