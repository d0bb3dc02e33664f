"""The records of Four Towers: each person's wins by position."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node

from game.faces import FACES
from game.protocol import Face
from game.text import fold
from game.towers.deal import deal
from game.towers.model import Role
from ui.history.standings import view_replay_link, view_standing
from ui.kit.faces import view_face
from ui.kit.i18n import _
from ui.store.saves import Save
from ui.table.contract import GameRecords, Played
from ui.towers.awards import feats
from ui.towers.pieces import view_role
from ui.towers.terms import ROLES


class Appearance(NamedTuple):
    """One person in one game."""

    name: str
    face: Face
    role: Role
    has_won: bool
    round: int  # in which the game ended


class Career(NamedTuple):
    name: str
    face: Face
    games: Counter[Role]
    wins: Counter[Role]
    quickest: Played | None


def _read(save: Save) -> tuple[Appearance, ...]:
    """Read each player's part from the deal and the header, so that nothing is replayed."""
    record, summary = save.record, save.header.summary
    roles = deal(record.rules, record.setup, record.seed, len(record.players)).roles
    return tuple(
        Appearance(
            player.name, player.face or FACES[0], roles[seat], seat in summary.winners, summary.progress
        )
        for seat, player in enumerate(record.players)
        if not player.bot
    )


def _tally(played: Sequence[Played]) -> list[Career]:
    """Sum up each person's games, with most wins first, and then fewest games."""
    by_name: dict[str, list[Played]] = defaultdict(list)
    for game in played:
        for part in game.outcome:
            by_name[fold(part.name)].append(game._replace(outcome=part))
    return sorted(map(_sum_up, by_name.values()), key=lambda one: (-one.wins.total(), one.games.total()))


def _sum_up(games: Sequence[Played]) -> Career:
    wins = [game for game in reversed(games) if game.outcome.has_won]
    return Career(
        games[-1].outcome.name,
        games[-1].outcome.face,
        Counter(game.outcome.role for game in games),
        Counter(game.outcome.role for game in wins),
        min(wins, key=lambda game: game.outcome.round, default=None),
    )


def _view_career(career: Career) -> Node:
    most = max(career.games.values())
    chart = h.table(".chart")[
        h.caption[h.span[_("Position")], " ", h.span[_("Won / played")]],
        h.tbody[[_view_row(role, career.wins[role], career.games[role], most) for role in ROLES]],
    ]
    body = [chart, career.quickest and _view_quickest(career.quickest)]
    return view_standing(view_face(career.face), career.name, career.wins.total(), career.games.total(), body)


def _view_row(role: Role, wins: int, games: int, most: int) -> Node:
    """Draw a position's games as an outline that its wins fill, beside the figures."""
    bar = h.svg(aria_hidden="true")[
        [
            h.rect(class_=kind, width=f"{count / most:.1%}", height="100%", rx=3)
            for kind, count in (("all-games", games), ("wins", wins))
        ]
    ]
    return h.tr(class_=[role, {"never": not games}])[
        h.th(scope="row")[h.span(".row")[view_role(role), ROLES[role].name]],
        h.td[h.span(".row")[bar, h.span[h.b[wins], f" / {games}"]]],
    ]


def _view_quickest(game: Played) -> Node:
    part: Appearance = game.outcome
    return view_replay_link(
        game, _("Quickest win"), [ROLES[part.role].name, _("Round {number}", number=part.round)]
    )


RECORDS = GameRecords(
    read=_read,
    feats=feats,
    tally=_tally,
    view=_view_career,
    invitation=lambda: _("Finish a game, and everyone’s wins will be charted here, position by position."),
)
