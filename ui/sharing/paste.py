"""Opening a link from a pasted message. An installed app has no address bar, so this is its way in."""

from enum import StrEnum, auto
from typing import Literal

import htpy as h
from htpy import Node

from game.errors import HanpanError
from ui.context import Context
from ui.kit import routes
from ui.kit.i18n import _
from ui.kit.messages import Msg, handles
from ui.kit.page import Sheet
from ui.kit.screen import Dialog
from ui.kit.widgets import button, problem, reload_button
from ui.sharing.opening import read_latest_link, write_link
from ui.table.explain import explain


class Tap(StrEnum):
    PASTED = auto()
    PASTE_LINK = auto()
    OPEN_PASTED = auto()


def ask_for_link(context: Context, *, from_clipboard: bool) -> None:
    context.overlay.open(sheet := _PasteSheet(context))
    if from_clipboard:
        sheet.update(Msg(Tap.PASTE_LINK))


class _PasteSheet(Dialog):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._text = ""
        self._error: HanpanError | None = None
        self._clipboard: Literal["unasked", "asked", "refused"] = "unasked"

    @handles(Tap)
    def update(self, msg: Msg[Tap]) -> None:
        match msg.name:
            case Tap.PASTED:
                self._text, self._error, self._clipboard = msg.text, None, "unasked"
            case Tap.PASTE_LINK:
                self._error, self._clipboard = None, "asked"
                self._context.ports.sharing.paste(self._on_clipboard)
            case Tap.OPEN_PASTED:
                self._open(self._text)

    def _on_clipboard(self, text: str | None) -> None:
        """Open what was copied. What is no link stays off the screen, as others may be looking."""
        if self._context.overlay.dialog is not self:  # it was closed while the browser was asking
            return
        if not text:  # WebKit gives nothing for a copied URL
            self._clipboard = "refused"
        else:
            self._open(text)

    def _open(self, text: str) -> None:
        read_asset = self._context.ports.read_asset
        try:
            self._context.go(write_link(read_latest_link(text, read_asset), read_asset))
        except HanpanError as error:
            if error.code == "no_link" and (mission := routes.mission_in(text)):
                self._context.go(mission)
            else:
                self._error = error

    def _view_problem(self) -> Node:
        if self._clipboard == "asked" and self._error and self._error.code == "no_link":
            return problem(_("You have not copied a Hanpan link. Copy the message in your chat first."))
        if self._clipboard == "refused":
            return problem(_("The browser gave us nothing from the clipboard. Paste into the box yourself."))
        return problem(explain(self._error) if self._error else None)

    def view(self) -> Sheet:
        label = _("Copy the link, or the whole message that it came in, and paste it here.")
        body = h.div(".column")[
            h.label(for_="field-pasted")[label],
            h.textarea(
                "#field-pasted",
                rows=4,
                data_input=Tap.PASTED,
                autofocus=self._clipboard == "unasked",  # or a keyboard would rise for nothing
                spellcheck="false",
            )[self._text],
            self._view_problem(),
            self._error is not None and self._error.code == "newer_format" and reload_button(),
            button(_("Open"), Msg(Tap.OPEN_PASTED), kind="main")
            if self._text.strip()
            else button(_("Paste and open"), Msg(Tap.PASTE_LINK), kind="main", symbol="link"),
        ]
        return Sheet(_("Open a link"), body)
