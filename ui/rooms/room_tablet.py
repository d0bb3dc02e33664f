"""The tables of a host's device on which seats are played with no phone, or none is."""

from collections.abc import Callable, Iterable
from functools import partial

from htpy import Node

from game.notes import NoteKind
from game.protocol import Move
from ui.kit.i18n import _
from ui.kit.messages import AnyMsg, Handler, Msg
from ui.kit.widgets import icon
from ui.match.session import Attention, Session
from ui.one_device.shared_tablet import SharedTablet
from ui.one_device.solo import Solo
from ui.one_device.table import OneDevice
from ui.rooms import host_menu, talk, wording
from ui.rooms.hosting import Hosting
from ui.rooms.protocol.notices import TOLD
from ui.table import menu
from ui.table.table import Connection, MenuItems
from ui.table.taps import RoomTap


class _InRoom(OneDevice):
    """What a room adds to a table on the host's device."""

    def __init__(self, hosting: Hosting, session: Session) -> None:
        super().__init__(session, hosting.context)
        self._hosting = hosting
        self.can_speak = not self.remote_seats

    @property
    def remote_seats(self) -> tuple[int, ...]:
        return tuple(self.host.remote_seats)

    def connection(self, seat: int, /) -> Connection | None:
        if seat not in self.remote_seats:
            return None
        if self._hosting.lobby.is_away(seat):
            return Connection(icon("wifi-off", "away"), _("Phone away"), Msg(RoomTap.PHONES))
        return Connection(icon("smartphone"))

    @property
    def can_share(self) -> bool:
        """Whether the bar offers Share. It never does, as a link would show every secret unannounced."""
        return False

    @property
    def attention(self) -> Attention:
        """What this audience is doing. A menu that is open here does not hold up the whole room."""
        return "in_private" if super().attention == "in_private" else "watching"

    def note(self, kind: NoteKind, seat: int | None = None, mark: str | None = None) -> None:
        super().note(kind, seat, mark)
        if kind in TOLD:
            self._hosting.room.tell_notices()

    def point(self, action: Move | None, /) -> None:
        self._hosting.room.point(action)

    @property
    def pointed(self) -> tuple[tuple[Move, str], ...]:
        view, room = self.public_view, self._hosting.room
        return talk.pointed_moves(room.chatter.pointers(view), room.lobby, view, me=0)

    def subtitle(self, usual: str) -> str:
        return usual if self.public_view.result else wording.with_the_away(usual, self._hosting.lobby)

    def view_floating(self) -> Node:
        hosting = self._hosting
        return talk.view_talk(
            hosting.announcer.bubbles, hosting.room.answers.seconds_left, hosting.lines.trouble
        )

    def view_waiting(self) -> Node:
        view = self.public_view
        if view.waiting[0] not in self.remote_seats:
            return None
        awaited = menu.view_awaited("smartphone", wording.awaited(view, self._hosting.lobby))
        return host_menu.view_help_for_the_away(self._hosting) or awaited

    def view_ending_actions(self) -> Node:
        rematch = host_menu.view_rematch(enabled=self.is_ready)
        return [rematch, menu.view_replay_button(self.slot), menu.view_share_button()]

    def menu_items(self) -> MenuItems:
        return MenuItems(last=host_menu.view_items(self._hosting))

    def handlers(self) -> Iterable[Handler]:
        for taps, handle in host_menu.handlers(self._hosting):
            yield Handler(taps, partial(self._face_the_room, handle))
        yield from super().handlers()

    def _face_the_room(self, handle: Callable[[AnyMsg], object], msg: AnyMsg) -> None:
        self.conceal()
        handle(msg)


class RoomTablet(_InRoom, SharedTablet):
    """Everybody may see it, and those with no phone play on it under covers."""


class RoomSolo(_InRoom, Solo):
    """One person plays on it among bots, and any guests only watch."""
