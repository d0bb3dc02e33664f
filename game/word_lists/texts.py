"""From text to a table. Where it can be split in two ways there are two, and the likelier comes first."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from html import unescape
from itertools import chain, zip_longest

from game import limits
from game.errors import MalformedError
from game.shapes import parse_json
from game.steps import Steps
from game.word_lists import MARKED, MOST_CELLS, WordTable
from game.word_lists.layout import SAMPLE, share

SEPARATORS = "\t;|,，；、"
_SEPARATOR = re.compile(f"[{SEPARATORS}]")
_QUOTED = re.compile(f'(?<![^{SEPARATORS}\n]) *+("(?:[^"]++|"")*+") *+(?![^{SEPARATORS}\n])')
_ENTITY = re.compile(r"&(?:nbsp|amp|quot|apos|lt|gt|#\d{1,6}|#x[\da-fA-F]{1,5});")
# What Anki, Excel, Markdown and Python put round a list.
_ANKI = r"#(separator|html|tags|columns|deck|notetype|\w+ column):(.*)"
_NOTICE = re.compile(rf"""(?m)^(?:{_ANKI}|"?sep=."?|```\w*|\|[-:| ]+)\n|\A\[(?=')|(?<=['"])\]\s*\Z""")
_JSON = re.compile(r'(?s)(?:\s*+(?:```|//|#)[^\n]*+)*+\s*+((?:\{\s*+["}]|\[\s*+["{\[\]]).*)')
_GROUP = re.compile(rf"(?m)^([^{SEPARATORS}:：\n]{{1,30}})[:：] *+(?=.*,)")  # Pets: cat, dog
# What stands between a word and its meaning in a line that was typed.
_PARTING = r" ++[-–—=:→] +|: +| {2,}|(?<=[a-z.)]) (?=[(~]?[가-힣])|(?<=[가-힣]) (?=[A-Za-z]{2})"
_PAIR = re.compile(rf'([-*•\d.() ]*+[^{SEPARATORS}"]{{1,40}}?)(?:{_PARTING})(?![{SEPARATORS}\s])([^\t]+)$')
_KIN = re.compile(r"[^가-힣:]+: [^가-힣 ]+,|[^a-z:]+: [^a-z ]+,")  # a group in one script, so not a pair


def text_tables(text: str, *, is_typed: bool = False) -> Steps[list[WordTable]]:
    """Read a text as tables.

    In the editor's typed text every separator parts words, and quotes keep a word as it stands.
    """
    if len(text) > limits.LIST_BYTES:
        raise MalformedError("list_too_large", megabytes=limits.LIST_BYTES // 1_000_000)
    text = "\n".join([*re.sub(r"^\ufeff|\0|\x1b\[[\d;]*m", "", text).splitlines(), ""])
    if is_typed or re.fullmatch(r'# .*\n(?:".*"\n)++', text):  # or an export that leaves nothing to guess
        exact = frozenset(cell[1:-1].replace('""', '"') for cell in _QUOTED.findall(text))
        return [(yield from WordTable("typed", exact=exact).fill(_split(text, is_typed=True)))]
    if found := _JSON.match(text):
        try:
            filling = _json_table(parse_json(found[1].rstrip("`\n "), 4 * limits.LIST_BYTES))
        except MalformedError as error:
            raise MalformedError("list_damaged") from error
        return [(yield from filling)]
    return (yield from _plain_tables(text))


def _plain_tables(text: str) -> Steps[list[WordTable]]:
    """Split a text at its separators, and also at meanings or spaces where that could be meant."""
    anki = {name: value.strip() for name, value in _NOTICE.findall(text) if name}
    notes = frozenset(n for n in range(30) for name in anki if "column" in name and anki[name] == str(n + 1))
    text = _ENTITY.sub(lambda found: unescape(found[0]), _NOTICE.sub("", text))
    if "\n" not in (cards := text.strip(" \n;")) and all(map(_SEPARATOR.search, cards.split(";"))):
        text = cards.replace(";", "\n")  # Quizlet can end each card so
    table = yield from WordTable("pairs" if anki else "cells", notes=notes).fill(_split(text, is_typed=False))
    lines = [line.strip(" \xa0\u3000\u200b\ufeff") for line in text.split("\n")]
    sample = [line for line in lines[:SAMPLE] if line and not MARKED.fullmatch(line[:200])]
    if len(sample) > 1 and share(_PAIR.match(line) and not _KIN.match(line) for line in sample) >= 0.7:
        pairs = (found.groups() if (found := _PAIR.match(line)) else [line] for line in lines)
        return [(yield from WordTable("pairs").fill(pairs)), table]
    are_few_long = share(len(line.split()) > 2 for line in sample) < 0.5
    if len(table.columns) > 1 or are_few_long or text.count(" ") > MOST_CELLS / 2:
        return [table]
    rows = ([line] if MARKED.fullmatch(line[:200]) else line.split() for line in lines)
    at_spaces = yield from WordTable("spaces").fill(rows)
    return [table, at_spaces] if _are_phrases(sample) else [at_spaces, table]


def _are_phrases(lines: Sequence[str]) -> bool:
    """Whether lines are phrases, which are short and of uneven length, or else have words in common."""
    counts, words = [len(line.split()) for line in lines], " ".join(lines).split()
    are_long = share(len(line) > limits.WORD_LENGTH or line.count(" ") > 6 for line in lines) >= 0.5
    are_even = counts[0] > 4 and len(set(counts[:-1])) < 2
    return not (are_long or are_even) or len(set(words)) <= 0.85 * len(words)


def _split(text: str, *, is_typed: bool) -> Iterable[list[str]]:
    """Split lines by the table's one delimiter. In a line that lacks it, or with none, any will do."""
    parts = _QUOTED.split(text)
    bare = "\0".join(parts[::2]).replace('"', '\u200b"')  # a stray quote must not open a cell
    mark = None if is_typed else _delimiter(bare.split("\n", SAMPLE)[:SAMPLE])
    lines = (bare if mark else _GROUP.sub("\\1:\n", bare)).split("\n")
    lines = [line if mark and mark in line else _SEPARATOR.sub(mark or ",", line) for line in lines]
    parts[::2] = "\n".join(lines).split("\0")
    csv.field_size_limit(2 * limits.LIST_BYTES)
    return csv.reader(io.StringIO("".join(parts)), delimiter=mark or ",")


def _delimiter(sample: Sequence[str]) -> str | None:
    """Find the delimiter. Meanings hold separators, so it comes first in a line, or as often in each."""
    firsts = {line: found[0] for line in sample if (found := _SEPARATOR.search(line))}
    leads = Counter(firsts.values())
    for mark in sorted(SEPARATORS, key=lambda mark: (mark != "\t", -leads[mark])) if len(firsts) > 1 else ():
        counts = {line.count(mark) for line in firsts}
        is_prose = mark in ",;" and all(line.count(mark) == line.count(f"{mark} ") for line in firsts)
        if not is_prose and (leads[mark] >= 0.7 * len(firsts) or (len(counts) == 1 and 0 not in counts)):
            return mark
    return None


def _json_table(data: object) -> Steps[WordTable]:
    """Lay JSON out: a row for each item of a list; for an object, a column a list, or else a row a key."""
    if isinstance(data, dict):
        lists = {key: value for key, value in data.items() if isinstance(value, list)}
        if records := [item for items in lists.values() for item in items if isinstance(item, dict | list)]:
            return _json_table(records)
        if lists:
            return WordTable("lists").fill(chain([list(lists)], zip_longest(*lists.values())))
        inner = [value for value in data.values() if isinstance(value, dict)]
        return _json_table(inner[0]) if len(inner) == 1 else WordTable("pairs").fill(data.items())
    items = data if isinstance(data, list) else []
    if items and all(isinstance(item, dict) for item in items):
        keys = list(dict.fromkeys(chain(*items)))
        return WordTable("records").fill(chain([keys], (list(map(item.get, keys)) for item in items)))
    return WordTable().fill(item if isinstance(item, list) else [item] for item in items)
