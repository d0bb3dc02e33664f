"""The items that the menus and endings of several ways of playing share."""

from collections.abc import Callable
from enum import StrEnum, auto

import htpy as h
from htpy import Node

from ui.kit import routes
from ui.kit.i18n import _
from ui.kit.messages import Handler, Msg, on
from ui.kit.page import Sheet
from ui.kit.widgets import button, icon, link_button
from ui.table.cover import view_question
from ui.table.preferences import view_preferences
from ui.table.table import Table
from ui.table.taps import ShareTap


class Tap(StrEnum):
    ASK_TO_END = auto()
    END_EARLY = auto()


def ending_handler(table: Table, end_early: Callable[[], None]) -> Handler:
    def view() -> Sheet:
        text = _("Nobody wins, and every secret is shown. This cannot be undone.")
        yes = _("End it and show the secrets")
        return view_question(table, _("End this game early?"), text, yes, Msg(Tap.END_EARLY))

    def update(msg: Msg[Tap]) -> None:
        match msg.name:
            case Tap.ASK_TO_END:
                table.ask(view)
            case Tap.END_EARLY:
                end_early()

    return on(Tap, update)


def view_end_button() -> Node:
    return button(_("End this game early"), Msg(Tap.ASK_TO_END), symbol="flag")


def view_common_items(table: Table, slot: str) -> Node:
    view = table.public_view
    return [
        not view.result
        and view.index > 0
        and link_button(_("Replay so far"), routes.replay(slot), "history"),
        view.result is not None and link_button(_("Tonight’s scoreboard"), routes.TONIGHT, "trophy"),
        view_preferences(table.context, has_bots=any(player.bot for player in view.players)),
    ]


def view_replay_button(slot: str) -> Node:
    return link_button(_("Replay"), routes.replay(slot), "history")


def view_share_button() -> Node:
    return button(_("Share"), Msg(ShareTap.SHARE), symbol="share-2")


def view_awaited(symbol: str, text: str) -> Node:
    """Draw a line that says whom the match waits for."""
    return h.p(".status.awaited")[icon(symbol), text]
