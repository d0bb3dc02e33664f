"""A match: a record and the state that it leads to. Play, saves and replays all go through `Match.apply`."""

from dataclasses import dataclass, replace

from game import limits
from game.errors import IllegalError, require_between
from game.protocol import EVERYONE, TABLE, AnyGame, AnyView, Move, Refusal, Result, View, Viewer
from game.record import Record
from game.registry import load_game
from game.shapes import to_data

ENDED_EARLY = Result((), "ended_early")


@dataclass(frozen=True)
class Match:
    game: AnyGame
    record: Record
    state: object
    events: tuple[object, ...] = ()
    marks: tuple[int, ...] = (0,)  # how many events came before each action, and before the next
    settled: int = 0  # this many actions can never be taken back: the last of them revealed something

    @classmethod
    def replay(cls, record: Record) -> "Match":
        """Deal and play a record. Raises MalformedError for its start and IllegalError for an action."""
        game = load_game(record.game)
        state = game.deal(record.rules, record.setup, record.seed, len(record.players))
        match = cls(game, replace(record, actions=(), ended_early=False), state)
        for action in record.actions:
            match = match.apply(action)
        return match.end_early() if record.ended_early else match

    @property
    def index(self) -> int:
        """The index that the next action will have."""
        return len(self.record.actions)

    @property
    def result(self) -> Result | None:
        return ENDED_EARLY if self.record.ended_early else self.game.result(self.state)

    @property
    def waiting(self) -> tuple[int, ...]:
        return () if self.result else self.game.waiting(self.state)

    def objection(self, action: Move) -> str | None:
        if self.result:
            return "game_over"
        if action.seat not in self.waiting:
            return "not_your_turn"
        if self.index >= limits.ACTIONS:
            return "too_many_actions"
        return self.game.objection(self.state, action)

    def apply(self, action: Move) -> "Match":
        if code := self.objection(action):
            raise IllegalError(code, self.index)
        step = self.game.apply(self.state, action)
        record = replace(self.record, actions=(*self.record.actions, action))
        settled = self.index + 1 if step.reveals else self.settled
        events = self.events + step.events
        return Match(self.game, record, step.state, events, (*self.marks, len(events)), settled)

    def end_early(self) -> "Match":
        if self.result:
            return self
        return replace(self, record=replace(self.record, ended_early=True), settled=self.index)

    def view(self, viewer: Viewer) -> AnyView:
        """Build a view by adding what the viewer may know, so a forgotten field hides and never leaks."""
        seat = viewer if isinstance(viewer, int) else None
        if seat is not None:
            require_between("seat", seat, 0, len(self.record.players) - 1)
        verdicts = [
            (action, self.game.objection(self.state, action))
            for waiting in self.waiting
            if seat in (None, waiting)
            for action in self.game.candidates(self.state, waiting)
            if viewer != TABLE or action.do in self.game.open_actions
        ]
        return View(
            game=self.game.name,
            seat=seat,
            players=self.record.players,
            index=self.index,
            waiting=self.waiting,
            legal=tuple(action for action, code in verdicts if code is None),
            refusals=tuple(Refusal(action, code) for action, code in verdicts if code is not None),
            events=self.events,
            position=self.game.position(self.state, viewer, self.result is not None),
            result=self.result,
        )

    def summary(self) -> dict[str, object]:
        """Describe the position as `hanpan replay` prints it, secrets included."""
        facts = {
            "waiting": sorted(self.waiting),
            "result": self.result,
            **self.game.summary(self.state, self.result is not None),
            "legal": self.view(EVERYONE).legal,
        }
        return {key: to_data(fact) for key, fact in facts.items()}


def hindsight(record: Record, seat: int, do: str | None = None) -> tuple[Move, AnyView] | None:
    """Find a seat's last action, of one kind or any, and the view that it had just then."""
    for index, action in reversed(list(enumerate(record.actions))):
        if action.seat == seat and do in (None, action.do) and index >= record.players[seat].bot_from:
            before = replace(record, actions=record.actions[:index], ended_early=False)
            return action, Match.replay(before).view(seat)
    return None
