"""What a device offers while the move is at the other end of a link or on a phone."""

import htpy as h
from htpy import Node

from ui.i18n import _
from ui.page import Msg
from ui.play.any_table import AnyTable
from ui.play.names import name_of
from ui.play.table import Table
from ui.widgets import button, icon


def send_button(table: Table) -> Node:
    """The end of a turn in play by link."""
    name = name_of(table.public_view, table.public_view.waiting[0])
    if table.own_seat is None:
        return [
            h.p(".status")[_("Waiting for {name}. You are only watching.", name=name)],
            button(_("I am {name}", name=name), Msg("ask_for_seat", str(table.public_view.waiting[0]))),
        ]
    if table.is_sent:
        return [
            button(_("Send again"), Msg("send"), symbol="send"),
            button(
                _("Paste {name}’s reply", name=name),
                Msg("ask_for_link", "clipboard"),
                kind="main",
                symbol="link",
            ),
        ]
    label = _("Send to {name}", name=name)
    return button(
        label, Msg("send"), kind="main", note=_("Not sent yet"), symbol="send", enabled=table.is_ready
    )


def view_wait_by_phone(table: AnyTable) -> Node:
    """On a phone that has no move to make, or on the tablet while a phone is first in line. Else None."""
    seat = table.public_view.waiting[0]
    name = name_of(table.public_view, seat)
    if table.is_answer_held:
        return view_awaited("check", _("Sent. It counts when your turn in line comes."))
    if table.is_phone:
        return view_awaited("users", _("Waiting for {name}.", name=name))
    if seat not in table.away_seats:
        is_on_phone = seat in table.phone_seats
        return (
            view_awaited("smartphone", _("Waiting for {name}’s phone.", name=name)) if is_on_phone else None
        )
    return [
        button(_("Pair again"), Msg("phone_pair", str(seat)), symbol="qr-code", enabled=table.is_ready),
        button(
            _("Play on the tablet"),
            Msg("phone_release", str(seat)),
            kind="main",
            note=_("{name}’s phone is away.", name=name),
            enabled=table.is_ready,
        ),
    ]


def view_awaited(symbol: str, text: str) -> Node:
    return h.p(".status.awaited")[icon(symbol), text]
