"""`python -m hanpan.tuning COMMAND`. Tuning and measuring have different default seeds, so share no deal."""

import argparse
from collections.abc import Callable, Iterable
from dataclasses import asdict
from pathlib import Path

from game.shapes import format_json
from game.towers.bot import LEVELS
from game.towers.model import CAST
from game.towers.presets import PRESET_NAMES, preset
from hanpan.arguments import positive
from hanpan.tuning import decks, reports, weights
from hanpan.tuning.arena import RANDOM, Lineup

Command = Callable[[argparse.Namespace], Iterable[str]]


def _weights(args: argparse.Namespace) -> Iterable[str]:
    """Tune the sharp bot further, and write a new game/towers/bot/weights.py to OUT."""
    args.out.write_text(weights.tune(args.seed, args.steps, args.games, args.jobs), encoding="utf-8")
    return [f"Wrote {args.out}"]


def _decks(args: argparse.Namespace) -> Iterable[str]:
    """Tune one preset further, and print its rules."""
    start = Lineup(args.players, preset(args.preset, args.players).rules)
    rules = decks.tune(start, args.seed, args.steps, args.games, args.jobs, move_rounds=args.preset == "even")
    return [format_json(asdict(rules))]


def _balance(args: argparse.Namespace) -> Iterable[str]:
    """Measure how fair a preset is, and how full of choices."""
    return reports.balance(args.preset, args.level, args.seed, args.games, args.jobs)


def _strength(args: argparse.Namespace) -> Iterable[str]:
    """Measure a level against the one below it: casual play for sharp, and random play for casual."""
    against = {"sharp": "casual", "casual": RANDOM}[args.level]
    return reports.strength(args.level, against, args.seed, args.games, args.jobs)


def _conduct(args: argparse.Namespace) -> Iterable[str]:
    """Measure sharp's blows at teammates, its guesses at positions and its use of each card."""
    return reports.conduct(args.seed, args.games, args.jobs)


def _speed(args: argparse.Namespace) -> Iterable[str]:
    """Measure the time that a decision takes, in one process."""
    return reports.speed(args.seed, args.games)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m hanpan.tuning", description=__doc__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(command: Command, *, games: int, steps: int = 0) -> argparse.ArgumentParser:
        sub = commands.add_parser(
            command.__name__.lstrip("_"), help=command.__doc__, description=command.__doc__
        )
        sub.set_defaults(command=command)
        sub.add_argument("--games", type=positive, default=games, help="in a batch (default: %(default)s)")
        sub.add_argument("--seed", default="tune" if steps else "fresh", help="(default: %(default)s)")
        sub.add_argument("--jobs", type=positive, default=1, help="processes (default: 1)")
        if steps:
            sub.add_argument("--steps", type=positive, default=steps, help="batches (default: %(default)s)")
        return sub

    add(_weights, games=400, steps=70).add_argument("out", type=Path, metavar="OUT")
    tuner = add(_decks, games=600, steps=8)
    tuner.add_argument("preset", choices=PRESET_NAMES)
    tuner.add_argument("players", type=int, choices=list(CAST))
    measure = add(_balance, games=2000)
    measure.add_argument(
        "--preset", choices=PRESET_NAMES, default=PRESET_NAMES[0], help="(default: %(default)s)"
    )
    measure.add_argument("--level", choices=LEVELS, default=LEVELS[-1], help="(default: %(default)s)")
    add(_strength, games=2000).add_argument("level", choices=("sharp", "casual"))
    add(_conduct, games=300)
    add(_speed, games=100)
    return parser


if __name__ == "__main__":
    arguments = _parser().parse_args()
    for line in arguments.command(arguments):
        print(line, flush=True)
