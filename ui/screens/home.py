"""The first screen: the games, and the matches that are under way."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import StrEnum, auto

import htpy as h
from htpy import Node

from game.registry import GAME_NAMES
from ui.context import Context
from ui.kit import routes
from ui.kit.i18n import _
from ui.kit.messages import AppTap, Handler, Msg, on
from ui.kit.page import Page, lazy
from ui.kit.screen import Screen
from ui.kit.widgets import button, icon, language_switch, link_button, rules_tool, tool
from ui.saved.rows import view_save
from ui.store.saves import Header
from ui.table.contract import load_info

_MATCHES_SHOWN = 2


class Tap(StrEnum):
    NO_LESSON = auto()


class Home(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context
        context.saves.mend_order(_MATCHES_SHOWN)

    def handlers(self) -> Iterable[Handler]:
        return [on(Tap, lambda _msg: self._decline_lessons())]

    def _decline_lessons(self) -> None:
        self._context.settings = replace(self._context.settings, was_welcomed=True)
        self._context.notify(_("You can find the lessons under Rules."))

    def view(self) -> Page:
        saves = self._context.saves
        unfinished, finished = saves.ordered(shown=_MATCHES_SHOWN)
        latest = (*finished[:_MATCHES_SHOWN], *unfinished[:_MATCHES_SHOWN])
        headers = ((slot, header) for slot in latest if (header := saves.header(slot)))
        under_way = [
            (slot, header)
            for slot, header in headers
            if (header.owes_link or slot in unfinished) and not saves.is_superseded(slot, header)
        ]
        is_newcomer = not (unfinished or finished or self._context.settings.was_welcomed)
        return view_home(under_way[:_MATCHES_SHOWN], self._context, is_newcomer=is_newcomer)


def view_home(under_way: Sequence[tuple[str, Header]], context: Context | None, *, is_newcomer: bool) -> Page:
    return Page(
        "home",
        _("Hanpan"),
        {
            "masthead": _view_masthead(),
            "boxes": [_view_box(game) for game in GAME_NAMES],
            "today": [load_info(game).tile(context) for game in GAME_NAMES],
            "welcome": is_newcomer and _view_welcome(),
            "continue": bool(under_way)
            and [h.h2[_("Continue")], h.ul(".saves")[[h.li[view_save(*save)] for save in under_way]]],
            "footer": _view_footer(),
        },
    )


@lazy
def _view_masthead() -> Node:
    return [
        h.span(".seal", aria_hidden="true", lang="ko")["한", h.br, "판"],
        h.div[h.h1(tabindex=-1)[_("Hanpan")], h.p[_("One tablet, a table of friends, one more round.")]],
        language_switch(),
    ]


@lazy
def _view_box(game: str) -> Node:
    box = load_info(game)
    return h.article(class_=["box", game])[
        h.div(".box-art", aria_hidden="true")[box.art()],
        h.div(".box-text")[
            h.h2[box.title()],
            h.p(".players")[icon("users"), box.players()],
            h.p[box.blurb()],
            h.div(".row")[
                rules_tool(game),
                h.a(
                    ".button.main", href=routes.new_game(game), aria_label=_("Play {game}", game=box.title())
                )[h.span(".label")[_("Play")], icon("arrow-right")],
            ],
        ],
    ]


@lazy
def _view_welcome() -> Node:
    titles = {game: load_info(game).title() for game in GAME_NAMES}
    return [
        h.p[icon("graduation-cap"), _("New here? Learn by playing, in 3 minutes.")],
        [
            h.a(".button.plain", href=routes.lesson(game))[_("Learn {game}", game=title)]
            for game, title in titles.items()
        ],
        tool(_("No, thanks"), "x", Msg(Tap.NO_LESSON), bare=True),
    ]


@lazy
def _view_footer() -> Node:
    return [
        button(_("Open a link"), Msg(AppTap.ASK_FOR_LINK), symbol="link"),
        link_button(_("Saved games"), routes.GAMES, "list"),
        link_button(_("Records"), routes.RECORDS, "chart-column"),
        link_button(_("Credits"), routes.CREDITS, "info"),
        # The loader knows which of these hold, and home.css shows them by its attributes.
        h.div(".device-notes", role="status")[
            h.p(".offline-fetching")[_("Getting ready for offline play…")],
            h.p(".offline-ready")[icon("check"), _("Ready for offline play")],
            h.p(".install-hint")[
                _(
                    "To keep it: tap Share, then Add to Home Screen. Open the new icon once while online, "
                    "as it has its own storage."
                )
            ],
        ],
    ]
