"""`hanpan words FILE`: a word list as the app reads it."""

import argparse
import io
import sys
from pathlib import Path

from game import limits
from game.errors import HanpanError, MalformedError
from game.rendezvous.words import WORDS_IN_A_DEAL
from game.word_lists import Reading, read_words
from ui.explain import explain
from ui.lists.wording import dropped_by_reason, shortened, why_empty


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a text or CSV file, or - for standard input")
    parser.add_argument(
        "--heading",
        choices=("drop", "keep"),
        help="a first row that seems to be a title or header (default: drop it if it surely is one)",
    )


def run(args: argparse.Namespace) -> int:
    """Exits 1 if the file gives no words. A short list is fine, as it can be mixed with others."""
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(encoding="utf-8")
    try:
        reading = read_words(_read(args.file), drop_heading=args.heading and args.heading == "drop")
    except OSError as error:
        return _fail(args.file, error.strerror or str(error))
    except HanpanError as error:
        return _fail(args.file, explain(error))
    sys.stdout.writelines(f"{word}\n" for word in reading.words)
    sys.stderr.writelines(f"{line}\n" for line in _report(reading))
    return 0 if reading.words else _fail(args.file, explain(why_empty(reading)))


def _read(name: str) -> bytes:
    if name == "-":
        return sys.stdin.buffer.read(limits.LIST_BYTES + 1)
    with Path(name).open("rb") as file:
        return file.read(limits.LIST_BYTES + 1)


def _report(reading: Reading) -> list[str]:
    lines = [
        f"dropped ({reason.lower()}): {shortened(text)}"
        for reason, texts in dropped_by_reason(reading).items()
        for text in texts
    ]
    if reading.heading and not reading.is_heading_dropped:
        row = shortened(", ".join(reading.heading))
        lines.append(f"kept, but may be a title or header (--heading drop leaves it out): {row}")
    if 0 < (count := len(reading.words)) < WORDS_IN_A_DEAL:
        too_few = explain(MalformedError("too_few_words", count=count, limit=WORDS_IN_A_DEAL))
        lines.append(f"{too_few} Add more, or mix this list with another.")
    return lines


def _fail(name: str, message: str) -> int:
    print(f"hanpan: {name}: {message}", file=sys.stderr)
    return 1
