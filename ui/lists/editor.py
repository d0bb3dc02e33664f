"""The editor's page: a list's name and words, beside a preview of what will be saved."""

from collections.abc import Iterable

import htpy as h
from htpy import Node

from game.errors import HanpanError
from game.text import parse_name
from ui.context import Context
from ui.kit import routes
from ui.kit.i18n import _
from ui.kit.messages import Handler, Msg, on
from ui.kit.page import Page
from ui.kit.screen import Screen
from ui.kit.widgets import button, language_switch, problem, text_field, top_bar
from ui.lists import editing
from ui.lists.editing import Model, Tap, name_of
from ui.lists.intake import ChoiceTap
from ui.lists.parts import NEW, WORDS_AT_ONCE, MoreTap
from ui.lists.preview import view_preview
from ui.lists.table import view_intake
from ui.table.explain import explain


class Editor(Screen):
    def __init__(self, list_id: str, context: Context) -> None:
        self._model, self._context = editing.init(list_id, context), context

    def handlers(self) -> Iterable[Handler]:
        yield on(Tap, lambda msg: editing.update(self._model, msg, self._context))
        yield on(ChoiceTap, lambda msg: editing.choose(self._model, msg, self._context))
        yield on(MoreTap, self._show_more)

    def _show_more(self, _msg: Msg[MoreTap]) -> None:
        self._model.shown += WORDS_AT_ONCE

    def on_leave(self) -> None:
        self._model.work = None

    def view(self) -> Page:
        return _view(self._model, self._context)


def _view(model: Model, context: Context) -> Page:
    name = name_of(model, context)
    why = _name_problem(name) or (explain(model.refusal) if model.refusal and not model.work else None)
    title = _("New list") if model.list_id == NEW else _("Edit the list")
    refusal = model.refusal if model.intake or model.draft.text.strip() else None
    regions: dict[str, Node] = {
        "bar": top_bar(title, None, language_switch(), (routes.LISTS, _("My word lists"))),
        "naming": _view_name(model.draft.name, name),
        "intake": view_intake(model.intake) if model.intake else None,
        "typing": _view_text(model.draft.text, is_locked=model.is_locked),
        "loading": _view_file(model),
        "preview": view_preview(model.readings, None if model.work else refusal, model.shown),
        "actions": [
            button(_("Export"), Msg(Tap.EXPORT), symbol="download", why=why),
            button(_("Share"), Msg(Tap.SHARE), symbol="share-2", why=why),
            button(_("Save"), Msg(Tap.SAVE), kind="main", why=why),
        ],
    }
    # A field that has the focus is never patched, so replacing its text takes a new page.
    return Page("list-editor", title, regions, key=model.replacements)


def _name_problem(name: str) -> str | None:
    try:
        parse_name(name)
    except HanpanError as error:
        return explain(error)
    return None


def _view_name(typed: str, name: str) -> Node:
    label = _("Name of the list")
    return h.div(".setting")[
        h.h2[label],
        text_field(label, Msg(Tap.LIST_NAME, "", typed), placeholder=name),
        problem(_name_problem(name)),
    ]


def _view_text(text: str, *, is_locked: bool) -> Node:
    return [
        h.h2[h.label(for_="field-list_text")[_("Words: one on each line, or with commas between")]],
        h.textarea(
            "#field-list_text",
            data_input=Tap.LIST_TEXT,
            placeholder=_("Type them here, or paste a list or a table"),
            readonly=is_locked,
            autocapitalize="off",
            autocorrect="off",
            spellcheck="false",
        )["\n", text],  # HTML drops a first line break, so the text's own must come second
    ]


def _view_file(model: Model) -> Node:
    refusal, is_changed = model.file_refusal, model.draft != model.saved
    return [
        h.div(".wrap")[
            button(_("Open a file"), Msg(Tap.OPEN_FILE), symbol="upload", note=_("Excel, CSV or text")),
            button(_("Put back what was here"), Msg(Tap.PUT_BACK), symbol="undo-2")
            if model.replaced
            else is_changed and button(_("Discard"), Msg(Tap.DISCARD), symbol="x"),
            h.p(".muted.reading", role="status")[bool(model.work) and _("Reading…")],
        ],
        problem(_("The file was not opened. {cause}", cause=explain(refusal)) if refusal else None),
    ]
