"""Everything that is stored, as one file and back."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from game.errors import HanpanError, MalformedError
from game.notes import Note, with_notes
from game.shapes import format_json, from_data, parse_json
from ui.store.restoring import Restorer
from ui.store.safe_storage import SafeStorage, is_backed_up
from ui.store.saves import Save, Saves
from ui.store.versions import is_playable

VERSION = 1
BACKUP_BYTES = 20_000_000
_MARK = "hanpan_backup"
_ITEM_NAME = re.compile(r"[A-Za-z0-9_:~-]{1,100}")


@dataclass(frozen=True)
class Backup:
    hanpan_backup: int
    items: Mapping[str, str]  # the stored texts as they are, so that what cannot be read is kept too


def export_backup(storage: SafeStorage) -> str:
    """Write the file's text. It shows the secrets of every unfinished game, so each of their logs says so."""
    saves = Saves(storage)
    for slot in saves.unfinished():
        with suppress(HanpanError):  # what cannot be opened is left as it is
            if is_playable((save := saves.read(slot)).record):
                saves.write(slot, _noting_export(save))
    items = {name: storage.read(name) or "" for name in sorted(filter(is_backed_up, storage.names("")))}
    return format_json({_MARK: VERSION, "items": items}) + "\n"


def _noting_export(save: Save) -> Save:
    """Note an export. The file shows what is hidden, so the last move can no longer be taken back."""
    header, record = save
    note = Note(len(record.actions), "exported", header.seat)
    notes = header.notes if note in header.notes else with_notes(header.notes, [note])
    return Save(replace(header, notes=notes, undo_to=note.index), record)


def parse_backup(text: str) -> Backup | None:
    """Read a backup, or give None for JSON that does not claim to be one."""
    data = parse_json(text, BACKUP_BYTES)
    if not isinstance(data, dict) or _MARK not in data:
        return None
    if data[_MARK] != VERSION:
        raise MalformedError("newer_format")
    backup = from_data(Backup, data)
    if not all(_ITEM_NAME.fullmatch(name) for name in backup.items):
        raise MalformedError("not_a_backup")
    return backup


def restore_items(items: Mapping[str, str], storage: SafeStorage) -> None:
    """Put back what exists nowhere else, so what does not fit is held in memory."""
    restorer = Restorer(storage, Saves(storage), storage.write)
    for name, text in items.items():
        restorer.restore(name, text)
