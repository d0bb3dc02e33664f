"""Guessing which rows of a table are its heading, and which columns hold its words."""

import re
from collections import Counter
from collections.abc import Iterable

from game.word_lists import Table, labels

SAMPLE = 100  # rows that show what the rest looks like


def share(facts: Iterable[object]) -> float:
    truths = list(map(bool, facts))
    return sum(truths) / max(len(truths), 1)


def kind_of(cell: str) -> str:
    return next((kind for kind, pattern in labels.KINDS.items() if re.fullmatch(pattern, cell)), "latin")


def promise(sheet: Table) -> tuple[bool, bool]:
    """Rate a sheet: best is one whose header names the words, and then one that is more than a note."""
    cells = [cell for row in sheet.rows[:10] for cell in row.values()]
    return any(map(labels.WORDS.fullmatch, cells)), sum(cell.count(" ") < 2 for cell in cells) > 2


def find_heading(table: Table) -> tuple[int, bool]:
    """How many rows at the top seem to be titles and a header, and whether they surely are."""
    rows = table.rows[:SAMPLE]
    if table.form in ("records", "lists", "typed") or not rows:
        return int(table.form != "typed" and bool(rows)), True
    width = sorted(map(len, rows))[len(rows) // 2]
    top = next(index for index, row in enumerate(rows) if 2 * len(row) > width)
    is_listed = [labels.MARKER.match(row[min(row)]) or kind_of(row[min(row)]) == "number" for row in rows]
    stands_out = labels.TITLE.match(rows[0][min(rows[0])]) or (len(rows) > 2 and all(is_listed[1:]))
    is_title = len(rows[0]) == 1 < len(rows) and not is_listed[0] and bool(stands_out)
    for index in range(min(10, max(len(rows) - 1, 1))):
        if _is_header(table, index, is_first=index <= max(top, is_title) or index in table.gaps):
            return index + 1, True
    if width > 1:
        is_grid = _guess_columns(table, top)[1]
        return (top, is_title or not is_grid) if 0 < top < 10 else (int(is_grid and len(rows) > 2), False)
    gaps = sorted(table.gaps.intersection(range(1, len(rows))))
    is_apart = gaps[:1] == [1] and not is_listed[0] and 2 * len(gaps) <= max(len(rows) - 1, 2)
    return (gaps[0] if len(gaps) == 1 and gaps[0] < 5 else 1, True) if is_title else (int(is_apart), False)


def _is_header(table: Table, index: int, *, is_first: bool) -> bool:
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


def find_columns(table: Table, top: int) -> tuple[frozenset[int], bool]:
    """The columns of words under `top` rows of heading, and whether that is a guess."""
    if table.form in ("typed", "spaces") or len(table.columns) < 2 or len(table.rows) < 2:
        return frozenset(table.columns), False
    header = table.rows[top - 1] if top and len(table.rows[top - 1]) > 1 else {}
    for pattern in (labels.WORDS, labels.NAMES):
        if named := {c: header[c].strip(" 0123456789") for c in header if pattern.fullmatch(header[c])}:
            return frozenset(c for c in named if named[c] == named[min(named)]), len({*named.values()}) > 1
    return _guess_columns(table, top, [c for c in header if labels.ANY.fullmatch(header[c])])[0], True


def _guess_columns(table: Table, top: int, notes: Iterable[int] = ()) -> tuple[frozenset[int], bool]:
    """The first column of short distinct entries, or all but numbers if they are alike. Also: are they?"""
    cells, notes = _sample(table, top), table.notes.union(notes)
    kinds = {c: Counter(map(kind_of, cells[c])).most_common(1)[0][0] for c in cells}
    purity = {c: share(kind_of(cell) == kinds[c] for cell in cells[c]) * (len(cells[c]) > 1) for c in cells}
    numbers = {c for c in cells if kinds[c] == "number" and purity[c] > 0.8}
    full = [c for c in cells if c not in numbers and 2 * len(cells[c]) >= max(map(len, cells.values()))]
    variety = {c: len(set(cells[c])) / len(cells[c]) for c in full if c not in notes and kinds[c] != "code"}
    distinct = [c for c in variety if variety[c] >= 0.75 * max(variety.values())]
    spaces = {c: sorted(cell.count(" ") for cell in cells[c])[(len(cells[c]) - 1) // 2] for c in distinct}
    is_translated = len({kinds[c] for c in distinct}) > 1 and all(purity[c] > 0.85 for c in distinct)
    margin = 1 if is_translated or len(table.rows) < 10 else 0  # few rows prove little
    short = [c for c in distinct if spaces[c] <= min(spaces.values()) + margin]
    is_alike = len(short) > 0.75 * len(full) and not is_translated and table.form != "pairs"
    if not short or is_alike or table.form == "lists":
        return frozenset(table.columns - numbers or table.columns), True
    is_twice = is_translated and len(short) == 4 and kinds[short[0]] == kinds[short[2]] != kinds[short[3]]
    return frozenset(short[::2] if is_twice else short[:1]), False


def _sample(table: Table, top: int) -> dict[int, list[str]]:
    """The first cells of the first columns, without their numbering."""
    rows = table.rows[top : top + SAMPLE // 2]
    cells = {c: [row[c] for row in rows if c in row] for c in sorted(table.columns)[:30]}
    return {c: [labels.MARKER.sub("", cell) or cell for cell in cells[c]] for c in cells if cells[c]}
