"""The rules offered at set-up, for each number of players. docs/bots.md has their win shares."""

from dataclasses import dataclass
from typing import NamedTuple

from game.towers.model import CARDS, GEAR, Role, Rules

# Allowances for people who share a tablet.
_SECONDS_PER_PLAYER = 20  # to learn one's position
_SECONDS_PER_TURN = 20
_SECONDS_PER_CALL = 12


@dataclass(frozen=True)
class Preset:
    rules: Rules
    minutes: int  # expected at a shared tablet
    favoured: Role | None  # the position that wins more than 1.5 times an equal share
    hindered: tuple[Role, ...]  # those that win less than half of an equal share


class _Row(NamedTuple):
    rounds: int
    lives: int
    deck: tuple[int, ...]  # attack, defend, equip, reflect, rest, siege
    gear_deck: tuple[int, ...]  # gloves, hat, shirt, shoes
    turns: int  # in the median game among sharp bots
    calls: int
    favoured: Role | None = None
    hindered: tuple[Role, ...] = ()


_ROWS = {
    "classic": {
        4: _Row(6, 4, (32, 6, 13, 5, 4, 12), (4, 6, 6, 5), 23, 17),
        5: _Row(6, 4, (36, 4, 12, 4, 4, 10), (7, 4, 5, 5), 24, 19, "guard", ("assassin",)),
        6: _Row(6, 4, (35, 4, 15, 4, 4, 10), (6, 6, 5, 5), 31, 23, None, ("assassin",)),
        7: _Row(6, 4, (36, 4, 12, 4, 4, 11), (11, 4, 6, 7), 34, 26, "guard", ("siege", "assassin")),
        8: _Row(6, 4, (36, 4, 10, 4, 5, 10), (12, 5, 6, 5), 38, 30, "guard", ("siege", "assassin")),
    },
    "even": {
        4: _Row(8, 4, (25, 8, 12, 4, 5, 18), (6, 6, 5, 7), 30, 21),
        5: _Row(18, 4, (21, 7, 19, 5, 6, 13), (4, 5, 5, 5), 47, 26),
        6: _Row(14, 3, (19, 6, 17, 6, 5, 19), (5, 6, 4, 4), 47, 28),
        7: _Row(20, 3, (21, 5, 23, 6, 5, 12), (4, 6, 4, 6), 52, 28),
        8: _Row(19, 3, (23, 5, 26, 4, 4, 10), (5, 4, 6, 4), 56, 28),
    },
}
PRESET_NAMES = tuple(_ROWS)
"""The default first."""


def preset(name: str, seats: int) -> Preset:
    row = _ROWS[name][seats]
    rules = Rules(
        rounds=row.rounds,
        lives=row.lives,
        deck=dict(zip(CARDS, row.deck, strict=True)),
        gear_deck=dict(zip(GEAR, row.gear_deck, strict=True)),
    )
    return Preset(rules, expected_minutes(seats, row.turns, row.calls), row.favoured, row.hindered)


def expected_minutes(seats: int, turns: int, calls: int) -> int:
    return round((seats * _SECONDS_PER_PLAYER + turns * _SECONDS_PER_TURN + calls * _SECONDS_PER_CALL) / 60)
