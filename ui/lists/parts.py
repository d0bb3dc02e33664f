"""What the screens of word lists have in common."""

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto

import htpy as h
from htpy import Node

from game.registry import GAME_NAMES
from ui.context import Context, new_id
from ui.kit.i18n import _, ngettext
from ui.kit.messages import Msg
from ui.kit.page import lazy
from ui.kit.widgets import listing, more_button
from ui.lists.in_hand import lists_in_hand
from ui.store.lists import OwnList, OwnLists, format_list
from ui.table.contract import load_info

NEW = "new"  # in place of an id
WORDS_AT_FIRST = 60
WORDS_AT_ONCE = 300
EXAMPLES = 8  # of each kind of entry that is reported
_LONGEST_QUOTE = 40


class MoreTap(StrEnum):
    MORE = auto()


def word_game() -> tuple[str, int]:
    """Name the game that is played with word lists, and say how many words a deal of it takes."""
    return next((game, words) for game in GAME_NAMES if (words := load_info(game).words_in_a_deal))


def shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def add_list(own: OwnList, context: Context) -> None:
    list_id = OwnLists(context.storage).add(new_id(context.ports.random_bytes), format_list(own))
    in_hand, (_game, needed) = lists_in_hand(context), word_game()
    in_hand.added = [list_id] if len(own.words) >= needed else [*in_hand.added, list_id]
    context.ports.storage.ask_to_persist()


def count_label(count: int) -> str:
    return ngettext("{count} word", "{count} words", count)


def view_count(count: int) -> Node:
    _game, needed = word_game()
    advice = (
        _("Enough for a game on its own.")
        if count >= needed
        else _("A game takes {limit}, so this will be mixed with another list.", limit=needed)
    )
    return h.div(".word-count", role="status")[
        h.h2(tabindex=-1, data_focus=True)[count_label(count)], h.p(".muted")[advice]
    ]


def view_words(words: Sequence[str], shown: int) -> Node:
    return [
        _view_chips(tuple(words[:shown])),
        more_button(len(words) - shown, Msg(MoreTap.MORE)),
    ]


@lazy
def _view_chips(words: tuple[str, ...]) -> Node:
    return h.ul(".word-chips", translate="no")[[h.li[word] for word in words]]


def examples(texts: Sequence[str]) -> str:
    return listing(map(shortened, texts[:EXAMPLES])) + (", …" if len(texts) > EXAMPLES else "")


def view_groups(title: str, groups: Mapping[str, Sequence[str]]) -> Node:
    rows = [
        h.li[h.strong[label, f" ({len(texts)})"], " ", examples(texts)]
        for label, texts in groups.items()
        if texts
    ]
    return any(groups.values()) and h.section(".left-out")[h.h3[title], h.ul[rows]]
