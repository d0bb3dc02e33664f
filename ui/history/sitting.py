"""Which finished matches were played in one sitting."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from ui.kit.dates import is_tonight
from ui.store.saves import Saves

_LONGEST_BREAK_SECONDS = 3 * 3600  # from the end of one match to the end of the next


def _seconds(moment: str) -> float:
    return datetime.fromisoformat(moment).timestamp()


def latest_sitting(saves: Saves, finished: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Give the slots of the latest sitting and when they ended, the last first."""
    later = None
    for slot in finished:
        header = saves.header(slot)
        if header and not header.is_watched:
            if later and _seconds(later) - _seconds(header.saved) > _LONGEST_BREAK_SECONDS:
                return
            later = header.saved
            yield slot, later


def is_sitting_on(saves: Saves, finished: Sequence[str], now: str) -> bool:
    """Whether the last two matches were played in one sitting, and lately. It reads no others."""
    last_two = list(latest_sitting(saves, finished[:2]))
    return len(last_two) == 2 and is_tonight(last_two[0][1], now)
