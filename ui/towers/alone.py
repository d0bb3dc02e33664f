"""The table of one person, among bots or on their own phone: no covers, and the hand stays in view."""

from collections import Counter

import htpy as h

from game.towers.model import CAST, Role
from game.towers.view import TowersView
from ui.kit.i18n import _
from ui.kit.messages import Msg
from ui.kit.page import Page, Sheet
from ui.kit.widgets import choices
from ui.table.bar import play_page
from ui.table.names import name_of
from ui.table.table import Table
from ui.towers import choosing
from ui.towers.arena import view_arena, view_recent
from ui.towers.goals import advice_to_the_fallen, view_character, view_role_button
from ui.towers.pieces import round_label, view_role
from ui.towers.public import view_bots_at_play
from ui.towers.seats import Use, view_seats
from ui.towers.taps import SuspectTap
from ui.towers.terms import ROLES

_RECENT_LINES = 12  # about a round of bots


def marks(table: Table) -> dict[int | None, Role | None]:
    latest = {note.seat: note.mark for note in table.notes if note.kind == "suspected"}
    return {seat: next((role for role in ROLES if role == mark), None) for seat, mark in latest.items()}


def update(msg: Msg[SuspectTap], table: Table) -> None:
    seat, _colon, role = msg.arg.partition(":")
    match msg.name:
        case SuspectTap.SUSPECT:
            table.context.overlay.show(lambda: _view_suspect(table, int(seat)))
        case SuspectTap.MARK:
            table.note("suspected", int(seat), role or None)
            table.context.overlay.close()


def _unknown_roles(table: Table) -> list[Role]:
    """List the positions to choose from. An onlooker could tell one's own by its being missing."""
    view: TowersView = table.view
    known = view.position.public_roles if table.is_overlooked else view.position.roles
    return list(Counter(CAST[len(view.players)]) - Counter(filter(None, known)))


def _view_suspect(table: Table, seat: int) -> Sheet:
    view: TowersView = table.view
    options = {f"{seat}:{role}": [view_role(role), ROLES[role].name] for role in _unknown_roles(table)}
    options[f"{seat}:"] = [view_role(None), _("No idea")]
    title = _("{name}’s position?", name=name_of(view, seat))
    return Sheet(
        title, choices(title, SuspectTap.MARK, options, f"{seat}:{marks(table).get(seat) or ''}", "listed")
    )


def view(model: choosing.Model, table: Table, own_seat: int, *, shows_role: bool) -> Page:
    seen: TowersView = table.view
    suspected = {seat: role for seat, role in marks(table).items() if role in _unknown_roles(table)}
    uses = {
        seat: Use(Msg(SuspectTap.SUSPECT, str(seat)))
        for seat, role in enumerate(seen.position.roles)
        if not role
    }
    uses |= choosing.target_uses(model, table)
    uses = {seat: use._replace(suspected=suspected.get(seat)) for seat, use in uses.items()}
    is_playing = choosing.may_play(table)
    if is_playing:
        prompt = choosing.outlook(model, table)
    elif choosing.hand_of(seen):
        prompt = _("Choose a seat to note what you suspect.")
    else:
        prompt = advice_to_the_fallen(seen, own_seat)
    seats = view_seats(seen, uses, own_seat=own_seat, shows_own_role=not table.is_overlooked)
    elsewhere = None if is_playing else table.view_waiting()
    regions = {
        "recent": view_recent(table, _RECENT_LINES),
        "prompt": h.p(class_={"urgent": is_playing}, aria_live="polite" if is_playing else None)[prompt],
        "hand": choosing.view_hand(model, table),
        # Skipping is in the middle, so that an impatient finger never lands on a move.
        "arena": view_arena(
            seen,
            seats,
            None,
            not (is_playing or elsewhere) and view_bots_at_play(table),
            is_sent=table.has_answered,
        ),
        "options": choosing.view_options(model, table),
        "character": shows_role and view_character(seen),
        "actions": [
            view_role_button(seen, is_shown=shows_role),
            choosing.view_moves(model, table) if is_playing else elsewhere,
        ],
    }
    return play_page("table alone", table, round_label(seen.position), regions)
