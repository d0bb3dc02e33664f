"""The list of saved games: resume, delete with undo, export and import."""

from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from game.errors import HanpanError
from ui import routes
from ui.context import Context
from ui.deleting import delete_tool, view_damaged, view_deleted
from ui.explain import explain
from ui.i18n import _
from ui.importing import import_and_report
from ui.page import Msg, Page, Screen
from ui.save_rows import view_save
from ui.store.backup import BACKUP_BYTES, format_backup, restore_items
from ui.store.saves import MATCH_PREFIX, parse_header
from ui.widgets import button, icon, language_switch, link_button, listing, top_bar

_ROWS_AT_ONCE = 10


@dataclass(frozen=True)
class Model:
    rows: int = _ROWS_AT_ONCE
    deleted: tuple[tuple[str, str], ...] = ()  # slots and their texts, until the player leaves the list


def update(model: Model, msg: Msg, context: Context) -> Model:
    saves = context.saves
    match msg:
        case Msg("more"):
            return replace(model, rows=model.rows + _ROWS_AT_ONCE)
        case Msg("delete", slot) if (text := saves.text(slot)) is not None:
            saves.remove(slot)
            context.announcements.append(_("Deleted."))
            return replace(model, deleted=(*model.deleted, (slot, text)))
        case Msg("undelete", slot):
            text = dict(model.deleted)[slot]
            restore_items({MATCH_PREFIX + slot: text}, context.shelf)
            return replace(model, deleted=tuple(item for item in model.deleted if item[0] != slot))
        case Msg("export"):
            day = context.ports.clock.now().partition("T")[0]
            context.download(f"hanpan-{day}.json", format_backup(context.shelf))
        case Msg("import"):
            context.ports.sharing.choose_file(
                BACKUP_BYTES, lambda content: import_and_report(content, context)
            )
    return model


def view(model: Model, context: Context) -> Page:
    deleted = {slot: text for slot, text in model.deleted if context.saves.text(slot) is None}
    unfinished, finished = context.saves.ordered(also=deleted)
    shown_finished = finished[: max(model.rows - len(unfinished), 0)]
    hidden = len(unfinished) + len(finished) - model.rows
    body = [
        _view_section(_("Unfinished"), unfinished[: model.rows], deleted, context),
        _view_section(_("Finished"), shown_finished, deleted, context),
        not (unfinished or finished)
        and h.p(".panel.muted")[_("No games yet. Every move that you make is saved here.")],
        hidden > 0 and button(_("Show more ({count} left)", count=hidden), Msg("more")),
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


SCREEN = Screen(lambda _context: Model(), update, view)
