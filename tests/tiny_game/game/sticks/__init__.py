"""Sticks: take one or two in turn. Each player has a secret lucky number, and wins by leaving that many."""

from dataclasses import dataclass, replace

from game.chance import shuffled
from game.protocol import EVERYONE, Game, Move, Result, Step, View


@dataclass(frozen=True)
class Rules:
    sticks: int = 9


@dataclass(frozen=True)
class Setup:
    first: int = 0


@dataclass(frozen=True)
class Action(Move):
    count: int = 1


@dataclass(frozen=True)
class Position:
    sticks: int
    turn: int
    lucky: tuple[int | None, ...]
    result: Result | None = None


def _apply(state, action):
    left = state.sticks - action.count
    has_won = left in (0, state.lucky[action.seat])
    result = Result((action.seat,), "lucky") if has_won else None
    return Step(replace(state, sticks=left, turn=1 - action.seat, result=result), (action,), reveals=False)


def _position(state, viewer, _is_over):
    return replace(
        state, lucky=tuple(n if viewer in (s, EVERYONE) else None for s, n in enumerate(state.lucky))
    )


GAME = Game(
    name="sticks",
    seats=range(2, 3),
    rules_shape=Rules,
    setup_shape=Setup,
    action_shape=Action,
    view_shape=View[Position, Action, Action],
    open_actions=frozenset(),
    deal=lambda rules, setup, seed, _: Position(
        rules.sticks, setup.first, tuple(shuffled([2, 3], seed, "luck"))
    ),
    waiting=lambda state: () if state.result else (state.turn,),
    candidates=lambda _state, seat: [Action(seat, "take", count) for count in (1, 2, 3)],
    objection=lambda state, action: None if action.count <= min(2, state.sticks) else "too_greedy",
    apply=_apply,
    result=lambda state: state.result,
    position=_position,
    progress=lambda position: (position.sticks, 9),
    summary=lambda state, _is_over: {"sticks": state.sticks},
)
