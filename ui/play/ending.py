"""The buttons under every game's ending."""

import htpy as h
from htpy import Node

from ui import routes
from ui.i18n import _
from ui.page import Msg, Sheet
from ui.play.any_table import AnyTable
from ui.play.names import name_of
from ui.play.rematch import next_rematch
from ui.play.table import Table
from ui.play.waiting import view_awaited
from ui.widgets import button, icon, link_button


def replay_button(table: Table) -> Node:
    return link_button(_("Replay"), routes.replay(table.slot), "history")


def ending_actions(table: AnyTable) -> Node:
    if not isinstance(table, Table):
        return view_awaited("tablet", _("For a rematch, use the tablet. This phone stays paired."))
    is_unsent = table.is_by_link and table.own_seat is not None and not table.is_sent
    is_guest = table.is_by_link and table.own_seat not in (None, 0)  # or both would start one
    next_game = None if is_unsent else _game_under_way(table)
    return [
        h.a(".button.main", href=routes.play(next_game))[_("Go to your current game"), icon("arrow-right")]
        if next_game
        else button(
            _("Rematch"),
            Msg("ask_to_rematch" if is_unsent else "rematch"),
            kind="plain" if is_unsent or is_guest else "main",
            note=_who_starts(table),
            symbol="refresh-cw",
            enabled=table.is_ready,
        ),
        replay_button(table),
        button(
            _("Send the result"),
            Msg("send"),
            kind="main",
            note=_("Not sent yet"),
            symbol="send",
            enabled=table.is_ready,
        )
        if is_unsent
        else button(_("Share"), Msg("share"), symbol="share-2"),
        is_guest
        and not (is_unsent or next_game)
        and button(_("Paste a rematch link"), Msg("ask_for_link", "clipboard"), kind="main", symbol="link"),
    ]


def _who_starts(table: Table) -> str | None:
    if not table.is_by_link or table.own_seat is None:
        return None
    if table.own_seat == 0:
        return _("You start it and send the link")
    return _("Or wait for {name} to start it", name=name_of(table.public_view, 0))


def _game_under_way(table: Table) -> str | None:
    """By link, a result may be opened after the same two have begun again."""
    if not table.is_by_link or table.own_seat is None:
        return None
    slot = next_rematch(table.context.saves, table.slot)
    return slot if table.context.saves.header(slot) else None


def view_unsent_result(table: Table) -> Sheet:
    partner = name_of(table.public_view, 0 if table.own_seat else 1)
    body = h.div(".column")[
        h.p[_("{name} is still waiting to hear how this game ended.", name=partner)],
        button(_("Send the result"), Msg("send"), kind="main", symbol="send", enabled=table.is_ready),
        button(_("Rematch without sending it"), Msg("rematch"), enabled=table.is_ready),
    ]
    return Sheet(_("Send the result first?"), body)
