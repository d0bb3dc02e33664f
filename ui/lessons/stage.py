"""What a lesson's match runs on: players who follow a script, and a save that is never stored."""

from collections import deque

from game.match import Match
from game.protocol import AnyView, Move
from game.record import Record
from ui.context import Context
from ui.lessons.lesson import LEARNER
from ui.play.controllers import Controller
from ui.play.host import Host, first_save
from ui.store.saves import Saves
from ui.store.shelf import Shelf

_SLOT = "lesson"


class Script:
    """It plays every other seat, and only as far as the lesson has come."""

    def __init__(self) -> None:
        self.due: deque[Move] = deque()

    def answer(self, view: AnyView, /) -> Move | None:
        return self.due.popleft() if self.due and self.due[0].seat == view.seat else None


class _Scratch:
    def __init__(self) -> None:
        self._items: dict[str, str] = {}

    def names(self) -> list[str]:
        return list(self._items)

    def read(self, name: str) -> str | None:
        return self._items.get(name)

    def write(self, name: str, text: str) -> None:
        self._items[name] = text

    def remove(self, name: str) -> None:
        self._items.pop(name, None)

    def ask_to_persist(self) -> None:
        """A lesson starts afresh each time."""


def host_for(record: Record, script: Script, context: Context) -> Host:
    saves, clock = Saves(Shelf(_Scratch())), context.ports.clock
    saves.write(_SLOT, first_save(Match.replay(record), clock.now()))
    others: dict[int, Controller] = {seat: script for seat in range(len(record.players)) if seat != LEARNER}
    return Host(_SLOT, saves, clock, lambda _record, _header: others)
