"""The table of one person, among bots or on their own phone: no covers, and the hand stays in view."""

from dataclasses import replace

import htpy as h

from game.towers.view import TowersView
from ui.kit.i18n import _
from ui.kit.messages import Msg
from ui.kit.page import Page
from ui.table.bar import play_page
from ui.table.table import Table
from ui.towers import choosing, hand
from ui.towers.arena import view_arena, view_recent, view_stage
from ui.towers.bubbles import are_bots_heard, speech_at, view_aside
from ui.towers.dossier import marks, unknown_roles, view_bets_button
from ui.towers.goals import advice_to_the_fallen, view_character, view_role_button
from ui.towers.outlook import view_outlook
from ui.towers.pieces import round_label
from ui.towers.public import view_bots_at_play
from ui.towers.seats import Use, view_seats
from ui.towers.taps import SeatTap

_RECENT_LINES = 7


def _uses(model: choosing.Model, table: Table) -> dict[int, Use]:
    unknown = unknown_roles(table)
    suspected = {seat: role for seat, role in marks(table).items() if role in unknown}
    uses = {seat: Use(Msg(SeatTap.DEEDS, str(seat))) for seat in range(len(table.view.players))}
    uses |= hand.target_uses(model, table)
    marked = {seat: connection.mark for seat in uses if (connection := table.connection(seat))}
    return {
        seat: use._replace(suspected=suspected.get(seat), mark=marked.get(seat)) for seat, use in uses.items()
    }


def view(model: choosing.Model, table: Table, own_seat: int, *, shows_role: bool) -> Page:
    seen: TowersView = table.view
    is_playing, is_alive = choosing.may_play(table), bool(seen.position.lives[own_seat])
    if is_playing:
        prompt = view_outlook(model, table)
    elif is_alive:
        prompt = _("Tap a seat to see what they have done.")
    else:
        prompt = advice_to_the_fallen(seen, own_seat)
    speech = speech_at(table)
    shows_own_role = table.glance_view.position.roles[own_seat] is not None
    seats = view_seats(
        seen, _uses(model, table), own_seat=own_seat, shows_own_role=shows_own_role, speech=speech
    )
    elsewhere = None if is_playing else table.view_waiting()
    # Skipping is in the middle, so that an impatient finger never lands on a move.
    skip = not (is_playing or elsewhere) and view_bots_at_play(table)
    # Its warnings follow from the positions that are known, so a phone must not let them use its own.
    stage = view_stage(
        replace(seen, position=table.glance_view.position), None, skip, is_sent=table.has_answered
    )
    regions = {
        "recent": view_recent(table, _RECENT_LINES),
        "prompt": h.p(class_={"urgent": is_playing}, aria_live="polite" if is_playing else None)[prompt],
        "hand": hand.view_hand(model, table) if is_alive else view_bets_button(seen, own_seat),
        "arena": view_arena(seen, seats, stage, are_bots_heard(table) and view_aside(speech)),
        "options": hand.view_options(model, table),
        "character": shows_role and view_character(seen),
        "actions": [
            view_role_button(seen, is_shown=shows_role),
            hand.view_moves(model, table) if is_playing else elsewhere,
        ],
    }
    return play_page("table alone", table, round_label(seen.position), regions)
