"""Unsaved edits of word lists. A tablet may reload the page while its owner copies words from another app."""

from dataclasses import dataclass

from ui.store.safe_storage import SafeStorage

DRAFT_PREFIX = "draft:"
LONGEST_STORED = 50_000  # characters; a longer one came from a file, and could crowd out the saves


@dataclass(frozen=True)
class Draft:
    name: str
    text: str
    basis: str | None  # the SHA-256 of the stored list when the editing began
    is_words: bool = False  # or else the text is still to be read as a paste is, and may be a table
    title: str = ""  # of the file or table that the words came from, for a list that is given no name


class Drafts:
    """The drafts, by the id of their list."""

    def __init__(self, storage: SafeStorage) -> None:
        self._storage = storage
        self._long: dict[str, Draft] = {}

    def read(self, list_id: str) -> Draft | None:
        return self._long.get(list_id) or self._storage.read_as(DRAFT_PREFIX + list_id, Draft)

    def write(self, list_id: str, draft: Draft) -> None:
        if len(draft.text) > LONGEST_STORED:
            self._long[list_id] = draft
        else:
            self._long.pop(list_id, None)
            self._storage.write_data(DRAFT_PREFIX + list_id, draft)

    def remove(self, list_id: str) -> None:
        self._long.pop(list_id, None)
        self._storage.remove(DRAFT_PREFIX + list_id)
