"""Exporting everything, and making room by clearing old games once they are in the file."""

import htpy as h
from htpy import Node

from ui.context import Context
from ui.i18n import _, ngettext
from ui.page import Msg, Sheet
from ui.store.backup import export_backup
from ui.store.saves import Header
from ui.widgets import button


def export(context: Context) -> None:
    day = context.ports.clock.now().partition("T")[0]
    context.download(f"hanpan-{day}.json", export_backup(context.shelf))


def _secrets_warning(context: Context) -> str | None:
    count = len(context.saves.unfinished())
    warning = ngettext(
        "The file holds every secret of {count} unfinished game. Its log will note the export.",
        "The file holds every secret of {count} unfinished games. Their logs will note the export.",
        count,
    )
    return warning if count else None


def ask_to_export(context: Context) -> None:
    """With no unfinished game, there is nothing to ask."""
    warning = _secrets_warning(context)
    if not warning:
        export(context)
        return

    def update(msg: Msg) -> bool:
        if msg.name == "export_secrets":
            context.sheet = None
            export(context)
        return msg.name == "export_secrets"

    yes = button(_("Export"), Msg("export_secrets"), kind="main", symbol="download")
    body = h.div(".column")[h.p[warning], h.div(".row.even")[button(_("Go back"), Msg("close")), yes]]
    context.sheet = lambda: Sheet(_("Export everything"), body, update=update)


class MakingRoom:
    """A sheet. A browser does not say whether a file was saved, so the player does."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._warning = _secrets_warning(context)
        _unfinished, finished = context.saves.ordered()
        spare = [slot for slot in finished if self._is_spare(slot, context.saves.header(slot))]
        self._old = spare[len(spare) // 2 :]
        self._exported: dict[str, str | None] = {}  # the old games, as they are in the file

    def _is_spare(self, slot: str, header: Header | None) -> bool:
        today = self._context.ports.clock.now().partition("T")[0]
        is_todays_mission = slot.startswith(f"daily-{today}")  # which could then be played afresh
        return bool(header and header.summary.finished and not header.owes_link and not is_todays_mission)

    def _update(self, msg: Msg) -> bool:
        match msg.name:
            case "export_secrets":
                export(self._context)
                self._exported = {slot: self._context.saves.text(slot) for slot in self._old}
            case "clear_old" if self._exported:
                self._clear()
            case _:
                return False
        return True

    def _clear(self) -> None:
        context = self._context
        cleared = [slot for slot, text in self._exported.items() if context.saves.text(slot) == text]
        for slot in cleared:
            context.saves.remove(slot)
        context.shelf.retry()
        context.sheet = None
        context.notify(ngettext("{count} old game cleared.", "{count} old games cleared.", len(cleared)))

    def __call__(self) -> Sheet:
        body: list[Node] = [
            h.p[_("First save a copy of everything as a file."), " ", self._warning],
            button(_("Export everything"), Msg("export_secrets"), kind="main", symbol="download"),
            self._view_clearing(),
        ]
        return Sheet(_("Make room"), h.div(".column")[body], update=self._update)

    def _view_clearing(self) -> Node:
        if not self._old:
            return h.p[
                _(
                    "There are no old finished games to clear. Delete a game or a word list, or check that "
                    "this browser lets sites store data."
                )
            ]
        label = ngettext("Clear {count} old game", "Clear {count} old games", len(self._old))
        return [
            h.p[
                _(
                    "Check that the file was saved, then clear the older half of your finished games. "
                    "They leave Records too, and only the file can bring them back."
                )
            ],
            button(
                label,
                Msg("clear_old"),
                kind="danger",
                symbol="trash-2",
                why=None if self._exported else _("Export first."),
            ),
        ]
