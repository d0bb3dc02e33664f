"""What a phone shows when it is not showing a game."""

import htpy as h
from htpy import Node

from ui.i18n import _
from ui.page import Page
from ui.play.bar import phone_bar
from ui.widgets import cover_card, icon, language_switch, top_bar


def card_page(name: str, symbol: str | None, heading: str, *content: Node) -> Page:
    """Being named "play" keeps the screen awake."""
    bar = phone_bar(_("Hanpan"), _("Experimental"), language_switch())
    return Page(
        f"play cover phone {name}", _("Hanpan"), {"bar": bar, "cover": _view_card(symbol, heading, content)}
    )


def unpaired_page(symbol: str, heading: str, cause: str) -> Page:
    advice = _("To pair again, choose “Use my phone” in the tablet’s menu, and scan its new code.")
    card = _view_card(symbol, heading, [h.p(role="alert")[cause], h.p[advice]])
    return Page(
        "cover unpaired", _("Hanpan"), {"bar": top_bar(_("Hanpan"), None, language_switch()), "cover": card}
    )


def _view_card(symbol: str | None, heading: str, content: Node) -> Node:
    return cover_card(symbol and icon(symbol), heading, content)
