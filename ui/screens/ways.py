"""The three ways to play, and for each the page on which a game is picked."""

from collections.abc import Mapping
from typing import NamedTuple

import htpy as h
from htpy import Node

from game.registry import GAME_NAMES
from ui.kit import routes
from ui.kit.i18n import N_, _
from ui.kit.page import Page, lazy
from ui.kit.routes import Way
from ui.kit.widgets import icon, language_switch, link_button, rules_tool, top_bar
from ui.table.contract import load_info


class _Wording(NamedTuple):
    title: str
    promise: str
    symbol: str


_WAYS: Mapping[Way, _Wording] = {
    "alone": _Wording(N_("Play solo now"), N_("The computer fills the other seats."), "bot"),
    "together": _Wording(N_("Play in person"), N_("On one device, or on many phones."), "users"),
    "apart": _Wording(N_("With friends far away"), N_("Send them one link in your chat."), "send"),
}


def games_played(way: Way) -> dict[str, str]:
    """Say who plays each game that can be played this way."""
    infos = {game: load_info(game) for game in GAME_NAMES}
    ways = {game: info.ways() or {"together": info.players()} for game, info in infos.items()}
    return {game: players[way] for game, players in ways.items() if way in players}


@lazy
def view_way(way: Way) -> Node:
    title, promise, symbol = _WAYS[way]
    return h.a(class_=["way", way], href=routes.games_for(way))[
        h.span(".way-sign")[icon(symbol)],
        h.span(".way-text")[h.strong[_(title)], " ", h.span[_(promise)]],
        icon("arrow-right"),
    ]


def view_games(way: Way) -> Page:
    title = _(_WAYS[way].title)
    return Page(
        "front game-choice",
        title,
        {
            "bar": top_bar(title, _("Pick a game"), language_switch()),
            "boxes": [_view_box(game, way, players) for game, players in games_played(way).items()],
        },
    )


@lazy
def _view_box(game: str, way: Way, players: str) -> Node:
    info = load_info(game)
    label, address, other_way = _offers(game, way)
    return h.article(class_=["box", game])[
        h.div(".box-art", aria_hidden="true")[info.art()],
        h.div(".box-text")[h.h2[info.title()], h.p(".players")[players], h.p(".blurb")[info.blurb()]],
        h.div(".box-actions")[
            h.a(".button.main", href=address, aria_label=f"{info.title()}: {label}")[
                h.span(".label")[label], icon("arrow-right")
            ],
            rules_tool(game),
            other_way,
        ],
    ]


def _offers(game: str, way: Way) -> tuple[str, str, Node]:
    """Give the main button's label and address, and the button for the less usual choice."""
    set_up, room = routes.set_up(way, game), routes.new_room(game)
    match way:
        case "alone":
            return (
                _("Play"),
                routes.start_alone(game),
                link_button(_("Options"), set_up, "sliders-horizontal"),
            )
        case "together":
            return (
                _("On this device"),
                set_up,
                link_button(_("Everyone on their own phone"), room, "smartphone"),
            )
        case "apart":
            by_link = link_button(_("A turn at a time, by link"), set_up, "link")
            return _("Play live in a room"), room, load_info(game).plays_by_link and by_link
