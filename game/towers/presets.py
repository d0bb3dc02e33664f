"""The rules offered at set-up, for each number of players."""

from dataclasses import dataclass

from game.towers.model import Role, Rules

PRESET_NAMES = ("classic", "even")


@dataclass(frozen=True)
class Preset:
    rules: Rules
    minutes: int  # expected at a shared tablet
    favoured: Role | None  # the position that still wins far too often


def preset(name: str, seats: int) -> Preset:  # noqa: ARG001
    default = Rules()
    return Preset(Rules(deck=default.card_counts, gear_deck=default.gear_counts), 3 * seats, None)
