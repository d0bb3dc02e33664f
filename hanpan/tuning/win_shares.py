"""What `hanpan simulate towers` prints."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from statistics import median_low

from game.shapes import format_json
from hanpan.tuning.arena import Lineup, Outcome, roles_at
from hanpan.tuning.intervals import Estimate, share
from hanpan.tuning.measures import TITLES, measures


def _shares(lineup: Lineup, outcomes: Sequence[Outcome]) -> dict[str, Estimate]:
    wins: Counter[str] = Counter(outcome.winner or "draw" for outcome in outcomes)
    return {name: share(wins[name], len(outcomes)) for name in (*roles_at(lineup.seats), "draw")}


def _levels(lineup: Lineup) -> dict[str, str]:
    return {role: lineup.exceptions.get(role, lineup.level) for role in roles_at(lineup.seats)}


def _medians(outcomes: Sequence[Outcome]) -> tuple[int, int]:
    return median_low(game.turns for game in outcomes), median_low(game.calls for game in outcomes)


def as_json(lineup: Lineup, seed: str, outcomes: Sequence[Outcome]) -> str:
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
            "measures": {name: round(value, 4) for name, value in measures(lineup, outcomes).items()},
        }
    )


def as_table(lineup: Lineup, outcomes: Sequence[Outcome]) -> str:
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
            "",
            *(f"{TITLES[name]:<42} {value:>6.1%}" for name, value in measures(lineup, outcomes).items()),
        ]
    )
