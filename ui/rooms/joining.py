"""The screen at a pairing link: the phone answers the tablet's offer, and then becomes a guest."""

from collections.abc import Iterable
from enum import StrEnum, auto

import htpy as h

from game.link import PairingLink
from ui.context import Context
from ui.kit.channel import Channel
from ui.kit.i18n import _
from ui.kit.messages import Handler, Msg, on
from ui.kit.page import Page
from ui.kit.screen import Screen, StillScreen
from ui.kit.widgets import button
from ui.rooms.cards import card_page, unpaired_page
from ui.rooms.guest_client import GuestClient
from ui.rooms.handshake import Handshake
from ui.sharing.offer import LinkSheet, Wording


class Tap(StrEnum):
    AS_TEXT = auto()


def open_pairing_link(link: PairingLink, context: Context) -> Screen:
    return StillScreen(_view_answer) if link.is_answer else _Joining(link, context)


class _Joining(Screen):
    """Once the connection is open, it passes everything on to the guest's own screen."""

    def __init__(self, offer: PairingLink, context: Context) -> None:
        self._context = context
        self._handshake = Handshake(context, offer, self._on_open)
        self._screen: Screen = StillScreen(lambda: _view_handshake(self._handshake))

    def _on_open(self, channel: Channel) -> None:
        self._context.overlay.wipe()
        address = self._context.ports.address
        address.change(address.fragment(), replace=False)  # so that Back stays in the app, which can undo it
        self._screen = GuestClient(self._context, channel)

    def handlers(self) -> Iterable[Handler]:
        return [on(Tap, self._offer_as_text), *self._screen.handlers()]

    def _offer_as_text(self, _msg: Msg[Tap]) -> None:
        advice = _("Send this to the tablet. There, choose “Without the camera”, and paste it.")
        wording = Wording(_("This phone’s code"), advice, _("This phone’s code"))
        self._context.overlay.open(LinkSheet(self._context, wording, self._handshake.url))

    def on_conceal(self) -> None:
        self._screen.on_conceal()

    def on_release(self) -> None:
        self._screen.on_release()

    def on_leave(self) -> None:
        self._handshake.cancel()
        self._screen.on_leave()

    def view(self) -> Page:
        return self._screen.view()


def _view_handshake(handshake: Handshake) -> Page:
    if handshake.failure:
        return unpaired_page("wifi-off", _("Could not pair"), handshake.failure)
    return card_page(
        "answering",
        None,
        _("Show this to the tablet"),
        handshake.qr.view() if handshake.qr else h.p(".qr.empty", role="status")[_("Drawing the code…")],
        h.p[_("Hold it a hand’s length from the tablet’s camera. Both must be on the same Wi-Fi.")],
        button(_("Without the camera"), Msg(Tap.AS_TEXT), symbol="send", enabled=bool(handshake.url)),
    )


def _view_answer() -> Page:
    """A phone's own address after a reload, or its code tapped in a chat."""
    cause = _(
        "Reloading ends a pairing, but your seat is safe on the tablet. If this link came from another "
        "phone, paste it on the tablet."
    )
    return unpaired_page("smartphone", _("Not paired"), cause)
