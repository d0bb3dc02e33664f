"""The rules offered at set-up, for each number of players. docs/bots.md has their win shares."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from game.towers.model import CARDS, GEAR, Rules

# Allowances for people who share a tablet.
_SECONDS_PER_PLAYER = 20  # to learn one's position
_SECONDS_PER_TURN = 20
_SECONDS_PER_CALL = 12

RULINGS = Rules(
    forcing=True,
    strong_gear=True,
    supply_rounds=3,
    wounds_count=True,
    starting_cards=True,
    plots=True,
    snatching=True,
)
"""What every preset plays by, and the rules page describes. A preset adds only rounds and card counts."""


@dataclass(frozen=True)
class Preset:
    rules: Rules
    minutes: int  # expected at a shared tablet


class _Row(NamedTuple):
    rounds: int
    deck: tuple[int, ...]  # attack, defend, equip, reflect, rest, siege
    gear_deck: tuple[int, ...]  # gloves, hat, shirt, shoes
    turns: int = 0  # in the median game among sharp bots
    calls: int = 0
    lives: int = 4

    def over(self, rules: Rules) -> Rules:
        return replace(
            rules,
            rounds=self.rounds,
            lives=self.lives,
            deck=dict(zip(CARDS, self.deck, strict=True)),
            gear_deck=dict(zip(GEAR, self.gear_deck, strict=True)),
        )


_ROWS = {
    "classic": {
        4: _Row(6, (17, 11, 20, 10, 6, 9), (4, 18, 4, 4), 20, 14),
        5: _Row(6, (22, 8, 14, 6, 5, 17), (5, 8, 5, 4), 21, 16),
        6: _Row(6, (22, 8, 12, 9, 7, 14), (6, 9, 4, 5), 24, 19),
        7: _Row(6, (21, 7, 20, 9, 6, 9), (4, 12, 7, 5), 29, 19),
        8: _Row(6, (22, 7, 20, 8, 6, 9), (6, 14, 5, 7), 33, 22),
    },
    "even": {
        4: _Row(8, (17, 12, 18, 10, 6, 9), (4, 18, 4, 4), 25, 18),
        5: _Row(8, (21, 8, 15, 6, 5, 17), (5, 8, 5, 4), 27, 20),
        6: _Row(8, (20, 9, 13, 9, 7, 14), (6, 8, 4, 5), 31, 24),
        7: _Row(8, (21, 7, 20, 9, 6, 9), (5, 11, 7, 5), 34, 22),
        8: _Row(8, (22, 7, 20, 8, 6, 9), (6, 14, 5, 7), 39, 25),
    },
}
PRESET_NAMES = tuple(_ROWS)
"""The default first."""

# Earlier presets, kept so that their saves are not taken for house rules.
_SECOND_RULINGS = replace(RULINGS, loot=True, plots=False, snatching=False)
_SECOND_ROWS = {
    "classic": {
        4: _Row(6, (21, 12, 15, 8, 6, 11), (6, 18, 4, 4)),
        5: _Row(6, (18, 8, 14, 7, 5, 21), (5, 7, 5, 4)),
        6: _Row(6, (20, 9, 14, 6, 5, 18), (5, 8, 4, 5)),
        7: _Row(6, (18, 6, 23, 8, 4, 15), (4, 14, 8, 6)),
        8: _Row(6, (20, 7, 19, 8, 6, 13), (4, 14, 8, 5)),
    },
    "even": {
        4: _Row(8, (17, 13, 14, 10, 7, 11), (5, 16, 4, 4)),
        5: _Row(9, (16, 8, 13, 9, 4, 22), (5, 8, 7, 4)),
        6: _Row(9, (17, 9, 14, 8, 5, 20), (5, 8, 5, 5)),
        7: _Row(9, (16, 9, 23, 8, 4, 14), (4, 10, 7, 4)),
        8: _Row(9, (18, 8, 21, 7, 5, 13), (4, 12, 8, 5)),
    },
}
_FIRST_ROWS = {
    "classic": {
        4: _Row(6, (32, 6, 13, 5, 4, 12), (4, 6, 6, 5)),
        5: _Row(6, (36, 4, 12, 4, 4, 10), (7, 4, 5, 5)),
        6: _Row(6, (35, 4, 15, 4, 4, 10), (6, 6, 5, 5)),
        7: _Row(6, (36, 4, 12, 4, 4, 11), (11, 4, 6, 7)),
        8: _Row(6, (36, 4, 10, 4, 5, 10), (12, 5, 6, 5)),
    },
    "even": {
        4: _Row(8, (25, 8, 12, 4, 5, 18), (6, 6, 5, 7)),
        5: _Row(18, (21, 7, 19, 5, 6, 13), (4, 5, 5, 5)),
        6: _Row(14, (19, 6, 17, 6, 5, 19), (5, 6, 4, 4), lives=3),
        7: _Row(20, (21, 5, 23, 6, 5, 12), (4, 6, 4, 6), lives=3),
        8: _Row(19, (23, 5, 26, 4, 4, 10), (5, 4, 6, 4), lives=3),
    },
}


def preset(name: str, seats: int) -> Preset:
    row = _ROWS[name][seats]
    return Preset(row.over(RULINGS), expected_minutes(seats, row.turns, row.calls))


def retired_presets(name: str, seats: int) -> tuple[Rules, ...]:
    """Give a preset as it used to be dealt, the oldest first."""
    return _FIRST_ROWS[name][seats].over(Rules()), _SECOND_ROWS[name][seats].over(_SECOND_RULINGS)


def expected_minutes(seats: int, turns: int, calls: int) -> int:
    return round((seats * _SECONDS_PER_PLAYER + turns * _SECONDS_PER_TURN + calls * _SECONDS_PER_CALL) / 60)
