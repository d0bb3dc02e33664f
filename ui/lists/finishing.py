"""What becomes of an edited list: it is given a name, and saved, exported or shared."""

import re
from collections.abc import Callable, Iterator
from hashlib import sha256
from itertools import count

from game import limits
from game.link import ListLink
from game.steps import Steps
from game.text import fold, tidy
from game.word_lists import labels
from game.word_lists.reading import Reading, format_words
from game.word_lists.texts import text_tables
from ui.context import Context
from ui.kit import routes
from ui.kit.i18n import _
from ui.lists.in_hand import lists_in_hand
from ui.lists.intake import read_intake
from ui.lists.parts import NEW, add_list, count_label
from ui.sharing.offer import AsFile, Wording, offer_link
from ui.store.lists import OwnList, OwnLists


def title_of(reading: Reading, file_name: str = "") -> str:
    """Find the title that was dropped from a list's words, or else take its file's."""
    headings = reading.dropped.get("heading", ())[:9]
    stem = tidy(file_name.rsplit(".", 1)[0].replace("_", " "))
    title = next((text for text in (*headings, stem) if not labels.ANY.fullmatch(text)), "")
    return _shortened(tidy(title), limits.NAME_LENGTH)


def suggest_name(list_id: str, title: str, context: Context) -> str:
    """Name a list after its title, if it has one. A number makes the name unique."""
    taken = {own.name for other, own in OwnLists(context.storage).readable().items() if other != list_id}
    return next(name for name in _names_after(title) if name not in taken)


def _names_after(title: str) -> Iterator[str]:
    if not fold(title):
        yield from (_("My words {number}", number=number) for number in count(1))
    yield title
    for ending in map(" ({})".format, count(2)):
        yield _shortened(title, limits.NAME_LENGTH - len(ending)) + ending


def _shortened(title: str, length: int) -> str:
    """Fit a title into a name, ending it before a bracket or after a whole word where it has one."""
    if len(title) <= length:
        return title
    start = title[: length + 1]
    whole = start.rpartition("(")[0] or start.rpartition(" ")[0]
    return (whole or title[:length]).strip()


def basis_of(list_id: str, context: Context) -> str | None:
    """Hash a stored list, so that saving can tell whether another tab has changed it."""
    stored = OwnLists(context.storage).text(list_id)
    return stored and sha256(stored.encode(errors="replace")).hexdigest()


def save(list_id: str, own: OwnList, edited_basis: str | None, context: Context) -> None:
    basis = basis_of(list_id, context)
    is_changed_elsewhere = basis not in (None, edited_basis)
    if basis is None or is_changed_elsewhere:
        add_list(own, context)
    else:
        OwnLists(context.storage).write(list_id, own)
    if is_changed_elsewhere:
        context.notify(_("This list was changed in another tab meanwhile. Both versions are kept."))
    elif not context.storage.is_failing:
        context.notify(_("Saved: {name}", name=own.name))
    lists_in_hand(context).drafts.remove(list_id)
    detour = lists_in_hand(context).detour
    context.go(detour.address if detour and list_id == NEW else routes.LISTS, replace=True)


def export(own: OwnList, context: Context) -> Steps[None]:
    """Save a list as a file that reads back the same. Excel needs the byte-order mark for Hangul."""
    text = f"# {own.name}\n{format_words(own.words)}"
    if (yield from read_intake((yield from text_tables(text)))).reading.words != own.words:
        text = f"# {own.name}\n{format_words(own.words, quote_all=True)}"
    stem = "-".join(re.findall(r"\w+", own.name)) or "words"
    context.download(f"{stem}.txt", f"\ufeff{text}")


def share(own: OwnList, context: Context, as_file: Callable[[], None]) -> None:
    message = "[" + _("Hanpan") + " · " + _("Word list") + f"] {own.name} · {count_label(len(own.words))}"
    advice = _("Whoever opens this link sees the words, and can keep a copy.")
    too_long = _(
        "This list is too long for a link. Send it as a file, which “Open a file” reads into a new list."
    )
    wording = Wording(_("Share this list"), advice, message)
    offer_link(context, ListLink(own.name, own.words), wording, AsFile(too_long, as_file))
