"""The match that is played in a room: a session whose guests' seats take their moves from the room."""

from collections.abc import Callable

from game.notes import Note
from game.protocol import TABLE, AnyView, Move
from ui.context import Context
from ui.match.controllers import Controller, RemoteSeat
from ui.match.host import Host
from ui.match.session import Attention, Session, find_controllers
from ui.rooms.protocol.lobby import Lobby
from ui.rooms.protocol.messages import Notice
from ui.rooms.protocol.notices import notices_in
from ui.rooms.protocol.room import Room
from ui.store.saves import Save, opening_a_save


class _GuestSeat(RemoteSeat):
    def __init__(self, room: Callable[[], Room], seat: int) -> None:
        self._room, self._seat = room, seat

    @property
    def is_expected(self) -> bool:
        return self._room().answers.due(self._seat) is not None

    def answer(self, _view: AnyView, /) -> Move | None:
        return self._room().answers.due(self._seat)


class RoomMatch:
    """Opens a saved match whose seats are a lobby's, or raises HanpanError. The room may be made later."""

    attention: Attention = "watching"

    def __init__(self, slot: str, seating: Lobby, room: Callable[[], Room], context: Context) -> None:
        self.slot, self.seating, self._room, self._context = slot, seating, room, context
        with opening_a_save():
            self.host = Host(slot, context.saves, context.ports.clock, self._find_controllers)
        self.session = Session(self.host, context.ports, context.storage, on_behind=self.catch_up)

    @property
    def table(self) -> AnyView:
        return self.host.view(TABLE)

    @property
    def notices(self) -> tuple[Notice, ...]:
        return notices_in(self.host.log(), is_over=self.table.result is not None)

    def _find_controllers(self, save: Save) -> dict[int, Controller]:
        seats = self.seating.guest_seats
        guests: dict[int, Controller] = {seat: _GuestSeat(self._room, seat) for seat in seats}
        return guests | find_controllers(save, self._context.loaders, self._context.ports)

    def begin(self) -> None:
        self.session.join(self)
        self.session.after_change()

    def end(self) -> None:
        self.session.leave(self)

    def catch_up(self) -> None:
        """Read the match again if its save has changed under the room, as it does in an export."""
        if self.host.is_behind():
            with opening_a_save():
                self.host.read_save()
            self._room().tell_notices()
            self.session.after_change()

    def take_answer(self) -> None:
        """Hurry only for an answer that is due, so that no other can be told from the pace."""
        self.catch_up()
        first = self.table.waiting[:1]
        if first and self._room().answers.due(first[0]):
            self.session.take_answer(first[0])

    def keep_bet(self, seat: int, mark: str) -> None:
        kept = [(note.kind, note.seat, note.mark) for note in self.host.header.notes]
        if ("bet", seat, mark) not in kept and not self.table.result:
            self.host.note(Note(self.table.index, "bet", seat, mark))

    def reseat(self, seating: Lobby) -> None:
        self.seating = seating
        self.session.reseat()
        self.session.after_change()

    # As an audience of the session

    def on_change(self) -> None:
        self._room().follow()

    def on_reseat(self) -> None:
        """Do nothing, as it was the room that moved the seats."""
