"""Our corner of the browser's storage, which other sites on the same origin share."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, count
from typing import TypeVar

from game.shapes import format_json, parse_or_none, to_data
from ui.kit.ports import Storage, StorageError

T = TypeVar("T")

PREFIX = "hanpan:"
ORDER_NAME = "order"
DELETED_PREFIX = "deleted:"  # then the time, so that the oldest sorts first
ROOM_PREFIX = "room:"  # these hold keys, which stay on their device
_UNREADABLE_PREFIX = "unreadable-"


def is_backed_up(name: str) -> bool:
    return name != ORDER_NAME and not name.startswith((DELETED_PREFIX, ROOM_PREFIX))


def original_of(name: str) -> str:
    """Strip a name of the "~2", "~3"… that tells further copies apart."""
    return name.partition("~")[0]


def copy_of(name: str) -> str:
    """Give the number of a further copy, or nothing for the original."""
    return name.partition("~")[2]


def copies(name: str) -> Iterator[str]:
    return chain([name], (f"{original_of(name)}~{copy}" for copy in count(2)))


class SafeStorage:
    """What storage will not take is held in memory, so that play goes on. Only `store` raises."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, str] = {}
        self._caches: dict[str, str] = {}  # those that are not stored, which is no loss
        self._next_to_go: list[str] = []  # deleted items, the oldest last

    @property
    def is_failing(self) -> bool:
        return bool(self._unsaved)

    def is_unsaved(self, name: str) -> bool:
        return name in self._unsaved

    def names(self, prefix: str) -> set[str]:
        """List what follows the prefix in each name that has it."""
        names = [PREFIX + name for name in self._unsaved]
        with suppress(StorageError):
            names += self._storage.names()
        start = PREFIX + prefix
        return {name[len(start) :] for name in names if name.startswith(start)}

    def free_name(self, prefix: str, name: str) -> str:
        return next(free for free in copies(name) if self.read(prefix + free) is None)

    def read(self, name: str) -> str | None:
        if name in self._unsaved:
            return self._unsaved[name]
        with suppress(StorageError):
            if (text := self._storage.read(PREFIX + name)) is not None:
                return text
        return self._caches.get(name)

    def write(self, name: str, text: str) -> None:
        self._unsaved[name] = text
        self.retry()

    def read_as(self, name: str, shape: type[T]) -> T | None:
        """Read what `write_data` wrote, or give None if it is absent or of another shape."""
        return parse_or_none(shape, self.read(name))

    def write_data(self, name: str, value: object) -> None:
        """Write a dataclass as JSON."""
        self.write(name, format_json(to_data(value)))

    def set_aside(self, name: str) -> None:
        """Keep a copy of an item that cannot be read, before it is written over."""
        if text := self.read(name):
            self.write(_UNREADABLE_PREFIX + name, text)

    def store(self, name: str, text: str, *, makes_room: bool = True) -> None:
        """Write to storage, or raise StorageError. Deleted items give way, the oldest first."""
        while True:
            try:
                self._storage.write(PREFIX + name, text)
            except StorageError:
                if not (makes_room and self._drop_a_deleted_item()):
                    raise
            else:
                self._unsaved.pop(name, None)
                return

    def _drop_a_deleted_item(self) -> bool:
        self._next_to_go = self._next_to_go or sorted(self.names(DELETED_PREFIX), reverse=True)
        return bool(self._next_to_go) and self.vacate(DELETED_PREFIX + self._next_to_go.pop())

    def vacate(self, name: str) -> bool:
        """Remove an item for the sake of its room, unless storage refuses even a write that needs none."""
        try:
            if self._storage.read(PREFIX + name) is not None:
                self._storage.write(PREFIX + name, "")
                self._storage.remove(PREFIX + name)
        except StorageError:
            return False
        return True

    def write_cache(self, name: str, text: str) -> None:
        """Write what can be worked out again. It is never stored ahead of what it describes."""
        self.remove(name)
        self._caches[name] = text
        if not self.is_failing:
            with suppress(StorageError):
                self.store(name, text, makes_room=False)
                del self._caches[name]

    def remove(self, name: str) -> None:
        self._unsaved.pop(name, None)
        self._caches.pop(name, None)
        with suppress(StorageError):
            self._storage.remove(PREFIX + name)

    def give_up(self, name: str) -> str | None:
        """Hand back what we could not store under a name, as it must not replace what another tab has."""
        return self._unsaved.pop(name, None)

    def retry(self) -> None:
        for name, text in list(self._unsaved.items()):
            with suppress(StorageError):
                self.store(name, text)
