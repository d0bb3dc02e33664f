"""Handing a link over: by the share sheet, the clipboard, a QR code, or text to select."""

from collections.abc import Callable
from typing import Literal, NamedTuple

import htpy as h
from htpy import Node

from game.errors import MalformedError
from game.link import Link
from ui.context import Context
from ui.i18n import _
from ui.links.opening import write_link
from ui.page import Msg, Sheet
from ui.ports import ShareOutcome
from ui.widgets import button, icon

_MOST_IN_A_QR = 1000  # characters; a phone cannot read a denser code off a screen


class QrCode:
    """Drawn in the background, as the library that draws it is installed on first use."""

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
            "drawing": _("Drawing the code…"),
            "failed": _("The QR code could not be drawn. Go online once and try again."),
            "too_long": _("This link is too long for a QR code that a phone can read."),
        }
        return h.p(".qr.empty", role="status")[words[self._state]]


class Wording(NamedTuple):
    title: str
    advice: str
    message: str  # sent with the link


class Delivery(NamedTuple):
    """For a link that the other player is waiting for."""

    mark_sent: Callable[[], None]
    mark_copied: Callable[[], None]
    question: Callable[[], Sheet]  # whether it was sent


def offer_link(
    context: Context,
    link: Link,
    wording: Wording,
    as_file: tuple[str, Msg],
    delivery: Delivery | None = None,
) -> None:
    """`as_file` is for what does not fit a link: why so, and the message that saves it instead."""
    try:
        url = context.ports.address.site() + write_link(link, context.ports.read_asset)
    except MalformedError:
        text, msg = as_file
        body = h.div(".column")[h.p[text], button(_("Save as a file"), msg, kind="main", symbol="download")]
        context.sheet = lambda: Sheet(wording.title, body)
    else:
        context.sheet = LinkSheet(context, *wording, url, delivery)


class LinkSheet:
    def __init__(
        self,
        context: Context,
        title: str,
        advice: str,
        message: str,
        url: str,
        delivery: Delivery | None = None,
    ) -> None:
        self._context, self._sharing = context, context.ports.sharing
        self._title, self._advice, self._url, self._delivery = title, advice, url, delivery
        self._message = f"{message}\n{url}"
        self._outcome: ShareOutcome | None = None
        self._qr: QrCode | None = None

    def update(self, msg: Msg) -> bool:
        match msg.name:
            case "send_link" if self._sharing.can_share():
                self._sharing.share(self._message, self._on_done)
            case "send_link" | "copy_link":
                self._sharing.copy(self._message, self._on_done)
            case "show_qr":
                self._qr = None if self._qr else QrCode(self._context, self._url)
            case "sent_by_hand" if self._delivery:
                self._delivery.mark_sent()
                self._context.sheet = None
            case "conceal" if msg.arg == "away" and self._outcome == "copied" and self._delivery:
                self._context.sheet = None  # for the question whether it was sent
                return False
            case _:
                return False
        return True

    def _on_done(self, outcome: ShareOutcome) -> None:
        self._outcome = outcome
        # Android says "shared" on handing over to the other app, where the player may yet back out.
        if outcome in ("copied", "shared") and self._delivery:
            self._delivery.mark_copied()
        # The player may have opened another sheet while the browser was asking them.
        if outcome == "shared" and self._context.sheet is self:
            self._context.sheet = self._delivery.question if self._delivery else None

    def __call__(self) -> Sheet:
        can_share = self._sharing.can_share()
        outcomes: dict[ShareOutcome | None, Node] = {
            "copied": [icon("check"), _("Copied. Paste it into your chat.")],
            "failed": _("The browser would not do that. Select the text above and copy it yourself."),
        }
        is_copied = self._outcome == "copied" and not self._qr
        is_by_hand = self._delivery is not None and (self._outcome == "failed" or self._qr is not None)
        done = (_("I have sent it"), Msg("sent_by_hand")) if self._delivery else (_("Done"), Msg("close"))
        body = h.div(".column")[
            h.p[self._advice],
            self._qr.view() if self._qr else h.p(".message", tabindex=0)[self._message],
            h.p(".outcome", role="status")[outcomes.get(self._outcome)],
            h.div(".row.even")[
                button(
                    _("Text") if self._qr else _("QR code"),
                    Msg("show_qr"),
                    symbol="link" if self._qr else "qr-code",
                ),
                button(
                    _("Copy"),
                    Msg("copy_link"),
                    symbol="copy",
                    kind="plain" if can_share or is_copied else "main",
                ),
                can_share and button(_("Share"), Msg("send_link"), symbol="share-2", kind="main"),
            ],
            is_copied and button(*done, kind="plain" if can_share else "main"),
            is_by_hand and button(_("They have it"), Msg("sent_by_hand"), symbol="check"),
        ]
        return Sheet(self._title, body, update=self.update)
