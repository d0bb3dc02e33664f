"""The parts that every game's cards of records are made of."""

from collections.abc import Iterable

import htpy as h
from htpy import Node

from ui.history.ledger import Ledger
from ui.kit import routes
from ui.kit.dates import format_day
from ui.kit.i18n import _, ngettext
from ui.kit.widgets import icon
from ui.table.contract import Played


def view_standing(avatars: Node, name: str, wins: int, games: int, body: Node) -> Node:
    score = ngettext("Won {wins} of {count} game", "Won {wins} of {count} games", games, wins=wins)
    return h.li(".panel.standing")[
        h.div(".standing-head")[h.span(".faces")[avatars], h.div[h.h3[name], h.p(".caption")[score]]], body
    ]


def view_replay_link(played: Played, title: Node, facts: Iterable[str]) -> Node:
    return h.a(".save", href=routes.replay(played.slot))[
        h.span(".sr-only")[_("Replay")],
        h.span(".save-text")[h.strong[title], h.small[" · ".join([*facts, format_day(played.day)])]],
        icon("play"),
    ]


def view_reading(ledger: Ledger) -> Node:
    progress = h.progress(value=ledger.done, max=ledger.total)
    return h.label(".panel.counting")[_("Reading the saved games…"), progress]
