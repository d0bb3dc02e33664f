"""All of a player's word lists: open one, start one, or delete one with undo."""

from dataclasses import dataclass, field

import htpy as h
from htpy import Node

from game.errors import HanpanError
from ui import routes
from ui.context import Context
from ui.deleting import Deleting, delete_tool, view_damaged, view_deleted
from ui.explain import explain
from ui.i18n import _
from ui.lists.parts import NEW, count_label
from ui.lists.visit import visit
from ui.page import Msg, Page
from ui.store.lists import LIST_PREFIX, OwnLists, parse_list
from ui.widgets import icon, language_switch, listing, top_bar

_WORDS_IN_A_ROW = 12


@dataclass(frozen=True)
class Model:
    deleting: Deleting = field(default_factory=lambda: Deleting(LIST_PREFIX, _name_of))


def update(model: Model, msg: Msg, context: Context) -> Model:
    if msg.name == "leave":
        for list_id in model.deleting.in_place(context):
            visit(context).drafts.remove(list_id)
    return Model(model.deleting.update(msg, context))


def view(model: Model, context: Context) -> Page:
    lists, in_hand = OwnLists(context.shelf), visit(context)
    stored = {list_id: lists.text(list_id) or "" for list_id in lists.ids()}
    texts = model.deleting.in_place(context) | stored
    rows = [
        h.li(id=f"list-{list_id}")[
            _view_row(list_id, text, has_draft=bool(in_hand.drafts.read(list_id)))
            if list_id in stored
            else view_deleted(list_id, _name_of(text))
        ]
        for list_id, text in sorted(texts.items(), key=lambda item: (_name_of(item[1]).casefold(), item[0]))
    ]
    detour = in_hand.detour
    play = _("Back to the new game") if detour else _("Play Rendezvous")
    game = detour.address if detour else routes.new_game("rendezvous")
    start = _("Finish the new list") if in_hand.drafts.read(NEW) else _("New list")
    body = [
        h.p(".muted")[
            _("Play Rendezvous with your own words: old friends, a favourite show, this week’s vocabulary.")
        ],
        bool(rows) and h.ul(".saves")[rows],
        h.div(".list-actions")[
            h.a(class_=["button", "plain" if stored else "main"], href=routes.word_list(NEW))[
                icon("plus"), start
            ],
            bool(stored or detour) and h.a(class_=["button", "main" if stored else "plain"], href=game)[play],
        ],
        model.deleting.view_earlier(context),
        h.p(".caption")[
            _("Lists are kept in this browser only. “Export everything”, in Saved games, includes them.")
        ],
    ]
    title = _("My word lists")
    bar = (
        top_bar(title, None, language_switch(), (game, play))
        if detour
        else top_bar(title, None, language_switch())
    )
    return Page("document", title, {"bar": bar, "body": body})


def _name_of(text: str) -> str:
    try:
        return parse_list(text).name
    except HanpanError:
        return _("A list that cannot be opened")


def _view_row(list_id: str, text: str, *, has_draft: bool) -> Node:
    name = _name_of(text)
    try:
        words = parse_list(text).words
    except HanpanError as error:
        row = view_damaged(name, explain(error))
    else:
        row = h.a(".save.own-list", href=routes.word_list(list_id))[
            h.span(".emblem")[icon("file-text")],
            h.span(".save-text")[
                h.span(".save-names")[
                    h.strong[name], " ", has_draft and h.span(".tag")[_("Unsaved changes")]
                ],
                h.small(".clip")[count_label(len(words)), " · ", listing(words[:_WORDS_IN_A_ROW])],
            ],
            icon("pencil"),
        ]
    return [row, delete_tool(list_id, name)]
