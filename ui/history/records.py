"""The records: worked out from the saved matches on each visit, and never stored."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import htpy as h
from htpy import Node

from ui import routes
from ui.context import Context
from ui.history.ledger import Ledger
from ui.history.parts import load_records
from ui.i18n import _, ngettext
from ui.page import Msg, Page, Screen, lazy
from ui.registry import load_box
from ui.widgets import button, icon, language_switch, link_button, top_bar

_CARDS_AT_ONCE = 9


@dataclass(frozen=True)
class Model:
    ledger: Ledger
    widened: tuple[str, ...] = ()  # a game, for each time that more of its cards were asked for


def init(context: Context) -> Model:
    return Model(Ledger(context.shelf, context.ports.clock))


def update(model: Model, msg: Msg, _context: Context) -> Model:
    match msg:
        case Msg("more", game):
            return replace(model, widened=(*model.widened, game))
        case Msg("leave"):
            model.ledger.stop()
    return model


def view(model: Model, _context: Context) -> Page:
    ledger = model.ledger
    if ledger.standings is None:
        body: Node = h.label(".panel.counting")[
            _("Reading the saved games…"), h.progress(value=ledger.done, max=ledger.total)
        ]
    else:
        body = [
            [
                _view_game(game, standings, _CARDS_AT_ONCE * (1 + model.widened.count(game)))
                for game, standings in ledger.standings.items()
            ],
            _view_small_print(ledger.unreadable),
        ]
    return Page("document records", _("Records"), {"bar": _view_bar(), "body": body})


@lazy
def _view_bar() -> Node:
    return top_bar(_("Records"), None, language_switch())


def _view_game(game: str, standings: Sequence[Any], most: int) -> Node:
    box, part = load_box(game), load_records(game)
    hidden = len(standings) - most
    return h.section(".column")[
        h.h2(".row")[icon(box.symbol, "gold"), box.title()],
        h.ol(".standings")[map(part.view, standings[:most])]
        if standings
        else h.div(".no-standings")[
            icon("laurels"), h.p[part.invitation()], link_button(_("New game"), routes.new_game(game), "play")
        ],
        hidden > 0 and button(_("Show more ({count} left)", count=hidden), Msg("more", game)),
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


SCREEN = Screen(init, update, view)
