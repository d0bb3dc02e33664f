"""What a lesson's match runs on: players who follow a script, and a save that is never stored."""

from collections import deque
from typing import Protocol

from htpy import Node

from game.match import Match
from game.protocol import AnyView, Move
from game.record import Record
from ui.context import Context
from ui.kit.messages import AnyMsg
from ui.match.controllers import Controller
from ui.match.host import Host, first_save
from ui.match.session import Session
from ui.store.safe_storage import SafeStorage
from ui.store.saves import Saves
from ui.table.contract import LEARNER
from ui.table.hosted import HostedTable

_SLOT = "lesson"


class Script(Controller):
    """Plays every other seat, and only as far as the lesson has come."""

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
        """Do nothing, as a lesson starts afresh each time."""


class Coach(Protocol):
    @property
    def is_tablet_shared(self) -> bool: ...
    def allows(self, msg: AnyMsg) -> bool: ...


class LessonTable(HostedTable):
    """The learner's table. The coach stands in place of its bar, menu and ending."""

    def __init__(self, session: Session, context: Context, coach: Coach) -> None:
        super().__init__(session, context)
        self._coach = coach

    @property
    def own_seat(self) -> int | None:
        return None if self._coach.is_tablet_shared else LEARNER

    def cover(self, seat: int) -> None:
        if self._coach.is_tablet_shared:
            self._turn("covered", seat)
        else:
            self.look(seat)

    def invites(self, msg: AnyMsg, /) -> bool:
        return self._coach.allows(msg)

    @property
    def can_take_back(self) -> bool:
        return False

    def view_ending_actions(self) -> Node:
        return None

    def on_reseat(self) -> None:
        """Do nothing, as nobody changes seats in a lesson."""


def lesson_table(record: Record, script: Script, context: Context, coach: Coach) -> LessonTable:
    saves, clock = Saves(SafeStorage(_Scratch())), context.ports.clock
    saves.write(_SLOT, first_save(Match.replay(record), clock.now()))
    others: dict[int, Controller] = {seat: script for seat in range(len(record.players)) if seat != LEARNER}
    session = Session(Host(_SLOT, saves, clock, lambda _save: others), context.ports, context.storage)
    session.join(table := LessonTable(session, context, coach))
    return table
