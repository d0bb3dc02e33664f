"""Typing, pasting or opening one list, beside a preview of what will be saved."""

from dataclasses import replace
from hashlib import sha256
from itertools import count

import htpy as h
from htpy import Node

from game import limits
from game.errors import HanpanError
from game.text import fold, parse_name, tidy
from game.word_lists import Reading, decode, format_words, read_words
from ui import routes
from ui.context import Context
from ui.explain import explain
from ui.i18n import _
from ui.lists import sending
from ui.lists.parts import NEW, WORDS_AT_FIRST, WORDS_AT_ONCE, add_list
from ui.lists.preview import view_preview
from ui.lists.visit import visit
from ui.lists.wording import why_empty
from ui.page import Msg, Page
from ui.store.drafts import Draft
from ui.store.lists import OwnList, OwnLists
from ui.widgets import button, language_switch, problem, text_field, top_bar

_READ_AT_EACH_KEY = 4000  # characters; a longer text is read once the typing pauses
_PAUSE_MILLISECONDS = 400


class Editor:
    """Not frozen like other models, as a chosen file and a pause in typing both arrive by callback."""

    def __init__(self, list_id: str, context: Context) -> None:
        self._id, self._context, self._lists = list_id, context, OwnLists(context.shelf)
        saved = OwnList("", ()) if list_id == NEW else self._lists.read(list_id)
        self._saved = Draft(saved.name, format_words(saved.words), self._basis())
        self._saved_words = saved.words
        self._saved_top = saved.words[:1]
        self._draft = visit(context).drafts.read(list_id) or self._saved
        self._replaced: Draft | None = None
        self._replacements = 0
        self._heading_answers: dict[tuple[str, ...], bool] = {}
        self._shown = WORDS_AT_FIRST
        self._read_text = ""
        self._reading = Reading()
        self._refusal: HanpanError | None = None
        self._file_refusal: HanpanError | None = None
        self._read()

    def update(self, msg: Msg) -> None:
        match msg:
            case Msg("list_name", _, name):
                self._keep(replace(self._draft, name=name))
            case Msg("list_text", _, text):
                self._type(text)
            case Msg("open_file"):
                self._context.ports.sharing.choose_file(limits.LIST_BYTES, self._on_file)
            case Msg("heading", answer):
                self._heading_answers[self._reading.heading] = answer == "drop"
                self._read()
            case Msg("more"):
                self._shown += WORDS_AT_ONCE
            case Msg("discard"):
                self._replace(self._saved)
            case Msg("put_back") if self._replaced:
                self._replace(self._replaced)
                self._replaced = None
            case Msg("save" | "export" | "share"):
                self._finish(msg.name)

    def _basis(self) -> str | None:
        stored = self._lists.text(self._id)
        return stored and sha256(stored.encode(errors="replace")).hexdigest()

    def _keep(self, draft: Draft) -> None:
        self._draft, drafts = draft, visit(self._context).drafts
        if draft == self._saved:
            drafts.remove(self._id)
        else:
            drafts.write(self._id, draft)

    def _type(self, text: str) -> None:
        self._keep(replace(self._draft, text=text))
        self._file_refusal = None
        if len(text) <= _READ_AT_EACH_KEY:
            self._read()
        else:
            self._context.ports.clock.after(
                _PAUSE_MILLISECONDS, lambda: self._read() if self._draft.text is text else None
            )

    def _read(self) -> None:
        text = self._read_text = self._draft.text
        if self._saved_words and text == self._saved.text:  # what was saved is never tidied again
            self._reading, self._refusal = Reading(self._saved_words), None
            return
        try:
            reading = read_words(text)
            # What was saved as the first word stays one, however much it looks like a title.
            was_saved = reading.heading and reading.heading[:1] == self._saved_top
            answer = self._heading_answers.get(reading.heading, False if was_saved else None)
            if answer not in (None, reading.is_heading_dropped):
                reading = read_words(text, drop_heading=answer)
        except HanpanError as error:
            self._reading, self._refusal = Reading(), error
        else:
            self._reading, self._refusal = reading, None if reading.words else why_empty(reading)

    def _on_file(self, content: bytes) -> None:
        try:
            text = decode(content)
            if not (reading := read_words(text)).words:
                raise why_empty(reading)
        except HanpanError as error:
            self._file_refusal = error
        else:
            self._replace(replace(self._draft, text=text))

    def _replace(self, draft: Draft) -> None:
        self._replaced = self._draft if self._draft.text.strip() else None
        self._keep(draft)
        self._file_refusal, self._shown = None, WORDS_AT_FIRST
        self._replacements += 1
        self._read()

    def _name(self) -> str:
        if fold(self._draft.name):
            return tidy(self._draft.name)
        if fold(title := tidy(self._reading.title or "")[: limits.NAME_LENGTH]):
            return title.strip()
        taken = {own.name for list_id, own in self._lists.readable().items() if list_id != self._id}
        names = (_("My words {number}", number=number) for number in count(1))
        return next(name for name in names if name not in taken)

    def _name_problem(self) -> str | None:
        try:
            parse_name(self._name())
        except HanpanError as error:
            return explain(error)
        return None

    def _finish(self, action: str) -> None:
        if self._read_text != self._draft.text:
            self._read()
        if self._refusal:
            raise self._refusal
        own = OwnList(parse_name(self._name()), self._reading.words)
        {"save": self._save, "export": sending.export, "share": sending.share}[action](own, self._context)

    def _save(self, own: OwnList, context: Context) -> None:
        basis = self._basis()
        is_changed_elsewhere = basis not in (None, self._draft.basis)
        if basis is None or is_changed_elsewhere:
            add_list(own, context)
        else:
            self._lists.write(self._id, own)
        if is_changed_elsewhere:
            context.notify(_("This list was changed in another tab meanwhile. Both versions are kept."))
        elif not context.shelf.is_failing:
            context.notify(_("Saved: {name}", name=own.name))
        visit(context).drafts.remove(self._id)
        detour = visit(context).detour
        context.go(detour.address if detour and self._id == NEW else routes.LISTS, replace=True)

    def view(self) -> Page:
        is_read = self._read_text == self._draft.text
        why = self._name_problem() or (explain(self._refusal) if self._refusal and is_read else None)
        title = _("New list") if self._id == NEW else _("Edit the list")
        reading = self._reading
        regions: dict[str, Node] = {
            "bar": top_bar(title, None, language_switch(), (routes.LISTS, _("My word lists"))),
            "naming": self._view_name(),
            "typing": self._view_text(),
            "loading": self._view_file(),
            "preview": view_preview(
                reading,
                self._refusal if self._read_text.strip() else None,
                self._shown,
                asks_about_heading=bool(reading.heading) and reading.heading[:1] != self._saved_top,
            ),
            "actions": [
                button(_("Export"), Msg("export"), symbol="download", why=why),
                button(_("Share"), Msg("share"), symbol="share-2", why=why),
                button(_("Save"), Msg("save"), kind="main", why=why),
            ],
        }
        # A field that has the focus is never patched, so replacing its text takes a new page.
        return Page(f"list-editor text-{self._replacements}", title, regions)

    def _view_name(self) -> Node:
        label = _("Name of the list")
        return h.div(".setting")[
            h.h2[label],
            text_field(label, Msg("list_name", "", self._draft.name), placeholder=self._name()),
            problem(self._name_problem()),
        ]

    def _view_text(self) -> Node:
        return [
            h.h2[h.label(for_="field-list_text")[_("Words: one on each line, or with commas between")]],
            h.textarea(
                "#field-list_text",
                data_input="list_text",
                placeholder=_("Type or paste them here"),
                autocapitalize="off",
                autocorrect="off",
                spellcheck="false",
            )["\n", self._draft.text],  # HTML drops a first line break, so the text's own must come second
        ]

    def _view_file(self) -> Node:
        refusal = self._file_refusal
        return [
            h.div(".wrap")[
                button(_("Open a file"), Msg("open_file"), symbol="upload", note=_("Text or CSV")),
                button(_("Put back what was here"), Msg("put_back"), symbol="undo-2")
                if self._replaced
                else self._draft != self._saved and button(_("Discard"), Msg("discard"), symbol="x"),
            ],
            problem(_("The file was not opened. {cause}", cause=explain(refusal)) if refusal else None),
        ]
