"""The screen at a list link's address. Nothing is stored until the player has seen the words."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from game.link import ListLink
from game.text import fold
from ui import routes
from ui.context import Context
from ui.i18n import _
from ui.lists.parts import WORDS_AT_FIRST, WORDS_AT_ONCE, add_list, view_count, view_groups, view_words
from ui.page import Msg, Page, Screen
from ui.store.lists import OwnList, OwnLists, format_list
from ui.widgets import button, language_switch, link_button, top_bar

_NEARLY, _MOSTLY = 0.8, 0.5  # shares of words that two lists have in common


@dataclass(frozen=True)
class Model:
    own: OwnList
    view_way_out: Callable[[Context], Node]  # of KakaoTalk's browser
    shown: int = WORDS_AT_FIRST


def _is_here(own: OwnList, context: Context) -> bool:
    return OwnLists(context.shelf).find(format_list(own)) is not None


def _likeness(one: OwnList, other: OwnList) -> float:
    return len(set(one.words) & set(other.words)) / max(len(one.words), len(other.words))


def _earlier_version(own: OwnList, context: Context) -> tuple[str, OwnList] | None:
    """The id and list that this seems to correct: one of the same name, or with nearly the same words."""
    scores = {
        (list_id, mine): _likeness(own, mine) + (1 if fold(mine.name) == fold(own.name) else 0)
        for list_id, mine in OwnLists(context.shelf).readable().items()
    }
    return max((found for found in scores if scores[found] >= _NEARLY), key=scores.__getitem__, default=None)


def update(model: Model, msg: Msg, context: Context) -> Model:
    match msg:
        case Msg("more"):
            return replace(model, shown=model.shown + WORDS_AT_ONCE)
        case Msg("replace_list", list_id):
            OwnLists(context.shelf).write(list_id, model.own)
            context.go(routes.LISTS, replace=True)
        case Msg("keep"):
            if not _is_here(model.own, context):
                add_list(model.own, context)
            context.go(routes.LISTS, replace=True)
    return model


def view(model: Model, context: Context) -> Page:
    own, title = model.own, _("A word list has arrived")
    is_here = _is_here(own, context)
    earlier = None if is_here else _earlier_version(own, context)
    body = [
        h.div(".panel.list-preview")[
            h.h2(".list-name")[own.name],
            view_count(len(own.words)),
            earlier and _view_difference(earlier[1], own),
            view_words(own.words, model.shown),
        ],
        context.ports.sharing.is_in_kakaotalk() and h.div(".column")[model.view_way_out(context)],
    ]
    actions: Node = (
        [h.p[_("You already have this list.")], button(_("My word lists"), Msg("keep"), kind="main")]
        if is_here
        else [link_button(_("No, thanks"), routes.HOME, "x"), _view_keeping(own, earlier)]
    )
    regions = {"bar": top_bar(title, None, language_switch()), "body": body, "actions": actions}
    return Page("document list-arrival", title, regions)


def _view_keeping(own: OwnList, earlier: tuple[str, OwnList] | None) -> Node:
    if not earlier:
        return button(_("Keep this list"), Msg("keep"), kind="main")
    list_id, mine = earlier
    # Two strangers' lists may both be called "My words 1".
    is_correction = _likeness(own, mine) >= _MOSTLY
    return [
        button(_("Keep both"), Msg("keep"), kind="plain" if is_correction else "main"),
        button(_("Replace mine"), Msg("replace_list", list_id), kind="main" if is_correction else "plain"),
    ]


def _view_difference(mine: OwnList, own: OwnList) -> Node:
    old, new = set(mine.words), set(own.words)
    groups = {
        _("Only in the new one"): [word for word in own.words if word not in old],
        _("Only in yours"): [word for word in mine.words if word not in new],
    }
    title = _("You have a list like it: {name}", name=mine.name)
    return view_groups(title, groups) or h.p(".left-out")[title]


def list_screen(link: ListLink, view_way_out: Callable[[Context], Node]) -> Screen[Model, Context]:
    return Screen(lambda _context: Model(OwnList(link.name, link.words), view_way_out), update, view)
