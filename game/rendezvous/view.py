"""What each viewer may know of a game of Rendezvous."""

from dataclasses import dataclass

from game.protocol import EVERYONE, View, Viewer
from game.rendezvous.model import AGENTS, Action, Board, DoubleAgent, Event, Phase, Rules, State, Turn


@dataclass(frozen=True)
class Position:
    rules: Rules
    boards: tuple[Board, ...]
    keys: tuple[str | None, ...]
    language: str | None
    giver: int
    phase: Phase
    turns: tuple[Turn, ...]
    meant: tuple[tuple[int, ...], ...]  # for each turn; empty unless its giver's key is known
    civilians_lost: int
    double_agent: DoubleAgent | None

    @property
    def is_mission(self) -> bool:
        """Whether it is played as a daily mission is: on one board, with the same giver throughout."""
        return len(self.boards) == 1

    @property
    def civilians_left(self) -> int:
        return self.rules.civilians - self.civilians_lost

    @property
    def agents_found(self) -> int:
        return sum(len(board.found) for board in self.boards)

    @property
    def agents_in_all(self) -> int:
        return AGENTS * len(self.boards)

    @property
    def tiles_used(self) -> int:
        return self.civilians_lost + (self.double_agent is not None)


RendezvousView = View[Position, Action, Event]


def position(state: State, viewer: Viewer, is_over: bool) -> Position:
    known = [is_over or viewer in (board, EVERYONE) for board in range(len(state.boards))]
    return Position(
        rules=state.rules,
        boards=state.boards,
        keys=tuple(key if known[board] else None for board, key in enumerate(state.keys)),
        language=state.language,
        giver=state.giver,
        phase=state.phase,
        turns=state.turns,
        meant=tuple(
            cards if known[t.giver] else () for t, cards in zip(state.turns, state.meant, strict=True)
        ),
        civilians_lost=state.civilians_lost,
        double_agent=state.double_agent,
    )


def summary(state: State, _is_over: bool) -> dict[str, object]:
    return {
        "found": [board.found for board in state.boards],
        "missed": [board.missed for board in state.boards],
        "tiled": [board.tiled for board in state.boards],
        "civilians_lost": state.civilians_lost,
        "double_agent": state.double_agent,
    }
