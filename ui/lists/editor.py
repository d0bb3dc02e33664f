"""The editor's page: a list's name and words, beside a preview of what will be saved."""

import htpy as h
from htpy import Node

from ui.kit import routes
from ui.kit.i18n import _
from ui.kit.messages import Msg
from ui.kit.page import Page
from ui.kit.widgets import button, language_switch, problem, text_field, top_bar
from ui.lists.editing import Editing, Tap
from ui.lists.parts import NEW
from ui.lists.preview import view_preview
from ui.lists.table import view_intake
from ui.table.explain import explain
from ui.table.naming import names_problem


class Editor(Editing):
    def view(self) -> Page:
        name = self.name
        why = names_problem([name]) or (
            explain(self.refusal) if self.refusal and not self.is_reading else None
        )
        title = _("New list") if self.list_id == NEW else _("Edit the list")
        refusal = self.refusal if self.intake or self.draft.text.strip() else None
        regions: dict[str, Node] = {
            "bar": top_bar(title, None, language_switch(), (routes.LISTS, _("My word lists"))),
            "naming": _view_name(self.draft.name, name),
            "intake": view_intake(self.intake) if self.intake else None,
            "typing": _view_text(self.draft.text, is_locked=self.is_locked),
            "loading": _view_file(self),
            "preview": view_preview(self.readings, None if self.is_reading else refusal, self.shown),
            "actions": [
                button(_("Export"), Msg(Tap.EXPORT), symbol="download", why=why),
                button(_("Share"), Msg(Tap.SHARE), symbol="share-2", why=why),
                button(_("Save"), Msg(Tap.SAVE), kind="main", why=why),
            ],
        }
        # A field that has the focus is never patched, so replacing its text takes a new page.
        return Page("list-editor", title, regions, key=self.replacements)


def _view_name(typed: str, name: str) -> Node:
    label = _("Name of the list")
    return h.div(".setting")[
        h.h2[label],
        text_field(label, Msg(Tap.LIST_NAME, "", typed), placeholder=name),
        problem(names_problem([name])),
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


def _view_file(editing: Editing) -> Node:
    refusal, is_changed = editing.file_refusal, editing.draft != editing.saved
    return [
        h.div(".wrap")[
            button(_("Open a file"), Msg(Tap.OPEN_FILE), symbol="upload", note=_("Excel, CSV or text")),
            button(_("Put back what was here"), Msg(Tap.PUT_BACK), symbol="undo-2")
            if editing.replaced
            else is_changed and button(_("Discard"), Msg(Tap.DISCARD), symbol="x"),
            h.p(".muted.reading", role="status")[editing.is_reading and _("Reading…")],
        ],
        problem(_("The file was not opened. {cause}", cause=explain(refusal)) if refusal else None),
    ]
