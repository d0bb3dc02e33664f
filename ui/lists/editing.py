"""Editing a list. Its text holds words, and an opened file or a pasted table stands beside that."""

from dataclasses import replace
from enum import StrEnum, auto

from game import limits
from game.errors import HanpanError, MalformedError
from game.steps import Steps
from game.text import fold, parse_name, tidy
from game.word_lists.files import file_tables, library_for
from game.word_lists.reading import Reading, format_words
from ui.context import Context
from ui.kit.messages import Msg, handles
from ui.kit.ports import ChosenFile
from ui.kit.screen import Screen
from ui.kit.timer import Timer, in_short_slices
from ui.lists import finishing
from ui.lists.in_hand import lists_in_hand
from ui.lists.intake import (
    Choice,
    ChoiceTap,
    Intake,
    Paste,
    choice_after,
    find_paste,
    read_intake,
    read_paste,
    read_typed,
    with_words_swapped,
)
from ui.lists.parts import NEW, WORDS_AT_FIRST, WORDS_AT_ONCE, MoreTap
from ui.lists.wording import why_empty
from ui.store.drafts import Draft
from ui.store.lists import OwnList, OwnLists

_READ_AT_EACH_KEY = 4000  # characters; a longer text is read once the typing pauses
_PAUSE_MILLISECONDS = 400


class Tap(StrEnum):
    LIST_NAME = auto()
    LIST_TEXT = auto()
    OPEN_FILE = auto()
    DISCARD = auto()
    PUT_BACK = auto()
    SAVE = auto()
    EXPORT = auto()
    SHARE = auto()


