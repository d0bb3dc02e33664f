"""The tablet's list of who plays where, from which a seat moves to a phone or back."""

import htpy as h
from htpy import Node

from ui import routes
from ui.i18n import _
from ui.page import Msg, Sheet
from ui.phones.pairing import PairingSheet
from ui.phones.pairings import pairings_of
from ui.play.host import Host
from ui.play.log import ON_TABLET
from ui.play.names import name_of
from ui.play.table import Table
from ui.widgets import button, icon


def update(msg: Msg, host: Host, table: Table) -> None:
    context = table.context
    if table.public_view.result:
        context.sheet = None
        return
    table.conceal()  # the tablet is about to face the room
    match msg:
        case Msg("phone_pair", seat):
            context.sheet = PairingSheet(host, table, int(seat))
        case Msg("phone_release", seat):
            table.note("looked", int(seat), ON_TABLET)
            pairings_of(context).release(host, int(seat))
            context.go(routes.play(host.slot), replace=True)
            context.notify(_("{name} plays on the tablet again.", name=name_of(table.public_view, int(seat))))
        case _:
            context.sheet = lambda: _view(table)


def _view(table: Table) -> Sheet:
    body = h.div(".column")[
        h.p[_("Keep your secrets on your own phone, and leave the tablet in the middle.")],
        h.ul(".roster")[[_view_seat(table, seat) for seat in sorted(table.local_seats + table.phone_seats)]],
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
    pair, release = Msg("phone_pair", str(seat)), button(_("To the tablet"), Msg("phone_release", str(seat)))
    to_bot = button(_("To a bot"), Msg("ask_to_hand_over", str(seat)))
    if seat in table.away_seats:
        symbol, where, buttons = "wifi-off", _("Phone away"), [button(_("Pair again"), pair), release, to_bot]
    elif seat in table.phone_seats:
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
