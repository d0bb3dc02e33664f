"""Everything that is stored, as one file and back. Importing merges, and never overwrites."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.errors import HanpanError, MalformedError
from game.match import Match
from game.shapes import format_json, from_data, parse_json
from ui.store.lists import LIST_PREFIX, OwnLists
from ui.store.merging import merge
from ui.store.saves import MATCH_PREFIX, ORDER_NAME, Saves, parse_save
from ui.store.settings import SETTINGS_NAME, parse_settings, read_settings, write_settings
from ui.store.shelf import Shelf, original_of

VERSION = 1
BACKUP_BYTES = 20_000_000
_MARK = "hanpan_backup"
_ITEM_NAME = re.compile(r"[A-Za-z0-9_:~-]{1,100}")


@dataclass(frozen=True)
class Backup:
    hanpan_backup: int
    items: Mapping[str, str]  # the stored texts as they are, so that what cannot be read is kept too


class Imported(NamedTuple):
    games: int = 0  # added or brought forward
    known_games: int = 0
    lists: int = 0
    known_lists: int = 0


def format_backup(shelf: Shelf) -> str:
    items = {name: shelf.read(name) or "" for name in sorted(shelf.names("") - {ORDER_NAME})}
    return format_json({_MARK: VERSION, "items": items}) + "\n"


def parse_backup(text: str) -> Backup | None:
    """None for JSON that does not claim to be a backup."""
    data = parse_json(text, BACKUP_BYTES)
    if not isinstance(data, dict) or _MARK not in data:
        return None
    if data[_MARK] != VERSION:
        raise MalformedError("newer_format")
    backup = from_data(Backup, data)
    if not all(_ITEM_NAME.fullmatch(name) for name in backup.items):
        raise MalformedError("not_a_backup")
    return backup


def restore_items(items: Mapping[str, str], shelf: Shelf) -> Imported:
    saves = Saves(shelf)
    games, lists = [], []
    for name, text in items.items():
        if name.startswith(MATCH_PREFIX):
            games.append(_restore_match(saves, name.removeprefix(MATCH_PREFIX), text))
        elif name.startswith(LIST_PREFIX):
            lists.append(_restore_list(OwnLists(shelf), name.removeprefix(LIST_PREFIX), text))
        elif shelf.read(name) is None and name != ORDER_NAME:
            shelf.write(name, text)
        elif name == SETTINGS_NAME and (theirs := parse_settings(text)):
            ours = read_settings(shelf)
            write_settings(shelf, replace(ours, setups={**theirs.setups, **ours.setups}))
    return Imported(games.count(True), games.count(False), lists.count(True), lists.count(False))


def _restore_list(lists: OwnLists, list_id: str, text: str) -> bool:
    if lists.find(text) is not None:
        return False
    lists.add(list_id, text)
    return True


def _restore_match(saves: Saves, slot: str, text: str) -> bool:
    match_id = original_of(slot)
    if saves.text(slot) is None and saves.text(match_id) is None:
        saves.restore(slot, text)
        return True
    if saves.text(slot) == text or text in map(saves.text, saves.slots_of(match_id)):
        return False
    try:
        save = parse_save(text)
        Match.replay(save.record)
    except HanpanError:
        saves.restore(saves.free_slot(match_id), text)
        return True
    return merge(saves, save, "never")[1] not in ("same", "older")
