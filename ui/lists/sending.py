"""Handing a list to somebody else, as a link or a file."""

import re
from collections.abc import Callable

from game.link import ListLink
from game.steps import Steps
from game.word_lists.reading import format_words
from game.word_lists.texts import text_tables
from ui.context import Context
from ui.kit.i18n import _
from ui.lists.intake import read_intake
from ui.lists.parts import count_label
from ui.sharing.offer import AsFile, Wording, offer_link
from ui.store.lists import OwnList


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
