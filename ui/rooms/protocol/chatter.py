"""The host's side of table talk: emotes, and the moves that people are pointing at. None of it is saved."""

from dataclasses import replace

from game.protocol import AnyView
from game.shapes import to_data
from ui.rooms.protocol.messages import Emote, Pointer, Report
from ui.rooms.protocol.views import is_hushed, is_open_call


class Chatter:
    def __init__(self) -> None:
        self._emotes: dict[int, Emote] = {}
        self._pointers: dict[int, Pointer] = {}

    @property
    def emotes(self) -> tuple[Emote, ...]:
        return tuple(self._emotes.values())

    def pointers(self, table: AnyView | None) -> tuple[Pointer, ...]:
        return tuple(one for one in self._pointers.values() if table and one.index == table.index)

    def hear(self, person: int, seat: int | None, report: Report, table: AnyView | None) -> bool:
        """Take a guest's emote and pointer, and say whether either is news."""
        emote = report.emote
        # An emote is numbered by the report that first held it, so a guest's later reports repeat it.
        is_new = emote is not None and emote.number == report.number
        if emote and is_new and _may_be_said(emote, seat, table):
            self._emotes[person] = replace(emote, person=person)
        return self.point(person, seat, report.pointer, table) or is_new

    def point(self, person: int, seat: int | None, pointer: Pointer | None, table: AnyView | None) -> bool:
        """Keep a pointer only at a move of this seat's that the table can see, so it can tell no secret."""
        before = self.pointers(table)
        self._pointers.pop(person, None)
        if pointer and table and pointer.index == table.index and not is_open_call(table):
            for action in table.legal:
                if action.seat == seat and to_data(action) == pointer.action:
                    self._pointers[person] = Pointer(table.index, to_data(action), person)
        self._pointers = dict(sorted(self._pointers.items()))
        return self.pointers(table) != before


def _may_be_said(emote: Emote, seat: int | None, table: AnyView | None) -> bool:
    if emote.target is not None:
        seats = range(len(table.players) if table else 0)
        if emote.kind != "suspect" or emote.target not in seats:
            return False
    return not (table and is_hushed(table, seat))
