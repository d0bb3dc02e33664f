"""Guessing which rows of a table are its heading, and which columns hold its words."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from game.word_lists import WordTable, labels

SAMPLE = 100  # rows that show what the rest looks like
_MOST_HEADING_ROWS = 10


class _Column(NamedTuple):
    """What a sample of one column looks like."""

    place: int
    size: int
    kind: str  # of most cells
    purity: float  # the share of cells of that kind; one cell alone proves nothing
    variety: float  # the share of distinct cells
    spaces: int  # in the median cell


def share(facts: Iterable[object]) -> float:
    truths = list(map(bool, facts))
    return sum(truths) / max(len(truths), 1)


def kind_of(cell: str) -> str:
    return next((kind for kind, pattern in labels.KINDS.items() if re.fullmatch(pattern, cell)), "latin")


def promise(sheet: WordTable) -> tuple[bool, bool]:
    """Rate a sheet: best is one whose header names the words, and then one that is more than a note."""
    cells = [cell for row in sheet.rows[:10] for cell in row.values()]
    return any(map(labels.WORDS.fullmatch, cells)), sum(cell.count(" ") < 2 for cell in cells) > 2


def find_heading(table: WordTable) -> tuple[int, bool]:
    """Count the rows at the top that seem to be titles and a header, and say whether they surely are."""
    rows = table.rows[:SAMPLE]
    if table.form == "typed" or not rows:
        return 0, True
    if table.form in ("records", "lists"):
        return 1, True
    width = sorted(map(len, rows))[len(rows) // 2]
    first_wide = next(index for index, row in enumerate(rows) if 2 * len(row) > width)
    has_title = _has_title(rows)
    for index in range(min(_MOST_HEADING_ROWS, max(len(rows) - 1, 1))):
        is_first = index <= first_wide or (has_title and index == 1) or index in table.gaps
        if _is_header(table, index, is_first=is_first):
            return index + 1, True
    if width == 1:
        return _heading_of_a_column(table, has_title=has_title)
    _columns, is_grid = _guess_columns(table, first_wide)
    if 0 < first_wide < _MOST_HEADING_ROWS:
        return first_wide, has_title or not is_grid
    return (1 if is_grid and len(rows) > 2 else 0), False


def _is_listed(row: dict[int, str]) -> bool:
    """Whether a row starts with a bullet or a number."""
    return bool(labels.MARKER.match(row[min(row)])) or kind_of(row[min(row)]) == "number"


def _has_title(rows: list[dict[int, str]]) -> bool:
    """Whether the first row is a lone cell that reads like a title, or stands over a numbered list."""
    first, *others = rows
    if len(first) > 1 or not others or _is_listed(first):
        return False
    return bool(labels.TITLE.match(first[min(first)])) or (len(others) > 1 and all(map(_is_listed, others)))


def _heading_of_a_column(table: WordTable, *, has_title: bool) -> tuple[int, bool]:
    """Find the heading of a single column that has no header, going by its empty lines."""
    rows = table.rows[:SAMPLE]
    gaps = sorted(table.gaps.intersection(range(1, len(rows))))
    if has_title:
        return (gaps[0] if len(gaps) == 1 and gaps[0] < 5 else 1), True
    is_apart = gaps[:1] == [1] and not _is_listed(rows[0]) and 2 * len(gaps) <= max(len(rows) - 1, 2)
    return (1 if is_apart else 0), False


def _is_header(table: WordTable, index: int, *, is_first: bool) -> bool:
    """Whether a row is a header. `is_first` says that nothing above it looks like a part of the table."""
    row, below = table.rows[index], _sample(table, index + 1)
    known = [cell for cell in row.values() if labels.ANY.fullmatch(cell)]
    if not below or share(labels.WORDS.fullmatch(cells[0]) for cells in below.values()) == 1:
        return not below and len(known) == len(row)  # word1, word2… are the list itself
    if len(known) == len(row) > 1 and (is_first or len(set(map(kind_of, known))) == 1):
        return True
    if not is_first or len(row) == 1 < len(below) or "number" in map(kind_of, row.values()):
        return False
    kinds = {column: set(map(kind_of, below[column])) for column in row if len(below.get(column, ())) > 1}
    unlike = {kind for c in kinds if len(kinds[c]) == 1 for kind in kinds[c] - {kind_of(row[c])}}
    if any(map(labels.WORDS.fullmatch, known)) or (len(row) > 1 and "number" in unlike):
        return True
    if len(row) == 1:  # English is a word among French and German, and a header over apple and pear
        is_lower = all(cell[0].islower() for cells in below.values() for cell in cells)
        return any(map(labels.NAMES.fullmatch, known)) and (is_lower or bool(unlike))
    return bool(2 * len(known) >= len(row) or unlike) and not _guess_columns(table, index + 1)[1]


def find_columns(table: WordTable, top: int) -> tuple[frozenset[int], bool]:
    """Find the columns of words under `top` rows of heading, and say whether that is a guess."""
    if table.form in ("typed", "spaces") or len(table.columns) < 2 or len(table.rows) < 2:
        return frozenset(table.columns), False
    header = table.rows[top - 1] if top and len(table.rows[top - 1]) > 1 else {}
    for pattern in (labels.WORDS, labels.NAMES):
        if named := {c: header[c].strip(" 0123456789") for c in header if pattern.fullmatch(header[c])}:
            return frozenset(c for c in named if named[c] == named[min(named)]), len({*named.values()}) > 1
    return _guess_columns(table, top, [c for c in header if labels.ANY.fullmatch(header[c])])[0], True


def _guess_columns(table: WordTable, top: int, notes: Iterable[int] = ()) -> tuple[frozenset[int], bool]:
    """Take the first column of short distinct entries, or all but numbers if they are alike. Say if so."""
    columns = [_describe(place, cells) for place, cells in _sample(table, top).items()]
    numbers = {one.place for one in columns if one.kind == "number" and one.purity > 0.8}
    longest = max((one.size for one in columns), default=0)
    full = [one for one in columns if one.place not in numbers and 2 * one.size >= longest]
    no_words = table.notes.union(notes)
    wordy = [one for one in full if one.place not in no_words and one.kind != "code"]
    distinct = [one for one in wordy if one.variety >= 0.75 * max(other.variety for other in wordy)]

    is_translated = len({one.kind for one in distinct}) > 1 and all(one.purity > 0.85 for one in distinct)
    margin = 1 if is_translated or len(table.rows) < 10 else 0  # few rows prove little
    short = [one for one in distinct if one.spaces <= min(other.spaces for other in distinct) + margin]
    is_alike = len(short) > 0.75 * len(full) and not is_translated and table.form != "pairs"
    if not short or is_alike or table.form == "lists":
        return frozenset(table.columns - numbers or table.columns), True
    # A page of vocabulary may run word, meaning, word, meaning.
    is_twice = is_translated and len(short) == 4 and short[0].kind == short[2].kind != short[3].kind
    return frozenset(one.place for one in (short[::2] if is_twice else short[:1])), False


def _describe(place: int, cells: list[str]) -> _Column:
    size = len(cells)
    ((kind, of_that_kind),) = Counter(map(kind_of, cells)).most_common(1)
    spaces = sorted(cell.count(" ") for cell in cells)[(size - 1) // 2]
    return _Column(place, size, kind, of_that_kind / size if size > 1 else 0, len(set(cells)) / size, spaces)


def _sample(table: WordTable, top: int) -> dict[int, list[str]]:
    """Take the first cells of the first columns, without their numbering."""
    rows = table.rows[top : top + SAMPLE // 2]
    cells = {c: [row[c] for row in rows if c in row] for c in sorted(table.columns)[:30]}
    return {c: [labels.MARKER.sub("", cell) or cell for cell in cells[c]] for c in cells if cells[c]}
