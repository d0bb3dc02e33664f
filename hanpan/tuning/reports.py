"""The tables of docs/bots.md, in Markdown."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean, median_low, quantiles
from time import process_time

from game.match import Match
from game.protocol import EVERYONE
from game.towers import bot
from game.towers.bot.beliefs import table_belief
from game.towers.bot.memory import Memory
from game.towers.bot.weights import TELLS
from game.towers.model import CARDS, CAST, GEAR, ROLES, Action, Role
from game.towers.presets import PRESET_NAMES, expected_minutes, preset
from game.towers.view import TowersView
from hanpan.tuning.arena import (
    Lineup,
    deal_seeds,
    lineup_positions,
    map_games,
    play_series,
    roles_at,
    roles_in,
)
from hanpan.tuning.intervals import Estimate, paired_ratio, share
from hanpan.tuning.measures import TITLES, measures

_DEFAULT = PRESET_NAMES[0]
_NAMING_ROUND = 4
_ROLE_HEADINGS = [role.title() for role in ROLES]


def balance(name: str, level: str, series: str, games: int, jobs: int) -> Iterator[str]:
    """A preset's win shares and length at each table, and then its other measures."""
    yield from _heading("Preset", "Players", *_ROLE_HEADINGS, "Draw", "Turns", "Calls", "Minutes")
    measured = []
    for seats in CAST:
        lineup = Lineup(seats, preset(name, seats).rules, level)
        outcomes = play_series(lineup, series, games, jobs)
        measured.append(measures(lineup, outcomes))
        wins = Counter(game.winner for game in outcomes)
        shares = [_percent(share(wins[role], games)) if role in CAST[seats] else "" for role in ROLES]
        turns = median_low(game.turns for game in outcomes)
        calls = median_low(game.calls for game in outcomes)
        draws = f"{100 * wins[None] / games:.1f}"
        yield _row(name.title(), seats, *shares, draws, turns, calls, expected_minutes(seats, turns, calls))
    yield ""
    yield from _heading("Players", *map(str, CAST))
    for measure, title in TITLES.items():
        yield _row(title, *(f"{table[measure]:.1%}" for table in measured))


def strength(level: str, against: str, series: str, games: int, jobs: int) -> Iterator[str]:
    """How many times more often a position wins at one level than at the level of all the others."""
    yield from _heading("Players", *_ROLE_HEADINGS, "Mean")
    for seats in CAST:
        field = Lineup(seats, preset(_DEFAULT, seats).rules, against)
        baseline = play_series(field, series, games, jobs)
        ratios: dict[Role, Estimate] = {}
        for role in roles_at(seats):
            outcomes = play_series(replace(field, exceptions={role: level}), series, games, jobs)
            wins, base = ([game.winner == role for game in side] for side in (outcomes, baseline))
            ratios[role] = paired_ratio(wins, base)
        cells = ["{:.2f} ({:.2f}–{:.2f})".format(*ratios[role]) if role in ratios else "" for role in ROLES]
        yield _row(seats, *cells, f"{fmean(ratio.value for ratio in ratios.values()):.2f}")


def conduct(series: str, games: int, jobs: int) -> Iterator[str]:
    """How the bots behave: whom they hit, whom they see through, and what they use."""
    uses = (*CARDS, "double_siege", "plot", "snatch", "forced", *GEAR)
    yield from _heading("Players", "Needless blows", "Named", "By chance", *uses)
    for seats in CAST:
        lineup = Lineup(seats, preset(_DEFAULT, seats).rules)
        tally = sum(map_games(partial(_observe, lineup), deal_seeds(series, games), jobs), Counter[str]())
        yield _row(
            seats,
            f"{tally['needless']} of {tally['attack']:,}",
            f"{tally['named'] / tally['guesses']:.0%}",
            f"{tally['chance'] / tally['guesses'] / 100:.0%}",
            *(f"{tally[use] / games:.1f}" for use in uses),
        )


def _observe(lineup: Lineup, seed: str) -> Counter[str]:
    history = list(lineup_positions(lineup, seed))
    tally = Counter[str]()
    for match, action in zip(history, history[-1].record.actions, strict=False):
        tally["needless"] += is_needless_blow(match, action)
        tally["forced"] += action.is_forced
        tally["snatch"] += action.prize is not None
        is_idle = action.do in ("defend", "reflect") and not match.view(EVERYONE).position.call
        tally.update(["rest" if is_idle else action.do, *action.gear])
    for match in history[:-1]:
        if match.view(EVERYONE).position.round == _NAMING_ROUND:
            return tally + _naming(match)
    return tally


def is_needless_blow(match: Match, action: Action) -> bool:
    """An attack on a shown teammate, by a player who held another kind of card."""
    if action.target is None:
        return False
    position = match.view(action.seat).position
    is_teammate = position.public_roles[action.target] == position.roles[action.seat]
    return is_teammate and set(position.hands[action.seat]) != {"attack"}


def _naming(match: Match) -> Counter[str]:
    """Chance, in percent, is the best guess of a seat that knows what is impossible but reads no deeds."""
    roles, tally = roles_in(match), Counter[str]()
    no_tells = dict.fromkeys(TELLS, (0.0,) * len(ROLES))
    for seat, role in enumerate(roles):
        view: TowersView = match.view(seat)
        if not view.position.lives[seat]:
            continue
        blind = table_belief(view.position, Memory(view), no_tells).given(seat, role)
        for suspicion in bot.suspicions(view, "sharp"):
            tally["guesses"] += 1
            tally["named"] += suspicion.role == roles[suspicion.seat]
            tally["chance"] += round(100 * max(blind.chances[suspicion.seat].values()))
    return tally


def speed(series: str, games: int) -> Iterator[str]:
    """Processor time for a decision with more than one legal action, at the largest table."""
    seats, rng = max(CAST), random.Random(series)
    yield from _heading("Level", "Decisions", "Mean, ms", "99th percentile, ms")
    for level in bot.LEVELS:
        lineup, times = Lineup(seats, preset(_DEFAULT, seats).rules, level), []
        for view in _choices(
            match for seed in deal_seeds(series, games) for match in lineup_positions(lineup, seed)
        ):
            start = process_time()
            bot.choose(view, level, rng)
            times.append(1000 * (process_time() - start))
        yield _row(level, f"{len(times):,}", f"{fmean(times):.2f}", f"{quantiles(times, n=100)[-1]:.2f}")


def _choices(matches: Iterable[Match]) -> Iterator[TowersView]:
    views = (match.view(match.waiting[0]) for match in matches if match.waiting)
    return (view for view in views if len(view.legal) > 1)


def _percent(estimate: Estimate) -> str:
    return "{:.1f} ({:.1f}–{:.1f})".format(*(100 * bound for bound in estimate))


def _heading(*titles: str) -> Sequence[str]:
    return _row(*titles), "|" + "---|" * len(titles)


def _row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"
