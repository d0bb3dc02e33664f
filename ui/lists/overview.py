"""All of a player's word lists: open one, start one, or delete one with undo."""

from collections.abc import Iterable
from enum import StrEnum, auto

import htpy as h
from htpy import Node

from game.errors import HanpanError
from ui.context import Context
from ui.kit import routes
from ui.kit.i18n import _
from ui.kit.messages import Handler, Msg, handles
from ui.kit.page import Page
from ui.kit.screen import Screen
from ui.kit.widgets import button, icon, language_switch, listing, top_bar
from ui.lists.in_hand import Detour, lists_in_hand
from ui.lists.parts import NEW, count_label, word_game
from ui.saved.deleting import Deleting, delete_tool, view_damaged, view_deleted
from ui.store.lists import LIST_PREFIX, OwnLists, parse_list
from ui.table.contract import load_info
from ui.table.explain import explain

_WORDS_IN_A_ROW = 12


class Tap(StrEnum):
    PLAY_LIST = auto()
    PRINT_LIST = auto()


class Overview(Screen):
    def __init__(self, context: Context) -> None:
        self._context, self._deleting = context, Deleting(LIST_PREFIX, _name_of, context)

    def handlers(self) -> Iterable[Handler]:
        return [*super().handlers(), self._deleting.handler]

    @handles(Tap)
    def _use(self, msg: Msg[Tap]) -> None:
        in_hand, (game, _needed) = lists_in_hand(self._context), word_game()
        address = routes.new_game(game) if msg.name is Tap.PLAY_LIST else routes.cardboard(game)
        in_hand.added = [msg.arg]
        in_hand.detour = None if msg.name is Tap.PLAY_LIST else Detour(address, None)
        self._context.go(address)

    def on_leave(self) -> None:
        for list_id in self._deleting.in_place():
            lists_in_hand(self._context).drafts.remove(list_id)

    def view(self) -> Page:
        lists, in_hand = OwnLists(self._context.storage), lists_in_hand(self._context)
        stored = {list_id: lists.text(list_id) or "" for list_id in lists.ids()}
        texts = self._deleting.in_place() | stored
        rows = [
            h.li(id=f"list-{list_id}")[
                _view_row(list_id, text, has_draft=bool(in_hand.drafts.read(list_id)))
                if list_id in stored
                else view_deleted(list_id, _name_of(text))
            ]
            for list_id, text in sorted(
                texts.items(), key=lambda item: (_name_of(item[1]).casefold(), item[0])
            )
        ]
        detour = in_hand.detour
        name, _needed = word_game()
        game_title = load_info(name).title()
        play = _("Back to the new game") if detour else _("Play {game}", game=game_title)
        game = detour.address if detour else routes.new_game(name)
        start = _("Finish the new list") if in_hand.drafts.read(NEW) else _("New list")
        body = [
            h.p(".muted")[
                _(
                    "Play {game} with your own words: old friends, a favourite show, this week’s vocabulary.",
                    game=game_title,
                )
            ],
            bool(rows) and h.ul(".saves.own-lists")[rows],
            h.div(".list-actions")[
                h.a(class_=["button", "plain" if stored else "main"], href=routes.word_list(NEW))[
                    icon("plus"), start
                ],
                bool(stored or detour)
                and h.a(class_=["button", "main" if stored else "plain"], href=game)[play],
            ],
            self._deleting.view_earlier(),
            h.p(".caption")[
                _("Lists are kept in this browser only. “Export everything”, in Saved games, includes them.")
            ],
        ]
        title = _("My word lists")
        bar = top_bar(title, None, language_switch(), (game, play) if detour else None)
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
        row = [
            row,
            button(_("Play with it"), Msg(Tap.PLAY_LIST, list_id), symbol="play"),
            button(_("Print it"), Msg(Tap.PRINT_LIST, list_id), symbol="printer"),
        ]
    return [row, delete_tool(list_id, name)]
