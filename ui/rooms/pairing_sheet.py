"""The host's side of pairing: it shows an offer, reads the phone's answer, and goes on to the next."""

from collections.abc import Callable
from enum import StrEnum, auto
from functools import partial

import htpy as h
from htpy import Node

from game.errors import HanpanError
from game.link import PairingLink
from ui.context import Context
from ui.kit.channel import Channel
from ui.kit.i18n import N_, _
from ui.kit.messages import AppTap, Msg, handles
from ui.kit.nearby import VIEWFINDER, CameraFault
from ui.kit.page import Sheet
from ui.kit.screen import Dialog
from ui.kit.widgets import button, icon, problem
from ui.rooms.handshake import Handshake
from ui.sharing.offer import tell_outcome, view_qr
from ui.sharing.opening import read_link
from ui.table.explain import explain

_CAMERA_FAULTS: dict[CameraFault, str] = {
    "refused": N_("The camera is not allowed for this site."),
    "missing": N_("No camera could be started."),
    "no_scanner": N_("The scanner could not be loaded. It needs the internet once."),
}


class Tap(StrEnum):
    OFFER_AGAIN = auto()
    BY_TEXT = auto()
    COPY_OFFER = auto()
    ANSWER = auto()


class PairingSheet(Dialog):
    is_public = True

    def __init__(self, context: Context, on_paired: Callable[[Channel], None]) -> None:
        self._context, self._on_paired = context, on_paired
        self._handshake: Handshake | None = None
        self._spent_ticket: int | None = None
        self._camera_fault: CameraFault | None = None
        self._is_by_text = False
        self._pasted, self._trouble = "", ""
        # The camera comes first: once it is allowed, browsers put real addresses into an offer.
        self._context.ports.nearby().camera.start(self._on_camera, self._on_code)

    def on_close(self) -> None:
        if self._handshake:
            self._handshake.cancel()
        self._context.ports.nearby().camera.stop()

    def _on_camera(self, fault: CameraFault | None) -> None:
        self._camera_fault = fault
        self._is_by_text |= fault is not None
        if not self._handshake and self._context.overlay.dialog is self:
            self._offer()

    def _offer(self) -> None:
        if self._handshake:
            self._handshake.cancel()
        self._pasted, self._trouble = "", ""
        self._handshake = Handshake(self._context, None, self._on_open)

    def _on_code(self, text: str) -> None:
        if not self._handshake or self._handshake.stage != "showing":
            return
        try:
            link = read_link(text, self._context.ports.read_asset)
        except HanpanError as error:
            self._trouble = explain(error)
            return
        if not (isinstance(link, PairingLink) and link.is_answer):
            self._trouble = _("That is not a phone’s code. The phone must open the tablet’s code first.")
        elif self._handshake.accept(link):
            self._spent_ticket, self._trouble = link.ticket, ""
        elif self._is_by_text or link.ticket != self._spent_ticket:  # the last phone may still be in view
            self._trouble = _("That code is from an earlier try. Scan the tablet’s code again.")

    def _on_open(self, channel: Channel) -> None:
        self._on_paired(channel)
        self._offer()
        self._context.notify(_("Paired. That phone can join now, and the code here is for the next one."))
        self._context.overlay.cues.append("good")

    @handles(Tap)
    def _update(self, msg: Msg[Tap]) -> None:
        match msg.name:
            case Tap.OFFER_AGAIN:
                self._offer()
            case Tap.BY_TEXT:
                self._is_by_text, self._trouble = not self._is_by_text, ""
                if not self._handshake:
                    self._offer()
            case Tap.COPY_OFFER:
                if self._handshake:
                    self._context.ports.sharing.copy(
                        self._handshake.url, partial(tell_outcome, self._context)
                    )
            case Tap.ANSWER:
                self._pasted, self._trouble = msg.text, ""
                if msg.text.strip():
                    self._on_code(msg.text)

    def view(self) -> Sheet:
        handshake = self._handshake
        if handshake and handshake.failure:
            steps: Node = _view_state("wifi-off", h.p(role="alert")[handshake.failure])
            first: Node = button(_("Try again"), Msg(Tap.OFFER_AGAIN), kind="main", symbol="refresh-cw")
        elif handshake and handshake.stage == "connecting":
            steps, first = _view_state("smartphone", h.p(role="status")[_("Connecting…")]), None
        else:
            steps = h.ol(".pairing-steps")[self._view_offer(), self._view_reader()]
            first = None if self._camera_fault else self._view_switch()
        buttons = [
            first,
            self._is_by_text
            and button(
                _("Copy the link"),
                Msg(Tap.COPY_OFFER),
                symbol="copy",
                enabled=bool(handshake and handshake.url),
            ),
            button(_("Done"), Msg(AppTap.CLOSE)),
        ]
        body = h.div(".column.pairing")[steps, problem(self._trouble), h.div(".wrap")[buttons]]
        return Sheet(_("Pair without internet"), body, wide=True)

    def _view_switch(self) -> Node:
        if self._is_by_text:
            return button(_("Use the camera"), Msg(Tap.BY_TEXT), symbol="camera")
        return button(_("Without the camera"), Msg(Tap.BY_TEXT), symbol="clipboard-paste")

    def _view_offer(self) -> Node:
        handshake = self._handshake
        url = handshake.url if handshake else ""
        why_none = None if handshake else _("Allow the camera, to read the phone’s code.")
        return h.li[
            h.h3[
                _("Scan this with the phone, or send it the link.")
                if self._is_by_text
                else _("Scan this with the phone’s camera, and open the link.")
            ],
            view_qr(handshake.qr if handshake else None, why_none),
            self._is_by_text and url and h.p(".message", tabindex=0)[url],
        ]

    def _view_reader(self) -> Node:
        if not self._is_by_text:
            return h.li[
                h.h3[_("The phone shows a code. Hold it up to this tablet’s camera.")],
                h.div(id=VIEWFINDER, role="img", aria_label=_("What the camera sees")),
            ]
        return h.li[
            h.h3[h.label(for_="field-answer")[_("Send the phone’s code here as text, and paste it.")]],
            h.div(".column")[
                h.textarea(
                    "#field-answer",
                    rows=4,
                    data_input=Tap.ANSWER,
                    placeholder=_("The phone’s code"),
                    spellcheck="false",
                )[self._pasted],
                self._camera_fault and h.p(".muted")[_(_CAMERA_FAULTS[self._camera_fault])],
            ],
        ]


def _view_state(symbol: str, text: Node) -> Node:
    return h.div(".pairing-state")[icon(symbol), text]
