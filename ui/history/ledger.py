"""Which saved matches count for the records, read a few at a time so that the page stays alive."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from game.errors import HanpanError
from game.registry import GAME_NAMES
from ui.kit.ports import Clock
from ui.kit.timer import Timer
from ui.store.attempts import deleted_attempts, is_retry, mission_of, read_attempt
from ui.store.safe_storage import SafeStorage, original_of
from ui.store.saves import Saves, parse_header, parse_save
from ui.table.contract import Played, load_ui

_CHARACTERS_AT_ONCE = 16_000  # the work grows with a save's length: this is about four whole games


class _Ending(NamedTuple):
    time: datetime
    game: str
    slot: str
    outcome: Any  # None for a match that was ended early


class Ledger:
    def __init__(self, storage: SafeStorage, clock: Clock) -> None:
        saves = Saves(storage)
        self._storage, self._saves, self._timer = storage, saves, Timer(clock)
        _unfinished, finished = saves.ordered()
        self.total, self.done, self.unreadable = len(finished), 0, 0
        self.standings: dict[str, Sequence[Any]] | None = None  # by game, once all is read
        self._slots: Iterator[str] = reversed(finished)
        self._endings: list[_Ending] = []
        self._read_some()

    def stop(self) -> None:
        self._timer.cancel()

    def _read_some(self) -> None:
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
                self._timer.start(0, self._read_some)
                return
        self.standings = {game: load_ui(game).records.tally(self._played(game)) for game in GAME_NAMES}

    def _count(self, slot: str, text: str) -> None:
        header = parse_header(text)
        is_watched = header.mode == "link" and header.seat is None
        if header.summary.finished and not is_watched:
            save = parse_save(text)
            game = save.record.game
            outcome = None if save.record.ended_early else load_ui(game).records.read(save)
            self._endings.append(_Ending(datetime.fromisoformat(header.saved), game, slot, outcome))

    def _deleted_endings(self, game: str) -> Iterator[_Ending]:
        if read := load_ui(game).records.read_deleted:
            for slot in deleted_attempts(self._storage):
                attempt = read_attempt(self._storage, slot)
                if attempt and attempt.result != "unfinished":
                    outcome = None if attempt.result == "ended_early" else read(attempt)
                    yield _Ending(datetime.fromisoformat(attempt.saved), game, slot, outcome)

    def _played(self, game: str) -> list[Played]:
        """List what counts. Of several histories or attempts, the first to end showed the secrets."""
        endings = [*(one for one in self._endings if one.game == game), *self._deleted_endings(game)]
        first: dict[str, _Ending] = {}
        for ending in sorted(endings, key=lambda one: (one.time.timestamp(), is_retry(one.slot))):
            first.setdefault(mission_of(ending.slot) or original_of(ending.slot), ending)
        return [
            Played(one.slot, one.time.date(), one.outcome)
            for one in first.values()
            if one.outcome is not None and not is_retry(one.slot)
        ]
