"""The buttons under every game's ending."""

import htpy as h
from htpy import Node

from ui import routes
from ui.i18n import _
from ui.page import Msg, Sheet
from ui.play.any_table import AnyTable
from ui.play.names import name_of
from ui.play.table import Table
from ui.play.waiting import view_awaited
from ui.widgets import button, link_button


def replay_button(table: Table) -> Node:
    return link_button(_("Replay"), routes.replay(table.slot), "history")


def ending_actions(table: AnyTable) -> Node:
    if not isinstance(table, Table):
        return view_awaited("tablet", _("For a rematch, use the tablet. This phone stays paired."))
    is_unsent = table.is_by_link and table.own_seat is not None and not table.is_sent
    is_guest = table.is_by_link and table.own_seat not in (None, 0)  # or both would start one
    return [
        button(
            _("Rematch"),
            Msg("ask_to_rematch" if is_unsent else "rematch"),
            kind="plain" if is_unsent or is_guest else "main",
            note=_("Only one of you starts it") if table.is_by_link and table.own_seat is not None else None,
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
    ]


def view_unsent_result(table: Table) -> Sheet:
    partner = name_of(table.public_view, 0 if table.own_seat else 1)
    body = h.div(".column")[
        h.p[_("{name} is still waiting to hear how this game ended.", name=partner)],
        button(_("Send the result"), Msg("send"), kind="main", symbol="send", enabled=table.is_ready),
        button(_("Rematch without sending it"), Msg("rematch"), enabled=table.is_ready),
    ]
    return Sheet(_("Send the result first?"), body)
