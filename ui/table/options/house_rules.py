"""A game's house rules, and those that are chosen for a new game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from game.errors import MalformedError
from game.protocol import AnyView
from ui.kit.i18n import _

RulesT = TypeVar("RulesT")

Changes = Mapping[str, int]
"""How rules differ from a preset, by each option's path. A switch is 0 or 1."""


class Option(NamedTuple):
    path: str  # in a record's `rules`, such as "deck.attack"
    name: str
    text: str  # what it does
    is_switch: bool = False
    symbol: str | None = None


class Group(NamedTuple):
    options: tuple[Option, ...]
    title: str | None = None
    shows_total: bool = False


@dataclass(frozen=True)
class HouseRules(Generic[RulesT]):
    groups: Callable[[], tuple[Group, ...]]
    values: Callable[[RulesT], dict[str, int]]
    """Every option's value, by path."""
    rules: Callable[[Changes], RulesT]
    """The inverse of `values`."""
    deal: Callable[[RulesT, int], object]
    """Has the engine deal for so many seats, which is what decides the limits."""
    limits: Mapping[str, str]
    """Why a value is refused, by its path or its group's, with the engine's `low` and `high`."""
    house_rules: Callable[[AnyView], list[str]]
    """A sentence for each rule of a match that is not the preset's."""
    preset_rules: Callable[[AnyView], list[str]]
    """Sentences on where the preset itself departs from the illustrated rules."""

    def differences(self, rules: RulesT, base: RulesT) -> dict[str, int]:
        usual = self.values(base)
        return {path: value for path, value in self.values(rules).items() if value != usual[path]}


@dataclass(frozen=True)
class ChosenRules(Generic[RulesT]):
    """The rules that are chosen for a new game: a preset, and the house rules on top of it."""

    offered: HouseRules[RulesT]
    preset_name: str
    preset: RulesT
    seats: int
    changes: Changes

    @property
    def rules(self) -> RulesT:
        usual = self.offered.values(self.preset)
        return self.offered.rules({path: self.changes.get(path, value) for path, value in usual.items()})

    @property
    def refusal(self) -> MalformedError | None:
        try:
            self.offered.deal(self.rules, self.seats)
        except MalformedError as error:
            return error
        return None

    @property
    def objection(self) -> str | None:
        """Why a game cannot start on these rules, as when more players have joined a small deck."""
        if not (self.changes and (refusal := self.refusal)):
            return None
        path, limits = str(refusal.details["where"]).removeprefix("rules."), self.offered.limits
        sentence = limits.get(path) or limits[path.partition(".")[0] + ".*"]
        return _(sentence, seats=self.seats, **refusal.details)


AnyHouseRules = HouseRules[Any]
AnyChosenRules = ChosenRules[Any]
