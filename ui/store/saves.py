"""Saved matches. Each is two lines of JSON: a header, which is all that a list reads, and the record."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from game.errors import HanpanError, MalformedError, require_length
from game.notes import Note, check_notes
from game.registry import GAME_NAMES
from game.shapes import format_json, from_data, parse_json, to_data
from ui.store.safe_storage import ORDER_NAME, SafeStorage, original_of

if TYPE_CHECKING:  # the home screen reads only headers, so it starts without the engine
    from game.record import Record

VERSION = 1
MATCH_PREFIX = "match:"
Mode = Literal["table", "link"]
Offered = Literal["shown", "handed_over"]
"""A link that was shown may have gone out unseen. One that was handed over is with the clipboard or a chat
app, and only the player can say that it was sent."""

_REMEMBERED_HEADERS = 64


@dataclass(frozen=True)
class Summary:
    """What a list shows of a match, so that it need not replay it."""

    game: str
    names: tuple[str, ...]
    progress: int  # out of `goal`
    goal: int
    waiting: tuple[int, ...]
    winners: tuple[int, ...]

    @property
    def finished(self) -> bool:
        return not self.waiting


@dataclass(frozen=True)
class Header:
    version: int
    revision: int  # a count of the writes
    saved: str  # the local time of the last move, in ISO 8601
    mode: Mode
    seat: int | None  # this device's, in play by link; None there means that it only watches
    seen: int  # how many actions this device has shown
    sent: int | None  # how many actions the other player has, in play by link; None before the first link
    summary: Summary
    notes: tuple[Note, ...]
    undo_to: int | None = None  # how many actions a take-back may leave; all of them once a move must stand
    offered: Offered | None = None  # how far the link of the match as it stands has come
    player_ids: tuple[str, ...] = ()  # by seat; see `ui.match.players`
    member_ids: tuple[str, ...] = ()  # of the people who share seats, side by side

    @property
    def is_watched(self) -> bool:
        """Whether it is other people's match."""
        return self.mode == "link" and self.seat is None

    @property
    def owes_link(self) -> bool:
        """Whether the other player has yet to be sent the last turn, or the result."""
        if self.seat is None or self.seat in self.summary.waiting:
            return False
        return not self.summary.finished if self.sent is None else self.sent < self.seen


class Save(NamedTuple):
    header: Header
    record: "Record"


def format_save(save: Save) -> str:
    from game.record import format_record

    return f"{format_json(to_data(save.header))}\n{format_record(save.record)}"


def parse_header(text: str) -> Header:
    return _parse_header_line(text.partition("\n")[0])


@lru_cache(maxsize=_REMEMBERED_HEADERS)  # a list checks its order by the headers that it then shows
def _parse_header_line(line: str) -> Header:
    data = parse_json(line)
    version = data.get("version") if isinstance(data, dict) else None
    if isinstance(version, int) and version > VERSION:
        raise MalformedError("newer_format")
    header = from_data(Header, data)
    if header.summary.game not in GAME_NAMES:
        raise MalformedError("newer_format")
    summary = header.summary
    seats = {header.seat, *summary.waiting, *summary.winners}
    if not seats <= {None, *range(len(summary.names))}:
        raise MalformedError("out_of_range", where="seat", low=0, high=len(summary.names) - 1)
    check_notes(header.notes, len(summary.names))
    try:
        _time(header)
    except (ValueError, OverflowError, OSError):
        raise MalformedError("wrong_type", where="saved", expected="date") from None
    return header


def parse_save(text: str) -> Save:
    from game.record import parse_record

    header, record = parse_header(text), parse_record(text.partition("\n")[2])
    require_length("summary.names", header.summary.names, len(record.players))
    return Save(header, record)


@contextmanager
def opening_a_save() -> Iterator[None]:
    """Report any fault in a stored match as damage. Which field is wrong means nothing to a player."""
    try:
        yield
    except HanpanError as error:
        if error.code in ("no_such_save", "newer_format"):
            raise
        raise HanpanError("damaged_save") from error


