"""The screen at a pairing link: the phone answers the tablet's offer, and then becomes a hand."""

from typing import Any

import htpy as h

from game.link import PairingLink
from ui.context import Context
from ui.i18n import _
from ui.links.offer import LinkSheet
from ui.page import Msg, Page, Screen, still_screen
from ui.phones.cards import card_page, unpaired_page
from ui.phones.hand import Hand
from ui.phones.handshake import Handshake
from ui.phones.ports import Wire
from ui.widgets import button


class Model:
    def __init__(self, offer: PairingLink, context: Context) -> None:
        self._context = context
        self.hand: Hand | None = None
        self.handshake = Handshake(context, offer, self._on_open)

    def _on_open(self, wire: Wire) -> None:
        self._context.wipe()
        address = self._context.ports.address
        address.change(address.fragment(), replace=False)  # so that Back stays in the app, which can undo it
        self.hand = Hand(self._context, wire)


def joining_screen(link: PairingLink) -> Screen[Any, Context]:
    if link.is_answer:
        return still_screen(_view_answer)
    return Screen(lambda context: Model(link, context), update, view)


def update(model: Model, msg: Msg, context: Context) -> Model:
    if model.hand:
        model.hand.update(msg)
    elif msg.name == "leave":
        model.handshake.cancel()
    elif msg.name == "as_text":
        advice = _("Send this to the tablet. There, choose “Without the camera”, and paste it.")
        context.sheet = LinkSheet(
            context, _("This phone’s code"), advice, _("This phone’s code"), model.handshake.url
        )
    return model


def view(model: Model, _context: Context) -> Page:
    handshake = model.handshake
    if model.hand:
        return model.hand.view()
    if handshake.failure:
        return unpaired_page("wifi-off", _("Could not pair"), handshake.failure)
    return card_page(
        "answering",
        None,
        _("Show this to the tablet"),
        handshake.qr.view() if handshake.qr else h.p(".qr.empty", role="status")[_("Drawing the code…")],
        h.p[_("Hold it a hand’s length from the tablet’s camera. Both must be on the same Wi-Fi.")],
        button(_("Without the camera"), Msg("as_text"), symbol="send", enabled=bool(handshake.url)),
    )


def _view_answer(_context: Context) -> Page:
    """A phone's own address after a reload, or its code tapped in a chat."""
    cause = _(
        "Reloading ends a pairing, but your seat is safe on the tablet. If this link came from another "
        "phone, paste it on the tablet."
    )
    return unpaired_page("smartphone", _("Not paired"), cause)
