"""Unsaved edits of word lists. A tablet may reload the page while its owner copies words from another app."""

from dataclasses import dataclass

from game.errors import MalformedError
from game.shapes import format_json, from_data, parse_json, to_data
from ui.store.safe_storage import SafeStorage

DRAFT_PREFIX = "draft:"
LONGEST_STORED = 50_000  # characters; a longer one came from a file, and could crowd out the saves


@dataclass(frozen=True)
class Draft:
    name: str
    text: str
    basis: str | None  # the SHA-256 of the stored list when the editing began
    is_words: bool = False  # or else the text is still to be read as a paste is, and may be a table


class Drafts:
    """By the id of the list."""

    def __init__(self, storage: SafeStorage) -> None:
        self._storage = storage
        self._long: dict[str, Draft] = {}

    def read(self, list_id: str) -> Draft | None:
        try:
            stored = self._storage.read(DRAFT_PREFIX + list_id)
            return self._long.get(list_id) or from_data(Draft, parse_json(stored or ""))
        except MalformedError:
            return None

    def write(self, list_id: str, draft: Draft) -> None:
        if len(draft.text) > LONGEST_STORED:
            self._long[list_id] = draft
        else:
            self._long.pop(list_id, None)
            self._storage.write(DRAFT_PREFIX + list_id, format_json(to_data(draft)))

    def remove(self, list_id: str) -> None:
        self._long.pop(list_id, None)
        self._storage.remove(DRAFT_PREFIX + list_id)
