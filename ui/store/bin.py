"""Deleted games and lists. They wait for 30 days, unless the shelf needs their room sooner."""

import re
from datetime import datetime, timedelta
from itertools import count
from typing import NamedTuple

from ui.ports import StorageError
from ui.store.attempts import remember_attempt
from ui.store.backup import restore_items
from ui.store.drafts import DRAFT_PREFIX
from ui.store.lists import LIST_PREFIX, OwnLists
from ui.store.shelf import DELETED_PREFIX, Shelf

KEPT_FOR = timedelta(days=30)
_ENTRY = re.compile(r"(\d{1,12}):(.+)")


class Deleted(NamedTuple):
    second: int  # since 1970
    name: str  # that it was stored under

    @property
    def stored_as(self) -> str:
        return f"{DELETED_PREFIX}{self.second}:{self.name}"


class Bin:
    def __init__(self, shelf: Shelf, now: str) -> None:
        self._shelf, self._now = shelf, int(datetime.fromisoformat(now).timestamp())

    def contents(self, prefix: str) -> list[Deleted]:
        """The latest first. What has waited long enough is erased here."""
        kept = []
        for found in filter(None, map(_ENTRY.fullmatch, self._shelf.names(DELETED_PREFIX))):
            deleted = Deleted(int(found[1]), found[2])
            if self._now - deleted.second > KEPT_FOR.total_seconds():
                self._shelf.remove(deleted.stored_as)
            elif deleted.name.startswith(prefix):
                kept.append(deleted)
        return sorted(kept, reverse=True)

    def text(self, deleted: Deleted) -> str | None:
        return self._shelf.read(deleted.stored_as)

    def put(self, name: str, text: str) -> Deleted | None:
        """None, with the item left where it is, if there is no room to keep it."""
        if self._shelf.is_failing:  # what waits to be saved would take its room at once
            return None
        places = (Deleted(second, name) for second in count(self._now))
        deleted = next(place for place in places if self.text(place) is None)
        try:
            self._shelf.store(deleted.stored_as, text)
        except StorageError:
            return None
        self._remove(name)
        return deleted

    def erase(self, name: str) -> None:
        """Delete for good."""
        self._remove(name)
        if name.startswith(LIST_PREFIX):
            self._shelf.remove(DRAFT_PREFIX + name.removeprefix(LIST_PREFIX))
        self._shelf.retry()

    def _remove(self, name: str) -> None:
        text = self._shelf.read(name)
        self._shelf.remove(name)
        remember_attempt(self._shelf, name, text or "")

    def restore(self, deleted: Deleted) -> bool:
        """It goes back into the room that it took. False, with nothing changed, if storage refuses."""
        text = self.text(deleted)
        if text is None or not self._shelf.vacate(deleted.stored_as):
            return False
        if deleted.name.startswith(LIST_PREFIX):  # even beside its twin, which an import would not do
            OwnLists(self._shelf).add(deleted.name.removeprefix(LIST_PREFIX), text)
        else:
            restore_items({deleted.name: text}, self._shelf)
        return True
