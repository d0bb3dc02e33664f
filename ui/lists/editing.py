"""The editor's model, and what changes it. Its text holds words; a file or pasted table stands beside it."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from hashlib import sha256
from itertools import count
from time import monotonic

from game import limits
from game.errors import HanpanError, MalformedError
from game.steps import Steps
from game.text import fold, parse_name, tidy
from game.word_lists import labels
from game.word_lists.files import file_tables, library_for
from game.word_lists.reading import Reading, format_words
from ui.context import Context
from ui.kit import routes
from ui.kit.i18n import _
from ui.kit.messages import Msg
from ui.lists import sending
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
from ui.lists.parts import NEW, WORDS_AT_FIRST, add_list
from ui.lists.visit import visit
from ui.lists.wording import why_empty
from ui.store.drafts import Draft
from ui.store.lists import OwnList, OwnLists

_READ_AT_EACH_KEY = 4000  # characters; a longer text is read once the typing pauses
_PAUSE_MILLISECONDS = 400
_SLICE_SECONDS = 0.05


class Tap(StrEnum):
    LIST_NAME = auto()
    LIST_TEXT = auto()
    OPEN_FILE = auto()
    DISCARD = auto()
    PUT_BACK = auto()
    SAVE = auto()
    EXPORT = auto()
    SHARE = auto()


@dataclass
class Model:
    """All that the editor holds. Files and long readings change it by callback."""

    list_id: str
    saved: Draft
    saved_words: tuple[str, ...]
    draft: Draft
    typed: str = ""  # the text without a paste that is still being read
    intake: Intake | None = None
    reading: Reading = field(default_factory=Reading)  # of the text
    refusal: HanpanError | None = None  # of the text
    file_refusal: HanpanError | None = None
    work: Steps[None] | None = None  # a reading that is under way
    is_locked: bool = False  # the work will replace the text
    wish: Tap | None = None  # a tap on Save, Export or Share that waits for the work
    replaced: tuple[Draft, Intake | None] | None = None
    replacements: int = 0
    shown: int = WORDS_AT_FIRST

    @property
    def readings(self) -> list[Reading]:
        return [self.intake.reading, self.reading] if self.intake else [self.reading]


def init(list_id: str, context: Context) -> Model:
    own = OwnList("", ()) if list_id == NEW else OwnLists(context.storage).read(list_id)
    saved = Draft(own.name, format_words(own.words), _basis(list_id, context), is_words=True)
    draft = visit(context).drafts.read(list_id) or saved
    model = Model(list_id, saved, own.words, draft, draft.text if draft.is_words else "")
    paste = Paste("", draft.text, "")
    _start(model, _read_text(model) if draft.is_words else _take_paste(model, paste, context), context)
    return model


def update(model: Model, msg: Msg[Tap], context: Context) -> None:
    match msg.name:
        case Tap.LIST_NAME:
            _keep(model, replace(model.draft, name=msg.text), context)
        case Tap.LIST_TEXT:
            _type(model, msg.text, context)
        case Tap.OPEN_FILE:
            context.ports.sharing.choose_file(limits.LIST_BYTES, lambda file: _open(model, file, context))
        case Tap.DISCARD:
            _start(model, _replace(model, model.saved, None, context), context)
        case Tap.PUT_BACK:
            if model.replaced:
                _start(model, _replace(model, *model.replaced, context), context)
                model.replaced = None
        case Tap.SAVE | Tap.EXPORT | Tap.SHARE:
            if model.work:
                model.wish = msg.name
            else:
                _start(model, _finish(model, msg.name, context), context)


def choose(model: Model, msg: Msg[ChoiceTap], context: Context) -> None:
    """Read the opened table again, with another sheet, column, header or switch."""
    if model.intake and not model.is_locked:
        _start(model, _choose(model, model.intake, choice_after(model.intake, msg), context), context)


def _shortened(title: str) -> str:
    """Fit a title into a name, ending it before a bracket or after a whole word where it has one."""
    if len(title) <= limits.NAME_LENGTH:
        return title
    start = title[: limits.NAME_LENGTH + 1]
    whole = start.rpartition("(")[0] or start.rpartition(" ")[0]
    return (whole or title[: limits.NAME_LENGTH]).strip()


def name_of(model: Model, context: Context) -> str:
    if fold(model.draft.name):
        return tidy(model.draft.name)
    headings = [text for reading in model.readings for text in reading.dropped.get("heading", ())[:9]]
    title = next((text for text in headings if not labels.ANY.fullmatch(text)), "")
    if fold(name := _shortened(tidy(title))):
        return name
    others = OwnLists(context.storage).readable().items()
    taken = {own.name for list_id, own in others if list_id != model.list_id}
    names = (_("My words {number}", number=number) for number in count(1))
    return next(name for name in names if name not in taken)


def _start(model: Model, work: Steps[None], context: Context, *, delay: int = 0) -> None:
    """Do the work in slices between frames, in place of any that is under way."""

    def advance() -> None:
        if model.work is not work:
            return
        until = monotonic() + _SLICE_SECONDS
        try:
            for _pause in work:
                if monotonic() > until:
                    context.ports.clock.after(0, advance)
                    return
        except HanpanError:
            model.work, model.is_locked = None, False
            raise
        wish, model.work, model.is_locked = model.wish, None, False
        if wish and not model.file_refusal:
            _start(model, _finish(model, wish, context), context)

    model.work, model.wish, model.is_locked = work, None, False
    if delay:
        context.ports.clock.after(delay, advance)
    else:
        advance()


def _keep(model: Model, draft: Draft, context: Context) -> None:
    model.draft, drafts = draft, visit(context).drafts
    model.typed = draft.text if draft.is_words else model.typed
    if draft == model.saved:
        drafts.remove(model.list_id)
    else:
        drafts.write(model.list_id, draft)


def _type(model: Model, text: str, context: Context) -> None:
    paste = find_paste(model.typed, text)
    _keep(model, replace(model.draft, text=text, is_words=not paste), context)
    model.file_refusal = None
    model.intake = model.intake if text.strip() else None
    if paste:
        _start(model, _take_paste(model, paste, context), context)
    else:
        _start(
            model,
            _read_text(model),
            context,
            delay=_PAUSE_MILLISECONDS if len(text) > _READ_AT_EACH_KEY else 0,
        )


def _read_text(model: Model) -> Steps[None]:
    text, intake = model.draft.text, model.intake
    try:
        if intake and text == intake.text:
            reading = Reading(intake.reading.words)
        elif text == model.saved.text:
            reading = Reading(model.saved_words)
        else:
            reading = yield from read_typed(text)
    except HanpanError as error:
        model.reading, model.refusal = Reading(), error
    else:
        model.reading, model.refusal = reading, None if reading.words else why_empty(reading)


def _take_paste(model: Model, paste: Paste, context: Context) -> Steps[None]:
    try:
        is_saved = paste.text.partition("\n")[0] in model.saved_words
        intake = None if is_saved else (yield from read_paste(paste.text))
    except HanpanError as error:
        model.reading, model.refusal = Reading(), error
        return
    model.draft = replace(model.draft, is_words=True)
    if intake:
        words = replace(model.draft, text=paste.before + intake.text + paste.after)
        yield from _replace(model, words, intake, context)
    else:
        model.intake = model.intake if (paste.before + paste.after).strip() else None
        _keep(model, model.draft, context)
        yield from _read_text(model)


def _open(model: Model, content: bytes, context: Context) -> None:
    def on_loaded(is_loaded: bool) -> None:
        if model.work is work:
            model.file_refusal = None if is_loaded else MalformedError("list_no_reader")
            _start(model, work if is_loaded else _read_text(model), context)

    try:
        library = library_for(content)
    except HanpanError as error:
        model.file_refusal = error
        return
    work = _take_file(model, content, context)
    model.work, model.is_locked, model.file_refusal = work, True, None
    context.ports.libraries.load(library, on_loaded)


def _take_file(model: Model, content: bytes, context: Context) -> Steps[None]:
    model.is_locked = True
    try:
        intake = yield from read_intake((yield from file_tables(content)))
        if not (intake.reading.words or intake.has_choices):
            raise why_empty(intake.reading)
    except HanpanError as error:
        model.file_refusal = error
        yield from _read_text(model)
    else:
        yield from _replace(model, replace(model.draft, text=intake.text, is_words=True), intake, context)


def _choose(model: Model, old: Intake, choice: Choice, context: Context) -> Steps[None]:
    model.is_locked = True
    model.intake = new = yield from read_intake(old.tables, choice)
    text = with_words_swapped(model.draft.text, old.text, new.text)
    _keep(model, replace(model.draft, text=text, is_words=True), context)
    if len(text) > _READ_AT_EACH_KEY:  # there was time to focus the field
        model.replacements += 1
    yield from _read_text(model)


def _replace(model: Model, draft: Draft, intake: Intake | None, context: Context) -> Steps[None]:
    model.replaced = (model.draft, model.intake) if model.draft.text.strip() else None
    _keep(model, draft, context)
    model.intake, model.file_refusal, model.shown = intake, None, WORDS_AT_FIRST
    model.replacements += 1
    return _read_text(model)


def _finish(model: Model, wish: Tap, context: Context) -> Steps[None]:
    if model.refusal:
        raise model.refusal
    own = OwnList(parse_name(name_of(model, context)), model.reading.words)
    if wish is Tap.EXPORT:
        yield from sending.export(own, context)
    elif wish is Tap.SHARE:
        sending.share(own, context, lambda: update(model, Msg(Tap.EXPORT), context))
    else:
        _save(model, own, context)


def _basis(list_id: str, context: Context) -> str | None:
    stored = OwnLists(context.storage).text(list_id)
    return stored and sha256(stored.encode(errors="replace")).hexdigest()


def _save(model: Model, own: OwnList, context: Context) -> None:
    basis = _basis(model.list_id, context)
    is_changed_elsewhere = basis not in (None, model.draft.basis)
    if basis is None or is_changed_elsewhere:
        add_list(own, context)
    else:
        OwnLists(context.storage).write(model.list_id, own)
    if is_changed_elsewhere:
        context.notify(_("This list was changed in another tab meanwhile. Both versions are kept."))
    elif not context.storage.is_failing:
        context.notify(_("Saved: {name}", name=own.name))
    visit(context).drafts.remove(model.list_id)
    detour = visit(context).detour
    context.go(detour.address if detour and model.list_id == NEW else routes.LISTS, replace=True)
