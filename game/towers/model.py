"""The words of the rule book, as types. The book's "position" is a Role here: a Position is the table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, get_args

from game.protocol import Move, Result

Role = Literal["siege", "guard", "assassin", "sniper", "executioner"]
Card = Literal["attack", "defend", "equip", "reflect", "rest", "siege"]
Gear = Literal["gloves", "hat", "shirt", "shoes"]
ROLES: tuple[Role, ...] = get_args(Role)
CARDS: tuple[Card, ...] = get_args(Card)
GEAR: tuple[Gear, ...] = get_args(Gear)

HAND = 3
TOWERS = 4
LAST_ROUND = 30
GEAR_TOWER, LIFE_TOWER, UNMASKING_TOWER = 1, 2, 3
GUARDS_SHOWN_FROM = 6  # players

CAST: Mapping[int, tuple[Role, ...]] = {
    4: ("siege", "guard", "assassin", "sniper"),
    5: ("siege", "siege", "guard", "guard", "assassin"),
    6: ("siege", "siege", "guard", "guard", "assassin", "sniper"),
    7: ("siege", "siege", "guard", "guard", "guard", "assassin", "sniper"),
    8: ("siege", "siege", "guard", "guard", "guard", "assassin", "sniper", "executioner"),
}
PREY: Mapping[Role, Role] = {"sniper": "assassin", "executioner": "sniper"}
GEAR_FOR: Mapping[str, tuple[Gear, ...]] = {
    "attack": ("gloves", "shoes"),
    "siege": ("hat",),
    "rest": ("shirt",),
    "defend": ("shirt",),
    "reflect": ("shirt",),
}
_DECK: Mapping[Card, int] = {"attack": 18, "defend": 7, "equip": 12, "reflect": 4, "rest": 5, "siege": 14}
_GEAR_OF_A_KIND = 5


@dataclass(frozen=True)
class Rules:
    rounds: int = 6
    lives: int = 4
    fallen_can_win: bool = False
    any_death_counts: bool = False
    deck: Mapping[Card, int] = field(default_factory=dict)
    gear_deck: Mapping[Gear, int] = field(default_factory=dict)

    @property
    def card_counts(self) -> dict[Card, int]:
        return {card: self.deck.get(card, _DECK[card]) for card in CARDS}

    @property
    def gear_counts(self) -> dict[Gear, int]:
        return {gear: self.gear_deck.get(gear, _GEAR_OF_A_KIND) for gear in GEAR}


@dataclass(frozen=True)
class Setup:
    roles: tuple[Role, ...] | None = None
    first: int | None = None
    hands: tuple[tuple[Card, ...], ...] | None = None
    deck: tuple[Card, ...] | None = None
    gear_deck: tuple[Gear, ...] | None = None
    lives: tuple[int, ...] | None = None
    gear: tuple[tuple[Gear, ...], ...] | None = None
    fallen: int = 0
    round: int = 1


@dataclass(frozen=True)
class Action(Move):
    target: int | None = None
    gear: tuple[str, ...] = ()

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards that leave the hand."""
        if self.do == "double_siege":
            return ("siege", "siege")
        return tuple(card for card in CARDS if card == self.do)


@dataclass(frozen=True)
class Call:
    """An attack or a siege that is open to answers: all public."""

    source: int
    target: int | None  # None for a siege
    strength: int  # an attack's damage, or the siege cards that it still takes to cancel
    waiting: tuple[int, ...]
    reflected: bool


EventKind = Literal[
    "attack",
    "siege",
    "double_siege",
    "equip",
    "idle",
    "heal",
    "gear",
    "defend",
    "reflect",
    "resist",
    "cancel",
    "pass",
    "hit",
    "fall",
    "tower",
    "unmask",
    "reshuffle",
    "round",
    "overtime",
]


@dataclass(frozen=True)
class Event:
    kind: EventKind
    seat: int | None = None
    target: int | None = None
    card: Card | None = None
    gear: tuple[Gear, ...] = ()
    number: int | None = None  # the damage, the tower or the round
    role: Role | None = None


@dataclass(frozen=True)
class State:
    rules: Rules
    seed: str
    roles: tuple[Role, ...]
    first: int
    turn: int
    round: int
    fallen: int  # towers
    lives: tuple[int, ...]
    hands: tuple[tuple[Card, ...], ...]  # each in the order drawn
    gear: tuple[tuple[Gear, ...], ...]
    deck: tuple[Card, ...]
    gear_deck: tuple[Gear, ...]
    discards: tuple[Card, ...] = ()
    reshuffles: int = 0
    call: Call | None = None
    result: Result | None = None


def living_after(lives: Sequence[int], seat: int) -> tuple[int, ...]:
    """The other living seats, clockwise from this one."""
    clockwise = (*range(seat + 1, len(lives)), *range(seat))
    return tuple(other for other in clockwise if lives[other])


def neighbours(lives: Sequence[int], seat: int) -> set[int]:
    others = living_after(lives, seat)
    return {*others[:1], *others[-1:]}
