"""From text to words, with an account of all that was left out."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count, takewhile
from typing import Literal, NamedTuple
from unicodedata import category

from game import limits
from game.errors import MalformedError
from game.text import check_word, compose, fold
from game.word_lists.cells import SEPARATORS, Row, split_rows
from game.word_lists.decoding import decode
from game.word_lists.headings import find_heading, is_number, marked_heading
from game.word_lists.markers import bare_words, has_marker

Reason = Literal["heading", "other_column", "number", "repeat", "too_long", "not_a_word", "garbled"]

_MARKUP = re.compile(r"\W{0,9}?(?:<\?xml|<!doctype|<html|<table|\{\s*\"|\{\\rtf)", re.IGNORECASE)
_NEEDS_QUOTES = re.compile(f'[{SEPARATORS}"]')
_SHORTEST_COUNT = 3


class Dropped(NamedTuple):
    text: str
    reason: Reason


@dataclass(frozen=True)
class Reading:
    words: tuple[str, ...] = ()  # distinct by the rules' equality, each as it was first spelled
    dropped: tuple[Dropped, ...] = ()
    title: str | None = None  # a name for the list, if the text has one
    heading: tuple[str, ...] = ()  # the cells at the top that seem to be a title or a header
    is_heading_dropped: bool = False


def read_words(source: bytes | str, *, drop_heading: bool | None = None) -> Reading:
    """Read a file or pasted text. Raises MalformedError for what is no list, or is past the limits.

    A heading is dropped if it surely is one and kept if it only may be, unless `drop_heading` decides.
    """
    rows = split_rows(_checked_text(source))
    marks = [marked_heading(row) for row in rows]
    if all(marks):  # then that is how this list writes its words
        rows, marks = [Row({0: mark or ""}, after_gap=False) for mark in marks], [None] * len(rows)
    dropped = [Dropped(mark, "heading") for mark in marks if mark]
    title = marks[0] if marks else None
    rows = [row for row, mark in zip(rows, marks, strict=True) if not mark]

    heading = find_heading(rows)
    top = tuple(cell for row in rows[: heading.rows] for cell in row.cells.values())
    drops = bool(top) and (heading.is_certain if drop_heading is None else drop_heading)
    if drops:
        dropped += [Dropped(cell, "heading") for cell in top]
        title = title or (top[0] if len(rows[0].cells) == 1 else None)
        rows = rows[heading.rows :]
    cells = _word_cells(rows, heading.word_columns if drops else frozenset(), dropped)
    words = _distinct_words(_without_counting(bare_words(cells), dropped), dropped)
    return Reading(words, tuple(dropped), title, top, drops)


def _checked_text(source: bytes | str) -> str:
    text = decode(source) if isinstance(source, bytes) else source
    # Pasted text is measured in characters, so that a file within the limit is within it in the editor too.
    if len(text) > limits.LIST_BYTES:
        raise MalformedError("list_too_large", megabytes=limits.LIST_BYTES // 1_000_000)
    if _MARKUP.match(text):
        raise MalformedError("list_is_document")
    return text


def _word_cells(rows: Sequence[Row], word_columns: frozenset[int], dropped: list[Dropped]) -> list[str]:
    numbered = _number_columns(rows)
    cells = []
    for row in rows:
        for place, (column, cell) in enumerate(row.cells.items()):
            if column in numbered:
                dropped.append(Dropped(cell, "number"))
            elif word_columns and column not in word_columns:
                dropped.append(Dropped(cell, "other_column"))
            elif place == 0 and len(row.cells) > 1 and not word_columns and (found := _labelled(cell)):
                dropped.append(Dropped(found[0], "heading"))
                cells.append(found[1])
            else:
                cells.append(cell)
    return cells


def _labelled(cell: str) -> tuple[str, str] | None:
    """The label and first word of a line such as "Animals: cat, dog"."""
    label, colon, word = cell.replace("：", ": ").partition(": ")
    return (label.strip(), word.strip()) if colon and not is_number(label.strip()) else None


def _number_columns(rows: Sequence[Row]) -> set[int]:
    columns = defaultdict(list)
    for row in rows:
        for column, cell in row.cells.items():
            columns[column].append(cell)
    numbered = {column for column, cells in columns.items() if len(cells) > 1 and all(map(is_number, cells))}
    return numbered if len(numbered) < len(columns) else set()


def _without_counting(cells: list[str], dropped: list[Dropped]) -> list[str]:
    """Numbers that count up from 1 among the words are numbering. 1984 on its own is a word."""
    present = set(cells)
    counting = set(takewhile(present.__contains__, map(str, count(1))))
    if len(counting) < _SHORTEST_COUNT or all(map(is_number, present)):
        return cells
    dropped += [Dropped(cell, "number") for cell in cells if cell in counting]
    return [cell for cell in cells if cell not in counting]


def _distinct_words(cells: Iterable[str], dropped: list[Dropped]) -> tuple[str, ...]:
    words: dict[str, str] = {}
    for cell in filter(None, map(compose, cells)):
        if reason := _flaw(cell):
            dropped.append(Dropped(cell, reason))
        elif (folded := fold(cell)) in words:
            dropped.append(Dropped(cell, "repeat"))
        else:
            words[folded] = cell
            if len(words) > limits.LIST_WORDS:
                raise MalformedError("list_too_long", limit=limits.LIST_WORDS)
    return tuple(words.values())


def _flaw(cell: str) -> Reason | None:
    if len(cell) > limits.WORD_LENGTH:
        return "too_long"
    if "\ufffd" in cell:
        return "garbled"
    return None if any(char.isalnum() or category(char) == "So" for char in cell) else "not_a_word"


def format_words(words: Sequence[str]) -> str:
    """One word a line, so that it reads back the same: a bullet keeps 7 Eleven from passing for numbering."""
    bullet = "• " if any(has_marker(word) or word.startswith(("[", "#")) for word in words) else ""
    lines = (bullet + word for word in words)
    return "".join(
        '"' + line.replace('"', '""') + '"\n' if _NEEDS_QUOTES.search(line) else line + "\n" for line in lines
    )


def check_words(words: Sequence[str]) -> None:
    """For a list that comes ready made, from storage or a link."""
    if len(words) > limits.LIST_WORDS:
        raise MalformedError("list_too_long", limit=limits.LIST_WORDS)
    if not words:
        raise MalformedError("list_empty")
    for word in words:
        check_word(word)
        if "\n" in word:
            raise MalformedError("bad_word", limit=limits.WORD_LENGTH)
