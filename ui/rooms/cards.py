"""What a phone shows when it is not showing a game."""

import htpy as h
from htpy import Node

from ui.kit.i18n import _
from ui.kit.page import Page
from ui.kit.widgets import cover_card, icon, language_switch, plain_page, titles_and_tools


def card_page(name: str, symbol: str | None, heading: str, *content: Node) -> Page:
    bar = titles_and_tools(_("Hanpan"), _("Experimental"), language_switch())
    regions = {"bar": bar, "cover": _view_card(symbol, heading, content)}
    return Page(f"play cover phone {name}", _("Hanpan"), regions, has_sound=True, keeps_awake=True)


def unpaired_page(symbol: str, heading: str, cause: str) -> Page:
    advice = _("To pair again, choose “Use my phone” in the tablet’s menu, and scan its new code.")
    card = _view_card(symbol, heading, [h.p(role="alert")[cause], h.p[advice]])
    return plain_page("cover unpaired", _("Hanpan"), cover=card)


def _view_card(symbol: str | None, heading: str, content: Node) -> Node:
    return cover_card(symbol and icon(symbol), heading, content)
