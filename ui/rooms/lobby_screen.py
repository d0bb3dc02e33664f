"""The host's screens between matches: opening a room, and its lobby."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import StrEnum, auto
from functools import partial

import htpy as h
from htpy import Node

from game.protocol import Player
from game.record import new_record
from game.registry import GAME_NAMES
from ui.context import Context, new_id
from ui.kit import routes
from ui.kit.i18n import _, ngettext
from ui.kit.messages import AnyMsg, Handler, Msg, handles
from ui.kit.page import Page
from ui.kit.screen import Screen
from ui.kit.widgets import (
    button,
    choices,
    cover_card,
    language_switch,
    plain_page,
    rules_tool,
    setting,
    top_bar,
)
from ui.match.players import with_own_player
from ui.rooms import host_menu, name_form, seating, wording
from ui.rooms.hosting import Hosting
from ui.rooms.invitation import Invitation
from ui.rooms.keeping import Me
from ui.rooms.name_form import NameForm
from ui.store.saves import Save
from ui.table.contract import load_info
from ui.table.dealer import dealer_for
from ui.table.setup import open_new_match


class OpenTap(StrEnum):
    AS_TABLE = auto()
    CONNECTION = auto()


class Tap(StrEnum):
    GAME = auto()
    START = auto()


class OpeningScreen(Screen):
    """The form for a new room.

    `on_open` gets the host, or None for a mere table, and whether to use relays.
    """

    def __init__(self, game: str, context: Context, on_open: Callable[[Me | None, bool], None]) -> None:
        self._game, self._on_open = game, on_open
        self._has_relays = self._uses_relays = bool(context.ports.network().relays)
        self._form = NameForm(context, lambda me: on_open(me, self._uses_relays))

    def handlers(self) -> Iterable[Handler]:
        return [*super().handlers(), *self._form.handlers()]

    @handles(OpenTap)
    def _update(self, msg: Msg[OpenTap]) -> None:
        match msg.name:
            case OpenTap.AS_TABLE:
                self._on_open(None, self._uses_relays)
            case OpenTap.CONNECTION:
                self._uses_relays = msg.arg == "relays"

    def view(self) -> Page:
        ways = {"relays": _("By one link"), "paired": _("With no internet")}
        by_pairing = _("On one Wi-Fi network, each phone can pair directly, with two scans.")
        card = cover_card(
            None,
            _("Everyone on their own phone"),
            self._form.view(),
            self._has_relays
            and choices(
                _("How phones join"), OpenTap.CONNECTION, ways, "relays" if self._uses_relays else "paired"
            ),
            h.p(".caption")[
                wording.about_relays() if self._uses_relays else by_pairing, " ", wording.about_the_host()
            ],
            button(_("Open a room"), Msg(name_form.Tap.JOIN), kind="main", note=_("I play on this device")),
            button(_("Make this device the table"), Msg(OpenTap.AS_TABLE), symbol="tablet"),
        )
        return plain_page("cover joining", load_info(self._game).title(), cover=card)


class LobbyScreen(Screen):
    def __init__(self, hosting: Hosting) -> None:
        self._hosting, self._context = hosting, hosting.context
        self._invitation = Invitation(hosting)
        self._dealer = dealer_for(hosting.lobby.game, self._context)
        self._tell_language()

    @property
    def _seats(self) -> int:
        """How many seats to show the rules for."""
        return len(self._hosting.lobby.seats) + self._hosting.lobby.seats_missing

    def handlers(self) -> Iterable[Handler]:
        yield from super().handlers()
        yield from self._invitation.handlers()
        yield from host_menu.handlers(self._hosting)
        for taps, handle in self._dealer.handlers(self._seats):
            yield Handler(taps, partial(self._choose, handle))

    def _choose(self, handle: Callable[[AnyMsg], object], msg: AnyMsg) -> None:
        handle(msg)
        self._tell_language()

    def _tell_language(self) -> None:
        lobby = self._hosting.lobby
        if lobby.language != self._dealer.language:
            self._hosting.room.arrange(replace(lobby, language=self._dealer.language))

    def on_storage(self) -> None:
        self._hosting.is_still_ours()

    @handles(Tap)
    def _update(self, msg: Msg[Tap]) -> None:
        match msg.name:
            case Tap.GAME:
                self._context.go(routes.new_room(msg.arg), replace=True)
            case Tap.START:
                self._start()

    def _objection(self) -> str | None:
        lobby = self._hosting.lobby
        if missing := lobby.seats_missing:
            return ngettext("It takes {count} more player.", "It takes {count} more players.", missing)
        if all(seat.bot for seat in lobby.seats):
            return _("At least one seat must be a person’s.")
        return self._dealer.objection(self._seats)

    def _as_chosen(self, player: Player, seat: int) -> Player:
        """Give a bot its level, and a team its name."""
        if player.members:
            return replace(player, name=self._hosting.lobby.free_name(self._dealer.team_name(seat)))
        return replace(player, bot=player.bot and (self._dealer.bot_level or player.bot))

    def _start(self) -> None:
        context, lobby = self._context, self._hosting.lobby
        if objection := self._objection():  # somebody may have left since the button was drawn
            context.notify(objection)
            return
        players = [self._as_chosen(player, seat) for seat, player in enumerate(lobby.players)]
        start = self._dealer.deal(len(players))
        record = new_record(lobby.game, new_id(context.ports.random_bytes), players, start)
        open_new_match(context, record, amend=self._with_own_player)
        self._hosting.play(record.match_id)

    def _with_own_player(self, save: Save) -> Save:
        lobby = self._hosting.lobby
        if lobby.host and (seat := lobby.seat_of(lobby.host.id)) is not None:
            return with_own_player(self._context.storage, save, seat, lobby.host.name)
        return save

    def view(self) -> Page:
        lobby = self._hosting.lobby
        title, objection = load_info(lobby.game).title(), self._objection()
        heading = _("The two sides") if lobby.has_sides else _("Players, clockwise round the table")
        note = objection if lobby.seats_missing else wording.with_the_away("", lobby) or None
        regions = {
            "bar": top_bar(title, _("Room"), [rules_tool(lobby.game), language_switch()]),
            "invite": self._invitation.view(),
            "seats": h.div(".setting")[
                h.h2[heading], seating.view_seats(self._hosting), seating.view_additions(lobby)
            ],
            "choices": self._view_choices(),
            "actions": [
                host_menu.view_close_button(),
                button(_("Start the game"), Msg(Tap.START), kind="main", note=note, why=objection),
            ],
        }
        return Page("lobby host", title, regions, has_sound=True, keeps_awake=True)

    def _view_choices(self) -> Node:
        lobby = self._hosting.lobby
        games: dict[str, Node] = {game: load_info(game).title() for game in GAME_NAMES}
        return [
            setting(_("Game"), Tap.GAME, games, lobby.game),
            seating.view_timer(lobby),
            self._dealer.view(self._seats, has_bots=any(seat.bot for seat in lobby.seats)),
        ]
