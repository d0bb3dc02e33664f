"""`hanpan simulate rendezvous`."""

import argparse
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import partial

from game.protocol import EVERYONE
from game.rendezvous.model import Rules
from game.rendezvous.view import RendezvousView
from game.shapes import format_json, from_data, parse_json
from hanpan.partner.games import new_match, positions
from hanpan.tuning.arena import deal_seeds, map_games
from hanpan.tuning.intervals import Estimate, share

_ENDINGS = ("all_found", "black_agent", "last_mistake")
_CAVEAT = (
    "Both seats share the same knowledge, so each understands the other's clues far better than a person "
    "would. These shares overstate how often people win."
)


@dataclass(frozen=True)
class Outcome:
    ending: str
    clues: int
    found: int
    tiles: int


def play(language: str, rules: Rules, level: str, seed: str) -> Outcome:
    *_, last = positions(new_match(language, rules, seed, level))
    view: RendezvousView = last.view(EVERYONE)
    assert view.result
    found = sum(len(board.found) for board in view.position.boards)
    return Outcome(view.result.reason, len(view.position.turns), found, view.position.tiles_used)


def report(args: argparse.Namespace, language: str, games: int) -> str:
    """Play a series and report it. Raises MalformedError for bad `--rules`."""
    rules = from_data(Rules, parse_json(args.rules), "rules")
    new_match(language, rules, args.seed)  # refuse bad rules here, rather than in a worker
    outcomes = map_games(partial(play, language, rules, args.level), deal_seeds(args.seed, games), args.jobs)
    return (
        _as_json(language, rules, args.seed, outcomes) if args.json else _as_table(language, rules, outcomes)
    )


def _shares(outcomes: Sequence[Outcome]) -> dict[str, Estimate]:
    endings = Counter(outcome.ending for outcome in outcomes)
    return {ending: share(endings[ending], len(outcomes)) for ending in _ENDINGS}


def _means(outcomes: Sequence[Outcome]) -> tuple[float, float]:
    """Average the agents for each clue, and the tiles for each game."""
    pace = sum(game.found for game in outcomes) / sum(game.clues for game in outcomes)
    return round(pace, 2), round(sum(game.tiles for game in outcomes) / len(outcomes), 2)


def _as_json(language: str, rules: Rules, seed: str, outcomes: Sequence[Outcome]) -> str:
    pace, tiles = _means(outcomes)
    return format_json(
        {
            "game": "rendezvous",
            "language": language,
            "games": len(outcomes),
            "seed": seed,
            "rules": asdict(rules),
            "endings": {ending: estimate.to_data() for ending, estimate in _shares(outcomes).items()},
            "agents_per_clue": pace,
            "mean_tiles": tiles,
            "caveat": _CAVEAT,
        }
    )


def _as_table(language: str, rules: Rules, outcomes: Sequence[Outcome]) -> str:
    pace, tiles = _means(outcomes)
    rows = (
        f"{ending:<13} {value:>6.1%}  {low:>6.1%} to {high:.1%}"
        for ending, (value, low, high) in _shares(outcomes).items()
    )
    return "\n".join(
        [
            f"Games: {len(outcomes):,}, with the built-in words ({language})",
            f"Rules: {format_json(asdict(rules))}",
            "",
            f"{'ending':<13} {'share':>6}   95% interval",
            *rows,
            "",
            f"A clue finds {pace} agents, and a game uses {tiles} tiles, on average.",
            _CAVEAT,
        ]
    )
