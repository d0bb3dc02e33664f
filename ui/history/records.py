"""The records: worked out from the saved matches on each visit, and never stored."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum, auto
from functools import cached_property
from typing import Any

import htpy as h
from htpy import Node

from game.protocol import Player
from game.registry import GAME_NAMES
from ui.context import Context
from ui.history.ledger import Ledger, Seats
from ui.history.standings import view_reading
from ui.kit import routes
from ui.kit.i18n import _, ngettext
from ui.kit.messages import Msg, handles
from ui.kit.page import Page, lazy
from ui.kit.screen import Screen
from ui.kit.widgets import icon, language_switch, link_button, more_button, top_bar
from ui.store.people import Person
from ui.store.saves import Save
from ui.table.contract import load_info, load_ui
from ui.table.people import called, face_worn

_CARDS_AT_ONCE = 9


class Tap(StrEnum):
    MORE = auto()


class Records(Screen):
    def __init__(self, context: Context) -> None:
        self._ledger = Ledger(context.storage, context.ports.clock, _read)
        self._widened: list[str] = []  # a game, for each time that more of its cards were asked for

    @handles(Tap)
    def _widen(self, msg: Msg[Tap]) -> None:
        self._widened.append(msg.arg)

    def on_leave(self) -> None:
        self._ledger.stop()

    @cached_property
    def _standings(self) -> dict[str, Sequence[Any]]:
        played = {game: self._ledger.played(game, with_deleted=True) for game in GAME_NAMES}
        return {game: load_ui(game).records.tally(matches) for game, matches in played.items()}

    def view(self) -> Page:
        body = self._view_standings() if self._ledger.is_read else view_reading(self._ledger)
        return Page("document records", _("Records"), {"bar": _view_bar(), "body": body})

    def _view_standings(self) -> Node:
        return [
            any(self._standings.values())
            and h.div(".wrap")[
                link_button(_("Latest scoreboard"), routes.TONIGHT, "trophy"),
                link_button(_("Rename or merge people"), routes.PEOPLE, "users"),
            ],
            [
                _view_game(game, standings, _CARDS_AT_ONCE * (1 + self._widened.count(game)))
                for game, standings in self._standings.items()
            ],
            _view_small_print(self._ledger.unreadable),
        ]


def _read(save: Save, seats: Seats) -> object:
    """Hand a game its match with everybody under today's name and face. No two people share a name."""
    players = tuple(map(_as_of_today, save.record.players, seats))
    return load_ui(save.record.game).records.read(save._replace(record=replace(save.record, players=players)))


def _as_of_today(player: Player, people: tuple[Person, ...]) -> Player:
    if player.members:
        return replace(player, members=tuple(map(called, people)))
    return replace(player, name=called(people[0]), face=face_worn(people[0])) if people else player


@lazy
def _view_bar() -> Node:
    return top_bar(_("Records"), None, language_switch())


def _view_game(game: str, standings: Sequence[Any], most: int) -> Node:
    info, part = load_info(game), load_ui(game).records
    return h.section(".column")[
        h.h2(".row")[icon(info.symbol, "gold"), info.title()],
        h.ol(".standings")[map(part.view, standings[:most])]
        if standings
        else h.div(".no-standings")[
            icon("laurels"), h.p[part.invitation()], link_button(_("New game"), routes.new_game(game), "play")
        ],
        more_button(len(standings) - most, Msg(Tap.MORE, game)),
    ]


def _view_small_print(unreadable: int) -> Node:
    left_out = ngettext(
        "{count} saved game cannot be opened, and is left out.",
        "{count} saved games cannot be opened, and are left out.",
        unreadable,
    )
    return h.section(".panel.small-print")[
        h.h2[_("What counts")],
        h.ul[
            h.li[_("Games saved in this browser and played to the end. Deleting a game takes it out.")],
            h.li[_("Games ended early, and other people’s, do not count and break no streak.")],
            h.li[_("Of several versions of one game, the first to end counts.")],
            h.li[_("Of a daily mission, the first attempt counts, even if it is deleted. A retry does not.")],
            h.li[_("A person’s earlier names count too. A seat that was handed to a bot does not.")],
        ],
        unreadable > 0 and h.p(".problem")[icon("triangle-alert"), left_out],
        link_button(_("Saved games"), routes.GAMES, "list"),
    ]
