"""The host's side of a move: what each seat is asked, and the answers that wait for their turn."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Protocol

from game import limits
from game.errors import HanpanError
from game.protocol import TABLE, AnyView, Move, Viewer
from game.record import Record
from game.registry import load_game
from game.shapes import from_data, to_data
from ui.kit.ports import Clock
from ui.rooms.protocol.messages import Answer
from ui.rooms.protocol.pace import Alarm
from ui.rooms.protocol.views import is_open_call, is_pass

GRACE = 5_000  # for which a call keeps its passes to itself, so that nobody sees who was quick
_SECOND = 1_000
_QUESTIONS_IN_AN_ERA = limits.ACTIONS + 1


class RunningMatch(Protocol):
    def view(self, viewer: Viewer) -> AnyView: ...
    def export(self) -> Record: ...
    def objection(self, action: Move) -> str | None: ...


@dataclass(frozen=True)
class Held:
    seat: int
    answer: Answer
    person: int | None = None  # None for a pass that the timer made


@dataclass(frozen=True)
class PlayedAnswer:
    person: int
    question: int


@dataclass(frozen=True)
class AnswerBook:
    """What must outlast a reload of the host, for no move to be lost or made twice."""

    era: int = 0
    held: tuple[Held, ...] = ()
    played: tuple[PlayedAnswer, ...] = ()


class Answers:
    """Holds the answers, which everybody may give at once, until the match takes them in its own order.

    A question's number follows from the record alone. It stands while the other seats merely pass, and takes
    one answer, so a repeated or stale answer can never be played.
    """

    def __init__(self, book: AnswerBook, clock: Clock, on_due: Callable[[], None]) -> None:
        self.book, self._on_due = book, on_due
        self.seconds_left: int | None = None
        self._match: RunningMatch | None = None
        self._actions: tuple[Move, ...] = ()
        self._remote: Collection[int] = ()
        self._call: int | None = None
        self._timer = 0
        self._grace = Alarm(clock, on_due)
        self._tick = Alarm(clock, self._count_down)

    def begin_era(self) -> None:
        """Make every question new."""
        self.book, self._actions = AnswerBook(self.book.era + 1), ()

    def follow(self, match: RunningMatch | None, remote: Collection[int], timer: int) -> None:
        """Catch up with the match, and with which of its seats are played on other devices."""
        actions = match.export().actions if match else ()
        if match and actions[: len(self._actions)] != self._actions:
            self.begin_era()
        self._match, self._actions, self._remote = match, actions, remote
        for held in self.book.held:
            if held.seat not in remote or held.answer.question != self.question(held.seat):
                self._settle(held)
        call = self._asked_at(None) if match and is_open_call(match.view(TABLE)) else None
        if (call, timer) != (self._call, self._timer):
            self._call, self._timer = call, timer
            self._start_clocks(timer)

    def question(self, seat: int | None) -> int | None:
        is_wanted = self._match is not None and seat in self._match.view(TABLE).waiting
        return self._asked_at(seat) if is_wanted else None

    def is_answered(self, seat: int | None) -> bool:
        return self._held_for(seat) is not None

    def last_played(self, person: int) -> int | None:
        return next((one.question for one in self.book.played if one.person == person), None)

    def hold(self, person: int, seat: int | None, answer: Answer) -> bool:
        """Keep an answer, unless it is stale or its seat has one. Raises HanpanError for a bad one."""
        if (
            not self._match
            or seat is None
            or answer.question != self.question(seat)
            or self.is_answered(seat)
        ):
            return False
        action = self._read(answer)
        if action.seat != seat:
            raise HanpanError("not_your_turn")
        if code := self._match.objection(action):
            raise HanpanError(code)
        self._add(Held(seat, replace(answer, action=to_data(action)), person))
        return True

    def due(self, seat: int) -> Move | None:
        """Give the answer of a seat that is first in line, if the table may see it by now."""
        held = self._held_for(seat)
        if held is None or (self._grace.is_running and not self._settles_the_call()):
            return None
        return self._read(held.answer)

    def stop(self) -> None:
        self.follow(None, (), 0)

    def _settles_the_call(self) -> bool:
        """Whether there is nobody left to wait for.

        A card counts only behind guests' passes. Behind a bot or the table it might never be played, and
        then the hurry would have told that it was there.
        """
        waiting = self._match.view(TABLE).waiting if self._match else ()
        for seat in waiting:
            held = self._held_for(seat)
            if held is None:
                break
            if not self._is_pass(self._read(held.answer)):
                return True
        return all(self.is_answered(seat) for seat in waiting if seat in self._remote)

    def _asked_at(self, seat: int | None) -> int:
        index = len(self._actions)
        while index and self._is_pass(self._actions[index - 1]) and self._actions[index - 1].seat != seat:
            index -= 1
        return self.book.era * _QUESTIONS_IN_AN_ERA + index

    def _is_pass(self, action: Move) -> bool:
        return self._match is not None and is_pass(self._match.export().game, action.do)

    def _held_for(self, seat: int | None) -> Held | None:
        return next((held for held in self.book.held if held.seat == seat), None)

    def _read(self, answer: Answer) -> Move:
        assert self._match is not None
        action: Move = from_data(load_game(self._match.export().game).action_shape, answer.action, "action")
        return action

    def _add(self, held: Held) -> None:
        self.book = replace(self.book, held=(*self.book.held, held))

    def _settle(self, held: Held) -> None:
        """Drop an answer whose question has gone, and note it if it was played."""
        book, question = self.book, held.answer.question
        since = self._actions[question % _QUESTIONS_IN_AN_ERA :]
        made = next((action for action in since if action.seat == held.seat), None)
        played = book.played
        if held.person is not None and to_data(made) == held.answer.action:
            played = (
                *(one for one in played if one.person != held.person),
                PlayedAnswer(held.person, question),
            )
        self.book = AnswerBook(book.era, tuple(one for one in book.held if one is not held), played)

    def _start_clocks(self, timer: int) -> None:
        self._grace.cancel()
        self._tick.cancel()
        self.seconds_left = None
        if self._call is not None:
            self._grace.set(GRACE)
            if timer:
                self.seconds_left = timer
                self._tick.set(_SECOND)

    def _count_down(self) -> None:
        """When time is up, pass for every guest who has not answered, whatever they hold."""
        assert self._match is not None
        self.seconds_left = (self.seconds_left or 1) - 1
        if self.seconds_left:
            self._tick.set(_SECOND)
            return
        for action in self._match.view(TABLE).legal:
            if action.seat in self._remote and not self.is_answered(action.seat):
                self._add(Held(action.seat, Answer(self._asked_at(action.seat), to_data(action))))
        self._on_due()
