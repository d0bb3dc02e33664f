"""The host's say over the seats: ordering them, adding bots, and giving one to somebody else."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum, auto
from functools import partial

import htpy as h
from htpy import Node

from game.protocol import TABLE, AnyView
from ui.kit.i18n import _
from ui.kit.messages import AppTap, Handler, Msg, handles, on
from ui.kit.page import Sheet
from ui.kit.screen import Dialog
from ui.kit.timer import SETTLE_MILLISECONDS, Timer
from ui.kit.widgets import button, problem, setting, text_field, tool
from ui.match.host import Host
from ui.rooms.hosting import Hosting
from ui.rooms.name_form import NameField
from ui.rooms.people import Row, view_people
from ui.rooms.protocol.lobby import TIMERS, Attendee, Lobby, Seat
from ui.table.contract import load_ui
from ui.table.dealer import Dealer, dealer_for
from ui.table.leaving import ask_to_hand_over


class Tap(StrEnum):
    SEAT_UP = auto()
    SEAT_OUT = auto()
    ABOUT_PERSON = auto()
    ABOUT_SEAT = auto()
    ADD_BOT = auto()
    ADD_PHONELESS = auto()
    TIMER = auto()


class ChangeTap(StrEnum):
    GIVE_SEAT = auto()  # to "person:seat", or to "person:" for any seat
    TO_WATCH = auto()
    TO_THIS_DEVICE = auto()
    TO_BOT = auto()
    REMOVE_PERSON = auto()
    REMOVE_DEVICE = auto()


class NameTap(StrEnum):
    THEIR_NAME = auto()
    SEAT_THEM = auto()


def view_seats(hosting: Hosting) -> Node:
    lobby, table = hosting.lobby, hosting.table
    me = lobby.host.id if lobby.host else None
    return view_people(
        lobby, table.players if table else lobby.players, me, lambda row: _view_tools(row, lobby)
    )


def view_additions(lobby: Lobby) -> Node:
    why = _("Every seat is taken.") if len(lobby.seats) >= lobby.most_seats else None
    return h.div(".wrap.additions")[
        bool(load_ui(lobby.game).bot_levels())
        and button(_("Add a bot"), Msg(Tap.ADD_BOT), symbol="bot", why=why),
        button(_("Add somebody with no phone"), Msg(Tap.ADD_PHONELESS), symbol="plus", why=why),
    ]


def view_timer(lobby: Lobby) -> Node:
    if load_ui(lobby.game).calls is None:
        return None
    timers = {str(seconds): _("{count} s", count=seconds) if seconds else _("No limit") for seconds in TIMERS}
    return setting(_("Time to answer a call"), Tap.TIMER, timers, str(lobby.timer))


def _view_tools(row: Row, lobby: Lobby) -> Node:
    seat, change = str(row.seat), _("Change {name}’s place", name=row.name)
    may_move = row.seat is not None and not (lobby.is_playing or lobby.has_sides)
    up = may_move and tool(_("Move {name} up", name=row.name), "arrow-up", Msg(Tap.SEAT_UP, seat), bare=True)
    if row.person:
        return [up, tool(change, "ellipsis", Msg(Tap.ABOUT_PERSON, str(row.person.id)), bare=True)]
    if not lobby.is_playing:
        return [up, tool(_("Remove {name}", name=row.name), "x", Msg(Tap.SEAT_OUT, seat), bare=True)]
    is_bot = lobby.seats[row.seat or 0].bot
    return not is_bot and tool(change, "ellipsis", Msg(Tap.ABOUT_SEAT, seat), bare=True)


def handler(hosting: Hosting, then: Callable[[], None]) -> Handler:
    """Handle the list's buttons. `then` is called after a sheet has made its change."""

    def update(msg: Msg[Tap]) -> None:
        lobby, overlay = hosting.lobby, hosting.context.overlay
        match msg.name:
            case Tap.SEAT_UP:
                hosting.room.arrange(lobby.with_seat_moved_up(int(msg.arg)))
            case Tap.SEAT_OUT:
                hosting.room.arrange(lobby.without_seat(int(msg.arg)))
            case Tap.ABOUT_PERSON:
                person = int(msg.arg)
                overlay.open(_ChangeSheet(hosting, person, lobby.seat_of(person), then))
            case Tap.ABOUT_SEAT:
                overlay.open(_ChangeSheet(hosting, None, int(msg.arg), then))
            case Tap.ADD_BOT:
                hosting.room.arrange(
                    lobby.with_seat(_new_bot(lobby, dealer_for(lobby.game, hosting.context)))
                )
            case Tap.ADD_PHONELESS:
                overlay.open(_NameSheet(hosting))
            case Tap.TIMER:
                hosting.room.arrange(replace(lobby, timer=int(msg.arg)))

    return on(Tap, update)


