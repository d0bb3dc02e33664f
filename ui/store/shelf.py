"""Our corner of the browser's storage, which other sites on the same origin share."""

from contextlib import suppress
from itertools import chain, count

from ui.ports import Storage, StorageError

PREFIX = "hanpan:"


def original_of(name: str) -> str:
    """A name without the "~2", "~3"… that tells further copies apart."""
    return name.partition("~")[0]


def copy_of(name: str) -> str:
    """That number, or nothing for the original."""
    return name.partition("~")[2]


class Shelf:
    """Never raises: what storage will not take is held in memory, so that play goes on."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, str] = {}

    @property
    def is_failing(self) -> bool:
        return bool(self._unsaved)

    def names(self, prefix: str) -> set[str]:
        """What follows the prefix in each name that has it."""
        names = [PREFIX + name for name in self._unsaved]
        with suppress(StorageError):
            names += self._storage.names()
        start = PREFIX + prefix
        return {name[len(start) :] for name in names if name.startswith(start)}

    def free_name(self, prefix: str, name: str) -> str:
        names = chain([name], (f"{original_of(name)}~{copy}" for copy in count(2)))
        return next(free for free in names if self.read(prefix + free) is None)

    def read(self, name: str) -> str | None:
        if name in self._unsaved:
            return self._unsaved[name]
        with suppress(StorageError):
            return self._storage.read(PREFIX + name)
        return None

    def write(self, name: str, text: str) -> None:
        self._unsaved[name] = text
        self.retry()

    def remove(self, name: str) -> None:
        self._unsaved.pop(name, None)
        with suppress(StorageError):
            self._storage.remove(PREFIX + name)
        self.retry()

    def give_up(self, name: str) -> str | None:
        """Another tab has stored this name, so what we could not store must not replace it. Returns that."""
        return self._unsaved.pop(name, None)

    def retry(self) -> None:
        for name in list(self._unsaved):
            with suppress(StorageError):
                self._storage.write(PREFIX + name, self._unsaved[name])
                del self._unsaved[name]
