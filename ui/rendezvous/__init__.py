"""The screens of Rendezvous."""

import htpy as h
from htpy import Node

from ui.context import Context
from ui.kit.i18n import _
from ui.kit.screen import Screen
from ui.kit.widgets import icon
from ui.rendezvous.daily.tile import name_save, view_tile
from ui.table.contract import GameInfo, GameUI


def _view_art() -> Node:
    return [
        h.span(".lid-card.red")[icon("spy")],
        h.span(".lid-card.black")[icon("cowled")],
        h.span(".lid-card.blue")[icon("spy")],
    ]


def _load_ui() -> GameUI:
    from ui.rendezvous.screens import UI

    return UI


def _open_cardboard(context: Context) -> Screen:
    from ui.rendezvous.cardboard import Cardboard

    return Cardboard(context)


INFO = GameInfo(
    title=lambda: _("Rendezvous"),
    blurb=lambda: _("Two rival spymasters, one common enemy. Find each other’s agents with one-word clues."),
    players=lambda: _("Co-op word game"),
    credit=lambda: _("Designed by honeybee in 2016, as a two-player variant of Vlaada Chvátil’s Codenames."),
    art=_view_art,
    symbol="spy",
    progress=lambda found, agents: _("{found} of {agents} agents", found=found, agents=agents),
    load_ui=_load_ui,
    outcome=lambda is_won: _("Contact made!") if is_won else _("No contact made"),
    ways=lambda: {
        "alone": _("You and a computer partner · 20 min"),
        "together": _("2 players, or up to 8 in two sides · 20 min"),
        "apart": _("2 or more players · 20 min"),
    },
    plays_by_link=True,
    open_cardboard=_open_cardboard,
    tile=view_tile,
    name_save=name_save,
    words_in_a_deal=50,
)
