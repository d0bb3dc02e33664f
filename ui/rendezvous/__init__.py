"""The screens of Rendezvous."""

import htpy as h
from htpy import Node

from ui.context import Context
from ui.kit import routes
from ui.kit.i18n import _
from ui.kit.screen import Screen
from ui.kit.widgets import icon, link_button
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


def _open_daily(context: Context) -> Screen:
    from ui.rendezvous.daily import open_todays

    return open_todays(context)


def _open_two_keys(context: Context) -> Screen:
    from ui.rendezvous.two_keys import TwoKeys

    return TwoKeys(context)


INFO = GameInfo(
    title=lambda: _("Rendezvous"),
    blurb=lambda: _("Two rival spymasters, one common enemy. Find each other’s agents with one-word clues."),
    players=lambda: _("1–2 players · cooperative · 20 min"),
    credit=lambda: _("Designed by honeybee in 2016, as a two-player variant of Vlaada Chvátil’s Codenames."),
    art=_view_art,
    symbol="spy",
    progress=lambda found, agents: _("{found} of {agents} agents", found=found, agents=agents),
    load_ui=_load_ui,
    outcome=lambda is_won: _("Contact made!") if is_won else _("No contact made"),
    links=lambda: link_button(_("Daily mission"), routes.DAILY, "calendar"),
    routes={"daily": _open_daily, "keys": _open_two_keys},
    words_in_a_deal=50,
)
