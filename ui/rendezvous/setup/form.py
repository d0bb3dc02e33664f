"""What a set-up of Rendezvous remembers for the next game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from game import limits
from game.rendezvous.model import COLOURS
from ui.rendezvous.partner import Temper
from ui.table.options.house_rules import Changes

GAME = "rendezvous"
Mode = Literal["table", "link", "solo"]
Difficulty = Literal["easy", "normal", "hard"]
Recent = Mapping[str, tuple[str, ...]]
"""The words that this device dealt last, by language, oldest first."""


@dataclass(frozen=True)
class Form:
    names: tuple[str, ...] = ("", "")
    teammates: tuple[tuple[str, ...], ...] = ((), ())  # of each of those two, on one device
    language: str | None = None  # of the words; None follows the app's
    first: int | None = None  # None draws lots
    mode: Mode = "table"
    difficulty: Difficulty = "normal"  # with the computer partner
    temper: Temper = "careful"
    recent: Recent = field(default_factory=dict)
    lists: tuple[str, ...] = ()  # to deal from, where that is not just the built-in list of `language`
    house_rules: Changes = field(default_factory=dict)

    @property
    def is_usable(self) -> bool:
        """Whether a form that was read from storage makes sense."""
        has_two_sides = len(self.names) == len(self.teammates) == len(COLOURS)
        return has_two_sides and max(map(len, self.teammates)) < limits.MEMBERS and self.first in (None, 0, 1)
