"""The first screen: the games, and the matches that are under way."""

from collections.abc import Sequence
from dataclasses import replace

import htpy as h
from htpy import Node

from game.registry import GAME_NAMES
from ui import routes
from ui.context import Context
from ui.i18n import _
from ui.page import Msg, Page, Screen, lazy
from ui.registry import load_box
from ui.save_rows import view_save
from ui.store.saves import Header
from ui.widgets import button, icon, language_switch, link_button, rules_tool, tool

_MATCHES_SHOWN = 2


def update(_model: None, msg: Msg, context: Context) -> None:
    if msg.name == "no_lesson":
        context.settings = replace(context.settings, was_welcomed=True)
        context.notify(_("You can find the lessons under Rules."))


def view(_model: None, context: Context) -> Page:
    unfinished, finished = context.saves.ordered(shown=_MATCHES_SHOWN)
    latest = (*finished[:_MATCHES_SHOWN], *unfinished[:_MATCHES_SHOWN])
    headers = ((slot, header) for slot in latest if (header := context.saves.header(slot)))
    under_way = [
        (slot, header)
        for slot, header in headers
        if (header.owes_link or slot in unfinished) and not context.saves.is_superseded(slot, header)
    ]
    return view_home(
        under_way[:_MATCHES_SHOWN],
        is_newcomer=not (unfinished or finished or context.settings.was_welcomed),
    )


def view_home(under_way: Sequence[tuple[str, Header]], *, is_newcomer: bool) -> Page:
    return Page(
        "home",
        _("Hanpan"),
        {
            "masthead": _view_masthead(),
            "boxes": [_view_box(game) for game in GAME_NAMES],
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
    box = load_box(game)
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
    titles = {game: load_box(game).title() for game in GAME_NAMES}
    return [
        h.p[icon("graduation-cap"), _("New here? Learn by playing, in 3 minutes.")],
        [
            h.a(".button.plain", href=routes.lesson(game))[_("Learn {game}", game=title)]
            for game, title in titles.items()
        ],
        tool(_("No, thanks"), "x", Msg("no_lesson"), bare=True),
    ]


@lazy
def _view_footer() -> Node:
    return [
        [load_box(game).links() for game in GAME_NAMES],
        button(_("Open a link"), Msg("ask_for_link"), symbol="link"),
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


SCREEN = Screen(lambda _context: None, update, view)
