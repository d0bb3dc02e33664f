"""Notes: what the players should know about a match, which is no part of the game itself."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from game import limits
from game.errors import require_between

# Append only: links name a kind by its place here.
NoteKind = Literal["met", "looked", "shared", "left", "suspected", "exported", "exposed", "moved", "bet"]

_KEPT_OF_A_KIND = 60


@dataclass(frozen=True)
class Note:
    index: int  # of the action that it came before
    kind: NoteKind
    seat: int | None = None
    # The role suspected; all of a seat's bets; or, of a look, the device that now shows the seat.
    mark: str | None = None


def with_notes(notes: Iterable[Note], more: Iterable[Note]) -> tuple[Note, ...]:
    """Add notes in the order of play, and keep only the latest of a kind that has grown too many."""
    kept = sorted([*notes, *more], key=lambda note: note.index)
    latest_bets = {note.seat: note for note in kept if note.kind == "bet"}
    kept = [note for note in kept if note.kind != "bet" or note is latest_bets[note.seat]]
    for kind in {note.kind for note in kept}:
        for note in [note for note in kept if note.kind == kind][:-_KEPT_OF_A_KIND]:
            kept.remove(note)
    return tuple(kept)


def check_notes(notes: Iterable[Note], seats: int) -> None:
    for note in notes:
        require_between("notes", note.index, 0, limits.ACTIONS)
        require_between("seat", note.seat or 0, 0, seats - 1)
