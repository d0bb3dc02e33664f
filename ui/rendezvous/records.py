"""The records of Rendezvous: each pair's wins, streaks and best ranks."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node

from game.errors import HanpanError
from game.match import Match
from game.protocol import TABLE, Player
from game.rendezvous.model import Rules
from game.rendezvous.par import Score, score
from game.text import fold
from ui.history.standings import view_replay_link, view_standing
from ui.kit.i18n import _
from ui.rendezvous.awards import feats
from ui.rendezvous.banners import view_player
from ui.rendezvous.partner import default_name
from ui.rendezvous.ranks import rank_title, tell_score, view_stars
from ui.store.attempts import Attempt
from ui.store.saves import Save
from ui.table.contract import GameRecords, Played

_BEST_GAMES = 3


class Outcome(NamedTuple):
    people: tuple[str, ...]  # one alone had the computer for a partner
    is_won: bool
    score: Score | None  # of a win whose save is here
    has_house_rules: bool
    players: tuple[Player, ...] = ()  # without the computer; unknown once the save is gone


class Pair(NamedTuple):
    people: tuple[str, ...]
    games: int
    wins: int
    streak: int
    best_streak: int
    best: tuple[Played, ...]
    players: tuple[Player, ...]


def _read(save: Save) -> Outcome:
    """Read a match's outcome. Only a win has a rank, so only a win is replayed."""
    record, won = save.record, None
    if save.header.summary.winners:
        match = Match.replay(record)
        if not (match.result and match.result.winners):
            raise HanpanError("damaged_save")
        won = score(match.view(TABLE).position)
    players = tuple(one for one in record.players if not one.bot)
    people = tuple(name for one in players for name in one.members or [one.name])
    # A rank counts the tiles used, so the size of the stack does not flatter it.
    has_house_rules = record.rules != Rules(record.rules.civilians)
    return Outcome(people, won is not None, won, has_house_rules, players)


def _read_deleted(attempt: Attempt) -> Outcome:
    return Outcome(attempt.people, attempt.result == "won", None, has_house_rules=False)


def _tally(played: Sequence[Played]) -> list[Pair]:
    """Sum up each pair, whoever sat where. The pair that played last comes first."""
    by_pair: dict[tuple[str, ...], list[Played]] = defaultdict(list)
    for one in reversed(played):
        by_pair[tuple(sorted(map(fold, one.outcome.people)))].append(one)
    return [_sum_up(games[::-1]) for people, games in by_pair.items() if people]


def _sum_up(games: Sequence[Played]) -> Pair:
    streak = best_streak = 0
    for game in games:
        streak = streak + 1 if game.outcome.is_won else 0
        best_streak = max(best_streak, streak)
    wins = sum(game.outcome.is_won for game in games)
    ranked = sorted(
        (game for game in reversed(games) if game.outcome.score), key=lambda won: won.outcome.score.over_par
    )
    latest = next((game for game in reversed(games) if game.outcome.players), games[-1]).outcome
    players = latest.players or tuple(map(Player, latest.people))
    return Pair(latest.people, len(games), wins, streak, best_streak, tuple(ranked[:_BEST_GAMES]), players)


def _view_pair(pair: Pair) -> Node:
    first, second = (*pair.people, default_name())[:2]
    seated = (*pair.players, Player(default_name(), "careful"))[:2]
    portraits = [view_player(seat, player) for seat, player in enumerate(seated)]
    streaks = {_("Current streak"): pair.streak, _("Best streak"): pair.best_streak}
    body = [
        h.dl(".figures")[[h.div[h.dt[label], h.dd[wins]] for label, wins in streaks.items()]],
        [h.h4(".caption")[_("Best ranks")], h.ol(".saves")[[h.li[_view_win(game)] for game in pair.best]]]
        if pair.best
        else not pair.wins and h.p(".caption")[_("Find all 16 agents to earn your first rank.")],
    ]
    name = " · ".join([first, second, *pair.people[2:]])
    return view_standing(portraits, name, pair.wins, pair.games, body)


def _view_win(game: Played) -> Node:
    outcome: Outcome = game.outcome
    assert outcome.score
    stars, facts = outcome.score.stars, [tell_score(outcome.score)]
    return view_replay_link(
        game,
        [view_stars(stars), rank_title(stars)],
        [*facts, _("House rules")] if outcome.has_house_rules else facts,
    )


RECORDS = GameRecords(
    read=_read,
    read_deleted=_read_deleted,
    feats=feats,
    tally=_tally,
    view=_view_pair,
    invitation=lambda: _("Finish a game, and your pair’s best ranks and streak will be kept here."),
)
