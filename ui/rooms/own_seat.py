"""The host's own seat. It is played as any guest's is, over a line that never leaves the page."""

from collections.abc import Mapping

from htpy import Node

from ui.rooms import host_menu
from ui.rooms.hosting import Hosting
from ui.rooms.keeping import Stay
from ui.rooms.protocol.door import HOST_PEER
from ui.rooms.protocol.post import Letter, Reach
from ui.rooms.visit import Visit


def take_own_seat(hosting: Hosting, stay: Stay) -> Visit:
    own = _OwnSeat(hosting)
    visit = Visit(hosting.context, HOST_PEER, stay, lambda _visit: own, powers=own)
    hosting.lines.own_guest = visit.guest
    visit.set_on_screen(is_on_screen=False)
    return visit


class _OwnSeat:
    def __init__(self, hosting: Hosting) -> None:
        self._hosting = hosting

    # As a line

    @property
    def reach(self) -> Reach:
        line = self._hosting.lines.relays
        return line.reach if line and line.reach != "connecting" else "connected"

    def send(self, own: Mapping[str, str], _shared: str = "", /) -> None:
        """Deliver a letter once the tap that wrote it is over, as any other line would."""
        letter = Letter(own[HOST_PEER])
        self._hosting.context.ports.clock.after(0, lambda: self._hosting.on_letter(HOST_PEER, letter))

    def redial(self) -> None:
        """Do nothing, as the room looks after its own lines."""

    def close(self) -> None:
        self._hosting.lines.own_guest = None

    # As the host's powers

    def linger(self, milliseconds: int) -> None:
        if session := self._hosting.session:
            session.linger(milliseconds)

    def view_room_items(self) -> Node:
        return host_menu.view_items(self._hosting)

    def view_rematch(self, *, enabled: bool) -> Node:
        return host_menu.view_rematch(enabled=enabled)

    def view_help_for(self, seat: int) -> Node:
        return host_menu.view_help_for(self._hosting, seat)
