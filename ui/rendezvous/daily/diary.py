"""What this device has done of the daily missions, worked out from its saves."""

from collections import defaultdict
from datetime import date, datetime, timedelta
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from game.missions import MissionId, parse_mission
from ui.context import Context
from ui.kit.i18n import LANGUAGES
from ui.store.attempts import Attempt, Result, attempt_in, deleted_attempts, is_retry, read_attempt
from ui.store.saves import MATCH_PREFIX

_DAY = timedelta(days=1)
_REMEMBERED_SAVES = 1024  # a streak reads one for each of its days

_attempt_in = lru_cache(_REMEMBERED_SAVES)(attempt_in)


class Entry(NamedTuple):
    slot: str
    attempt: Attempt
    is_saved: bool  # or it has been deleted, and only its trace is left

    @property
    def time(self) -> datetime:
        return datetime.fromisoformat(self.attempt.saved)


class Diary:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._slots: dict[MissionId | None, list[str]] = defaultdict(list)
        for slot in sorted({*context.storage.names(MATCH_PREFIX), *deleted_attempts(context.storage)}):
            self._slots[parse_mission(slot)].append(slot)

    @property
    def is_empty(self) -> bool:
        return not any(self._slots)

    def entries(self, mission: MissionId) -> list[Entry]:
        """List this device's own attempts at a mission, oldest first."""
        found = []
        for slot in self._slots.get(mission, ()):
            saved = _attempt_in(self._context.saves.text(slot) or "")
            if attempt := saved or read_attempt(self._context.storage, slot):
                found.append(Entry(slot, attempt, is_saved=saved is not None))
        return sorted(found, key=lambda entry: (entry.time.timestamp(), is_retry(entry.slot)))

    def standing(self, mission: MissionId) -> Entry | None:
        """Find the attempt that stands: the first to end, or else the one that is under way."""
        entries = self.entries(mission)
        ended = (entry for entry in entries if entry.attempt.result != "unfinished")
        return next(ended, None) or next((entry for entry in entries if entry.is_saved), None)

    def result(self, mission: MissionId) -> Result | None:
        entry = self.standing(mission)
        return entry.attempt.result if entry else None

    def streak(self, today: date) -> int:
        """Count the days in a row whose mission was played out. Today's may be still to come."""
        last = today if self._was_played(today) else today - _DAY
        return next(days for days in count() if not self._was_played(last - days * _DAY))

    def _was_played(self, day: date) -> bool:
        """Whether a day's mission was won or lost, in either language. It may have run past midnight."""
        entries = filter(None, (self.standing(MissionId(day, language)) for language in LANGUAGES))
        return any(
            entry.attempt.result in ("won", "lost")
            and not is_retry(entry.slot)
            and entry.time.date() <= day + _DAY
            for entry in entries
        )
