"""`hanpan words FILE`: a word list as the app reads it."""

import argparse
import io
import sys
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path

from game import limits
from game.errors import HanpanError, MalformedError
from game.protocol import finish
from game.rendezvous.words import WORDS_IN_A_DEAL
from game.text import fold
from game.word_lists import WordTable
from game.word_lists.files import file_tables
from game.word_lists.layout import find_heading
from game.word_lists.reading import Reading, read_table
from ui.lists.parts import shortened
from ui.lists.wording import column_letter, dropped_by_reason, why_empty
from ui.table.explain import explain

_SWITCHES = {
    "numbering": "numbers and dashes before words, as in 1. cat",
    "homonyms": "the numbers after homonyms, as in 사과05",
}
_SPLITS = {"pairs": "meanings", "spaces": "spaces"}
_MOST_LISTED = 30


class NoSuchPartError(Exception):
    """An option names a column or sheet that the file lacks."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a text, CSV, JSON or .xlsx file, or - for standard input"
    )
    parser.add_argument(
        "--column",
        action="append",
        default=[],
        help="the column of words, by its header, letter or number, or all; may be repeated",
    )
    parser.add_argument("--sheet", help="the sheet of a workbook, by its name")
    parser.add_argument(
        "--heading",
        choices=("drop", "keep"),
        help="a first row that seems to be a title or header (default: drop it if it surely is one)",
    )
    parser.add_argument(
        "--split",
        choices=("separators", *_SPLITS.values()),
        help="where to split lines that can be read in two ways",
    )
    for name, what in _SWITCHES.items():
        parser.add_argument(
            f"--{name}", choices=("drop", "keep"), help=f"{what} (default: drop if many have them)"
        )


def run(args: argparse.Namespace) -> int:
    """Print a file's words, and exit 1 if it has none. A short list is fine, as it can be mixed."""
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(encoding="utf-8")
    try:
        with warnings.catch_warnings(action="ignore"):  # openpyxl's, about formatting
            tables = finish(file_tables(_read(args.file)))
        table = _choose_table(tables, args)
        reading = _read_table(table, args)
    except OSError as error:
        return _fail(args.file, error.strerror or str(error))
    except NoSuchPartError as error:
        return _fail(args.file, str(error))
    except HanpanError as error:
        return _fail(args.file, explain(error))
    sys.stdout.writelines(f"{word}\n" for word in reading.words)
    sys.stderr.writelines(f"{line}\n" for line in _report(reading, table, tables))
    return 0 if reading.words else _fail(args.file, explain(why_empty(reading)))


def _read(name: str) -> bytes:
    if name == "-":
        return sys.stdin.buffer.read(limits.LIST_BYTES + 1)
    with Path(name).open("rb") as file:
        return file.read(limits.LIST_BYTES + 1)


def _split_of(table: WordTable) -> str:
    return _SPLITS.get(table.form, "separators")


def _choose_table(tables: Sequence[WordTable], args: argparse.Namespace) -> WordTable:
    if args.sheet and not any(fold(table.name) == fold(args.sheet) for table in tables):
        names = ", ".join(table.name for table in tables) or "none"
        raise NoSuchPartError(f"There is no sheet “{args.sheet}” with anything in it. It has: {names}.")
    named = [table for table in tables if not args.sheet or fold(table.name) == fold(args.sheet)]
    if args.split and args.split not in map(_split_of, named):
        raise NoSuchPartError(f"It cannot be split at {args.split}. Try --split {_split_of(named[0])}.")
    return next(table for table in named if args.split in (None, _split_of(table)))


def _read_table(table: WordTable, args: argparse.Namespace) -> Reading:
    heading = find_heading(table)[0]
    top = {"drop": heading, "keep": 0}.get(args.heading)
    header = table.rows[max(heading - 1, 0)] if table.rows else {}
    columns = {column for name in args.column for column in _columns_called(name, table, header)}
    if top is None and any(fold(name) in map(fold, header.values()) for name in args.column):
        top = max(heading, 1)  # a row that names the column is a header
    switches = {name: getattr(args, name) == "drop" for name in _SWITCHES if getattr(args, name)}
    return finish(read_table(table, top, columns, **switches))


def _columns_called(name: str, table: WordTable, header: dict[int, str]) -> set[int]:
    by_header = {column for column, label in header.items() if fold(label) == fold(name)}
    by_place = {c for c in table.columns if name.upper() in ("ALL", column_letter(c), str(c + 1))}
    if not (found := by_place if name.isdigit() else by_header or by_place):
        names = _column_names(table.columns, header)
        raise NoSuchPartError(f"There is no column “{name}” with anything in it. It has: {names or 'none'}.")
    return found


def _column_names(columns: frozenset[int] | set[int], header: dict[int, str]) -> str:
    return ", ".join(
        column_letter(column) + (f" ({shortened(header[column])})" if column in header else "")
        for column in sorted(columns)[:_MOST_LISTED]
    )


def _report(reading: Reading, table: WordTable, tables: Sequence[WordTable]) -> Iterator[str]:
    for reason, texts in dropped_by_reason(reading).items():
        yield from (f"dropped ({reason.lower()}): {shortened(text)}" for text in texts)
    yield from (f"changed: {shortened(old)} → {new}" for old, new in reading.changed)
    yield from (
        f"--{name} keep leaves those as they are" for name, is_on in reading.switches.items() if is_on
    )
    if reading.heading and not reading.top:
        row = shortened(", ".join(cell for row in table.rows[: reading.heading] for cell in row.values()))
        yield f"kept, but may be a title or header (--heading drop leaves it out): {row}"
    if reading.is_guess:
        names = _column_names(reading.columns, table.rows[reading.top - 1] if reading.top else {})
        yield f"guessed the columns of words (--column chooses): {names}"
    for other in (other for other in tables if other is not table):
        if other.name:
            yield f"read the sheet “{table.name}”, and not (--sheet chooses): {other.name}"
        else:
            yield f"split at {_split_of(table)} (the other way is --split {_split_of(other)})"
    if 0 < (count := len(reading.words)) < WORDS_IN_A_DEAL:
        too_few = explain(MalformedError("too_few_words", count=count, limit=WORDS_IN_A_DEAL))
        yield f"{too_few} Add more, or mix this list with another."


def _fail(name: str, message: str) -> int:
    print(f"hanpan: {name}: {message}", file=sys.stderr)
    return 1
