"""The tablet's list of who plays where, from which a seat moves to a phone or back."""

import htpy as h
from htpy import Node

from ui.kit.i18n import _
from ui.kit.messages import Msg
from ui.kit.page import Sheet
from ui.kit.widgets import button, icon
from ui.rooms.pairing_sheet import PairingSheet
from ui.rooms.room import Room
from ui.table import leaving
from ui.table.hosted import HostedTable
from ui.table.log import ON_TABLET
from ui.table.names import name_of
from ui.table.table import Table
from ui.table.taps import RoomTap


def update(msg: Msg[RoomTap], table: HostedTable) -> None:
    context = table.context
    if table.public_view.result:
        context.overlay.close()
        return
    table.conceal()  # the tablet is about to face the room
    match msg.name:
        case RoomTap.PHONES:
            context.overlay.show(lambda: _view(table))
        case RoomTap.PHONE_PAIR:
            context.overlay.open(PairingSheet(table, int(msg.arg)))
        case RoomTap.PHONE_RELEASE:
            seat = int(msg.arg)
            table.note("looked", seat, ON_TABLET)
            context.kept(Room).release(table.host, seat)
            table.reopen()
            context.notify(_("{name} plays on the tablet again.", name=name_of(table.public_view, seat)))


def _view(table: Table) -> Sheet:
    body = h.div(".column")[
        h.p[_("Keep your secrets on your own phone, and leave the tablet in the middle.")],
        h.ul(".roster")[[_view_seat(table, seat) for seat in sorted(table.local_seats + table.remote_seats)]],
        h.p(".caption")[
            h.span(".tag")[_("Experimental")],
            " ",
            _(
                "Every device must be on one Wi-Fi network, and a phone needs the internet once, to load "
                "Hanpan. This has not been tried on real phones."
            ),
        ],
    ]
    return Sheet(_("Use my phone"), body)


def _view_seat(table: Table, seat: int) -> Node:
    pair, release = (
        Msg(RoomTap.PHONE_PAIR, str(seat)),
        button(_("To the tablet"), Msg(RoomTap.PHONE_RELEASE, str(seat))),
    )
    to_bot = button(_("To a bot"), Msg(leaving.Tap.ASK_TO_HAND_OVER, str(seat)))
    if seat in table.away_seats:
        symbol, where, buttons = "wifi-off", _("Phone away"), [button(_("Pair again"), pair), release, to_bot]
    elif seat in table.remote_seats:
        symbol, where, buttons = "smartphone", _("On a phone"), [release]
    else:
        symbol, where, buttons = (
            "tablet",
            _("On the tablet"),
            [button(_("Pair a phone"), pair, symbol="qr-code")],
        )
    name = name_of(table.public_view, seat)
    return h.li(class_=symbol)[
        icon(symbol),
        h.p[h.strong(".clip")[name], h.small[where]],
        h.div(".wrap", role="group", aria_label=name)[buttons],
    ]
