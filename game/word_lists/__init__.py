"""Own word lists. A file or text becomes a `WordTable`, from which `reading` takes the words."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from game import limits
from game.errors import MalformedError
from game.steps import Steps, pause
from game.text import check_word, tidy

MOST_CELLS = 5 * limits.LIST_WORDS  # room for numbering and notes beside a list that is at the limit
MARKED = re.compile(r"(?:#+|//) +(.+)|(.+?) ?[:：]|\[(\D.+)\]|<([가-힣].*)>|【(.+)】|={2,} ?([^=]+?) ?=+")


@dataclass(eq=False)
class WordTable:
    # JSON's "records" and "lists" have a header, "pairs" has meanings, and the last two have only words.
    form: Literal["cells", "records", "lists", "pairs", "spaces", "typed"] = "cells"
    name: str = ""  # of a sheet
    exact: frozenset[str] = frozenset()  # cells that are taken as they stand
    notes: frozenset[int] = frozenset()  # columns that the file says are no words
    rows: list[dict[int, str]] = field(default_factory=list)  # by column; no row or cell is blank
    numbers: list[int] = field(default_factory=list)  # of those rows, as a spreadsheet shows them
    columns: set[int] = field(default_factory=set)
    gaps: set[int] = field(default_factory=set)  # rows that follow an empty one
    headings: list[str] = field(default_factory=list)  # such as "# Pets", which are not among the rows

    def fill(self, lines: Iterable[Sequence[object]]) -> "Steps[WordTable]":
        cells = places = 0
        for number, line in enumerate(lines, 1):
            row = {}
            for column, value in enumerate(line or [None]):
                if value not in (None, "") and (cell := tidy(" ".join(str(value).split())[:200])):
                    row[column], cells = cell, cells + 1
                yield from pause(places := places + 1)
                if cells > MOST_CELLS or places > 20 * MOST_CELLS:
                    raise MalformedError("list_too_long", limit=limits.LIST_WORDS)
            text = ", ".join(row.values())
            is_alone = len(row) == 1 or text.startswith(("# ", "## ", "// "))
            if is_alone and text not in self.exact and (found := MARKED.fullmatch(text)):
                self.headings.append(found[found.lastindex or 0])
            elif row:
                self.rows.append(row)
                self.numbers.append(number)
                self.columns.update(row)
            else:
                self.gaps.add(len(self.rows))
        return self


def check_words(words: Sequence[str]) -> None:
    """Check a list that comes ready made, from storage or a link."""
    if len(words) > limits.LIST_WORDS:
        raise MalformedError("list_too_long", limit=limits.LIST_WORDS)
    if not words:
        raise MalformedError("list_empty")
    for word in words:
        check_word(word)
        if "\n" in word:
            raise MalformedError("bad_word", limit=limits.WORD_LENGTH)
