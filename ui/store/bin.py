"""Deleted games and lists. They wait for 30 days, unless the storage needs their room sooner."""

import re
from datetime import datetime, timedelta
from itertools import count
from typing import NamedTuple

from ui.kit.ports import StorageError
from ui.store.attempts import remember_attempt
from ui.store.backup import restore_items
from ui.store.drafts import DRAFT_PREFIX
from ui.store.lists import LIST_PREFIX, OwnLists
from ui.store.safe_storage import DELETED_PREFIX, SafeStorage

KEPT_FOR = timedelta(days=30)
_ENTRY = re.compile(r"(\d{1,12}):(.+)")


class Deleted(NamedTuple):
    second: int  # since 1970
    name: str  # that it was stored under

    @property
    def stored_as(self) -> str:
        return f"{DELETED_PREFIX}{self.second}:{self.name}"


class Bin:
    def __init__(self, storage: SafeStorage, now: str) -> None:
        self._storage, self._now = storage, int(datetime.fromisoformat(now).timestamp())

    def contents(self, prefix: str = "") -> list[Deleted]:
        """List what was deleted from under a prefix, the latest first."""
        entries = filter(None, map(_ENTRY.fullmatch, self._storage.names(DELETED_PREFIX)))
        kept = (Deleted(int(found[1]), found[2]) for found in entries if found[2].startswith(prefix))
        return sorted(kept, reverse=True)

    def erase_expired(self) -> None:
        for deleted in self.contents():
            if self._now - deleted.second > KEPT_FOR.total_seconds():
                self._storage.remove(deleted.stored_as)

    def text(self, deleted: Deleted) -> str | None:
        return self._storage.read(deleted.stored_as)

    def put(self, name: str, text: str) -> Deleted | None:
        """Move an item to the bin. If there is no room to keep it, leave it be and return None."""
        if self._storage.is_failing:  # what waits to be saved would take its room at once
            return None
        places = (Deleted(second, name) for second in count(self._now))
        deleted = next(place for place in places if self.text(place) is None)
        try:
            self._storage.store(deleted.stored_as, text)
        except StorageError:
            return None
        self._remove(name)
        return deleted

    def erase(self, name: str) -> None:
        """Delete for good."""
        self._remove(name)
        if name.startswith(LIST_PREFIX):
            self._storage.remove(DRAFT_PREFIX + name.removeprefix(LIST_PREFIX))
        self._storage.retry()

    def _remove(self, name: str) -> None:
        text = self._storage.read(name)
        self._storage.remove(name)
        remember_attempt(self._storage, name, text or "")

    def restore(self, deleted: Deleted) -> bool:
        """Put an item back, in the room that it took. If storage refuses, change nothing and return False."""
        text = self.text(deleted)
        if text is None or not self._storage.vacate(deleted.stored_as):
            return False
        if deleted.name.startswith(LIST_PREFIX):  # even beside its twin, which an import would not do
            OwnLists(self._storage).add(deleted.name.removeprefix(LIST_PREFIX), text)
        else:
            restore_items({deleted.name: text}, self._storage)
        return True
