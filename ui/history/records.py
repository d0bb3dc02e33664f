"""The records: worked out from the saved matches on each visit, and never stored."""

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from typing import Any

import htpy as h
from htpy import Node

from ui.context import Context
from ui.history.ledger import Ledger
from ui.kit import routes
from ui.kit.i18n import _, ngettext
from ui.kit.messages import Handler, Msg, on
from ui.kit.page import Page, lazy
from ui.kit.screen import Screen
from ui.kit.widgets import button, icon, language_switch, link_button, top_bar
from ui.table.contract import load_info, load_ui

_CARDS_AT_ONCE = 9


class Tap(StrEnum):
    MORE = auto()


class Records(Screen):
    def __init__(self, context: Context) -> None:
        self._ledger = Ledger(context.storage, context.ports.clock)
        self._widened: list[str] = []  # a game, for each time that more of its cards were asked for

    def handlers(self) -> Iterable[Handler]:
        return [on(Tap, lambda msg: self._widened.append(msg.arg))]

    def on_leave(self) -> None:
        self._ledger.stop()

    def view(self) -> Page:
        return _view(self._ledger, self._widened)


def _view(ledger: Ledger, widened: list[str]) -> Page:
    if ledger.standings is None:
        body: Node = h.label(".panel.counting")[
            _("Reading the saved games…"), h.progress(value=ledger.done, max=ledger.total)
        ]
    else:
        body = [
            [
                _view_game(game, standings, _CARDS_AT_ONCE * (1 + widened.count(game)))
                for game, standings in ledger.standings.items()
            ],
            _view_small_print(ledger.unreadable),
        ]
    return Page("document records", _("Records"), {"bar": _view_bar(), "body": body})


@lazy
def _view_bar() -> Node:
    return top_bar(_("Records"), None, language_switch())


def _view_game(game: str, standings: Sequence[Any], most: int) -> Node:
    box, part = load_info(game), load_ui(game).records
    hidden = len(standings) - most
    return h.section(".column")[
        h.h2(".row")[icon(box.symbol, "gold"), box.title()],
        h.ol(".standings")[map(part.view, standings[:most])]
        if standings
        else h.div(".no-standings")[
            icon("laurels"), h.p[part.invitation()], link_button(_("New game"), routes.new_game(game), "play")
        ],
        hidden > 0 and button(_("Show more ({count} left)", count=hidden), Msg(Tap.MORE, game)),
    ]


def _view_small_print(unreadable: int) -> Node:
    left_out = ngettext(
        "{count} saved game cannot be opened, and is left out.",
        "{count} saved games cannot be opened, and are left out.",
        unreadable,
    )
    return h.section(".panel.small-print")[
        h.h2[_("What counts")],
        h.ul[
            h.li[_("Games saved in this browser and played to the end. Deleting a game takes it out.")],
            h.li[_("Games ended early, and other people’s, do not count and break no streak.")],
            h.li[_("Of several versions of one game, the first to end counts.")],
            h.li[_("Of a daily mission, the first attempt counts, even if it is deleted. A retry does not.")],
            h.li[_("Players are known by their names. A seat that was handed to a bot does not count.")],
        ],
        unreadable > 0 and h.p(".problem")[icon("triangle-alert"), left_out],
        link_button(_("Saved games"), routes.GAMES, "list"),
    ]