def _new_bot(lobby: Lobby, dealer: Dealer) -> Seat:
    """Make a bot, with the first name that is free. The lobby gives it its level when the match starts."""
    names = [dealer.bot_name(number) for number in range(1, lobby.most_seats + 1)]
    name = next((one for one in names if lobby.free_name(one) == one), names[0])
    return Seat(name=name, bot=list(load_ui(lobby.game).bot_levels())[-1])


class _ChangeSheet(Dialog):
    """What can be done with a person, with a seat, or with a person and their seat."""

    def __init__(
        self, hosting: Hosting, person: int | None, seat: int | None, then: Callable[[], None]
    ) -> None:
        self._hosting, self._person, self._seat, self._then = hosting, person, seat, then
        self._settling = Timer(hosting.context.ports.clock)  # a double tap must not give a seat away
        self._settling.start(SETTLE_MILLISECONDS)

    @handles(ChangeTap)
    def _update(self, msg: Msg[ChangeTap]) -> None:
        hosting, lobby = self._hosting, self._hosting.lobby
        hosting.context.overlay.close()
        self._then()
        first, _colon, second = msg.arg.partition(":")
        match msg.name:
            case ChangeTap.GIVE_SEAT:
                hosting.room.arrange(lobby.with_player(int(first), int(second) if second else None))
            case ChangeTap.TO_WATCH:
                hosting.room.arrange(lobby.with_watcher(int(first)))
            case ChangeTap.TO_THIS_DEVICE:
                hosting.room.arrange(lobby.with_seat_given(int(first), Seat()))
            case ChangeTap.TO_BOT:
                self._ask_for_bot(int(first))
            case ChangeTap.REMOVE_PERSON:
                hosting.room.arrange(lobby.without_person(int(first)))
                hosting.change_link()
            case ChangeTap.REMOVE_DEVICE:
                hosting.room.arrange(lobby.without_person(int(first)))

    def _ask_for_bot(self, seat: int) -> None:
        hosting, session = self._hosting, self._hosting.session

        def seat_the_bot(host: Host) -> None:
            bot = Seat(bot=host.view(TABLE).players[seat].bot)
            hosting.room.arrange(hosting.lobby.with_seat_given(seat, bot))
            self._then()

        if session:
            ask_to_hand_over(hosting.context, session.host, seat, partial(seat_the_bot, session.host))

    def _choice(self, label: str, msg: Msg[ChangeTap], symbol: str, note: str | None = None) -> Node:
        return button(label, msg, symbol=symbol, note=note, enabled=not self._settling.is_running)

    def view(self) -> Sheet:
        lobby, table = self._hosting.lobby, self._hosting.table
        person = lobby.person(self._person)
        seat = lobby.seat_of(person.id) if person else self._seat
        if table is None:
            choices = person is not None and self._view_before_a_match(person, seat)
        elif table.result:
            choices = None
        elif seat is None:
            choices = person is not None and self._view_for_a_watcher(person, table)
        else:
            choices = self._view_for_a_seat(seat, table)
        removal = person is not None and not person.is_host and self._view_removal(person)
        name = (
            person.name if person else table.players[seat].name if table and seat is not None else _("Room")
        )
        return Sheet(name, h.div(".column")[choices, removal, button(_("Go back"), Msg(AppTap.CLOSE))])

    def _view_removal(self, person: Attendee) -> Node:
        removal, label = Msg(ChangeTap.REMOVE_PERSON, str(person.id)), _("Remove from the room")
        if self._hosting.lines.keys is None:
            return self._choice(label, removal, "log-out", _("This device cannot come back."))
        return [
            self._choice(label, removal, "log-out", _("The link changes, so they cannot come back.")),
            self._choice(
                _("Remove only this device"),
                Msg(ChangeTap.REMOVE_DEVICE, str(person.id)),
                "smartphone",
                _("The link stays, for another browser."),
            ),
        ]

    def _view_before_a_match(self, person: Attendee, seat: int | None) -> Node:
        lobby = self._hosting.lobby
        if seat is None:
            return self._choice(_("Give a seat"), Msg(ChangeTap.GIVE_SEAT, f"{person.id}:"), "user")
        sides = [other for other in range(len(lobby.seats)) if other != seat and lobby.seats[other].people]
        return [
            lobby.has_sides
            and [
                self._choice(
                    _("Join {name}’s side", name=lobby.name_of(other)),
                    Msg(ChangeTap.GIVE_SEAT, f"{person.id}:{other}"),
                    "users",
                )
                for other in sides
            ],
            self._choice(_("Only watch"), Msg(ChangeTap.TO_WATCH, str(person.id)), "eye"),
        ]

    def _view_for_a_watcher(self, person: Attendee, table: AnyView) -> Node:
        return [
            self._choice(
                _("Play as {name}", name=player.name),
                Msg(ChangeTap.GIVE_SEAT, f"{person.id}:{seat}"),
                "smartphone",
                _("They will see that seat’s secrets."),
            )
            for seat, player in enumerate(table.players)
            if not player.bot
        ]

    def _view_for_a_seat(self, seat: int, table: AnyView) -> Node:
        lobby, ui = self._hosting.lobby, load_ui(table.game)
        people = lobby.people_at(seat)
        may_be_a_bot = bool(ui.bot_levels()) and sum(not player.bot for player in table.players) > 1
        return [
            [
                self._choice(
                    _("Give the seat to {name}", name=watcher.name),
                    Msg(ChangeTap.GIVE_SEAT, f"{watcher.id}:{seat}"),
                    "smartphone",
                    _("They will see that seat’s secrets."),
                )
                for watcher in lobby.watchers
            ],
            any(not person.is_host for person in people)
            and self._choice(
                _("Play it on this device"),
                Msg(ChangeTap.TO_THIS_DEVICE, str(seat)),
                "tablet",
                _("Under a cover."),
            ),
            may_be_a_bot
            and button(
                _("Give the seat to a bot"),
                Msg(ChangeTap.TO_BOT, str(seat)),
                symbol="bot",
                note=_("For the rest of this game."),
                enabled=not self._settling.is_running,
                why=ui.objection_to_bot(table, seat),
            ),
        ]


class _NameSheet(Dialog):
    def __init__(self, hosting: Hosting) -> None:
        self._hosting = hosting
        self._name = NameField()

    @handles(NameTap)
    def _update(self, msg: Msg[NameTap]) -> None:
        match msg.name:
            case NameTap.THEIR_NAME:
                self._name = NameField(msg.text)
            case NameTap.SEAT_THEM:
                if name := self._name.take():
                    self._hosting.context.overlay.close()
                    self._hosting.room.arrange(self._hosting.lobby.with_seat(Seat(name=name)))

    def view(self) -> Sheet:
        field = Msg(NameTap.THEIR_NAME, "", self._name.text)
        body = h.div(".column")[
            h.p[_("They play on this device, and a cover hides their secrets from everybody else.")],
            text_field(_("Their name"), field, placeholder=_("Their name"), enter=NameTap.SEAT_THEM),
            problem(self._name.trouble),
            button(_("Give a seat"), Msg(NameTap.SEAT_THEM), kind="main"),
        ]
        return Sheet(_("Add somebody with no phone"), body)
