"""Looks at another seat's secrets in play by link. Each becomes a note, which every later link carries."""

from collections.abc import Sequence
from dataclasses import replace

from game.notes import Note, with_notes
from ui.store.saves import Header, Save, Saves


def exposes(note: Note, seat: int) -> bool:
    """Whether a note says that this seat's secrets were shown."""
    return note.kind == "exposed" and note.seat in (None, seat)


def note_exposure(saves: Saves, slot: str, before: Sequence[Header]) -> None:
    """Note what a save shows that this device could not see, going by its earlier headers of the match."""
    header, record = saves.read(slot)
    if header.summary.finished or all(known.mode == "table" for known in (header, *before)):
        return
    index = len(record.actions)
    earlier = [note for known in before for note in known.notes if note.kind == "exposed"]
    now, then = _shown(header), [_shown(known) for known in before]
    # A device that has been the whole table could show the seat that it now gives up.
    others = set() if now in then else {seat for seats in then for seat in (now - seats or seats - now)}
    looks = [Note(index, "exposed", seat) for seat in sorted(others)]
    if any(known.summary.finished for known in before) and all(note.seat is not None for note in earlier):
        looks.append(Note(index, "exposed"))
    if new := [note for note in dict.fromkeys([*earlier, *looks]) if note not in header.notes]:
        saves.write(slot, Save(replace(header, notes=with_notes(header.notes, new)), record))


def _shown(header: Header) -> set[int]:
    """List the seats whose secrets a device can show."""
    if header.mode == "table":
        return set(range(len(header.summary.names)))
    return set() if header.seat is None else {header.seat}
