"""The table of one person, among bots or on their own phone: no covers, and the hand stays in view."""

from collections import Counter

import htpy as h

from game.towers.model import CAST, Role
from game.towers.view import TowersView
from ui.i18n import _
from ui.page import Msg, Page, Sheet
from ui.play.any_table import AnyTable
from ui.play.bar import play_page
from ui.play.names import name_of
from ui.play.table import Table
from ui.play.waiting import view_wait_by_phone
from ui.towers import choosing
from ui.towers.arena import view_arena, view_recent
from ui.towers.goals import advice_to_the_fallen, view_character, view_role_button
from ui.towers.pieces import round_label, view_role
from ui.towers.public import view_waiting
from ui.towers.seats import Use, view_seats
from ui.towers.terms import ROLES
from ui.widgets import choices

_RECENT_LINES = 12  # about a round of bots


def marks(table: AnyTable) -> dict[int | None, Role | None]:
    latest = {note.seat: note.mark for note in table.notes if note.kind == "suspected"}
    return {seat: next((role for role in ROLES if role == mark), None) for seat, mark in latest.items()}


def update(model: choosing.Model, msg: Msg, table: AnyTable) -> choosing.Model:
    match msg:
        case Msg("suspect", seat):
            table.context.sheet = lambda: _view_suspect(table, int(seat))
        case Msg("mark", choice):
            seat, _colon, role = choice.partition(":")
            table.note("suspected", int(seat), role or None)
            table.context.sheet = None
    return choosing.update(model, msg, table)


def _unknown_roles(table: AnyTable) -> list[Role]:
    """A phone has neighbours, who could tell its position from the one that is missing."""
    view: TowersView = table.view
    known = view.position.public_roles if table.is_phone else view.position.roles
    return list(Counter(CAST[len(view.players)]) - Counter(filter(None, known)))


def _view_suspect(table: AnyTable, seat: int) -> Sheet:
    view: TowersView = table.view
    options = {f"{seat}:{role}": [view_role(role), ROLES[role].name] for role in _unknown_roles(table)}
    options[f"{seat}:"] = [view_role(None), _("No idea")]
    title = _("{name}’s position?", name=name_of(view, seat))
    return Sheet(title, choices(title, "mark", options, f"{seat}:{marks(table).get(seat) or ''}", "listed"))


def view(model: choosing.Model, table: AnyTable, own_seat: int, *, shows_role: bool) -> Page:
    seen: TowersView = table.view
    suspected = {seat: role for seat, role in marks(table).items() if role in _unknown_roles(table)}
    uses = {seat: Use(Msg("suspect", str(seat))) for seat, role in enumerate(seen.position.roles) if not role}
    uses |= choosing.target_uses(model, table)
    uses = {seat: use._replace(suspected=suspected.get(seat)) for seat, use in uses.items()}
    is_playing = choosing.may_play(table)
    if is_playing:
        prompt = choosing.outlook(model, table)
    elif choosing.hand_of(seen):
        prompt = _("Choose a seat to note what you suspect.")
    else:
        prompt = advice_to_the_fallen(seen, own_seat)
    seats = view_seats(
        seen, uses, own_seat=own_seat, shows_own_role=not table.is_phone
    )  # a phone has neighbours
    regions = {
        "recent": view_recent(table, _RECENT_LINES),
        "prompt": h.p(class_={"urgent": is_playing}, aria_live="polite" if is_playing else None)[prompt],
        "hand": choosing.view_hand(model, table),
        # Skipping is in the middle, so that an impatient finger never lands on a move.
        "arena": view_arena(
            seen,
            seats,
            None,
            not is_playing and isinstance(table, Table) and view_waiting(table),
            is_sent=table.is_answer_held,
        ),
        "options": choosing.view_options(model, table),
        "character": shows_role and view_character(seen),
        "actions": [
            view_role_button(seen, is_shown=shows_role),
            choosing.view_moves(model, table) if is_playing else table.is_phone and view_wait_by_phone(table),
        ],
    }
    return play_page("table alone", table, round_label(seen.position), regions)
