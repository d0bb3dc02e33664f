"""The words of the rule book, as types. The book's "position" is a Role here: a Position is the table."""

from collections.abc import Collection, Mapping, Sequence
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
FORCIBLE: tuple[Card, ...] = ("attack", "equip", "siege")
STARTING_CARD: Mapping[Role, Card] = {
    "siege": "siege",
    "guard": "defend",
    "assassin": "equip",
    "sniper": "attack",
    "executioner": "attack",
}
_DECK: Mapping[Card, int] = {"attack": 18, "defend": 7, "equip": 12, "reflect": 4, "rest": 5, "siege": 14}
_GEAR_OF_A_KIND = 5


@dataclass(frozen=True)
class Rules:
    """A game's rules.

    The defaults are what a record means by its silence, for ever. A new game takes a preset.
    """

    rounds: int = 6
    lives: int = 4
    fallen_can_win: bool = False
    any_death_counts: bool = False
    deck: Mapping[Card, int] = field(default_factory=dict)
    gear_deck: Mapping[Gear, int] = field(default_factory=dict)
    forcing: bool = False  # a life buys an attack, equip or siege, played with any card
    strong_gear: bool = False
    supply_rounds: int = 0  # this many rounds, the last of the Guards' watch, begin with gear for all
    loot: bool = False
    wounds_count: bool = False  # a kill also belongs to all who wounded the victim
    starting_cards: bool = False
    plots: bool = False  # a card may be laid face down, for the next siege to turn up
    snatching: bool = False  # an attack may take gear in place of a life

    def healing(self, lives: int) -> int:
        """Give the lives that a shirt restores to a player who has this many."""
        return min(2 if self.strong_gear else 1, self.lives - lives)

    def towers_struck(self, strength: int) -> int:
        """Give the towers that an unanswered siege of this strength fells, if that many stand."""
        return strength if self.strong_gear else 1

    def brings_supplies(self, round_: int) -> bool:
        return max(self.rounds - self.supply_rounds, 1) < round_ <= self.rounds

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
    card: Card | None = None  # the plot, or what is played in place of the card that `do` names
    prize: Gear | None = None  # what an attack snatches from its target

    @property
    def is_forced(self) -> bool:
        return self.card is not None and self.do != "plot"

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards that leave the hand."""
        if self.card:
            return (self.card,)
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
    dodges: bool = False  # the next answer to this attack will miss
    prize: Gear | None = None  # what this attack snatches, in which case it has no strength

    @property
    def reflected_damage(self) -> int:
        return 1 if self.prize else self.strength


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
    "dodge",
    "loot",
    "supplies",
    "plot",
    "uncover",
    "recoil",
    "theft",
]


@dataclass(frozen=True)
class Event:
    kind: EventKind
    seat: int | None = None
    target: int | None = None
    card: Card | None = None
    gear: tuple[Gear, ...] = ()
    number: int | None = None  # the damage, the tower, the round, the lives, or a siege's strength
    role: Role | None = None
    prize: Gear | None = None
    cards: tuple[Card, ...] = ()  # the plots that were turned up, sorted to hide whose each was

    @property
    def is_forced(self) -> bool:
        """Whether this is an attack, equip or siege that cost a life, and was played with `card`."""
        return self.card is not None and self.kind in FORCIBLE


Wounds = tuple[tuple[int, ...], ...]
"""Sorted pairs of a seat and another that it has wounded. They are kept only where wounds count."""


@dataclass(frozen=True)
class Plot:
    seat: int
    card: Card | None = None  # None for a viewer who may not know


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
    wounds: Wounds = ()
    plots: tuple[Plot, ...] = ()
    call: Call | None = None
    result: Result | None = None


def living_after(lives: Sequence[int], seat: int) -> tuple[int, ...]:
    """The other living seats, clockwise from this one."""
    clockwise = (*range(seat + 1, len(lives)), *range(seat))
    return tuple(other for other in clockwise if lives[other])


def wounders(wounds: Wounds, victim: int) -> list[int]:
    """List the seats that have wounded this one."""
    return [seat for seat, wounded in wounds if wounded == victim]


def attack_strength(gear: Collection[str]) -> int:
    """Give the damage of an attack with this gear."""
    return 2 if "gloves" in gear else 1


def siege_strength(gear: Collection[str]) -> int:
    """Give the siege cards that it takes to cancel a siege with this gear."""
    return 2 if "hat" in gear else 1


def plotted_strength(strength: int, plots: Sequence[Card]) -> int:
    """Give a siege's strength once these plots are turned up."""
    return max(strength + plots.count("siege") - plots.count("defend"), 0)


def neighbours(lives: Sequence[int], seat: int) -> set[int]:
    others = living_after(lives, seat)
    return {*others[:1], *others[-1:]}
