"""The screens for one player's eyes on a shared tablet: meeting a position, and the hand."""

from itertools import takewhile

import htpy as h
from htpy import Node

from game.towers.model import GUARDS_SHOWN_FROM
from game.towers.view import TowersView
from ui.kit.i18n import _
from ui.kit.messages import Msg
from ui.kit.page import Page
from ui.kit.widgets import button, listing
from ui.table.bar import play_page
from ui.table.names import for_your_eyes, name_of
from ui.table.table import Table
from ui.table.taps import CoverTap
from ui.towers import choosing, hand
from ui.towers.arena import call_heading
from ui.towers.goals import view_character, view_role_button
from ui.towers.outlook import view_outlook
from ui.towers.pieces import round_label, view_card, view_towers
from ui.towers.seats import view_seats
from ui.towers.taps import PlayTap
from ui.towers.terms import CARDS, card_text, gear_in_force


def view_meeting(table: Table) -> Page:
    view: TowersView = table.view
    shown = None if view.seat is None else view.position.public_roles[view.seat]
    if shown == "guard" and len(view.players) >= GUARDS_SHOWN_FROM:
        secrecy = _("In a game this large, the Guards are shown to everyone.")
    else:  # a phone may be paired late in the game
        secrecy = _("Everyone knows it by now.") if shown else _("Keep it secret from everyone.")
    goes_on = table.own_seat is None and view.seat in view.waiting
    note = _("You go first: keep the tablet") if goes_on else None
    cards = [view_card(card, text=card_text(card, view.position.rules)) for card in choosing.hand_of(view)]
    regions: dict[str, Node] = {
        "prompt": [h.h2(tabindex=-1, data_focus=True)[_("This is your position")], h.p[secrecy]],
        "character": view_character(view),
        "hand": [h.h3(".caption")[_("Your hand")], h.div(".fan")[cards]],
        "actions": button(_("Got it"), Msg(PlayTap.MET), kind="main", note=note, enabled=table.is_ready),
    }
    return play_page(f"meeting private seat-{view.seat}", table, for_your_eyes(view), regions)


def view_hand(model: choosing.Model, table: Table, *, shows_role: bool) -> Page:
    view: TowersView = table.view
    position = view.position
    is_playing = choosing.may_play(table)
    if is_playing:
        back = button(
            _("Decide later"),
            Msg(CoverTap.HIDE),
            symbol="arrow-left",
            enabled=table.invites(Msg(CoverTap.HIDE)),
        )
        actions = [back, hand.view_moves(model, table)]
    else:
        note = _("Then put the tablet back")
        actions = [
            button(_("Hide my hand"), Msg(CoverTap.HIDE), kind="main", note=note, enabled=table.is_ready)
        ]
    regions: dict[str, Node] = {
        "standing": [view_towers(position), h.p(".caption")[round_label(position)]],
        "prompt": _view_prompt(model, table),
        "hand": hand.view_hand(model, table),
        # After the hand, as the keyboard goes from a card to its target.
        "overview": view_seats(view, hand.target_uses(model, table)),
        "options": hand.view_options(model, table),
        "character": shows_role and view_character(view),
        "actions": [view_role_button(view, is_shown=shows_role), actions],
    }
    return play_page(
        f"hand private seat-{view.seat} of-{len(view.players)}", table, for_your_eyes(view), regions
    )


def _new_gear(view: TowersView) -> str | None:
    since_the_card = takewhile(
        lambda event: event.kind in ("gear", "round", "supplies", "reshuffle"), reversed(view.events)
    )
    taken = [gear for event in since_the_card if event.seat == view.seat for gear in event.gear]
    term = gear_in_force(view.position.rules)[taken[0]] if taken else None
    return term and _("Your new gear: {gear}. {effect}", gear=term.name, effect=term.text())


def _view_prompt(model: choosing.Model, table: Table) -> Node:
    view: TowersView = table.view
    cards, call = choosing.hand_of(view), view.position.call
    drawn = listing(CARDS[card].name for card in cards[len(cards) - model.drawn :])
    if choosing.may_play(table):
        heading = call_heading(view, call) if call else _("Now it is your turn") if drawn else _("Your turn")
        text = view_outlook(model, table)
    elif call and view.seat in call.waiting:
        heading = call_heading(view, call)
        first = name_of(view, call.waiting[0])
        text = _("{name} answers first. Hide your hand, and then you may answer.", name=first)
    elif drawn:
        heading, text = (
            _("You drew: {cards}", cards=drawn),
            _new_gear(view) or _("Remember your hand: you may need it to answer."),
        )
    else:
        heading, text = _("Your hand"), _("There is nothing for you to play just now.")
    return [h.h2(tabindex=-1, data_focus=True)[heading], h.p(aria_live="polite")[text]]
