"""Handing a link over: by the share sheet, the clipboard, a QR code, or text to select."""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import Literal, NamedTuple

import htpy as h
from htpy import Node

from game.errors import MalformedError
from game.link import Link
from ui.context import Context
from ui.kit.i18n import _
from ui.kit.messages import AppTap, Msg, handles, on
from ui.kit.page import Sheet
from ui.kit.ports import ShareOutcome
from ui.kit.screen import Dialog
from ui.kit.widgets import button, icon
from ui.sharing.opening import write_link

_MOST_IN_A_QR = 1000  # characters; a phone cannot read a denser code off a screen


class QrCode:
    """A QR code. It is drawn in the background, as the library that draws it is installed on first use."""

    def __init__(self, context: Context, url: str) -> None:
        self._state: Literal["drawing", "drawn", "failed", "too_long"] = "too_long"
        self._picture = ""
        if len(url) <= _MOST_IN_A_QR:
            self._state = "drawing"
            context.ports.sharing.draw_qr(url, self._on_drawn)

    def _on_drawn(self, picture: str | None) -> None:
        self._state, self._picture = ("drawn", picture) if picture else ("failed", "")

    def view(self) -> Node:
        if self._state == "drawn":
            return h.img(".qr", src=self._picture, alt=_("QR code"))
        words = {
            "failed": _("The QR code could not be drawn. Go online once and try again."),
            "too_long": _("This link is too long for a QR code that a phone can read."),
        }
        return view_qr(None, words.get(self._state))


def view_qr(code: QrCode | None, why_none: str | None = None) -> Node:
    """Draw a code, or the place of one that is yet to come."""
    return code.view() if code else h.p(".qr.empty", role="status")[why_none or _("Drawing the code…")]


def tell_outcome(context: Context, outcome: ShareOutcome) -> None:
    """Say what came of handing over a link that is on the screen."""
    if outcome == "copied":
        context.notify(_("Copied. Paste it into your chat."))
    elif outcome == "failed":
        context.notify(_("Select the link and copy it yourself."))


class Wording(NamedTuple):
    title: str
    advice: str
    message: str  # sent with the link


class Tap(StrEnum):
    SEND_LINK = auto()
    COPY_LINK = auto()
    SHOW_QR = auto()
    SENT_BY_HAND = auto()


class FileTap(StrEnum):
    SAVE_FILE = auto()


class Delivery(NamedTuple):
    """What follows a link that the other player is waiting for."""

    mark_sent: Callable[[], None]
    mark_handed_over: Callable[[], None]
    ask_whether_sent: Callable[[], None]


class AsFile(NamedTuple):
    """The way round a link that would be too long."""

    reason: str
    save: Callable[[], object]


def offer_link(
    context: Context, link: Link, wording: Wording, as_file: AsFile, delivery: Delivery | None = None
) -> "LinkSheet | None":
    """Open the sheet that hands a link over. If it is too long, offer a file and return None."""
    try:
        url = context.ports.address.site() + write_link(link, context.ports.read_asset)
    except MalformedError:
        save = button(_("Save as a file"), Msg(FileTap.SAVE_FILE), kind="main", symbol="download")
        body = h.div(".column")[h.p[as_file.reason], save]
        context.overlay.show(lambda: Sheet(wording.title, body), on(FileTap, lambda _msg: as_file.save()))
        return None
    context.overlay.open(sheet := LinkSheet(context, wording, url, delivery))
    return sheet


class LinkSheet(Dialog):
    def __init__(
        self, context: Context, wording: Wording, url: str, delivery: Delivery | None = None
    ) -> None:
        self._context, self._sharing = context, context.ports.sharing
        self._title, self._advice, self._url, self._delivery = wording.title, wording.advice, url, delivery
        self._message = f"{wording.message}\n{url}"
        self._outcome: ShareOutcome | None = None
        self._qr: QrCode | None = None

    @handles(Tap)
    def _update(self, msg: Msg[Tap]) -> None:
        match msg.name:
            case Tap.SEND_LINK:
                self.send()
            case Tap.COPY_LINK:
                self._sharing.copy(self._message, self._on_done)
            case Tap.SHOW_QR:
                self._qr = None if self._qr else QrCode(self._context, self._url)
            case Tap.SENT_BY_HAND:
                if self._delivery:
                    self._delivery.mark_sent()
                self._context.overlay.close()

    def send(self) -> None:
        """Open the browser's share sheet, or copy the message where there is none."""
        hand_over = self._sharing.share if self._sharing.can_share() else self._sharing.copy
        hand_over(self._message, self._on_done)

    def on_away(self) -> None:
        if self._outcome == "copied" and self._delivery:
            self._context.overlay.close()  # for the question whether it was sent

    def _on_done(self, outcome: ShareOutcome) -> None:
        self._outcome = outcome
        # Android says "shared" on handing over to the other app, where the player may yet back out.
        if outcome in ("copied", "shared") and self._delivery:
            self._delivery.mark_handed_over()
        # The player may have opened another sheet while the browser was asking them.
        if outcome == "shared" and self._context.overlay.dialog is self:
            self._context.overlay.close()
            if self._delivery:
                self._delivery.ask_whether_sent()

    def view(self) -> Sheet:
        can_share = self._sharing.can_share()
        outcomes: dict[ShareOutcome | None, Node] = {
            "copied": [icon("check"), _("Copied. Paste it into your chat.")],
            "failed": _("The browser would not do that. Select the text above and copy it yourself."),
        }
        is_copied = self._outcome == "copied" and not self._qr
        is_by_hand = self._delivery is not None and (self._outcome == "failed" or self._qr is not None)
        done = (
            (_("I have sent it"), Msg(Tap.SENT_BY_HAND)) if self._delivery else (_("Done"), Msg(AppTap.CLOSE))
        )
        body = h.div(".column")[
            h.p[self._advice],
            self._qr.view() if self._qr else h.p(".message", tabindex=0)[self._message],
            h.p(".outcome", role="status")[outcomes.get(self._outcome)],
            h.div(".row.even")[
                button(
                    _("Text") if self._qr else _("QR code"),
                    Msg(Tap.SHOW_QR),
                    symbol="link" if self._qr else "qr-code",
                ),
                button(
                    _("Copy"),
                    Msg(Tap.COPY_LINK),
                    symbol="copy",
                    kind="plain" if can_share or is_copied else "main",
                ),
                can_share and button(_("Share"), Msg(Tap.SEND_LINK), symbol="share-2", kind="main"),
            ],
            is_copied and button(*done, kind="plain" if can_share else "main"),
            is_by_hand and button(_("They have it"), Msg(Tap.SENT_BY_HAND), symbol="check"),
        ]
        return Sheet(self._title, body)
