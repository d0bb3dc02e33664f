"""The items that the menus and endings of several ways of playing share."""

from collections.abc import Callable
from enum import StrEnum, auto

import htpy as h
from htpy import Node

from ui.kit import routes
from ui.kit.i18n import _
from ui.kit.messages import Handler, Msg, on
from ui.kit.overlay import Overlay
from ui.kit.question import Yes, confirm
from ui.kit.widgets import button, icon, link_button
from ui.table.taps import ShareTap


class Tap(StrEnum):
    ASK_TO_END = auto()


def ending_handler(overlay: Overlay, end_early: Callable[[], None]) -> Handler:
    def ask(_msg: Msg[Tap]) -> None:
        text = _("Nobody wins, and every secret is shown. This cannot be undone.")
        confirm(overlay, _("End this game early?"), text, Yes(_("End it and show the secrets"), end_early))

    return on(Tap, ask)


def view_end_button() -> Node:
    return button(_("End this game early"), Msg(Tap.ASK_TO_END), symbol="flag")


def view_replay_button(slot: str) -> Node:
    return link_button(_("Replay"), routes.replay(slot), "history")


def view_share_button() -> Node:
    return button(_("Share"), Msg(ShareTap.SHARE), symbol="share-2")


def view_awaited(symbol: str, text: str) -> Node:
    """Draw a line that says whom the match waits for."""
    return h.p(".status.awaited")[icon(symbol), text]
