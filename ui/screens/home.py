"""The first screen: the ways to play, beside what is under way and what is new today."""

from dataclasses import replace
from enum import StrEnum, auto

import htpy as h
from htpy import Node

from game.registry import GAME_NAMES
from ui.context import Context
from ui.history.sitting import is_sitting_on
from ui.kit import routes
from ui.kit.i18n import _
from ui.kit.messages import AppTap, Msg, handles
from ui.kit.page import Page, Sheet, lazy
from ui.kit.screen import Screen
from ui.kit.widgets import button, icon, language_switch, link_button, link_tile, listing, tool
from ui.saved.rows import view_save
from ui.screens.ways import view_way
from ui.store.saves import Saves
from ui.store.visited_room import read_visited_room
from ui.table.contract import load_info

_MATCHES_SHOWN = 2


class Tap(StrEnum):
    NO_LESSON = auto()
    CARDBOARD = auto()


class Home(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context
        context.saves.mend_order(_MATCHES_SHOWN)

    @handles(Tap)
    def _update(self, msg: Msg[Tap]) -> None:
        context = self._context
        match msg.name:
            case Tap.NO_LESSON:
                context.settings = replace(context.settings, was_welcomed=True)
                context.notify(_("You can find the lessons under Rules."))
            case Tap.CARDBOARD:
                context.overlay.show(_view_cardboard)

    def view(self) -> Page:
        context, saves = self._context, self._context.saves
        unfinished, finished = saves.ordered(shown=_MATCHES_SHOWN)
        return view_home(
            context,
            under_way=_view_under_way(saves, unfinished, finished, _view_room(context)),
            has_scoreboard=is_sitting_on(saves, finished, context.ports.clock.now()),
            is_newcomer=not (unfinished or finished or context.settings.was_welcomed),
        )


def view_home(
    context: Context | None, *, under_way: Node = None, has_scoreboard: bool = False, is_newcomer: bool = True
) -> Page:
    """Draw the home screen. With no context it is a stranger's, as the build draws it."""
    scoreboard = has_scoreboard and link_tile(
        routes.TONIGHT, "trophy", _("Tonight’s scoreboard"), _("Wins and awards so far")
    )
    return Page(
        "front home",
        _("Hanpan"),
        {
            "masthead": _view_masthead(),
            "way-out": _view_way_out(context) if context else None,
            "continue": under_way,
            "ways": [view_way(way) for way in routes.WAYS],
            "today": [[load_info(game).tile(context) for game in GAME_NAMES], scoreboard],
            "shelf": [h.h2[_("Or start from a game")], [_view_lid(game) for game in GAME_NAMES]],
            "welcome": is_newcomer and _view_welcome(),
            "footer": _view_footer(),
        },
    )


@lazy
def _view_masthead() -> Node:
    return [
        h.span(".seal", aria_hidden="true", lang="ko")["한", h.br, "판"],
        h.h1(tabindex=-1)[_("Hanpan")],
        h.p[_("Free board games. No app, no sign-up.")],
        language_switch(),
    ]


def _view_way_out(context: Context) -> Node:
    if not context.ports.sharing.is_in_kakaotalk():
        return None
    from ui.sharing.kakaotalk import view_way_out

    return view_way_out(context, routes.HOME)


def _view_room(context: Context) -> Node:
    room = read_visited_room(context.storage, context.ports.clock.now())
    if room is None:
        return None
    about = f"{load_info(room.game).title()} · {listing(room.names)}"
    return link_tile(room.address, "users", _("Back to the room"), about)


def _view_under_way(saves: Saves, unfinished: list[str], finished: list[str], room: Node) -> Node:
    latest = (*finished[:_MATCHES_SHOWN], *unfinished[:_MATCHES_SHOWN])
    headers = ((slot, header) for slot in latest if (header := saves.header(slot)))
    rows = [
        h.li[view_save(slot, header)]
        for slot, header in headers
        if (header.owes_link or slot in unfinished) and not saves.is_superseded(slot, header)
    ]
    if room:
        rows.insert(0, h.li[room])
    return [h.h2[_("Continue")], h.ul(".saves")[rows[:_MATCHES_SHOWN]]] if rows else None


@lazy
def _view_lid(game: str) -> Node:
    info = load_info(game)
    return h.a(class_=["lid", game], href=routes.new_game(game))[
        h.span(".box-art", aria_hidden="true")[info.art()],
        h.span(".lid-text")[
            h.strong[info.title()], " ", h.small[info.players()], h.span(".blurb")[info.blurb()]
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


def _view_cardboard() -> Sheet:
    infos = {game: load_info(game) for game in GAME_NAMES}
    links = [
        link_button(info.title(), routes.cardboard(game), info.symbol)
        for game, info in infos.items()
        if info.open_cardboard
    ]
    advice = _("Print the cards and the rules, cut them out, and play with no screen at all.")
    return Sheet(_("Print and play"), h.div(".column")[h.p[advice], links])


@lazy
def _view_footer() -> Node:
    return [
        button(_("Open a link"), Msg(AppTap.ASK_FOR_LINK), symbol="link"),
        link_button(_("Saved games"), routes.GAMES, "list"),
        link_button(_("Records"), routes.RECORDS, "chart-column"),
        link_button(_("People"), routes.PEOPLE, "users"),
        link_button(_("Word lists"), routes.LISTS, "file-text"),
        button(_("Print and play"), Msg(Tap.CARDBOARD), symbol="printer"),
        link_button(_("Credits"), routes.CREDITS, "info"),
        # The loader knows which of these hold, and home.css shows them by its attributes.
        h.div(".device-notes", role="status")[
            h.p(".offline-fetching")[_("Getting ready for offline play…")],
            h.p(".offline-ready")[icon("check"), _("Ready for offline play")],
            h.p(".offline-partial")[
                _("Games with friends work offline. The computer partner, QR codes and files do not yet."),
                h.button(".button.plain", data_download_all=True)[icon("download"), _("Download everything")],
            ],
            h.p(".install-hint")[
                _(
                    "To keep it: tap Share, then Add to Home Screen. Open the new icon once while online, "
                    "as it has its own storage."
                )
            ],
        ],
    ]
