"""Opening a link from a pasted message. An installed app has no address bar, so this is its way in."""

import htpy as h

from game.errors import HanpanError
from ui.context import Context
from ui.explain import explain
from ui.i18n import _
from ui.links.opening import read_latest_link, write_link
from ui.page import Msg, Sheet
from ui.widgets import button, problem, reload_button


class PasteSheet:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._text = ""
        self._error: HanpanError | None = None

    def update(self, msg: Msg) -> bool:
        if msg.name == "pasted":
            self._text, self._error = msg.text, None
        elif msg.name == "open_pasted":
            read_asset = self._context.ports.read_asset
            try:
                self._context.go(write_link(read_latest_link(self._text, read_asset), read_asset))
            except HanpanError as error:
                self._error = error
        return msg.name in ("pasted", "open_pasted")

    def __call__(self) -> Sheet:
        label = _("Paste the link, or the whole message that it came in.")
        body = h.div(".column")[
            h.label(for_="field-pasted")[label],
            h.textarea("#field-pasted", rows=4, data_input="pasted", autofocus=True, spellcheck="false")[
                self._text
            ],
            problem(explain(self._error) if self._error else None),
            self._error is not None and self._error.code == "newer_format" and reload_button(),
            button(_("Open"), Msg("open_pasted"), kind="main", enabled=bool(self._text.strip())),
        ]
        return Sheet(_("Open a link"), body, update=self.update)
