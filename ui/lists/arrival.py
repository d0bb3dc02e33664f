"""The screen at a list link's address. Nothing is stored until the player has seen the words."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from game.link import ListLink
from ui import routes
from ui.context import Context
from ui.i18n import _
from ui.lists.parts import WORDS_AT_FIRST, WORDS_AT_ONCE, add_list, view_count, view_words
from ui.page import Msg, Page, Screen
from ui.store.lists import OwnList, OwnLists, format_list
from ui.widgets import button, language_switch, link_button, top_bar


@dataclass(frozen=True)
class Model:
    own: OwnList
    view_way_out: Callable[[Context], Node]  # of KakaoTalk's browser
    shown: int = WORDS_AT_FIRST


def _is_here(own: OwnList, context: Context) -> bool:
    return OwnLists(context.shelf).find(format_list(own)) is not None


def update(model: Model, msg: Msg, context: Context) -> Model:
    if msg.name == "keep":
        if not _is_here(model.own, context):
            add_list(model.own, context)
        context.go(routes.LISTS, replace=True)
    return replace(model, shown=model.shown + WORDS_AT_ONCE) if msg.name == "more" else model


def view(model: Model, context: Context) -> Page:
    own, title = model.own, _("A word list has arrived")
    body = [
        h.div(".panel.list-preview")[
            h.h2(".list-name")[own.name], view_count(len(own.words)), view_words(own.words, model.shown)
        ],
        context.ports.sharing.is_in_kakaotalk() and h.div(".column")[model.view_way_out(context)],
    ]
    actions: Node = (
        [h.p[_("You already have this list.")], button(_("My word lists"), Msg("keep"), kind="main")]
        if _is_here(own, context)
        else [
            link_button(_("No, thanks"), routes.HOME, "x"),
            button(_("Keep this list"), Msg("keep"), kind="main"),
        ]
    )
    regions = {"bar": top_bar(title, None, language_switch()), "body": body, "actions": actions}
    return Page("document list-arrival", title, regions)


def list_screen(link: ListLink, view_way_out: Callable[[Context], Node]) -> Screen[Model, Context]:
    return Screen(lambda _context: Model(OwnList(link.name, link.words), view_way_out), update, view)
