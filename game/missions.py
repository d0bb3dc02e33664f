"""Which daily mission is which. The home screen needs this, and none of a game's rules."""

import re
from dataclasses import dataclass
from datetime import date

FIRST_DAY = date(2026, 12, 1)
_SEED = re.compile(r"daily-(?P<day>[0-9]{4}-[0-9]{2}-[0-9]{2})-(?P<language>[a-z]+)")


@dataclass(frozen=True)
class MissionId:
    day: date
    language: str  # of its words

    @property
    def number(self) -> int:
        return (self.day - FIRST_DAY).days + 1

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
