"""The list of saved games: resume, delete with undo, export and import."""

from collections.abc import Iterable
from datetime import datetime
from enum import StrEnum, auto

import htpy as h
from htpy import Node

from game.errors import HanpanError
from ui.context import Context
from ui.kit import routes
from ui.kit.dates import format_moment
from ui.kit.i18n import _
from ui.kit.messages import Handler, Msg, handles
from ui.kit.page import Page
from ui.kit.screen import Screen
from ui.kit.widgets import button, icon, link_button, listing, more_button, plain_page
from ui.saved.deleting import Deleting, delete_tool, view_damaged, view_deleted
from ui.saved.exporting import MAKE_ROOM, ask_to_export, making_room_handler
from ui.saved.importing import import_and_report
from ui.saved.rows import view_save
from ui.store.backup import BACKUP_BYTES
from ui.store.saves import MATCH_PREFIX, parse_header
from ui.table.contract import load_info
from ui.table.explain import explain

_ROWS_AT_ONCE = 10


class Tap(StrEnum):
    MORE = auto()
    EXPORT = auto()
    IMPORT = auto()


class SavedGames(Screen):
    def __init__(self, context: Context) -> None:
        self._context, self._rows = context, _ROWS_AT_ONCE
        self._deleting = Deleting(MATCH_PREFIX, _title_of, context)
        context.saves.mend_order(self._rows)

    def handlers(self) -> Iterable[Handler]:
        return [*super().handlers(), self._deleting.handler, making_room_handler(self._context)]

    @handles(Tap)
    def _update(self, msg: Msg[Tap]) -> None:
        context = self._context
        match msg.name:
            case Tap.MORE:
                self._rows += _ROWS_AT_ONCE
            case Tap.EXPORT:
                ask_to_export(context)
            case Tap.IMPORT:
                context.ports.sharing.choose_file(
                    BACKUP_BYTES, lambda file: import_and_report(file.content, context)
                )

    def view(self) -> Page:
        context, rows = self._context, self._rows
        deleted = self._deleting.in_place()
        unfinished, finished = context.saves.ordered(also=deleted, shown=rows)
        shown_finished = finished[: max(rows - len(unfinished), 0)]
        body = [
            context.storage.is_failing and _view_way_out(),
            _view_section(_("Unfinished"), unfinished[:rows], deleted, context),
            _view_section(_("Finished"), shown_finished, deleted, context),
            not (unfinished or finished)
            and h.p(".panel.muted")[_("No games yet. Every move that you make is saved here.")],
            more_button(len(unfinished) + len(finished) - rows, Msg(Tap.MORE)),
            self._deleting.view_earlier(),
            h.p[link_button(_("My word lists"), routes.LISTS, "file-text")],
            h.section(".panel")[
                h.h2[_("Keep a copy")],
                h.p(".muted")[
                    _(
                        "Games are saved in this browser only, and Safari erases them after a week without a "
                        "visit. Add Hanpan to the home screen, or export now and then. Importing never "
                        "overwrites."
                    )
                ],
                h.div(".row.even")[
                    button(_("Export everything"), Msg(Tap.EXPORT), symbol="download"),
                    button(_("Import a file"), Msg(Tap.IMPORT), symbol="upload"),
                ],
            ],
        ]
        return plain_page("document", _("Saved games"), body=body)


def _view_way_out() -> Node:
    return h.section(".panel.column")[
        h.p[_("What is not saved yet will be lost if this page is closed or reloaded.")],
        button(_("Make room"), MAKE_ROOM, kind="main"),
    ]


def _view_section(title: str, slots: list[str], deleted: dict[str, str], context: Context) -> Node:
    rows = [
        h.li(id=f"save-{slot}")[
            view_deleted(slot, _name_of(deleted[slot])) if slot in deleted else _view_row(slot, context)
        ]
        for slot in slots
    ]
    return bool(slots) and h.section[h.h2[title], h.ul(".saves")[rows]]


def _name_of(text: str) -> str:
    try:
        return listing(parse_header(text).summary.names)
    except HanpanError:
        return _("A game that cannot be opened")


def _title_of(text: str) -> str:
    """Name a deleted game well enough to tell it from others of the same players."""
    try:
        header = parse_header(text)
    except HanpanError:
        return _name_of(text)
    moment = format_moment(datetime.fromisoformat(header.saved))
    return f"{load_info(header.summary.game).title()} · {moment} · {listing(header.summary.names)}"


def _view_row(slot: str, context: Context) -> Node:
    text = context.saves.text(slot) or ""
    try:
        header = parse_header(text)
    except HanpanError as error:
        cause = (
            explain(error)
            if error.code == "newer_format"
            else _("It is damaged, but kept: exporting includes it.")
        )
        row: Node = view_damaged(_name_of(text), cause)
    else:
        replay = h.a(".button.tool", href=routes.replay(slot), title=_("Replay"), aria_label=_("Replay"))
        row = [
            view_save(slot, header, is_superseded=context.saves.is_superseded(slot, header)),
            header.summary.finished and replay[icon("history")],
        ]
    return [row, delete_tool(slot, _name_of(text))]