class Editing(Screen):
    """All that the editor holds and does. Files and long readings change it between frames."""

    def __init__(self, list_id: str, context: Context) -> None:
        self.list_id, self._context, self._drafts = list_id, context, lists_in_hand(context).drafts
        own = OwnList("", ()) if list_id == NEW else OwnLists(context.storage).read(list_id)
        self._saved_words = own.words
        self.saved = Draft(
            own.name, format_words(own.words), finishing.basis_of(list_id, context), is_words=True
        )
        self.draft = draft = self._drafts.read(list_id) or self.saved
        self._typed = draft.text if draft.is_words else ""  # the text without a paste that is being read
        self.intake: Intake | None = None
        self.reading = Reading()  # of the text
        self.refusal: HanpanError | None = None  # of the text
        self.file_refusal: HanpanError | None = None
        self.replaced: tuple[Draft, Intake | None] | None = None
        self.replacements = 0
        self.shown = WORDS_AT_FIRST
        self._timer = Timer(context.ports.clock)
        self._file: ChosenFile | None = None  # that waits for its reader to be downloaded
        self.is_locked = False  # the work will replace the text
        self._wish: Tap | None = None  # a tap on Save, Export or Share that waits for the work
        self._start(self._read_text() if draft.is_words else self._take_paste(Paste("", draft.text, "")))

    @property
    def readings(self) -> list[Reading]:
        return [self.intake.reading, self.reading] if self.intake else [self.reading]

    @property
    def is_reading(self) -> bool:
        return self._timer.is_running or self._file is not None

    @property
    def name(self) -> str:
        if fold(self.draft.name):
            return tidy(self.draft.name)
        title = finishing.title_of(self.reading) or self.draft.title
        return finishing.suggest_name(self.list_id, title, self._context)

    @handles(Tap)
    def _update(self, msg: Msg[Tap]) -> None:
        match msg.name:
            case Tap.LIST_NAME:
                self._keep(replace(self.draft, name=msg.text))
            case Tap.LIST_TEXT:
                self._type(msg.text)
            case Tap.OPEN_FILE:
                self._context.ports.sharing.choose_file(limits.LIST_BYTES, self._open)
            case Tap.DISCARD:
                self._start(self._replace(self.saved, None))
            case Tap.PUT_BACK:
                if self.replaced:
                    self._start(self._replace(*self.replaced))
                    self.replaced = None
            case Tap.SAVE | Tap.EXPORT | Tap.SHARE:
                if self.is_reading:
                    self._wish = msg.name
                else:
                    self._start(self._finish(msg.name))

    @handles(ChoiceTap)
    def _on_choice(self, msg: Msg[ChoiceTap]) -> None:
        """Read the opened table again, with another sheet, column, header or switch."""
        if self.intake and not self.is_locked:
            self._start(self._choose(self.intake, choice_after(self.intake, msg)))

    @handles(MoreTap)
    def _show_more(self, _msg: Msg[MoreTap]) -> None:
        self.shown += WORDS_AT_ONCE

    def _start(self, work: Steps[None], *, delay: int = 0) -> None:
        """Do the work in slices between frames, in place of any that is under way."""
        slices = in_short_slices(self._do(work))
        self._wish, self._file, self.is_locked = None, None, False
        if delay:
            self._timer.start(delay, lambda: self._timer.run(slices))
        else:
            self._timer.run(slices)

    def _do(self, work: Steps[None]) -> Steps[None]:
        yield from work
        self.is_locked = False
        if self._wish and not self.file_refusal:
            yield from self._finish(self._wish)

    def on_leave(self) -> None:
        self._timer.cancel()
        self._file = None

    def _forget_intake(self) -> None:
        self.intake, self.draft = None, replace(self.draft, title="")

    def _keep(self, draft: Draft) -> None:
        if self.intake:  # it does not last through a reload, but its title should
            draft = replace(draft, title=finishing.title_of(self.intake.reading, self.intake.file_name))
        self.draft = draft
        self._typed = draft.text if draft.is_words else self._typed
        if draft == self.saved:
            self._drafts.remove(self.list_id)
        else:
            self._drafts.write(self.list_id, draft)

    def _type(self, text: str) -> None:
        paste = find_paste(self._typed, text)
        if not text.strip():
            self._forget_intake()
        self._keep(replace(self.draft, text=text, is_words=not paste))
        self.file_refusal = None
        if paste:
            self._start(self._take_paste(paste))
        else:
            self._start(
                self._read_text(),
                delay=_PAUSE_MILLISECONDS if len(text) > _READ_AT_EACH_KEY else 0,
            )

    def _read_text(self) -> Steps[None]:
        text, intake = self.draft.text, self.intake
        try:
            if intake and text == intake.text:
                reading = Reading(intake.reading.words)
            elif text == self.saved.text:
                reading = Reading(self._saved_words)
            else:
                reading = yield from read_typed(text)
        except HanpanError as error:
            self.reading, self.refusal = Reading(), error
        else:
            self.reading, self.refusal = reading, None if reading.words else why_empty(reading)

    def _take_paste(self, paste: Paste) -> Steps[None]:
        try:
            is_saved = paste.text.partition("\n")[0] in self._saved_words
            intake = None if is_saved else (yield from read_paste(paste.text))
        except HanpanError as error:
            self.reading, self.refusal = Reading(), error
            return
        self.draft = replace(self.draft, is_words=True)
        if intake:
            words = replace(self.draft, text=paste.before + intake.text + paste.after)
            yield from self._replace(words, intake)
        else:
            if not (paste.before + paste.after).strip():
                self._forget_intake()
            self._keep(self.draft)
            yield from self._read_text()

    def _open(self, file: ChosenFile) -> None:
        def on_loaded(is_loaded: bool) -> None:
            if self._file is file:
                self.file_refusal = None if is_loaded else MalformedError("list_no_reader")
                self._start(self._take_file(file) if is_loaded else self._read_text())

        try:
            library = library_for(file.content)
        except HanpanError as error:
            self.file_refusal = error
            return
        self._timer.cancel()
        self._file, self.is_locked, self.file_refusal = file, True, None
        self._context.ports.libraries.load(library, on_loaded)

    def _take_file(self, file: ChosenFile) -> Steps[None]:
        self.is_locked = True
        try:
            intake = yield from read_intake((yield from file_tables(file.content)), file_name=file.name)
            if not (intake.reading.words or intake.has_choices):
                raise why_empty(intake.reading)
        except HanpanError as error:
            self.file_refusal = error
            yield from self._read_text()
        else:
            yield from self._replace(replace(self.draft, text=intake.text, is_words=True), intake)

    def _choose(self, old: Intake, choice: Choice) -> Steps[None]:
        self.is_locked = True
        try:
            self.intake = new = yield from read_intake(old.tables, choice, old.file_name)
        except HanpanError:
            self.is_locked = False
            raise
        text = with_words_swapped(self.draft.text, old.text, new.text)
        self._keep(replace(self.draft, text=text, is_words=True))
        if len(text) > _READ_AT_EACH_KEY:  # there was time to focus the field
            self.replacements += 1
        yield from self._read_text()

    def _replace(self, draft: Draft, intake: Intake | None) -> Steps[None]:
        self.replaced = (self.draft, self.intake) if self.draft.text.strip() else None
        self.intake, self.file_refusal, self.shown = intake, None, WORDS_AT_FIRST
        self._keep(draft)
        self.replacements += 1
        return self._read_text()

    def _finish(self, wish: Tap) -> Steps[None]:
        if self.refusal:
            raise self.refusal
        own = OwnList(parse_name(self.name), self.reading.words)
        if wish is Tap.EXPORT:
            yield from finishing.export(own, self._context)
        elif wish is Tap.SHARE:
            finishing.share(own, self._context, lambda: self._update(Msg(Tap.EXPORT)))
        else:
            finishing.save(self.list_id, own, self.draft.basis, self._context)
