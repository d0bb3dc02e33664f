"""The screens of Four Towers."""

from htpy import Node

from ui.context import Context
from ui.kit.i18n import _
from ui.kit.screen import Screen
from ui.kit.widgets import icon
from ui.table.contract import GameInfo, GameUI


def _view_art() -> Node:
    return [icon("tower-fall", "lid-tower"), *[icon("white-tower", "lid-tower")] * 3]


def _load_ui() -> GameUI:
    from ui.towers.screens import UI

    return UI


def _open_cardboard(context: Context) -> Screen:
    from ui.towers.cardboard import Cardboard

    return Cardboard(context)


INFO = GameInfo(
    title=lambda: _("Four Towers"),
    blurb=lambda: _("Topple the towers, guard them, or hunt in their shadow. Who is on your side?"),
    players=lambda: _("Secret-identity card game"),
    credit=lambda: _("Designed by the blogger screat100, as a fan game inspired by Neople’s Cyphers."),
    art=_view_art,
    symbol="white-tower",
    progress=lambda round_, _rounds: _("Round {number}", number=round_),
    load_ui=_load_ui,
    ways=lambda: {
        "alone": _("You and a table of bots"),
        "together": _("4–8 players · bots fill empty seats"),
        "apart": _("4–8 players · bots fill empty seats"),
    },
    open_cardboard=_open_cardboard,
)
