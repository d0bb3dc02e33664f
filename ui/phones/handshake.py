"""One try at a connection, from either end: it makes a code, and then it opens or says why not."""

from collections.abc import Callable
from typing import Literal

from game.link import PairingLink
from game.link.codes import UnfitError
from game.link.pairing import TICKETS
from ui.context import Context
from ui.i18n import _, later
from ui.links.offer import QrCode
from ui.links.opening import write_link
from ui.phones.ports import Signal, Wire
from ui.phones.sdp import description_from, link_from

Stage = Literal["preparing", "showing", "connecting", "open", "failed"]

_CONNECT_MILLISECONDS = 15_000
_SHOW_MILLISECONDS = 180_000
_UNSUPPORTED = later("This browser cannot connect to another device. Use Safari or Chrome.")
_NO_NETWORK = later("This device is on no network. Join the Wi-Fi and try again.")
_UNREAD = later("The tablet did not read this code in time, or cannot reach this phone.")
_NO_ROUTE = later(
    "The phone and the tablet could not reach each other. Both must be on the same Wi-Fi. "
    "Guest networks, a VPN or a player’s own hotspot often get in the way."
)


class Handshake:
    def __init__(self, context: Context, offer: PairingLink | None, on_open: Callable[[Wire], None]) -> None:
        self._context, self._on_open, self._is_answer = context, on_open, offer is not None
        self.ticket = offer.ticket if offer else int.from_bytes(context.ports.random_bytes(4)) % TICKETS
        self.stage: Stage = "preparing"
        self.url = ""
        self.qr: QrCode | None = None
        self._cause = ""
        self._wire: Wire | None = None
        nearby = context.ports.nearby()
        if nearby.can_connect():
            self._wire = nearby.connect(description_from(offer) if offer else None, self._on_signal)
            self._allow(_CONNECT_MILLISECONDS, _NO_NETWORK)
        else:
            self._fail(_UNSUPPORTED)

    @property
    def failure(self) -> str | None:
        return _(self._cause) if self.stage == "failed" else None

    def accept(self, answer: PairingLink) -> bool:
        """Take the answer to this very offer, once."""
        if not (self._wire and self.stage == "showing" and answer.ticket == self.ticket):
            return False
        self.stage = "connecting"
        self._wire.accept(description_from(answer))
        self._allow(_CONNECT_MILLISECONDS, _NO_ROUTE)
        return True

    def cancel(self) -> None:
        """A wire that has opened is no longer ours to close."""
        if self._wire:
            self._wire.close()
        self._wire = None

    def _on_signal(self, signal: Signal) -> None:
        if signal.kind == "described":
            self._show(link_from(signal.text, self.ticket, is_answer=self._is_answer))
        elif signal.kind == "open" and self._wire:
            wire, self._wire, self.stage = self._wire, None, "open"
            self._on_open(wire)
        elif signal.kind == "closed":
            self._fail(_UNSUPPORTED if self.stage == "preparing" else _NO_ROUTE)

    def _show(self, link: PairingLink) -> None:
        ports = self._context.ports
        if not (link.addresses or link.is_answer):
            self._fail(_NO_NETWORK)
            return
        try:
            fragment = write_link(link, ports.read_asset)
        except UnfitError:
            self._fail(_UNSUPPORTED)
            return
        self.stage, self.url = "showing", ports.address.site() + fragment
        # Only our own scanner reads an answer, and a coarser code is easier on a tablet's front camera.
        self.qr = QrCode(self._context, fragment if link.is_answer else self.url)
        if link.is_answer:
            # An offer works once, so a reload must not answer it again.
            ports.address.change(fragment, replace=True)
            self._allow(_SHOW_MILLISECONDS, _UNREAD)

    def _allow(self, milliseconds: int, cause: str) -> None:
        stage = self.stage

        def expire() -> None:
            if self._wire and self.stage == stage:
                self._fail(cause)

        self._context.ports.clock.after(milliseconds, expire)

    def _fail(self, cause: str) -> None:
        self.cancel()
        self.stage, self._cause = "failed", cause
