"""The first screen: the games, and the matches that are under way."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from game.registry import GAME_NAMES
from ui import routes
from ui.context import Context
from ui.i18n import _
from ui.page import Msg, Page, lazy, still_screen
from ui.registry import load_box
from ui.save_rows import view_save
from ui.store.saves import Header
from ui.widgets import button, icon, language_switch, link_button, rules_tool

_MATCHES_SHOWN = 2


def view(context: Context) -> Page:
    unfinished, _finished = context.saves.ordered()
    headers = ((slot, context.saves.header(slot)) for slot in unfinished[:_MATCHES_SHOWN])
    return view_home([(slot, header) for slot, header in headers if header])


def view_home(unfinished: Sequence[tuple[str, Header]]) -> Page:
    return Page(
        "home",
        _("Hanpan"),
        {
            "masthead": _view_masthead(),
            "boxes": [_view_box(game) for game in GAME_NAMES],
            "continue": bool(unfinished)
            and [h.h2[_("Continue")], h.ul(".saves")[[h.li[view_save(*save)] for save in unfinished]]],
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


SCREEN = still_screen(view)
