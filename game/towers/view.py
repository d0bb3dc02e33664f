"""What each viewer may know of a game of Four Towers."""

from dataclasses import dataclass

from game.protocol import EVERYONE, View, Viewer
from game.towers.model import (
    GUARDS_SHOWN_FROM,
    UNMASKING_TOWER,
    Action,
    Call,
    Card,
    Event,
    Gear,
    Plot,
    Role,
    Rules,
    State,
    Wounds,
)


@dataclass(frozen=True)
class Position:
    rules: Rules
    first: int
    turn: int
    round: int
    fallen: int
    lives: tuple[int, ...]
    gear: tuple[tuple[Gear, ...], ...]
    call: Call | None
    cards_in_deck: int
    gear_in_deck: int
    public_roles: tuple[Role | None, ...]
    roles: tuple[Role | None, ...]  # the public ones, and the viewer's own
    hands: tuple[tuple[Card, ...] | None, ...]  # each in the order drawn
    wounds: Wounds = ()
    plots: tuple[Plot, ...] = ()


TowersView = View[Position, Action, Event]


def _public_roles(state: State, is_over: bool) -> tuple[Role | None, ...]:
    shown = {"guard": len(state.roles) >= GUARDS_SHOWN_FROM, "siege": state.fallen >= UNMASKING_TOWER}
    return tuple(
        role if is_over or not lives or shown.get(role) else None
        for role, lives in zip(state.roles, state.lives, strict=True)
    )


def position(state: State, viewer: Viewer, is_over: bool) -> Position:
    public_roles = _public_roles(state, is_over)
    known = [viewer in (seat, EVERYONE) for seat in range(len(state.roles))]
    return Position(
        rules=state.rules,
        first=state.first,
        turn=state.turn,
        round=state.round,
        fallen=state.fallen,
        lives=state.lives,
        gear=state.gear,
        call=state.call,
        cards_in_deck=len(state.deck),
        gear_in_deck=len(state.gear_deck),
        public_roles=public_roles,
        roles=tuple(role if known[seat] else public_roles[seat] for seat, role in enumerate(state.roles)),
        hands=tuple(hand if known[seat] else None for seat, hand in enumerate(state.hands)),
        wounds=state.wounds,
        plots=tuple(plot if known[plot.seat] else Plot(plot.seat) for plot in state.plots),
    )


def summary(state: State, is_over: bool) -> dict[str, object]:
    return {
        "round": state.round,
        "fallen": state.fallen,
        "lives": state.lives,
        "hands": [sorted(hand) for hand in state.hands],
        "gear": state.gear,
        "public_roles": _public_roles(state, is_over),
        **({"plots": state.plots} if state.rules.plots else {}),
    }
