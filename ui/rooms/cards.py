"""The pages of a room that hold one card."""

import htpy as h
from htpy import Node

from ui.kit.i18n import _
from ui.kit.page import Page
from ui.kit.widgets import cover_card, icon, language_switch, plain_page, titles_and_tools


def card_page(name: str, symbol: str | None, heading: str, *content: Node) -> Page:
    """Draw a card from which a slip of the thumb cannot lead away."""
    bar = titles_and_tools(_("Hanpan"), None, language_switch())
    regions = {"bar": bar, "cover": cover_card(symbol and icon(symbol), heading, content)}
    return Page(f"play cover phone {name}", _("Hanpan"), regions, has_sound=True, keeps_awake=True)


def notice_page(name: str, symbol: str, heading: str, *content: Node) -> Page:
    """Draw a card under a bar that leads home."""
    return plain_page(f"cover {name}", _("Hanpan"), cover=cover_card(icon(symbol), heading, content))


def unpaired_page(symbol: str, heading: str, cause: str) -> Page:
    advice = _("To pair again, ask the host to choose “Pair without internet”, and scan the new code.")
    return notice_page("unpaired", symbol, heading, h.p(role="alert")[cause], h.p[advice])


def broken_pairing_page() -> Page:
    cause = _("The host’s page was reloaded or closed, or a device slept or left the Wi-Fi.")
    return unpaired_page("wifi-off", _("No longer paired"), cause)
