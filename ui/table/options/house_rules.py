"""A game's house rules as a table."""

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
class BaseRules(Generic[RulesT]):
    """The rules that a set-up screen starts from."""

    table: HouseRules[RulesT]
    name: str
    rules: RulesT
    seats: int

    def changed(self, changes: Changes) -> RulesT:
        usual = self.table.values(self.rules)
        return self.table.rules({path: changes.get(path, value) for path, value in usual.items()})

    def refusal(self, changes: Changes) -> MalformedError | None:
        try:
            self.table.deal(self.changed(changes), self.seats)
        except MalformedError as error:
            return error
        return None

    def reason(self, refusal: MalformedError) -> str:
        path, limits = str(refusal.details["where"]).removeprefix("rules."), self.table.limits
        return _(
            limits.get(path) or limits[path.partition(".")[0] + ".*"], seats=self.seats, **refusal.details
        )

    def objection(self, changes: Changes) -> str | None:
        """Why a game cannot start on these rules, as when more players have joined a small deck."""
        refusal = self.refusal(changes) if changes else None
        return self.reason(refusal) if refusal else None


AnyHouseRules = HouseRules[Any]
AnyBaseRules = BaseRules[Any]
