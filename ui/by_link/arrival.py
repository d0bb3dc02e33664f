"""The screen at a match's link. Nothing is stored, and no secret shown, until it is clear who is here."""

from enum import StrEnum, auto

import htpy as h
from htpy import Node

from game.link import MatchLink
from game.protocol import TABLE
from ui.by_link.fork import view_fork
from ui.by_link.receiving import Received
from ui.context import Context
from ui.kit import routes
from ui.kit.i18n import _
from ui.kit.messages import AppTap, Msg, handles
from ui.kit.page import Page
from ui.kit.screen import Screen
from ui.kit.widgets import (
    avatar,
    button,
    cover_card,
    icon,
    language_switch,
    listing,
    plain_page,
    problem,
    rules_tool,
    text_field,
    top_bar,
)
from ui.match.players import known_people
from ui.sharing.kakaotalk import view_way_out
from ui.sharing.opening import write_link
from ui.store.people import is_stand_in
from ui.store.rematches import is_rematch
from ui.table.contract import load_info
from ui.table.naming import chosen_names, names_problem
from ui.table.options.in_force import view_rules_in_force

_SEATS_BY_LINK = 2
_HOST, _GUEST = 0, 1  # whoever sets a game up takes the first seat


class Tap(StrEnum):
    MY_NAME = auto()
    YES = auto()
    I_AM = auto()
    GO_ON = auto()
    KEEP_SAVED = auto()


class Arrival(Screen):
    def __init__(self, link: MatchLink, context: Context) -> None:
        self._context, self._link, self._received = context, link, Received(link, context)
        self._info, self._names = load_info(link.record.game), [one.name for one in link.record.players]
        self._typed = self._suggested_name() if self._is_guest_unnamed else ""
        if overruled := self._received.overruled_by():
            self._go_to_saved(*overruled)
        elif not self._must_ask():
            self._received.enter_unasked()

    def _must_ask(self) -> bool:
        received, known = self._received, self._received.known_header()
        if received.fork:
            return True
        if known:
            return known.mode != "link" and received.offers_a_seat
        return received.offers_a_seat or self._is_result or self._context.ports.sharing.is_in_kakaotalk()

    @property
    def _is_result(self) -> bool:
        """Whether this may be the end of a game by link. Its link does not say whom it is for."""
        players = self._link.record.players
        could_be_by_link = len(players) == _SEATS_BY_LINK and not any(one.bot for one in players)
        return bool(self._received.match.result) and self._link.kind != "move" and could_be_by_link

    @property
    def _is_guest_unnamed(self) -> bool:
        """Whether a first link is for a seat that was left blank. Nobody would say yes to "Are you Blue?"."""
        is_first = self._received.offers_a_seat and self._link.seat == _GUEST and self._is_new
        return is_first and is_stand_in(self._names[_GUEST])

    @property
    def _is_new(self) -> bool:
        return self._received.match.index <= 1 and not self._received.match.result

    def _suggested_name(self) -> str:
        name = known_people(self._context.storage).owner.name
        return "" if names_problem([self._names[_HOST], name]) else name

    @property
    def _guest_name(self) -> str:
        return chosen_names([self._typed], [self._names[_GUEST]])[0]

    @property
    def _name_trouble(self) -> str | None:
        return names_problem([self._names[_HOST], self._guest_name]) if self._typed else None

    def _go_to_saved(self, slot: str, reason: str) -> None:
        self._context.notify(reason)
        self._context.go(routes.play(slot), replace=True)

    @handles(Tap)
    def _update(self, msg: Msg[Tap]) -> None:
        received = self._received
        match msg.name:
            case Tap.MY_NAME:
                self._typed = msg.text
            case Tap.YES:
                if not self._typed:
                    received.enter_as(self._link.seat)
                elif not self._name_trouble:
                    received.enter_named(_GUEST, self._guest_name)
            case Tap.I_AM:
                received.enter_as(int(msg.arg))
            case Tap.GO_ON:
                received.enter_unasked()
            case Tap.KEEP_SAVED:
                if received.fork:
                    reason = _("You kept your version. Tell your partner to play this one too.")
                    self._go_to_saved(received.fork.slot, reason)

    def view(self) -> Page:
        context, game, title = self._context, self._link.record.game, self._info.title()
        if fork := self._received.fork:
            return plain_page("cover", title, cover=view_fork(fork, Msg(Tap.GO_ON), Msg(Tap.KEEP_SAVED)))
        emblem, heading, answers = self._view_question()
        card = cover_card(
            emblem,
            heading,
            self._view_new_game(answers)
            if self._is_new
            else [h.p[title, " · ", listing(self._names)], answers],
            context.ports.sharing.is_in_kakaotalk()
            and view_way_out(context, write_link(self._link, context.ports.read_asset)),
        )
        bar = top_bar(title, None, [rules_tool(game), language_switch()])
        return Page("cover", title, {"bar": bar, "cover": card})

    def _view_new_game(self, answers: Node) -> Node:
        saves, record = self._context.saves, self._link.record
        latest, is_again = saves.latest_finished(), is_rematch(saves, record.match_id)
        has_played = latest is not None and latest.summary.game == record.game
        rules = button(_("New to it? Read the rules"), Msg(AppTap.RULES, record.game), symbol="book-open")
        facts = [self._info.title(), _("Rematch") if is_again else _("New game")]
        if not self._is_guest_unnamed:
            facts.append(listing(self._names))
        how = self._received.offers_a_seat and _("After each turn, you send a link back.")
        return [
            h.p[" · ".join(facts)],
            not is_again and h.p[self._info.blurb(), " ", how],
            view_rules_in_force(self._received.match.view(TABLE)),
            answers,
            not has_played and rules,
        ]

    def _view_question(self) -> tuple[Node, str, Node]:
        """Draw the emblem, the heading and the answers of what must be asked."""
        seat, emblem = self._link.seat, icon(self._info.symbol)
        just_watch = button(_("No, just show the board"), Msg(Tap.GO_ON))
        if self._is_guest_unnamed:
            host = self._names[_HOST]
            if is_stand_in(host):
                return emblem, _("A friend invites you to a game."), [self._view_joining(), just_watch]
            return emblem, _("{name} invites you to a game.", name=host), [self._view_joining(), just_watch]
        if self._received.offers_a_seat and seat is not None:
            name = self._names[seat]
            answers = [button(_("Yes, I am {name}", name=name), Msg(Tap.YES), kind="main"), just_watch]
            if seat in self._received.match.waiting:
                return avatar(name), _("It is {name}’s turn. Are you {name}?", name=name), answers
            return avatar(name), _("This link is for {name}. Are you {name}?", name=name), answers
        if self._is_result:
            seats = [
                button(_("I am {name}", name=name), Msg(Tap.I_AM, str(place)))
                for place, name in enumerate(self._names)
            ]
            neither = button(_("Neither: just show me"), Msg(Tap.GO_ON))
            return emblem, _("This game is over. Who are you?"), [seats, neither]
        return emblem, _("A game has arrived"), button(_("Open it here"), Msg(Tap.GO_ON), kind="main")

    def _view_joining(self) -> Node:
        label, trouble = _("Your name"), self._name_trouble
        note = None if trouble else _("You play as {name}", name=self._guest_name)
        return [
            text_field(label, Msg(Tap.MY_NAME, "", self._typed), placeholder=label, enter=Tap.YES),
            problem(trouble),
            button(_("Join in"), Msg(Tap.YES), kind="main", note=note, why=trouble),
        ]
