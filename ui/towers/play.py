"""A game of Four Towers: which of its screens is up, and the way from one to the next."""

from dataclasses import dataclass, field, replace

from game.towers.view import TowersView
from ui.i18n import _
from ui.page import Msg, Page, Screen
from ui.play.any_table import AnyTable
from ui.play.cover import cover_page
from ui.play.table import Table
from ui.towers import alone, choosing, ending, private, public


@dataclass(frozen=True)
class Model:
    choice: choosing.Model = field(default_factory=choosing.Model)
    shows_role: bool = False


def _next_to_meet(table: AnyTable) -> int | None:
    """Before the first move, each person meets their position. The first player does so last.

    On a phone this holds nobody up, so it may come later.
    """
    view: TowersView = table.public_view
    if view.result or (view.index and not table.is_phone):
        return None
    met = {note.seat for note in table.notes if note.kind == "met"}
    order = sorted(table.local_seats, key=lambda seat: (seat - view.position.first - 1) % len(view.players))
    return next((seat for seat in order if seat not in met), None)


def init(table: AnyTable) -> Model:
    if (seat := _next_to_meet(table)) is not None:
        table.cover(seat)
    return Model()


def update(model: Model, msg: Msg, table: AnyTable) -> Model:
    match msg:
        case Msg("look") if table.own_seat is not None and _next_to_meet(table) is None:
            table.hide()
        case Msg("look") if table.seat is not None:
            is_to_play = table.seat in table.public_view.waiting and not table.public_view.position.call
            if not is_to_play and _next_to_meet(table) is None:
                table.note("looked", table.seat)
            table.look(table.seat)
        case Msg("met") if table.seat is not None:
            _go_on_from_meeting(table, table.seat)
        case Msg("hide"):
            # A look in one's own turn is announced by the move, if there is one.
            if table.posture == "private" and choosing.may_play(table) and not model.choice.drawn:
                table.note("looked", table.seat)
            table.hide()
        case Msg("role" | "hold_role" | "release" | "conceal") if table.posture != "peeking":
            return replace(
                model, shows_role=msg.name == "hold_role" or (msg.name == "role" and not model.shows_role)
            )
        case Msg("beliefs") if isinstance(table, Table):
            from ui.towers.beliefs import open_beliefs

            open_beliefs(table)
        case _:
            return _update_screen(model, msg, table)
    return Model()


def _update_screen(model: Model, msg: Msg, table: AnyTable) -> Model:
    if table.own_seat is not None or not isinstance(table, Table):
        return Model(alone.update(model.choice, msg, table))
    if table.posture != "private":
        public.update(msg, table)
        return Model()
    index = table.view.index
    choice = choosing.update(model.choice, msg, table)
    if msg.name == "decline" and table.view.index != index:
        table.hide()  # even if they play next: the table must see what came of it
    return Model(choice)


def _go_on_from_meeting(table: AnyTable, seat: int) -> None:
    table.note("met", seat)
    if (following := _next_to_meet(table)) is not None:
        table.cover(following)
    elif table.own_seat is None and seat in table.public_view.waiting:
        table.look(seat)
    else:
        table.hide()


def view(model: Model, table: AnyTable) -> Page:
    if table.public_view.result:
        return ending.view(table)
    is_meeting = table.seat is not None and _next_to_meet(table) == table.seat
    if table.posture == "covered":
        has_hand = table.seat is not None and table.public_view.position.lives[table.seat]
        opens = _("Show my hand") if has_hand and not is_meeting else _("Show my position")
        back = None if is_meeting or table.own_seat is not None else _("Back to the table")
        return cover_page(table, story=None, opens=opens, back=back)
    if is_meeting:
        return private.view_meeting(table)
    if table.own_seat is not None:
        return alone.view(model.choice, table, table.own_seat, shows_role=model.shows_role)
    if table.posture != "private" and isinstance(table, Table):
        return public.view(table)
    return private.view_hand(model.choice, table, shows_role=model.shows_role)


SCREEN = Screen(init, update, view)
