"""The screen at a list link's address. Nothing is stored until the player has seen the words."""

from enum import StrEnum, auto

import htpy as h
from htpy import Node

from game.link import ListLink
from game.text import fold
from ui.context import Context
from ui.kit import routes
from ui.kit.i18n import _
from ui.kit.messages import Msg, handles
from ui.kit.page import Page
from ui.kit.screen import Screen
from ui.kit.widgets import button, link_button, plain_page
from ui.lists.parts import (
    WORDS_AT_FIRST,
    WORDS_AT_ONCE,
    MoreTap,
    add_list,
    view_count,
    view_groups,
    view_words,
)
from ui.sharing.kakaotalk import view_way_out
from ui.store.lists import OwnList, OwnLists, format_list

_NEARLY, _MOSTLY = 0.8, 0.5  # shares of words that two lists have in common


class Tap(StrEnum):
    KEEP = auto()
    REPLACE_LIST = auto()


def _is_here(own: OwnList, context: Context) -> bool:
    return OwnLists(context.storage).find(format_list(own)) is not None


def _likeness(one: OwnList, other: OwnList) -> float:
    return len(set(one.words) & set(other.words)) / max(len(one.words), len(other.words))


def _earlier_version(own: OwnList, context: Context) -> tuple[str, OwnList] | None:
    """Find the list that this seems to correct: one of the same name, or with nearly the same words."""
    scores = {
        (list_id, mine): _likeness(own, mine) + (1 if fold(mine.name) == fold(own.name) else 0)
        for list_id, mine in OwnLists(context.storage).readable().items()
    }
    return max((found for found in scores if scores[found] >= _NEARLY), key=scores.__getitem__, default=None)


class ListArrival(Screen):
    def __init__(self, link: ListLink, context: Context) -> None:
        self._own, self._context, self._shown = OwnList(link.name, link.words), context, WORDS_AT_FIRST

    @handles(MoreTap)
    def _show_more(self, _msg: Msg[MoreTap]) -> None:
        self._shown += WORDS_AT_ONCE

    @handles(Tap)
    def _update(self, msg: Msg[Tap]) -> None:
        if msg.name is Tap.REPLACE_LIST:
            OwnLists(self._context.storage).write(msg.arg, self._own)
        elif not _is_here(self._own, self._context):
            add_list(self._own, self._context)
        self._context.go(routes.LISTS, replace=True)

    def view(self) -> Page:
        own, context = self._own, self._context
        is_here = _is_here(own, context)
        earlier = None if is_here else _earlier_version(own, context)
        body = [
            h.div(".panel.list-preview")[
                h.h2(".list-name")[own.name],
                view_count(len(own.words)),
                earlier and _view_difference(earlier[1], own),
                view_words(own.words, self._shown),
            ],
            context.ports.sharing.is_in_kakaotalk()
            and h.div(".column")[view_way_out(context, context.address)],
        ]
        actions: Node = (
            [h.p[_("You already have this list.")], button(_("My word lists"), Msg(Tap.KEEP), kind="main")]
            if is_here
            else [link_button(_("No, thanks"), routes.HOME, "x"), _view_keeping(own, earlier)]
        )
        return plain_page("document list-arrival", _("A word list has arrived"), body=body, actions=actions)


def _view_keeping(own: OwnList, earlier: tuple[str, OwnList] | None) -> Node:
    if not earlier:
        return button(_("Keep this list"), Msg(Tap.KEEP), kind="main")
    list_id, mine = earlier
    # Two strangers' lists may both be called "My words 1".
    is_correction = _likeness(own, mine) >= _MOSTLY
    return [
        button(_("Keep both"), Msg(Tap.KEEP), kind="plain" if is_correction else "main"),
        button(_("Replace mine"), Msg(Tap.REPLACE_LIST, list_id), kind="main" if is_correction else "plain"),
    ]


def _view_difference(mine: OwnList, own: OwnList) -> Node:
    old, new = set(mine.words), set(own.words)
    groups = {
        _("Only in the new one"): [word for word in own.words if word not in old],
        _("Only in yours"): [word for word in mine.words if word not in new],
    }
    title = _("You have a list like it: {name}", name=mine.name)
    return view_groups(title, groups) or h.p(".left-out")[title]
