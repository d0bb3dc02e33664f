"""Exporting everything, and making room by clearing old games once they are in the file."""

from enum import StrEnum, auto

import htpy as h
from htpy import Node

from game.missions import parse_mission
from ui.context import Context
from ui.kit.dates import today
from ui.kit.i18n import _, ngettext
from ui.kit.messages import Handler, Msg, handles, on
from ui.kit.page import Sheet
from ui.kit.question import Yes, confirm
from ui.kit.screen import Dialog
from ui.kit.widgets import button
from ui.store.attempts import remember_attempt
from ui.store.backup import export_backup
from ui.store.saves import MATCH_PREFIX, Header


class OpenTap(StrEnum):
    MAKE_ROOM = auto()


class Tap(StrEnum):
    EXPORT_SECRETS = auto()
    CLEAR_OLD = auto()


MAKE_ROOM = Msg(OpenTap.MAKE_ROOM)


def making_room_handler(context: Context) -> Handler:
    return on(OpenTap, lambda _msg: context.overlay.open(_MakingRoom(context)))


def export(context: Context) -> None:
    context.download(f"hanpan-{today(context.ports.clock)}.json", export_backup(context.storage))


def _secrets_warning(context: Context) -> str | None:
    count = len(context.saves.unfinished())
    warning = ngettext(
        "The file holds every secret of {count} unfinished game. Its log will note the export.",
        "The file holds every secret of {count} unfinished games. Their logs will note the export.",
        count,
    )
    return warning if count else None


def ask_to_export(context: Context) -> None:
    """Export everything, but ask first if that takes the secrets of an unfinished game along."""
    if warning := _secrets_warning(context):
        yes = Yes(_("Export"), lambda: export(context), kind="main")
        confirm(context.overlay, _("Export everything"), warning, yes)
    else:
        export(context)


class _MakingRoom(Dialog):
    """Exports, and then clears old games. Only the player can tell that the file was saved."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._warning = _secrets_warning(context)
        _unfinished, finished = context.saves.ordered()
        spare = [slot for slot in finished if self._is_spare(slot, context.saves.header(slot))]
        self._old = spare[len(spare) // 2 :]
        self._exported: dict[str, str | None] = {}  # the old games, as they are in the file

    def _is_spare(self, slot: str, header: Header | None) -> bool:
        mission = parse_mission(slot)  # today's could be played afresh once it was cleared
        is_todays_mission = mission and mission.day == today(self._context.ports.clock)
        return bool(header and header.summary.finished and not header.owes_link and not is_todays_mission)

    @handles(Tap)
    def _update(self, msg: Msg[Tap]) -> None:
        match msg.name:
            case Tap.EXPORT_SECRETS:
                export(self._context)
                self._exported = {slot: self._context.saves.text(slot) for slot in self._old}
            case Tap.CLEAR_OLD:
                self._clear()

    def _clear(self) -> None:
        context = self._context
        cleared = [slot for slot, text in self._exported.items() if context.saves.text(slot) == text]
        for slot in cleared:
            context.saves.remove(slot)
            remember_attempt(context.storage, MATCH_PREFIX + slot, self._exported[slot] or "")
        context.storage.retry()
        context.overlay.close()
        context.notify(ngettext("{count} old game cleared.", "{count} old games cleared.", len(cleared)))

    def view(self) -> Sheet:
        body: list[Node] = [
            h.p[_("First save a copy of everything as a file."), " ", self._warning],
            button(_("Export everything"), Msg(Tap.EXPORT_SECRETS), kind="main", symbol="download"),
            self._view_clearing(),
        ]
        return Sheet(_("Make room"), h.div(".column")[body])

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
                Msg(Tap.CLEAR_OLD),
                kind="danger",
                symbol="trash-2",
                why=None if self._exported else _("Export first."),
            ),
        ]
