"""Which saved matches count for the records, read a few at a time so that the page stays alive."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any

from game.errors import HanpanError
from game.registry import GAME_NAMES
from ui.history.parts import Played, load_records
from ui.ports import Clock
from ui.store.saves import Saves, parse_header, parse_save
from ui.store.shelf import original_of

_CHARACTERS_AT_ONCE = 16_000  # the work grows with a save's length: this is about four whole games


class Ledger:
    def __init__(self, saves: Saves, clock: Clock) -> None:
        self._saves, self._clock = saves, clock
        _unfinished, finished = saves.ordered()
        self.total, self.done, self.unreadable = len(finished), 0, 0
        self.standings: dict[str, Sequence[Any]] | None = None  # by game, once all is read
        self._slots: Iterator[str] = reversed(finished)
        self._played: dict[str, list[Played]] = {game: [] for game in GAME_NAMES}
        self._match_ids: set[str] = set()
        self._is_stopped = False
        self._read_some()

    def stop(self) -> None:
        self._is_stopped = True

    def _read_some(self) -> None:
        if self._is_stopped:
            return
        characters = 0
        for slot in self._slots:
            self.done += 1
            text = self._saves.text(slot)
            if text is None:  # another tab has deleted it
                continue
            try:
                self._count(slot, text)
            except HanpanError:
                self.unreadable += 1
            characters += len(text)
            if characters > _CHARACTERS_AT_ONCE:
                self._clock.after(0, self._read_some)
                return
        self.standings = {game: load_records(game).tally(played) for game, played in self._played.items()}

    def _count(self, slot: str, text: str) -> None:
        """Of several histories of a match, the first to end counts: the others may have seen its secrets."""
        header, match_id = parse_header(text), original_of(slot)
        is_watched = header.mode == "link" and header.seat is None
        if not header.summary.finished or is_watched or match_id in self._match_ids:
            return
        save = parse_save(text)
        if not save.record.ended_early:
            game, day = save.record.game, datetime.fromisoformat(header.saved).date()
            self._played[game].append(Played(slot, day, load_records(game).read(save)))
        self._match_ids.add(match_id)
