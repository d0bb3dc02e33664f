"""The list of saved games: resume, delete with undo, export and import."""

from dataclasses import dataclass, replace
from datetime import datetime

import htpy as h
from htpy import Node

from game.errors import HanpanError
from ui import routes
from ui.context import Context
from ui.dates import format_moment
from ui.deleting import Deleting, delete_tool, view_damaged, view_deleted
from ui.explain import explain
from ui.exporting import MakingRoom, ask_to_export
from ui.i18n import _
from ui.importing import import_and_report
from ui.page import Msg, Page, Screen
from ui.registry import load_box
from ui.save_rows import view_save
from ui.store.backup import BACKUP_BYTES
from ui.store.saves import MATCH_PREFIX, parse_header
from ui.widgets import button, icon, language_switch, link_button, listing, top_bar

_ROWS_AT_ONCE = 10


@dataclass(frozen=True)
class Model:
    deleting: Deleting
    rows: int = _ROWS_AT_ONCE


def init(_context: Context) -> Model:
    return Model(Deleting(MATCH_PREFIX, _title_of))


def update(model: Model, msg: Msg, context: Context) -> Model:
    match msg:
        case Msg("more"):
            return replace(model, rows=model.rows + _ROWS_AT_ONCE)
        case Msg("export"):
            ask_to_export(context)
        case Msg("make_room"):
            context.sheet = MakingRoom(context)
        case Msg("import"):
            context.ports.sharing.choose_file(
                BACKUP_BYTES, lambda content: import_and_report(content, context)
            )
    return replace(model, deleting=model.deleting.update(msg, context))


def view(model: Model, context: Context) -> Page:
    deleted = model.deleting.in_place(context)
    unfinished, finished = context.saves.ordered(also=deleted, shown=model.rows)
    shown_finished = finished[: max(model.rows - len(unfinished), 0)]
    hidden = len(unfinished) + len(finished) - model.rows
    body = [
        context.shelf.is_failing and _view_way_out(),
        _view_section(_("Unfinished"), unfinished[: model.rows], deleted, context),
        _view_section(_("Finished"), shown_finished, deleted, context),
        not (unfinished or finished)
        and h.p(".panel.muted")[_("No games yet. Every move that you make is saved here.")],
        hidden > 0 and button(_("Show more ({count} left)", count=hidden), Msg("more")),
        model.deleting.view_earlier(context),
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
                button(_("Export everything"), Msg("export"), symbol="download"),
                button(_("Import a file"), Msg("import"), symbol="upload"),
            ],
        ],
    ]
    title = _("Saved games")
    return Page("document", title, {"bar": top_bar(title, None, language_switch()), "body": body})


def _view_way_out() -> Node:
    return h.section(".panel.column")[
        h.p[_("What is not saved yet will be lost if this page is closed or reloaded.")],
        button(_("Make room"), Msg("make_room"), kind="main"),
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
    """Enough to tell a deleted game from others of the same players."""
    try:
        header = parse_header(text)
    except HanpanError:
        return _name_of(text)
    moment = format_moment(datetime.fromisoformat(header.saved))
    return f"{load_box(header.summary.game).title()} · {moment} · {listing(header.summary.names)}"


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


SCREEN = Screen(init, update, view)
