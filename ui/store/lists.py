"""A player's own word lists. Each has a key of its own, so that a long one cannot cost the others."""

from dataclasses import dataclass
from functools import lru_cache

from game import limits
from game.errors import HanpanError, MalformedError
from game.shapes import format_json, from_data, parse_json, to_data
from game.text import parse_name
from game.word_lists import check_words
from ui.store.safe_storage import SafeStorage

VERSION = 1
LIST_PREFIX = "list:"
_STORED_BYTES = 2 * limits.LIST_BYTES  # CP949 grows as UTF-8
_REMEMBERED_LISTS = 64


@dataclass(frozen=True)
class OwnList:
    name: str
    words: tuple[str, ...]


def format_list(own: OwnList) -> str:
    return format_json({"version": VERSION, **to_data(own)})


@lru_cache(maxsize=_REMEMBERED_LISTS)
def parse_list(text: str) -> OwnList:
    try:
        data = parse_json(text, _STORED_BYTES)
        version = data.pop("version", None) if isinstance(data, dict) else None
        if version == VERSION:
            own = from_data(OwnList, data)
            check_words(own.words)
            return OwnList(parse_name(own.name), own.words)
    except MalformedError as error:
        raise MalformedError("damaged_list") from error
    is_newer = isinstance(version, int) and version > VERSION
    raise MalformedError("newer_format") if is_newer else MalformedError("damaged_list")


class OwnLists:
    def __init__(self, storage: SafeStorage) -> None:
        self._storage = storage

    def ids(self) -> set[str]:
        return self._storage.names(LIST_PREFIX)

    def text(self, list_id: str) -> str | None:
        return self._storage.read(LIST_PREFIX + list_id)

    def read(self, list_id: str) -> OwnList:
        text = self.text(list_id)
        if text is None:
            raise MalformedError("no_such_list")
        return parse_list(text)

    def readable(self) -> dict[str, OwnList]:
        """Read the lists, in the order of their names. What cannot be read keeps its key, untouched."""
        found = {}
        for list_id in self.ids():
            try:
                found[list_id] = self.read(list_id)
            except HanpanError:
                continue
        return dict(sorted(found.items(), key=lambda item: (item[1].name.casefold(), item[0])))

    def find(self, text: str) -> str | None:
        return next((list_id for list_id in sorted(self.ids()) if self.text(list_id) == text), None)

    def write(self, list_id: str, own: OwnList) -> None:
        self._storage.write(LIST_PREFIX + list_id, format_list(own))

    def add(self, list_id: str, text: str) -> str:
        """Store a list as it is, readable or not, and never over another. Returns the id that it got."""
        free = self._storage.free_name(LIST_PREFIX, list_id)
        self._storage.write(LIST_PREFIX + free, text)
        return free
