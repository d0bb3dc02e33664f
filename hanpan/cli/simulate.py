"""`hanpan simulate`: bots play many games, to show how fair a set of rules is."""

import argparse
import re
import sys
from dataclasses import replace

from game.registry import GAME_NAMES
from game.rendezvous import bot as partner
from game.shapes import from_data, parse_json
from game.towers.bot import LEVELS
from game.towers.model import CAST, ROLES, Role, Rules
from game.towers.presets import PRESET_NAMES, preset
from hanpan.arguments import USAGE_ERROR, positive
from hanpan.partner import series
from hanpan.tuning.arena import Lineup, new_match, play_series
from hanpan.tuning.win_shares import as_json, as_table

_SEED_LENGTH = 40  # leaves room for the number of each game


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", choices=GAME_NAMES, help=" or ".join(GAME_NAMES))
    add("--players", type=int, choices=[2, *CAST], metavar="N", help="towers: 4 to 8 (default: 6)")
    add("--games", type=positive, metavar="N", help="how many (default: 1000 of towers, 100 of rendezvous)")
    add("--lang", choices=partner.LANGUAGES, help="rendezvous: of the words (default: en)")
    add("--preset", choices=PRESET_NAMES, help=f"towers: the rules (default: {PRESET_NAMES[0]})")
    add("--rules", default="{}", metavar="JSON", help="house rules, such as '{\"rounds\": 8}'")
    levels = dict.fromkeys((*LEVELS, *partner.LEVELS))
    add("--level", choices=levels, default=LEVELS[-1], help="of the bots (default: %(default)s)")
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
    """Run a game's simulator. Raises MalformedError for bad `--rules`."""
    if args.game not in _SIMULATORS:
        return _refuse(f"there is no simulator for {args.game}")
    return _SIMULATORS[args.game](args)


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
    if args.level not in LEVELS:
        return _refuse(f"the levels of towers are: {', '.join(LEVELS)}")
    for role, _ in args.position:
        if role not in CAST[players]:
            return _refuse(f"a game of {players} players has no {role}")
    rules = _changed(preset(args.preset or PRESET_NAMES[0], players).rules, args.rules)
    new_match(players, rules, args.seed)  # refuse bad rules here, rather than in a worker
    lineup = Lineup(players, rules, args.level, dict(args.position))
    outcomes = play_series(lineup, args.seed, args.games or 1000, args.jobs)
    print(as_json(lineup, args.seed, outcomes) if args.json else as_table(lineup, outcomes))
    return 0


_SIMULATORS = {"rendezvous": _run_rendezvous, "towers": _run_towers}


def _refuse(message: str) -> int:
    print(f"hanpan simulate: {message}", file=sys.stderr)
    return USAGE_ERROR


def _changed(rules: Rules, changes_json: str) -> Rules:
    """Apply changes to rules. What they leave out stays as it is, down to the count of each card."""
    data = parse_json(changes_json)
    changes = from_data(Rules, data, "rules")
    given = {name: getattr(changes, name) for name in from_data(dict, data)}
    return replace(
        replace(rules, **given),
        deck={**rules.deck, **changes.deck},
        gear_deck={**rules.gear_deck, **changes.gear_deck},
    )
