"""A match played through once and kept, so that any step of it can be shown at once."""

from dataclasses import replace
from typing import Any

from game.match import Match
from game.protocol import TABLE, AnyView, Player, Viewer
from game.record import Record
from ui.table.contract import load_ui


class Timeline:
    """A match in steps: first the deal, then each action that the log has something to say about."""

    def __init__(self, record: Record) -> None:
        match = Match.replay(replace(record, actions=(), ended_early=False))
        # States alone: a Match for each action would hold a copy of all the actions before it.
        self._states = [match.state]
        for action in record.actions:
            match = match.apply(action)
            self._states.append(match.state)
        self._match = match = match.end_early() if record.ended_early else match
        self.game = record.game
        self.is_finished = match.result is not None
        narrate, view = load_ui(self.game).narrate, match.view(TABLE)
        self._indices = [0] + [
            index
            for index in range(1, match.index + 1)
            if any(narrate(event, view) for event in self._events_between(index - 1, index))
        ]
        if match.record.ended_early or (self.is_finished and self._indices[-1] < match.index):
            self._indices.append(match.index)
        self.last = len(self._indices) - 1

    @property
    def players(self) -> tuple[Player, ...]:
        return self._match.record.players

    def events(self, step: int) -> tuple[Any, ...]:
        return self._events_between(self._indices[max(step - 1, 0)], self._indices[step])

    def _events_between(self, start: int, end: int) -> tuple[Any, ...]:
        return self._match.events[self._match.marks[start] : self._match.marks[end]]

    def view(self, step: int, viewer: Viewer) -> AnyView:
        """Give what the viewer knew just then. While the match goes on, that is the table's view."""
        whole, index = self._match, self._indices[step]
        record = replace(
            whole.record,
            players=tuple(
                one if one.bot_from <= index else Player(one.name, face=one.face) for one in self.players
            ),
            actions=whole.record.actions[:index],
            ended_early=whole.record.ended_early and step == self.last,
        )
        events, marks = self._events_between(0, index), whole.marks[: index + 1]
        then = Match(whole.game, record, self._states[index], events, marks)
        return then.view(viewer if self.is_finished else TABLE)
