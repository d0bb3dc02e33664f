"""From a table to its words, with an account of all that was left out or changed."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain, count, takewhile
from unicodedata import category

from game import limits
from game.errors import MalformedError
from game.steps import Steps, pause
from game.text import fold, tidy
from game.word_lists import MARKED, WordTable
from game.word_lists.labels import BULLET, NUMBERING, TITLE
from game.word_lists.layout import find_columns, find_heading, share
from game.word_lists.texts import SEPARATORS

_WRAPPED = r"""\*\*(.+)\*\*$|"([^"]+)"$|'(.+)'$|“([^”]+)”$|‘(.+)’$|`(.+)`$"""
_TAGS = r"</?(?:[biu]|em|strong|span|div|font|br)\b[^<>]*>|\[sound:.*\]|&nbsp;$"
_DECORATION = re.compile(f"^(?:{_WRAPPED}|{BULLET})|{_TAGS}")
_SWITCHES = {
    "numbering": re.compile(rf"^(?:{NUMBERING}) *(?=.)"),
    "homonyms": re.compile(r"(?<=[가-힣])(?:\d\d?|0\d/.*| ?\(\d\d?\)|[¹²³⁰-⁹]+)$"),
}
_NEEDS_QUOTES = re.compile(f'[{SEPARATORS}"]|{_DECORATION.pattern}|^(?:{NUMBERING}|(?:{MARKED.pattern})$)')


@dataclass
class Reading:
    words: tuple[str, ...] = ()  # distinct by the rules' equality, each as it was first spelled
    heading: int = 0  # rows that seem to be a title or a header
    top: int = 0  # rows that were left out as such
    columns: frozenset[int] = frozenset()
    is_guess: bool = False  # about the columns
    switches: dict[str, bool] = field(default_factory=dict)  # only those that make a difference
    dropped: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))  # by reason
    changed: list[tuple[str, str]] = field(default_factory=list)


def read_table(
    table: WordTable, top: int | None = None, only: Iterable[int] = (), **on: bool
) -> Steps[Reading]:
    """Read a table's words. The rows of heading, columns and switches that are not given are guessed."""
    heading, is_sure = find_heading(table)
    sure_top = heading if is_sure else 0
    top = sure_top if top is None else top
    columns, is_guess = (frozenset(only), False) if only else find_columns(table, top or sure_top)
    reading, taken = Reading((), heading, top, columns, is_guess), defaultdict(list)
    reading.dropped["heading"] += table.headings
    for index, row in enumerate(table.rows, 1):
        is_section = len(row) == 1 and len(columns) < len(table.columns) and TITLE.match(row[min(row)])
        is_heading = index <= top or is_section or (top and len(row) > 1 and row == table.rows[top - 1])
        for column, cell in row.items():
            if is_heading or column not in columns:
                reading.dropped["heading" if is_heading else "other_column"].append(cell)
            else:
                taken[column if table.form == "lists" else 0].append(cell)
        yield from pause(index)
    cells = list(chain(*taken.values()))
    reading.switches = {name: on.get(name, guess) for name, guess in _guess_switches(cells, table).items()}
    reading.words = yield from _take_words(cells, table, reading)
    return reading


def _guess_switches(cells: Sequence[str], table: WordTable) -> dict[str, bool]:
    cells = [_bare(x) for x in cells[:1000] if x not in table.exact and x[0] != "•"]  # • 7 Eleven
    marks = [found[0].strip() for found in map(_SWITCHES["numbering"].search, cells) if found]
    is_sure = not any(map(str.isalnum, "".join(marks))) or (len(set(marks)) > 2 and table.form != "typed")
    is_list = {"1.", "2."} <= set(marks) or (is_sure and 2 * len(marks) > max(len(cells), 2))
    ends = [found for found in map(_SWITCHES["homonyms"].search, cells) if found and table.form != "typed"]
    stems = {end.string[: end.start()] for end in ends}  # 선수01, 선수02… have only one
    are_many = len(stems) >= max(2, len(cells) / 20, len(ends) / 4)
    are_homonyms = are_many and share(end[0][0] in "123456789" for end in ends) <= 0.5  # unlike 시즌2
    return ({"numbering": is_list} if marks else {}) | ({"homonyms": are_homonyms} if ends else {})


def _bare(cell: str) -> str:
    cell = cell.strip()
    for _layer in range(3):
        inner = _DECORATION.sub(lambda found: found[found.lastindex] if found.lastindex else "", cell)
        if inner == cell:
            break
        cell = tidy(inner)  # a tag may have stood between two spaces
    return cell


def _take_words(cells: Sequence[str], table: WordTable, reading: Reading) -> Steps[tuple[str, ...]]:
    counting = set(takewhile(set(cells).__contains__, map(str, count(1))))  # 1984 on its own is a word
    is_counted = len(counting) > 2 and table.form != "typed" and not all(map(str.isdigit, cells))
    words: dict[str, str] = {}
    for index, cell in enumerate(cells, 1):
        word = cell if cell in table.exact else _bare(cell)
        for name in (name for name, is_on in reading.switches.items() if is_on and cell not in table.exact):
            word = _bare(_SWITCHES[name].sub("", word))
        reason = "number" if is_counted and cell in counting else _flaw(word)
        if reason or (folded := fold(word)) in words:
            reading.dropped[reason or "repeat"].append(cell)
        else:
            words[folded] = word
            reading.changed += [(cell, word)] if word != cell else []
        if len(words) > limits.LIST_WORDS:
            raise MalformedError("list_too_long", limit=limits.LIST_WORDS)
        yield from pause(index)
    return tuple(words.values())


def _flaw(word: str) -> str | None:
    if len(word) > limits.WORD_LENGTH or "\ufffd" in word:
        return "garbled" if "\ufffd" in word else "too_long"
    return None if any(char.isalnum() or category(char) == "So" for char in word) else "not_a_word"


def format_words(words: Sequence[str], *, quote_all: bool = False) -> str:
    """Write one word a line, in quotes if the editor would not read it back as it is."""
    lines = ('"' + x.replace('"', '""') + '"' if quote_all or _NEEDS_QUOTES.search(x) else x for x in words)
    return "".join(f"{line}\n" for line in lines)
