"""The way out of KakaoTalk's own browser, which keeps its storage apart."""

from urllib.parse import quote

import htpy as h
from htpy import Node

from ui.context import Context
from ui.kit.i18n import _
from ui.kit.widgets import link_button


def view_way_out(context: Context, fragment: str) -> Node:
    """Offer to open an address in the device's real browser."""
    url = quote(context.ports.address.site() + fragment, safe="")
    return [
        link_button(_("Open in my browser"), f"kakaotalk://web/openExternal?url={url}", "external-link"),
        h.small(".muted")[_("KakaoTalk keeps its saved games apart from your browser’s. Either will do.")],
    ]
