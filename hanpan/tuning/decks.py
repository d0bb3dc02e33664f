"""Tunes a preset's decks, and for Even its rounds, towards equal win shares among sharp bots.

Every game is played with all the counts nudged at random. How wins vary with each nudge gives the slope of
every share in every count from one batch of games, where trying counts one by one would take a dozen.
"""

import random
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import exp, log, sqrt
from statistics import fmean

from game.towers.deal import MAX_OF_A_KIND
from game.towers.model import CARDS, GEAR, Rules
from hanpan.tuning.arena import Lineup, Outcome, deal_seeds, map_games, play, roles_at
from hanpan.tuning.measures import LATE_ROUND

Knobs = dict[str, float]  # the logarithm of each count

FEWEST_OF_A_CARD = 4
# In a deck of this size the fewest are still 1 card in 18, so that every card turns up in play.
_DECK_SIZE = 72
_LIMITS: dict[str, tuple[int, int]] = {
    **dict.fromkeys(CARDS, (FEWEST_OF_A_CARD, _DECK_SIZE // 3)),
    **dict.fromkeys(GEAR, (FEWEST_OF_A_CARD, 18)),
    "defend": (5, _DECK_SIZE // 3),
    "reflect": (5, MAX_OF_A_KIND),
    "siege": (11, _DECK_SIZE // 3),  # with fewer, the towers hardly ever fall
    "rounds": (4, 20),
}
_NUDGE = 0.2
_FIRST_STRIDE = 0.35
_SHARE_FLOOR = 0.03  # keeps a position that cannot be helped from outweighing all the others
_LONG_GAME = 58  # turns
_MOST_LONG_GAMES = 0.45
_LENGTH_PENALTY = 20
_MOST_SHORT_GAMES = 0.16  # that are over before the late rounds
_PULL = 0.08  # among equally fair decks, towards the mix of the rule book


def tune(start: Lineup, series: str, steps: int, games: int, jobs: int, *, move_rounds: bool) -> Rules:
    counts = [*start.rules.card_counts.items(), *start.rules.gear_counts.items()]
    knobs = {name: log(count) for name, count in counts + [("rounds", start.rules.rounds)] * move_rounds}
    for step in range(steps):
        trials = map_games(partial(_trial, start, knobs), deal_seeds(f"{series}-{step}", games), jobs)
        slopes = _slopes(start.seats, trials)
        for name, count in [*Rules().card_counts.items(), *Rules().gear_counts.items()]:
            slopes[name] += _PULL * (knobs[name] - log(count))
        stride = _FIRST_STRIDE * (1 - step / steps) / (sqrt(sum(slope**2 for slope in slopes.values())) or 1)
        knobs = _within_limits({name: knob - stride * slopes[name] for name, knob in knobs.items()})
    return _rules(start.rules, knobs)


def _trial(start: Lineup, knobs: Knobs, seed: str) -> tuple[Knobs, Outcome]:
    rng = random.Random(seed)
    nudges = {name: rng.gauss(0, _NUDGE) for name in knobs}
    rules = _rules(start.rules, _within_limits({name: knobs[name] + nudges[name] for name in knobs}))
    return nudges, play(replace(start, rules=rules), seed)


def _slopes(seats: int, trials: Sequence[tuple[Knobs, Outcome]]) -> Knobs:
    """Of the squared log-ratios of the shares to an equal one, plus penalties for the wrong length."""
    outcomes = [outcome for _, outcome in trials]
    roles = roles_at(seats)
    shares = {role: fmean(game.winner == role for game in outcomes) + _SHARE_FLOOR for role in roles}
    cost_of_win = {
        role: log(share / (1 / len(roles) + _SHARE_FLOOR)) / share for role, share in shares.items()
    }
    too_long = max(fmean(game.turns > _LONG_GAME for game in outcomes) - _MOST_LONG_GAMES, 0)
    too_short = max(fmean(game.last_round < LATE_ROUND for game in outcomes) - _MOST_SHORT_GAMES, 0)
    costs = [
        (cost_of_win[game.winner] if game.winner else 0)
        + _LENGTH_PENALTY * too_long * (game.turns > _LONG_GAME)
        + _LENGTH_PENALTY * too_short * (game.last_round < LATE_ROUND)
        for game in outcomes
    ]
    usual = fmean(costs)
    return {
        name: fmean(nudges[name] * (cost - usual) for (nudges, _), cost in zip(trials, costs, strict=True))
        / _NUDGE**2
        for name in trials[0][0]
    }


def _within_limits(knobs: Knobs) -> Knobs:
    """Bound the knobs, and hold the action deck's size steady, as only its mix matters to the search."""
    excess = log(sum(exp(knobs[card]) for card in CARDS) / _DECK_SIZE)
    return {
        name: max(log(_LIMITS[name][0]), min(knob - excess * (name in CARDS), log(_LIMITS[name][1])))
        for name, knob in knobs.items()
    }


def _rules(start: Rules, knobs: Knobs) -> Rules:
    counts = {name: round(exp(knob)) for name, knob in knobs.items()}
    return replace(
        start,
        rounds=counts.get("rounds", start.rounds),
        deck={card: counts[card] for card in CARDS},
        gear_deck={gear: counts[gear] for gear in GEAR},
    )
