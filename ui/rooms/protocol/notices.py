"""Carries the host's notes to the guests. Bets wait for the ending, and suspicions are never sent."""

from collections.abc import Iterable, Sequence

from game.notes import Note, NoteKind
from ui.rooms.protocol.messages import Notice

EVERY_SECRET: tuple[NoteKind, ...] = ("shared", "exported")
TOLD: tuple[NoteKind, ...] = (*EVERY_SECRET, "looked", "exposed", "left")


def notices_in(log: Iterable[object], *, is_over: bool = False) -> tuple[Notice, ...]:
    """Pick out of a log of events and notes the notes that everybody is told."""
    notices, events = [], 0
    for item in log:
        if not isinstance(item, Note):
            events += 1
        elif item.kind in TOLD or (is_over and item.kind == "bet"):
            notices.append(Notice(events, item))
    return tuple(notices)


def log_of(events: Sequence[object], notices: Iterable[Notice]) -> list[object]:
    """Put the notes back among the events."""
    log = list(events)
    for earlier, notice in enumerate(notices):
        log.insert(notice.place + earlier, notice.note)
    return log
