"""The saved histories of one match, indexed so that one more is not compared with each of them."""

from collections import defaultdict
from contextlib import suppress
from itertools import accumulate

from game.errors import HanpanError
from game.match import Match
from game.record import Record
from ui.store.safe_storage import copies
from ui.store.saves import Save, Saves


def is_playable(record: Record) -> bool:
    try:
        Match.replay(record)
    except HanpanError:
        return False
    return True


def _points(record: Record) -> list[int]:
    """Hash the history up to each of its points."""
    return list(
        accumulate(record.actions, lambda point, action: hash((point, action)), initial=hash(record.seed))
    )


class Versions:
    """A match's saves, each parsed once and replayed at most once.

    One that cannot be played is left alone.
    """

    def __init__(self, saves: Saves, match_id: str) -> None:
        self._saves = saves
        self._parsed: dict[str, Save] = {}
        self._verdicts: dict[str, bool] = {}
        self._ending_at: dict[int, set[str]] = defaultdict(set)
        self._passing: dict[int, set[str]] = defaultdict(set)
        self.free_slots = (slot for slot in copies(match_id) if saves.text(slot) is None)
        for slot in saves.slots_of(match_id):
            with suppress(HanpanError):
                self._index(slot, saves.read(slot))

    def catch_up(self, slot: str, record: Record | None) -> None:
        """Take in a slot after a merge, with the playable record that it gained, if any."""
        if header := self._saves.header(slot):
            self._index(slot, Save(header, record or self._parsed[slot].record))
            self._verdicts[slot] = True

    def _index(self, slot: str, save: Save) -> None:
        self._parsed[slot] = save
        points = _points(save.record)
        self._ending_at[points[-1]].add(slot)
        for point in points:
            self._passing[point].add(slot)

    def near(self, record: Record) -> dict[str, Save]:
        """Find the playable versions, among which are all that lead to this record or go on from it."""
        points = _points(record)
        slots = self._passing[points[-1]].union(*(self._ending_at[point] for point in points))
        return {slot: self._parsed[slot] for slot in sorted(slots) if self._is_playable(slot)}

    def playable(self) -> dict[str, Save]:
        return {slot: save for slot, save in self._parsed.items() if self._is_playable(slot)}

    def has_playable(self) -> bool:
        return any(map(self._is_playable, self._parsed))

    def _is_playable(self, slot: str) -> bool:
        if slot not in self._verdicts:
            self._verdicts[slot] = is_playable(self._parsed[slot].record)
        return self._verdicts[slot]
