"""Bots play whole games, through the same match layer and views as in the app."""

import os
import random
import signal
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from multiprocessing import Pool
from typing import TypeVar, cast

from game.match import Match
from game.protocol import EVERYONE, Player
from game.record import FORMAT, Record
from game.towers import bot
from game.towers.model import CAST, ROLES, Action, Role, Rules, Setup, State
from game.towers.story.chronicle import TURN_OPENERS
from game.towers.view import TowersView

T = TypeVar("T")
R = TypeVar("R")
Policy = Callable[[TowersView, random.Random], Action]

RANDOM = "random"  # a yardstick, not a level that the app offers
_CALLS = ("attack", "reflect", "siege", "resist", "dodge")
_GAMES_PER_TASK = 20


@dataclass(frozen=True)
class Lineup:
    seats: int
    rules: Rules
    level: str = bot.LEVELS[-1]
    exceptions: Mapping[Role, str] = field(default_factory=dict)  # positions that play at another level


@dataclass(frozen=True)
class Outcome:
    winner: Role | None
    turns: int
    calls: int
    last_round: int
    had_overtime: bool
    one_kind_turns: int  # turns that began with only one kind of card in hand
    cardless_besiegers: int  # Siege players who never held a siege card
    moves: Counter[tuple[Role, str]]  # how each position spent its turns


def roles_at(seats: int) -> list[Role]:
    return [role for role in ROLES if role in CAST[seats]]


def policy_at(level: str) -> Policy:
    if level == RANDOM:
        return lambda view, rng: rng.choice(view.legal)
    return lambda view, rng: bot.choose(view, level, rng)


def new_match(seats: int, rules: Rules, seed: str) -> Match:
    """Deal a match. Raises MalformedError for rules that cannot be played."""
    players = tuple(Player(f"Bot {seat + 1}") for seat in range(seats))
    record = Record(format=FORMAT, game="towers", seed=seed, players=players, rules=rules, setup=Setup())
    return Match.replay(record)


def roles_in(match: Match) -> tuple[Role, ...]:
    return tuple(match.view(EVERYONE).position.roles)


def positions(match: Match, policies: Sequence[Policy]) -> Iterator[Match]:
    """The match at each point from here to its end. Calls are answered in the engine's order."""
    # With a source for each seat, a change in one seat's play leaves the luck of the others alone.
    rngs = [random.Random(f"{match.record.seed}/{seat}") for seat in range(len(policies))]
    yield match
    while waiting := match.waiting:
        seat = waiting[0]
        match = match.apply(policies[seat](match.view(seat), rngs[seat]))
        yield match


def lineup_positions(lineup: Lineup, seed: str) -> Iterator[Match]:
    match = new_match(lineup.seats, lineup.rules, seed)
    levels = [lineup.exceptions.get(role, lineup.level) for role in roles_in(match)]
    return positions(match, [policy_at(level) for level in levels])


def outcome_of(history: Sequence[Match]) -> Outcome:
    """Sum up a finished game, from the match at each of its points."""
    view: TowersView = history[-1].view(EVERYONE)
    roles = roles_in(history[-1])
    kinds: Counter[str] = Counter(event.kind for event in view.events)
    states = [cast("State", match.state) for match in history]
    turn_hands = [state.hands[state.turn] for state in states[:-1] if not state.call]
    undone = sum(event.kind == "uncover" and not event.number for event in view.events)
    besiegers = [seat for seat, role in enumerate(roles) if role == "siege"]
    return Outcome(
        winner=roles[view.result.winners[0]] if view.result and view.result.winners else None,
        turns=len(turn_hands),
        calls=sum(kinds[kind] for kind in _CALLS) - undone,
        last_round=view.position.round,
        had_overtime=kinds["overtime"] > 0,
        one_kind_turns=sum(len(set(hand)) == 1 for hand in turn_hands),
        cardless_besiegers=sum(
            all("siege" not in state.hands[seat] for state in states) for seat in besiegers
        ),
        moves=Counter(
            (roles[event.seat], "snatch" if event.prize else event.kind)
            for event in view.events
            if event.kind in TURN_OPENERS and event.seat is not None
        ),
    )


def play(lineup: Lineup, seed: str) -> Outcome:
    return outcome_of(list(lineup_positions(lineup, seed)))


def deal_seeds(series: str, games: int) -> list[str]:
    return [f"{series}-{game}" for game in range(games)]


def play_series(lineup: Lineup, series: str, games: int, jobs: int = 1) -> list[Outcome]:
    """Play a series, with the same deals and outcomes however many jobs share the work."""
    return map_games(partial(play, lineup), deal_seeds(series, games), jobs)


def map_games(function: Callable[[T], R], games: Sequence[T], jobs: int) -> list[R]:
    if jobs == 1:
        return list(_with_progress(map(function, games), len(games)))
    # Ctrl-C is left to this process, or every worker would print a traceback.
    with Pool(min(jobs, os.cpu_count() or jobs), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        return list(_with_progress(pool.imap(function, games, _GAMES_PER_TASK), len(games)))


def _with_progress(results: Iterator[R], total: int) -> Iterator[R]:
    """Report progress: to a terminal in one line that counts up, and to a log in a line for every tenth."""
    is_live = sys.stderr.isatty()
    step = max(total // (100 if is_live else 10), 1)
    for done, result in enumerate(results, 1):
        if done % step == 0 or done == total:
            end = "\r" if is_live and done < total else "\n"
            print(f"{done:,} of {total:,} games", end=end, file=sys.stderr, flush=True)
        yield result
