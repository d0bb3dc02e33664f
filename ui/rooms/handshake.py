"""One try at a connection, from either end: it makes a code, and then it opens or says why not."""

from collections.abc import Callable
from typing import Literal

from game.link import PairingLink
from game.link.codes import UnfitError
from game.link.pairing import TICKETS
from ui.context import Context
from ui.kit.channel import Channel
from ui.kit.i18n import N_, _
from ui.kit.nearby import Progress, Wire
from ui.kit.timer import Timer
from ui.rooms.sdp import description_from, link_from
from ui.sharing.offer import QrCode
from ui.sharing.opening import write_link

Stage = Literal["preparing", "showing", "connecting", "open", "failed"]

_CONNECT_MILLISECONDS = 15_000
_SHOW_MILLISECONDS = 180_000
_UNSUPPORTED = N_("This browser cannot connect to another device. Use Safari or Chrome.")
_NO_NETWORK = N_("This device is on no network. Join the Wi-Fi and try again.")
_UNREAD = N_("The tablet did not read this code in time, or cannot reach this phone.")
_NO_ROUTE = N_(
    "The phone and the tablet could not reach each other. Both must be on the same Wi-Fi. "
    "Guest networks, a VPN or a player’s own hotspot often get in the way."
)


class Handshake:
    def __init__(
        self, context: Context, offer: PairingLink | None, on_open: Callable[[Channel], None]
    ) -> None:
        self._context, self._on_open, self._is_answer = context, on_open, offer is not None
        self.ticket = offer.ticket if offer else int.from_bytes(context.ports.random_bytes(4)) % TICKETS
        self.stage: Stage = "preparing"
        self.url = ""
        self.qr: QrCode | None = None
        self._cause = ""
        self._deadline = Timer(context.ports.clock)
        self._wire: Wire | None = None
        nearby = context.ports.nearby()
        if nearby.can_connect():
            progress = Progress(self._on_described, self._on_connected)
            self._wire = nearby.connect(description_from(offer) if offer else None, progress)
            self._wire.on_signal = lambda _closed: self._fail(
                _UNSUPPORTED if self.stage == "preparing" else _NO_ROUTE
            )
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
        """Give up. A wire that has opened is no longer ours to close."""
        self._deadline.cancel()
        if self._wire:
            self._wire.close()
        self._wire = None

    def _on_described(self, description: str) -> None:
        self._deadline.cancel()
        self._show(link_from(description, self.ticket, is_answer=self._is_answer))

    def _on_connected(self) -> None:
        wire, self._wire, self.stage = self._wire, None, "open"
        self._deadline.cancel()
        if wire:
            self._on_open(wire)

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
        self._deadline.start(milliseconds, lambda: self._fail(cause))

    def _fail(self, cause: str) -> None:
        self.cancel()
        self.stage, self._cause = "failed", cause
