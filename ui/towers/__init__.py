"""The screens of Four Towers."""

from htpy import Node

from ui.i18n import _
from ui.registry import Box
from ui.widgets import icon


def _view_art() -> Node:
    return [icon("tower-fall", "lid-tower"), *[icon("white-tower", "lid-tower")] * 3]


BOX = Box(
    title=lambda: _("Four Towers"),
    blurb=lambda: _("Topple the towers, guard them, or hunt in their shadow. Who is on your side?"),
    players=lambda: _("4–8 players or bots · hidden roles"),
    credit=lambda: _("Designed by the blogger screat100, as a fan game inspired by Neople’s Cyphers."),
    art=_view_art,
    symbol="white-tower",
    progress=lambda round_, _rounds: _("Round {number}", number=round_),
)
