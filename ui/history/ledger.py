"""Which saved matches count for the records, read a few at a time so that the page stays alive."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any, NamedTuple

from game.errors import HanpanError
from game.missions import MissionId, parse_mission
from ui.kit.ports import Clock
from ui.kit.timer import Timer
from ui.match.players import seated
from ui.store.attempts import Attempt, deleted_attempts, is_retry, read_attempt
from ui.store.people import NAMELESS, Person, id_of_name, is_stand_in, read_people
from ui.store.safe_storage import SafeStorage, original_of
from ui.store.saves import Save, Saves, parse_header, parse_save
from ui.table.contract import Played, load_ui
from ui.table.people import called

Seats = Sequence[tuple[Person, ...]]
"""The people in each seat of a match."""

_CHARACTERS_AT_ONCE = 16_000  # the work grows with a save's length: this is about four whole games


class _Ending(NamedTuple):
    time: datetime
    game: str
    slot: str
    outcome: Any  # None for a match that was ended early


class Ledger:
    """Reads finished matches in slices, and meets their people. `read` finds what counts in one."""

    def __init__(
        self,
        storage: SafeStorage,
        clock: Clock,
        read: Callable[[Save, Seats], Any],
        slots: Sequence[str] | None = None,
    ) -> None:
        saves = Saves(storage)
        self._storage, self._saves, self._timer, self._read = storage, saves, Timer(clock), read
        _unfinished, finished = saves.ordered() if slots is None else ((), slots)
        self.total, self.done, self.unreadable = len(finished), 0, 0
        self.is_read = False
        self.people = read_people(storage)
        self._endings: list[_Ending] = []
        self._timer.run(self._read_all(reversed(finished)))

    def stop(self) -> None:
        self._timer.cancel()

    def _read_all(self, slots: Iterator[str]) -> Iterator[None]:
        characters = 0
        for slot in slots:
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
                yield
                characters = 0
        self.is_read = True

    def _count(self, slot: str, text: str) -> None:
        header = parse_header(text)
        if header.summary.finished and not header.is_watched:
            save = parse_save(text)
            outcome = None if save.record.ended_early else self._read(save, self._meet(seated(save)))
            self._endings.append(
                _Ending(datetime.fromisoformat(header.saved), save.record.game, slot, outcome)
            )

    def _meet(self, seats: Seats) -> Seats:
        """Give who the people of a match are today."""
        self.people = self.people.meeting(person for seat in seats for person in seat)
        return [tuple(self.people.find(person.id) for person in seat) for seat in seats]

    def _as_of_today(self, attempt: Attempt) -> Attempt:
        then = [Person(NAMELESS if is_stand_in(name) else id_of_name(name), name) for name in attempt.people]
        people = self.people.meeting(then)
        return replace(attempt, people=tuple(called(people.find(person.id)) for person in then))

    def _deleted_endings(self, game: str) -> Iterator[_Ending]:
        if read := load_ui(game).records.read_deleted:
            for slot in deleted_attempts(self._storage):
                attempt = read_attempt(self._storage, slot)
                if attempt and attempt.result != "unfinished":
                    outcome = None if attempt.result == "ended_early" else read(self._as_of_today(attempt))
                    yield _Ending(datetime.fromisoformat(attempt.saved), game, slot, outcome)

    def played(self, game: str, *, with_deleted: bool = False) -> list[Played]:
        """List what counts. Of several histories or attempts, the first to end showed the secrets."""
        endings = [one for one in self._endings if one.game == game]
        if with_deleted:
            endings += self._deleted_endings(game)
        first: dict[MissionId | str, _Ending] = {}
        for ending in sorted(endings, key=lambda one: (one.time.timestamp(), is_retry(one.slot))):
            first.setdefault(parse_mission(ending.slot) or original_of(ending.slot), ending)
        return [
            Played(one.slot, one.time.date(), one.outcome)
            for one in first.values()
            if one.outcome is not None and not is_retry(one.slot)
        ]
