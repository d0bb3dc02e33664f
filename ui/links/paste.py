"""Opening a link from a pasted message. An installed app has no address bar, so this is its way in."""

from typing import Literal

import htpy as h
from htpy import Node

from game.errors import HanpanError
from ui.context import Context
from ui.explain import explain
from ui.i18n import _
from ui.links.opening import read_latest_link, write_link
from ui.page import Msg, Sheet
from ui.widgets import button, problem, reload_button


def ask_for_link(context: Context, *, from_clipboard: bool) -> None:
    context.notice = None  # it would read as a verdict on the next link
    context.sheet = sheet = _PasteSheet(context)
    if from_clipboard:
        sheet.update(Msg("paste_link"))


class _PasteSheet:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._text = ""
        self._error: HanpanError | None = None
        self._clipboard: Literal["unasked", "asked", "refused"] = "unasked"

    def update(self, msg: Msg) -> bool:
        match msg.name:
            case "pasted":
                self._text, self._error, self._clipboard = msg.text, None, "unasked"
            case "paste_link":
                self._error, self._clipboard = None, "asked"
                self._context.ports.sharing.paste(self._on_clipboard)
            case "open_pasted":
                self._open(self._text)
            case _:
                return False
        return True

    def _on_clipboard(self, text: str | None) -> None:
        """What is no link stays off the screen: a clipboard may hold anything, and others may be looking."""
        if self._context.sheet is not self:  # it was closed while the browser was asking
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
            self._error = error

    def _view_problem(self) -> Node:
        if self._clipboard == "asked" and self._error and self._error.code == "no_link":
            return problem(_("You have not copied a Hanpan link. Copy the message in your chat first."))
        if self._clipboard == "refused":
            return problem(_("The browser gave us nothing from the clipboard. Paste into the box yourself."))
        return problem(explain(self._error) if self._error else None)

    def __call__(self) -> Sheet:
        label = _("Copy the link, or the whole message that it came in, and paste it here.")
        body = h.div(".column")[
            h.label(for_="field-pasted")[label],
            h.textarea(
                "#field-pasted",
                rows=4,
                data_input="pasted",
                autofocus=self._clipboard == "unasked",  # or a keyboard would rise for nothing
                spellcheck="false",
            )[self._text],
            self._view_problem(),
            self._error is not None and self._error.code == "newer_format" and reload_button(),
            button(_("Open"), Msg("open_pasted"), kind="main")
            if self._text.strip()
            else button(_("Paste and open"), Msg("paste_link"), kind="main", symbol="link"),
        ]
        return Sheet(_("Open a link"), body, update=self.update)
