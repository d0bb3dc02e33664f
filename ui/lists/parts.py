"""What the screens of word lists have in common."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from game.rendezvous.words import WORDS_IN_A_DEAL
from ui.context import Context, new_id
from ui.i18n import _, ngettext
from ui.lists.visit import visit
from ui.page import Msg, lazy
from ui.store.lists import OwnList, OwnLists, format_list
from ui.widgets import button

NEW = "new"  # in place of an id
WORDS_AT_FIRST = 60
WORDS_AT_ONCE = 300


def add_list(own: OwnList, context: Context) -> None:
    list_id = OwnLists(context.shelf).add(new_id(context.ports.random_bytes), format_list(own))
    visit(context).added.append(list_id)
    context.ports.storage.ask_to_persist()


def count_label(count: int) -> str:
    return ngettext("{count} word", "{count} words", count)


def view_count(count: int) -> Node:
    advice = (
        _("Enough for a game on its own.")
        if count >= WORDS_IN_A_DEAL
        else _("A game takes {limit}, so this will be mixed with another list.", limit=WORDS_IN_A_DEAL)
    )
    return h.div(".word-count", role="status")[
        h.h2(tabindex=-1, data_focus=True)[count_label(count)], h.p(".muted")[advice]
    ]


def view_words(words: Sequence[str], shown: int) -> Node:
    hidden = len(words) - shown
    return [
        _view_chips(tuple(words[:shown])),
        hidden > 0 and button(_("Show more ({count} left)", count=hidden), Msg("more")),
    ]


@lazy
def _view_chips(words: tuple[str, ...]) -> Node:
    return h.ul(".word-chips")[[h.li[word] for word in words]]
