"""Handing a list to somebody else, as a link or a file."""

import re

import htpy as h

from game.errors import MalformedError
from game.link import ListLink
from game.word_lists import format_words
from ui.context import Context
from ui.i18n import _
from ui.links.offer import LinkSheet
from ui.links.opening import write_link
from ui.lists.parts import count_label
from ui.page import Msg, Sheet
from ui.store.lists import OwnList
from ui.widgets import button


def export(own: OwnList, context: Context) -> None:
    """Without the byte-order mark, Excel would garble Hangul."""
    stem = "-".join(re.findall(r"\w+", own.name)) or "words"
    context.download(f"{stem}.txt", f"\ufeff# {own.name}\n{format_words(own.words)}")


def share(own: OwnList, context: Context) -> None:
    ports = context.ports
    try:
        url = ports.address.site() + write_link(ListLink(own.name, own.words), ports.read_asset)
    except MalformedError:
        context.sheet = _view_file_offer
        return
    message = "[" + _("Hanpan") + " · " + _("Word list") + f"] {own.name} · {count_label(len(own.words))}"
    advice = _("Whoever opens this link sees the words, and can keep a copy.")
    context.sheet = LinkSheet(context, _("Share this list"), advice, message, url)


def _view_file_offer() -> Sheet:
    text = _(
        "This list is too long for a link. Send it as a file, which “Open a file” reads into a new list."
    )
    body = h.div(".column")[
        h.p[text], button(_("Save as a file"), Msg("export"), kind="main", symbol="download")
    ]
    return Sheet(_("Share this list"), body)