class Saves:
    """The saved matches. A slot is a match's id, with "~2", "~3"… added for its further histories."""

    def __init__(self, storage: SafeStorage) -> None:
        self._storage = storage

    def text(self, slot: str) -> str | None:
        return self._storage.read(MATCH_PREFIX + slot)

    def header(self, slot: str) -> Header | None:
        """Read a header. It gives None for a save that is absent or unreadable."""
        try:
            return parse_header(self.text(slot) or "")
        except HanpanError:
            return None

    def read(self, slot: str) -> Save:
        text = self.text(slot)
        if text is None:
            raise MalformedError("no_such_save")
        return parse_save(text)

    def write(self, slot: str, save: Save) -> str:
        """Store a save, and return its text."""
        text = format_save(save)
        self.write_text(slot, text)
        return text

    def write_text(self, slot: str, text: str) -> None:
        """Store a save as it is, readable or not. Its place in the order follows from its date alone."""
        before = _rank(self.header(slot))
        self._storage.write(MATCH_PREFIX + slot, text)
        is_over, time = _rank(self.header(slot))
        unfinished, finished = self._stored_order()
        listed = finished if is_over else unfinished
        is_in_place = (
            slot in listed if before == (is_over, time) else listed[:1] == [slot] and time > before[1]
        )
        if not is_in_place:
            others = self._storage.names(MATCH_PREFIX) - {slot}
            unfinished, finished = ([s for s in slots if s in others] for slots in (unfinished, finished))
            listed = finished if is_over else unfinished
            listed.insert(bisect_left(listed, -time, key=lambda other: -_time(self.header(other))), slot)
            self._write_order(unfinished, finished)

    def remove(self, slot: str) -> None:
        self._storage.remove(MATCH_PREFIX + slot)

    def slots_of(self, match_id: str) -> list[str]:
        return sorted(s for s in self._storage.names(MATCH_PREFIX) if original_of(s) == match_id)

    def is_superseded(self, slot: str, header: Header | None) -> bool:
        """Whether an unfinished match by link was played more recently in another of its histories."""
        if not header or header.mode != "link" or header.summary.finished:
            return False
        others = (self.header(other) for other in self.slots_of(original_of(slot)) if other != slot)
        return any(
            (_time(other), other.summary.finished) > (_time(header), False) for other in others if other
        )

    def current_slot(self, slot: str) -> str:
        """Find a slot of the same match that is not superseded."""
        slots = self.slots_of(original_of(slot))
        return next(other for other in slots if not self.is_superseded(other, self.header(other)))

    def is_finished(self, slot: str) -> bool:
        header = self.header(slot)
        return bool(header and header.summary.finished)

    def latest_finished(self) -> Header | None:
        _unfinished, finished = self.ordered()
        return self.header(finished[0]) if finished else None

    def unfinished(self) -> list[str]:
        """List the unfinished slots by reading every header, for what must not miss one."""
        return [slot for slot in sorted(self._storage.names(MATCH_PREFIX)) if not _rank(self.header(slot))[0]]

    def ordered(self, also: Iterable[str] = (), shown: int = 0) -> tuple[list[str], list[str]]:
        """List the unfinished slots and the finished ones, latest first, with `also` some just removed.

        The order is stored, so that showing ten games of 500 reads ten. It is only a cache: when it lacks a
        slot, or has one of the first `shown` in the wrong list, the headers are read instead.
        """
        slots = self._storage.names(MATCH_PREFIX).union(also)
        return self._sound_order(slots, shown) or self._order_by_headers(slots)

    def mend_order(self, shown: int = 0) -> None:
        """Store the order afresh if it is wrong, so that `ordered` is quick again."""
        slots = self._storage.names(MATCH_PREFIX)
        if not self._sound_order(slots, shown):
            self._write_order(*self._order_by_headers(slots))

    def _sound_order(self, slots: set[str], shown: int) -> tuple[list[str], list[str]] | None:
        unfinished, finished = ([s for s in listed if s in slots] for listed in self._stored_order())
        is_misfiled = any(
            _rank(self.header(slot))[0] != is_over and self.text(slot) is not None
            for is_over, listed in ((False, unfinished), (True, finished))
            for slot in listed[:shown]
        )
        return None if is_misfiled or not slots <= {*unfinished, *finished} else (unfinished, finished)

    def _order_by_headers(self, slots: set[str]) -> tuple[list[str], list[str]]:
        ranks = {slot: _rank(self.header(slot)) for slot in slots}
        dated = sorted(slots, key=lambda slot: (ranks[slot][1], slot), reverse=True)
        return [slot for slot in dated if not ranks[slot][0]], [slot for slot in dated if ranks[slot][0]]

    def _stored_order(self) -> tuple[list[str], list[str]]:
        unfinished, _, finished = (self._storage.read(ORDER_NAME) or "").partition("\n")
        return unfinished.split(), finished.split()

    def _write_order(self, unfinished: list[str], finished: list[str]) -> None:
        self._storage.write_cache(ORDER_NAME, f"{' '.join(unfinished)}\n{' '.join(finished)}")


def _rank(header: Header | None) -> tuple[bool, float]:
    """Whether a save is listed with the finished ones, as the unreadable are, and its time."""
    return not header or header.summary.finished, _time(header)


def _time(header: Header | None) -> float:
    return datetime.fromisoformat(header.saved).timestamp() if header else 0
