"""What the screens of word lists have in common."""

from collections.abc import Mapping, Sequence

import htpy as h
from htpy import Node

from game.rendezvous.words import WORDS_IN_A_DEAL
from ui.context import Context, new_id
from ui.i18n import _, ngettext
from ui.lists.visit import visit
from ui.page import Msg, lazy
from ui.store.lists import OwnList, OwnLists, format_list
from ui.widgets import button, listing

NEW = "new"  # in place of an id
WORDS_AT_FIRST = 60
WORDS_AT_ONCE = 300
EXAMPLES = 8  # of each kind of entry that is reported
_LONGEST_QUOTE = 40


def shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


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


def examples(texts: Sequence[str]) -> str:
    return listing(map(shortened, texts[:EXAMPLES])) + (", …" if len(texts) > EXAMPLES else "")


def view_groups(title: str, groups: Mapping[str, Sequence[str]]) -> Node:
    rows = [
        h.li[h.strong[label, f" ({len(texts)})"], " ", examples(texts)]
        for label, texts in groups.items()
        if texts
    ]
    return any(groups.values()) and h.section(".left-out")[h.h3[title], h.ul[rows]]
