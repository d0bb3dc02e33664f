"""From text to rows of cells, whichever separators and quotes it has."""

import re
from html import unescape
from typing import NamedTuple

from game import limits
from game.errors import MalformedError
from game.text import compose, tidy

SEPARATORS = ",;\t|，；、"
_MOST_CELLS = 5 * limits.LIST_WORDS  # room for numbering and notes beside a list that is at the limit
_MOST_ROWS = 2 * limits.LIST_WORDS  # and for repeats
_LINE_END = re.compile("\r\n|[\r\v\f\x1c-\x1e\x85\u2028\u2029]")
_EXCEL_HINT = re.compile(r"\A\s*\"?sep=.\"?\n")
_CODE_ARRAY = re.compile(r"\A\s*\[(\s*[\"'].*)\]\s*\Z", re.DOTALL)
# What copying leaves behind: a chatbot's code fences, a web page's tags and a terminal's colours.
_RESIDUE = re.compile(r"^ *```\w*$|</?(?:b|i|u|em|strong|span)>|\x1b\[[\d;]{0,20}m", re.MULTILINE)
_ENTITY = re.compile(r"&(?:nbsp|amp|quot|apos|lt|gt|#\d{1,6});")
_QUOTED = r'"((?:[^"]++|"")*+)"'
_ANY_SEPARATOR = re.compile(f"[{SEPARATORS}\n]")


class Row(NamedTuple):
    cells: dict[int, str]  # by column; none is blank
    after_gap: bool  # an empty row comes before it


def split_rows(text: str) -> list[Row]:
    text = _ENTITY.sub(lambda found: unescape(found[0]), _RESIDUE.sub("", _LINE_END.sub("\n", text)))
    text = _CODE_ARRAY.sub(r"\1", _EXCEL_HINT.sub("", _visible(text)))
    if "," in text and ("\t" in text or ";" in text):
        # A spreadsheet quotes only its own delimiter, so in its table a rare comma is part of a word.
        table = _split(text, SEPARATORS.replace(",", ""))
        is_table = 2 * sum(len(row.cells) > 1 for row in table) > len(table)
        if is_table and 2 * sum("," in "".join(row.cells.values()) for row in table) < len(table):
            return table
    return _split(text, SEPARATORS)


def _visible(text: str) -> str:
    """`tidy` for a whole file, which looks at each distinct character once and keeps lines and tabs."""
    for char in set(text) - set("\n\t "):
        if char.isspace() or not tidy(char):
            text = text.replace(char, " " if char.isspace() else "")
    return compose(text)


def _split(text: str, separators: str) -> list[Row]:
    edge = separators + "\n"
    # A cell, quoted or not, and all the blanks, separators and empty cells after it.
    token = re.compile(f' *+(?:{_QUOTED} *+(?![^{edge}])|([^{edge}]*+))((?:[{edge} ]|""(?![^{edge}]))*+)')
    rows, column, count = [Row({}, after_gap=False)], 0, 0
    for found in token.finditer(text):
        quoted, plain, gap = found.groups()
        for cell in [plain] if quoted is None else _unquoted(quoted):
            if cell := " ".join(cell.split()):
                column += column in rows[-1].cells
                rows[-1].cells[column] = cell
                count += 1
        if count > _MOST_CELLS or len(rows) > _MOST_ROWS:
            raise MalformedError("list_too_long", limit=limits.LIST_WORDS)
        if "\n" in gap:
            column = 0
            if rows[-1].cells:
                rows.append(Row({}, after_gap=gap.count("\n") > 1))
            else:
                rows[-1] = Row({}, after_gap=True)
        column += len(gap.rpartition("\n")[2].replace(" ", "").replace('"', ""))
    return [row for row in rows if row.cells]


def _unquoted(quoted: str) -> list[str]:
    """A cell that is too long for a word may be a whole list, typed into one cell of a spreadsheet."""
    text = quoted.replace('""', '"')
    if len(" ".join(text.split())) <= limits.WORD_LENGTH:
        return [text]
    parts = _ANY_SEPARATOR.split(text, _MOST_CELLS + 1)
    return parts if len(parts) > 2 else [text]
