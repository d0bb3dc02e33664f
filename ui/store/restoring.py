"""Putting stored texts back, from a backup or the bin. It merges, and never overwrites."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from datetime import datetime
from functools import cache
from typing import Literal

from game.errors import HanpanError
from ui.kit.ports import StorageError
from ui.store.lists import LIST_PREFIX, OwnLists
from ui.store.merging import merge
from ui.store.people import PEOPLE_NAME, parse_people, read_people, write_people
from ui.store.safe_storage import ORDER_NAME, SafeStorage, is_backed_up, original_of
from ui.store.saves import MATCH_PREFIX, Saves, parse_header, parse_save
from ui.store.settings import SETTINGS_NAME, fill_in_settings, parse_settings
from ui.store.versions import Versions, is_playable

Kind = Literal["game", "list", "other"]
Fate = Literal["added", "known", "no_room"]  # a game that was brought forward counts as added
Imported = Counter[tuple[Kind, Fate]]


class _BulkSaves(Saves):
    """Makes many writes in a row. It lists the slots once, and leaves their order to be made afterwards."""

    def __init__(self, storage: SafeStorage, write: Callable[[str, str], None]) -> None:
        super().__init__(storage)
        self._write = write
        self._slots: dict[str, set[str]] = defaultdict(set)
        for slot in storage.names(MATCH_PREFIX):
            self._slots[original_of(slot)].add(slot)

    def slots_of(self, match_id: str) -> list[str]:
        return sorted(self._slots[match_id])

    def write_text(self, slot: str, text: str) -> None:
        self._storage.remove(ORDER_NAME)
        self._write(MATCH_PREFIX + slot, text)
        self._slots[original_of(slot)].add(slot)


class Restorer:
    """Puts stored items back. Each method says whether it changed anything."""

    def __init__(self, storage: SafeStorage, saves: Saves, write: Callable[[str, str], None]) -> None:
        self._storage, self._saves, self._write = storage, saves, write
        lists = OwnLists(storage)
        self._list_texts = cache(lambda: set(map(lists.text, lists.ids())))
        self._earlier_texts = cache(lambda match_id: set(map(saves.text, saves.slots_of(match_id))))
        self._versions = cache(lambda match_id: Versions(saves, match_id))

    def restore(self, name: str, text: str) -> bool:
        if name.startswith(MATCH_PREFIX):
            return self._restore_match(name.removeprefix(MATCH_PREFIX), text)
        if name.startswith(LIST_PREFIX):
            return self._restore_list(name.removeprefix(LIST_PREFIX), text)
        if self._storage.read(name) is None:
            self._write(name, text)
            return True
        if name == SETTINGS_NAME and (theirs := parse_settings(text)):
            fill_in_settings(self._storage, theirs)
            return True
        if name == PEOPLE_NAME and (people := parse_people(text)):
            write_people(self._storage, read_people(self._storage).joined(people))
            return True
        return False

    def _restore_list(self, list_id: str, text: str) -> bool:
        if text in self._list_texts():
            return False
        self._write(LIST_PREFIX + self._storage.free_name(LIST_PREFIX, list_id), text)
        self._list_texts().add(text)
        return True

    def _restore_match(self, slot: str, text: str) -> bool:
        saves, match_id = self._saves, original_of(slot)
        earlier = self._earlier_texts(match_id)
        if text in earlier:
            return False
        if not earlier and saves.text(slot) is None:  # so all of a new match's versions come as they are
            saves.write_text(slot, text)
            return True
        try:
            save = parse_save(text)
        except HanpanError:
            save = None
        if not (save and is_playable(save.record)):
            saves.write_text(next(self._versions(match_id).free_slots), text)
            return True
        versions = self._versions(save.record.match_id)
        slot, relation = merge(saves, save, "never", versions)
        is_news = relation not in ("same", "older")
        versions.catch_up(slot, save.record if is_news else None)
        return is_news


def import_items(items: Mapping[str, str], storage: SafeStorage) -> Imported:
    """Store what fits, the most needed first. The rest stays in its file, and is not held in memory."""
    imported: Imported = Counter()
    has_run_out = False

    def store(name: str, text: str) -> None:
        storage.store(name, text, makes_room=not has_run_out)

    restorer = Restorer(storage, _BulkSaves(storage, store), store)
    for name in sorted(filter(is_backed_up, items), key=lambda name: _urgency(name, items[name])):
        try:
            imported[_kind(name), "added" if restorer.restore(name, items[name]) else "known"] += 1
        except StorageError:
            imported[_kind(name), "no_room"] += 1
            has_run_out = True
    return imported


def _kind(name: str) -> Kind:
    if name.startswith(MATCH_PREFIX):
        return "game"
    return "list" if name.startswith(LIST_PREFIX) else "other"


def _urgency(name: str, text: str) -> tuple[int, float]:
    """Rank an item: settings and lists, then unfinished games, then finished ones; the latest first."""
    if _kind(name) != "game":
        return (1 if _kind(name) == "list" else 0), 0
    try:
        header = parse_header(text)
    except HanpanError:
        return 4, 0
    return (3 if header.summary.finished else 2), -datetime.fromisoformat(header.saved).timestamp()
