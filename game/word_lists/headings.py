"""Telling titles and header rows from words."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from game.word_lists.cells import Row
from game.word_lists.markers import has_marker

_MARKED = re.compile(r"(?:#+|//) +(.+)|(.+?) ?[:：]|\[(\D.+)\]|<([가-힣].*)>|【(.+)】|={2,} ?([^=]+?) ?=+")
_WORD = "(?:words?|terms?|단어|낱말|제시어|어휘)"
_WORD_LABEL = re.compile(_WORD + r" ?\d*", re.IGNORECASE)
_NUMBERED_LABEL = re.compile(_WORD + r" ?\d+", re.IGNORECASE)
_OTHER_LABEL = re.compile(r"#|no\.?|id|번호|순번|연번|(?:column|열) ?\d+", re.IGNORECASE)
_TITLE = re.compile(
    r".*(?:\bword ?lists?\b|\blist of\b| words$| list$|.목록|단어 ?(?:장|모음|리스트)| 단어$)", re.IGNORECASE
)
_NUMBER = re.compile(r"[-+]?\d+(?:[.,]\d+)*[.)%]?")
_MOST_TITLE_ROWS = 4
_SAMPLE = 50  # rows that show what the rest of the list looks like
_FEWEST_IN_A_TABLE = 2  # rows under a header


class Heading(NamedTuple):
    rows: int = 0
    is_certain: bool = False
    word_columns: frozenset[int] = frozenset()  # where a header names them


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def marked_heading(row: Row) -> str | None:
    """The text of a line such as "# Animals", "Animals:" or "[Animals]", wherever in the list it stands."""
    first, *others = row.cells.values()
    if others and not first.startswith(("# ", "## ", "// ")):
        return None
    found = _MARKED.fullmatch(", ".join([first, *others]))
    return found[found.lastindex or 0] if found else None


def find_heading(rows: Sequence[Row]) -> Heading:
    """The rows at the top that seem to be titles or a header."""
    for start in range(min(_MOST_TITLE_ROWS + 1, len(rows))):
        row, below = rows[start], rows[start + 1 : start + 1 + _SAMPLE]
        if _is_header(row, below):
            columns = frozenset(column for column, cell in row.cells.items() if _WORD_LABEL.fullmatch(cell))
            # In a single column, a later "word" is just a word, unless it follows a title.
            if start == 0 or len(row.cells) > 1 or row.after_gap or _is_title(rows[0], rows[1:_SAMPLE]):
                return Heading(
                    start + 1, is_certain=True, word_columns=columns if len(row.cells) > 1 else frozenset()
                )
        if len(row.cells) > 1:
            break
    return _find_title(rows)


def _find_title(rows: Sequence[Row]) -> Heading:
    if len(rows) <= 1:
        return Heading()
    first, below = rows[0], rows[1 : 1 + _SAMPLE]
    if len(first.cells) > 1:
        is_grid = len(below) >= _FEWEST_IN_A_TABLE and _fits_under(first, below)
        return Heading(int(is_grid and not any(is_number(c) or has_marker(c) for c in first.cells.values())))
    gaps = [index for index, row in enumerate(below, 1) if row.after_gap]
    is_set_apart = bool(gaps) and gaps[0] <= _MOST_TITLE_ROWS and 2 * len(gaps) <= max(len(below), 2)
    if _is_title(first, below):
        is_block = is_set_apart and len(gaps) == 1 and all(len(row.cells) == 1 for row in rows[: gaps[0]])
        return Heading(gaps[0] if is_block else 1, is_certain=True)
    if has_marker(_first_cell(first)):
        return Heading()
    narrow = sum(1 for _row in takewhile(lambda row: len(row.cells) == 1, rows))
    if (
        narrow <= _MOST_TITLE_ROWS
        and 2 * sum(len(row.cells) > 1 for row in below[narrow - 1 :]) > len(below) - narrow + 1
    ):
        return Heading(narrow)
    return Heading(int(is_set_apart and gaps[0] == 1))


def _first_cell(row: Row) -> str:
    return next(iter(row.cells.values()))


def _is_title(row: Row, below: Sequence[Row]) -> bool:
    """It says that it is one, or it alone has no number or bullet."""
    cell = _first_cell(row)
    listed = [has_marker(first) or is_number(first) for first in map(_first_cell, below)]
    is_unlisted = len(below) >= _FEWEST_IN_A_TABLE and all(listed) and not is_number(cell)
    return not has_marker(cell) and (is_unlisted or bool(_TITLE.match(cell)))


def _fits_under(header: Row, below: Sequence[Row]) -> bool:
    return 10 * sum(max(row.cells) > max(header.cells) for row in below) <= len(below)


def _is_header(row: Row, below: Sequence[Row]) -> bool:
    cells = row.cells.values()
    labels = [bool(_WORD_LABEL.fullmatch(cell) or _OTHER_LABEL.fullmatch(cell)) for cell in cells]
    if all(any(map(_NUMBERED_LABEL.fullmatch, one.cells.values())) for one in (row, *below[:1])):
        return False  # word1, word2… are then the list itself
    if len(cells) == 1:
        return bool(_WORD_LABEL.fullmatch(_first_cell(row)))
    if all(labels):
        return True
    if len(below) < _FEWEST_IN_A_TABLE or not _fits_under(row, below) or any(map(is_number, cells)):
        return False
    over_numbers = any(all(is_number(one.cells.get(column, "")) for one in below) for column in row.cells)
    return over_numbers or any(map(_WORD_LABEL.fullmatch, cells))
