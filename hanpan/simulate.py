"""`hanpan simulate`: bots play many games, to show how fair a set of rules is."""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, replace
from statistics import median_low

from game.registry import GAME_NAMES
from game.rendezvous import bot as partner
from game.shapes import format_json, from_data, parse_json
from game.towers.bot import LEVELS
from game.towers.model import CAST, ROLES, Role, Rules
from game.towers.presets import PRESET_NAMES, preset
from hanpan.partner import series
from hanpan.tuning.arena import Lineup, Outcome, new_match, play_series, roles_at
from hanpan.tuning.intervals import Estimate, share

_USAGE_ERROR = 2
_LARGEST_COUNT = 1_000_000
_SEED_LENGTH = 40  # leaves room for the number of each game


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", choices=GAME_NAMES, help=" or ".join(GAME_NAMES))
    add("--players", type=int, choices=[2, *CAST], metavar="N", help="towers: 4 to 8 (default: 6)")
    add("--games", type=positive, metavar="N", help="how many (default: 1000 of towers, 100 of rendezvous)")
    add("--lang", choices=partner.LANGUAGES, help="rendezvous: of the words (default: en)")
    add("--preset", choices=PRESET_NAMES, help=f"towers: the rules (default: {PRESET_NAMES[0]})")
    add("--rules", default="{}", metavar="JSON", help="house rules, such as '{\"rounds\": 8}'")
    add("--level", choices=LEVELS, default=LEVELS[-1], help="of the bots (default: %(default)s)")
    add(
        "--position",
        type=_position_level,
        action="append",
        default=[],
        metavar="NAME=LEVEL",
        help="towers: put one position on another level, such as guard=casual; may be repeated",
    )
    add(
        "--seed", type=_seed, default="1", metavar="S", help="the same seed deals the same games (default: 1)"
    )
    add("--jobs", type=positive, default=1, metavar="N", help="processes to play in (default: 1)")
    add("--json", action="store_true", help="print one JSON object instead of a table")


def positive(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= _LARGEST_COUNT:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 to {_LARGEST_COUNT}, not {text!r}")
    return int(text)


def _seed(text: str) -> str:
    if not re.fullmatch(rf"[A-Za-z0-9_-]{{1,{_SEED_LENGTH}}}", text):
        raise argparse.ArgumentTypeError(f"expected 1 to {_SEED_LENGTH} ASCII letters, digits, - or _")
    return text


def _position_level(text: str) -> tuple[Role, str]:
    name, _, level = text.partition("=")
    for role in ROLES:
        if role == name and level in LEVELS:
            return role, level
    raise argparse.ArgumentTypeError(
        f"expected NAME=LEVEL, not {text!r} (names: {', '.join(ROLES)}; levels: {', '.join(LEVELS)})"
    )


def run(args: argparse.Namespace) -> int:
    """Raises MalformedError for bad `--rules`."""
    return _run_towers(args) if args.game == "towers" else _run_rendezvous(args)


def _run_rendezvous(args: argparse.Namespace) -> int:
    if args.players not in (None, 2):
        return _refuse("rendezvous is for 2 players")
    if args.preset or args.position:
        return _refuse("--preset and --position are for towers; try --rules '{\"civilians\": 9}'")
    if args.level not in partner.LEVELS:
        return _refuse(f"the levels of rendezvous are: {', '.join(partner.LEVELS)}")
    print(series.report(args, args.lang or "en", args.games or 100))
    return 0


def _run_towers(args: argparse.Namespace) -> int:
    players = args.players or 6
    if players not in CAST:
        return _refuse("towers is for 4 to 8 players")
    if args.lang:
        return _refuse("--lang is for rendezvous")
    for role, _ in args.position:
        if role not in CAST[players]:
            return _refuse(f"a game of {players} players has no {role}")
    rules = _changed(preset(args.preset or PRESET_NAMES[0], players).rules, args.rules)
    new_match(players, rules, args.seed)  # refuse bad rules here, rather than in a worker
    lineup = Lineup(players, rules, args.level, dict(args.position))
    outcomes = play_series(lineup, args.seed, args.games or 1000, args.jobs)
    print(_as_json(lineup, args.seed, outcomes) if args.json else _as_table(lineup, outcomes))
    return 0


def _refuse(message: str) -> int:
    print(f"hanpan simulate: {message}", file=sys.stderr)
    return _USAGE_ERROR


def _changed(rules: Rules, changes_json: str) -> Rules:
    """What the changes leave out stays as it is, down to the count of each card."""
    data = parse_json(changes_json)
    changes = from_data(Rules, data, "rules")
    given = {name: getattr(changes, name) for name in from_data(dict, data)}
    return replace(
        replace(rules, **given),
        deck={**rules.deck, **changes.deck},
        gear_deck={**rules.gear_deck, **changes.gear_deck},
    )


def _shares(lineup: Lineup, outcomes: Sequence[Outcome]) -> dict[str, Estimate]:
    wins: Counter[str] = Counter(outcome.winner or "draw" for outcome in outcomes)
    return {name: share(wins[name], len(outcomes)) for name in (*roles_at(lineup.seats), "draw")}


def _levels(lineup: Lineup) -> dict[str, str]:
    return {role: lineup.exceptions.get(role, lineup.level) for role in roles_at(lineup.seats)}


def _medians(outcomes: Sequence[Outcome]) -> tuple[int, int]:
    return median_low(game.turns for game in outcomes), median_low(game.calls for game in outcomes)


def _as_json(lineup: Lineup, seed: str, outcomes: Sequence[Outcome]) -> str:
    turns, calls = _medians(outcomes)
    shares = {name: estimate.to_data() for name, estimate in _shares(lineup, outcomes).items()}
    return format_json(
        {
            "game": "towers",
            "players": lineup.seats,
            "games": len(outcomes),
            "seed": seed,
            "rules": asdict(lineup.rules),
            "levels": _levels(lineup),
            "wins": shares,
            "median_turns": turns,
            "median_calls": calls,
        }
    )


def _as_table(lineup: Lineup, outcomes: Sequence[Outcome]) -> str:
    levels = _levels(lineup)
    turns, calls = _medians(outcomes)
    rows = (
        f"{name:<12} {levels.get(name, ''):<7} {value:>6.1%}  {low:>6.1%} to {high:.1%}"
        for name, (value, low, high) in _shares(lineup, outcomes).items()
    )
    return "\n".join(
        [
            f"Games: {len(outcomes):,}, of {lineup.seats} players",
            f"Rules: {format_json(asdict(lineup.rules))}",
            "",
            f"{'position':<12} {'level':<7} {'wins':>6}   95% interval",
            *rows,
            "",
            f"An equal share is {1 / len(levels):.1%}. The median game has {turns} turns and {calls} calls.",
        ]
    )
