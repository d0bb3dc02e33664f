"""The shared table. It draws the table's view alone, so it is the same whatever anybody holds."""

import htpy as h
from htpy import Node

from game.towers.view import TowersView
from ui.kit.i18n import N_, _
from ui.kit.messages import Msg
from ui.kit.page import Page
from ui.kit.widgets import button
from ui.table.bar import play_page
from ui.table.names import name_of
from ui.table.table import Table
from ui.table.taps import PaceTap
from ui.towers.arena import has_begun_answer, view_arena, view_recent, view_stage
from ui.towers.bubbles import are_bots_heard, speech_at, view_aside
from ui.towers.passing import is_grave, pass_for
from ui.towers.pieces import lives_label, round_label
from ui.towers.seats import Use, view_seats
from ui.towers.stakes import towers_at_stake, wins_for_siege
from ui.towers.taps import PublicTap, SeatTap
from ui.towers.terms import GEAR


def update(msg: Msg[PublicTap], table: Table) -> None:
    position = table.public_view.position
    table.stop_peeking()
    match msg.name:
        case PublicTap.SEAT:
            table.cover(int(msg.arg))
        case PublicTap.PEEK:
            table.peek(int(msg.arg))
        case PublicTap.MY_TURN:
            if not position.call:
                table.look(position.turn)
        case PublicTap.LET_IT_HAPPEN:
            pass_for(table.local_seats, table)
        case PublicTap.TAKE_BACK:
            table.take_back()


def _use(table: Table, seat: int) -> Use:
    """Say what a tap on a seat does: it opens the hand of a player at the tablet, or else shows its moves."""
    view: TowersView = table.public_view
    position, deeds = view.position, Msg(SeatTap.DEEDS, str(seat))
    may_answer = position.call is not None and seat in view.waiting
    if connection := table.connection(seat):
        badge = connection.trouble or (_("May answer") if may_answer else None)
        return Use(connection.remedy or deeds, badge, mark=connection.mark)
    look = Msg(PublicTap.SEAT, str(seat))
    if seat not in table.local_seats or not table.invites(look):
        return Use(deeds)
    if not position.lives[seat]:
        return Use(deeds, _("Place bets") if None in position.public_roles else None)
    return Use(
        look,
        badge=_("Answer") if may_answer and not table.is_waiting else None,
        can_peek=table.invites(Msg(PublicTap.PEEK, str(seat))),
        peeked=table.view.position.hands[seat] if seat == table.seat else None,
    )


def view(table: Table) -> Page:
    seen: TowersView = table.public_view
    position, speech = seen.position, speech_at(table)
    seats = view_seats(seen, {seat: _use(table, seat) for seat in range(len(seen.players))}, speech=speech)
    name = name_of(seen, position.turn)
    if table.is_waiting or position.call:
        turn_text, turn_button = None, None
    else:
        # In a turn the public table is the cover, which saves a tap every turn.
        turn_text = _("Pass the tablet to {name}", name=name)
        turn_button = button(
            _("I am {name}", name=name),
            Msg(PublicTap.MY_TURN),
            kind="main",
            note=_("Show my hand"),
            enabled=table.is_ready,
        )
    stage = view_stage(seen, turn_text, turn_button)
    regions = {
        "arena": view_arena(seen, seats, stage, are_bots_heard(table) and view_aside(speech)),
        "actions": _view_waiting(table) if table.is_waiting else _view_actions(table),
        "recent": view_recent(table),
    }
    return play_page("table public", table, round_label(position), regions)


def _view_actions(table: Table) -> Node:
    view: TowersView = table.public_view
    call = view.position.call
    aside = (
        _view_take_back(table)
        if table.can_take_back
        else table.invites(Msg(PublicTap.PEEK))
        and h.p(".hint")[_("Tap your seat to see your cards. To peek, hold it and slide inwards.")]
    )
    if not call:
        return aside
    elsewhere = set(call.waiting) - set(table.local_seats)
    if elsewhere and call.target not in call.waiting:
        label = _("Nobody here answers")
        note = _("The phones still may") if elsewhere & set(table.remote_seats) else _("The bots still may")
    elif call.target is None:
        first, *others = towers_at_stake(view.position, call.strength)
        label = _("Nobody answers")
        if wins_for_siege(view.position, call.strength):
            note = _("Siege wins")
        elif others:
            note = _("{count} towers fall", count=len(others) + 1)
        else:
            note = _("Tower {number} falls", number=first)
    elif call.prize:
        label = _("Nobody answers")
        note = _("{name} loses the {gear}", name=name_of(view, call.target), gear=GEAR[call.prize].name)
    else:
        label = _("Take the hit") if call.target in call.waiting else _("Nobody answers")
        if is_grave(view, call):
            outcome = N_("{name} may be knocked out") if elsewhere else N_("{name} is knocked out")
        else:
            outcome = N_("{name} may lose {lives}") if elsewhere else N_("{name} loses {lives}")
        note = _(outcome, name=name_of(view, call.target), lives=lives_label(call.strength))
    msg = Msg(PublicTap.LET_IT_HAPPEN)
    return [button(label, msg, kind="main", note=note, enabled=table.is_ready and table.invites(msg)), aside]


def _view_take_back(table: Table) -> Node:
    view: TowersView = table.public_view
    if view.position.call:
        seat = view.events[-1].seat
        words = (
            N_("Let {name} play a second card")
            if has_begun_answer(view, seat)
            else N_("Let {name} answer after all")
        )
        label = _(words, name=name_of(view, seat))
    else:
        label = _("Wait, somebody answers")
    return button(label, Msg(PublicTap.TAKE_BACK), symbol="undo-2", enabled=table.is_ready)


def _view_waiting(table: Table) -> Node:
    if elsewhere := table.view_waiting():
        return [elsewhere, table.can_take_back and _view_take_back(table)]
    return view_bots_at_play(table)


def view_bots_at_play(table: Table) -> Node:
    view: TowersView = table.public_view
    if any(view.position.lives[seat] for seat in table.local_seats + table.remote_seats):
        may_undo = table.can_take_back and table.own_seat is None
        return [
            button(_("Skip the wait"), Msg(PaceTap.HURRY), symbol="fast-forward"),
            may_undo and _view_take_back(table),
        ]
    return button(
        _("Skip to the end"),
        Msg(PaceTap.SKIP),
        kind="main",
        symbol="fast-forward",
        enabled=not table.is_skipping,
    )
