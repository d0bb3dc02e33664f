"""`python -m hanpan.partner COMMAND` measures the partner against others' judgement."""

import argparse
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TypeVar

from game.errors import HanpanError
from game.rendezvous.bot import LANGUAGES, LEVELS, rank, sources_in
from game.rendezvous.model import MAX_CIVILIANS, Rules
from game.shapes import format_json, to_data
from hanpan.arguments import positive
from hanpan.lines import parse_row
from hanpan.partner import groups, newcomer, reader
from hanpan.partner.loading import load_knowledge
from hanpan.tuning.arena import deal_seeds, map_games
from hanpan.tuning.intervals import share
from ui.table.explain import explain

T = TypeVar("T")
Command = Callable[[argparse.Namespace], Iterable[str]]
_STAGES = {"7 or 8": (7, 8), "4 to 6": (4, 5, 6), "2 or 3": (2, 3)}


@dataclass(frozen=True)
class Row:
    board: tuple[str, ...]
    clue: str
    targets: tuple[str, ...]


def _rows(args: argparse.Namespace) -> Iterable[str]:
    """Score the guesser on lines of {"board": […], "clue": "…", "targets": […]}."""
    knowledge, rows = load_knowledge(sources_in(args.lang)), _read(Row, args.file)
    hits = [any(word in row.targets for word in rank(row.board, row.clue, knowledge)[:1]) for row in rows]
    yield _line("First guess is a target", hits)
    yield _line("Clue is known", [knowledge.knows(row.clue) for row in rows])


def _ask(args: argparse.Namespace) -> Iterable[str]:
    """Write the giver's clues as questions for a reader, and their keys to another file."""
    early_counts = []

    def is_wanted(count: int, agents_left: int) -> bool:
        if agents_left >= reader.MANY_LEFT:
            early_counts.append(count)
        return reader.KINDS[args.kind](count, agents_left)

    dealt = list(islice(reader.deal_questions(args.lang, args.seed, args.level, is_wanted), args.clues))
    yield _line("Clues for 3 or more, with 5 or more agents left", [count > 2 for count in early_counts])
    for path, rows in zip((args.questions, args.keys), zip(*dealt, strict=True), strict=True):
        path.write_text("".join(f"{format_json(to_data(row))}\n" for row in rows), encoding="utf-8")
        yield f"Wrote {path}"


def _mark(args: argparse.Namespace) -> Iterable[str]:
    """Score a reader's lines of {"id": N, "guesses": […]}. A missing answer is wrong."""
    guesses = {answer.id: answer.guesses for answer in _read(reader.Answer, args.answers)}
    keys = _read(reader.Key, args.keys)
    marks = [reader.mark(key, guesses.get(key.id, ())) for key in keys]
    yield _line("Answered", [key.id in guesses for key in keys])
    yield _line("First guess is an agent", [mark.first_is_agent for mark in marks])
    yield _line("First two are both agents", [mark.both_are_agents for mark in marks])
    for name, stage in _STAGES.items():
        yield _line(
            f"  with {name} left", [mark.both_are_agents for mark in marks if mark.agents_left in stage]
        )
    yield _line("All that the number asks for are agents", [mark.all_are_agents for mark in marks])
    yield _line("Black agent in the first two", [mark.hits_black for mark in marks])


def _newcomer(args: argparse.Namespace) -> Iterable[str]:
    """Estimate wins for each number of civilians, with a partner whose associations differ by NOISE."""
    for civilians in args.civilians:
        play = partial(newcomer.play, args.lang, Rules(civilians), args.level, args.noise)
        games = map_games(play, deal_seeds(args.seed, args.games), args.jobs)
        yield _line(f"Wins with {civilians} civilians", [game.ending == "all_found" for game in games])
        yield _line("  lost to the black agent", [game.ending == "black_agent" for game in games])
        for seat, name in enumerate(("the partner's", "the newcomer's")):
            yield _line(
                f"  first two right, on {name} clues", [hit for game in games for hit in game.pairs[seat]]
            )


def _groups(args: argparse.Namespace) -> Iterable[str]:
    """Draft lines for a new file of assets/daily/, to be read through before it is used."""
    return map(groups.format_group, groups.draft_groups(args.lang))


def _read(shape: type[T], path: Path) -> list[T]:
    lines = path.read_text(encoding="utf-8-sig").splitlines()
    return [parse_row(shape, line) for line in lines if line.strip()]


def _line(name: str, hits: Sequence[bool]) -> str:
    if not hits:
        return f"{name}: 0 of 0"
    value, low, high = share(sum(hits), len(hits))
    return f"{name}: {sum(hits)} of {len(hits)}, {value:.1%} ({low:.1%} to {high:.1%})"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m hanpan.partner", description=__doc__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(command: Command, *files: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(
            command.__name__.lstrip("_"), help=command.__doc__, description=command.__doc__
        )
        sub.set_defaults(command=command)
        for name in files:
            sub.add_argument(name, type=Path, metavar=name.upper())
        return sub

    rows, ask = add(_rows, "file"), add(_ask, "questions", "keys")
    estimate = add(_newcomer)
    for sub in (rows, ask, estimate, add(_groups)):
        sub.add_argument("--lang", choices=LANGUAGES, required=True)
    for sub in (ask, estimate):
        sub.add_argument("--seed", default="fresh", metavar="S", help="(default: %(default)s)")
        sub.add_argument("--level", choices=LEVELS, default=LEVELS[0], help="(default: %(default)s)")
    ask.add_argument(
        "--kind",
        choices=reader.KINDS,
        default="any",
        help="long: for 3 or more, with 5 or more agents left; last: with 2 or 3 left (default: %(default)s)",
    )
    ask.add_argument("--clues", type=positive, default=100, metavar="N", help="(default: %(default)s)")
    estimate.add_argument(
        "civilians", type=int, nargs="+", choices=range(MAX_CIVILIANS + 1), metavar="CIVILIANS"
    )
    estimate.add_argument("--noise", type=float, default=2.0, help="(default: %(default)s)")
    estimate.add_argument("--games", type=positive, default=100, metavar="N", help="(default: %(default)s)")
    estimate.add_argument("--jobs", type=positive, default=1, metavar="N", help="processes (default: 1)")
    add(_mark, "answers", "keys")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    try:
        for line in args.command(args):
            print(line, flush=True)
    except (HanpanError, OSError, UnicodeError) as error:
        print(explain(error) if isinstance(error, HanpanError) else error, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
