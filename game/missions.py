"""Which daily mission is which. The home screen needs this, and none of a game's rules."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Literal

FIRST_DAY = date(2026, 12, 1)
_GRADED_FROM = date(2027, 1, 4)  # every mission before this day was dealt as an easy one
Level = Literal["easy", "tricky", "hard"]
_WEEK: tuple[Level, ...] = ("easy", "easy", "tricky", "tricky", "tricky", "hard", "hard")
_SEED = re.compile(r"daily-(?P<day>[0-9]{4}-[0-9]{2}-[0-9]{2})-(?P<language>[a-z]+)")


@dataclass(frozen=True)
class MissionId:
    day: date
    language: str  # of its words

    @property
    def number(self) -> int:
        return (self.day - FIRST_DAY).days + 1

    @property
    def level(self) -> Level:
        """How hard it is. The week begins gently on Monday."""
        return _WEEK[self.day.weekday()] if self.day >= _GRADED_FROM else "easy"

    @property
    def seed(self) -> str:
        return f"daily-{self.day.isoformat()}-{self.language}"


def parse_mission(text: str) -> MissionId | None:
    """Find the mission whose seed starts this text, as it starts the id of every attempt."""
    found = _SEED.match(text)
    try:
        return MissionId(date.fromisoformat(found["day"]), found["language"]) if found else None
    except ValueError:
        return None
