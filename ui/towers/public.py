"""The shared table. It draws the table's view alone, so it is the same whatever anybody holds."""

import htpy as h
from htpy import Node

from game.towers.model import TOWERS, Call
from game.towers.view import TowersView
from ui.i18n import _
from ui.page import Msg, Page, Sheet
from ui.play.chrome import name_of, play_page, view_question
from ui.play.table import Table
from ui.towers.arena import view_arena, view_recent
from ui.towers.pieces import lives_label, round_label
from ui.towers.seats import Use, view_seats
from ui.widgets import button


def update(msg: Msg, table: Table) -> None:
    view: TowersView = table.public_view
    call = view.position.call
    match msg:
        case Msg("seat", seat):
            table.cover(int(seat))
        case Msg("peek", seat):
            table.peek(int(seat))
        case Msg("release"):
            table.stop_peeking()
        case Msg("my_turn") if not call:
            table.look(view.position.turn)
        case Msg("let_it_happen") if call and _is_grave(view, call):
            table.stop_peeking()
            table.ask(lambda: _view_last_chance(table, view, call))
        case Msg("let_it_happen" | "really") if call:
            table.stop_peeking()
            table.context.sheet = None
            table.play(*(action for action in view.legal if action.seat in table.local_seats))
        case Msg("take_back"):
            table.stop_peeking()
            table.take_back()


def _is_grave(view: TowersView, call: Call) -> bool:
    if call.target is None:
        return view.position.fallen == TOWERS - 1
    return call.strength >= view.position.lives[call.target]


def _view_last_chance(table: Table, view: TowersView, call: Call) -> Sheet:
    if call.target is None:
        text, yes = _("The last tower is about to fall."), _("Let it fall")
    else:
        text, yes = (
            _("{name} is about to lose their last life.", name=name_of(view, call.target)),
            _("Let it hit"),
        )
    return view_question(table, _("Does nobody answer?"), text, yes, Msg("really"))


def view(table: Table) -> Page:
    seen: TowersView = table.public_view
    position = seen.position
    answering = seen.waiting if position.call and not table.is_held else ()
    uses = {
        seat: Use(
            Msg("seat", str(seat)),
            badge=_("Answer") if seat in answering else None,
            can_peek=bool(position.lives[seat]),
            peeked=table.view.position.hands[seat] if seat == table.seat else None,
        )
        for seat in table.local_seats
    }
    name = name_of(seen, position.turn)
    if table.is_held:
        turn_text, turn_button = None, None
    else:
        # In a turn the public table is the cover, which saves a tap every turn.
        turn_text = _("Pass the tablet to {name}", name=name)
        turn_button = button(
            _("I am {name}", name=name),
            Msg("my_turn"),
            kind="main",
            note=_("Show my hand"),
            enabled=table.is_ready,
        )
    regions = {
        "arena": view_arena(seen, view_seats(seen, uses), turn_text, turn_button),
        "actions": view_waiting(table) if table.is_held else _view_actions(table),
        "recent": view_recent(table),
    }
    return play_page("table public", table, round_label(position), regions)


def _view_actions(table: Table) -> Node:
    view: TowersView = table.public_view
    call = view.position.call
    if not call:
        if table.can_take_back:
            return button(
                _("Wait, somebody answers"), Msg("take_back"), symbol="undo-2", enabled=table.is_ready
            )
        return _view_hint()
    if call.target is None:
        label, note = _("Nobody answers"), _("Tower {number} falls", number=view.position.fallen + 1)
    else:
        is_here = call.target in call.waiting
        label = _("Take the hit") if is_here else _("Nobody answers")
        note = _("{name} loses {lives}", name=name_of(view, call.target), lives=lives_label(call.strength))
    return [button(label, Msg("let_it_happen"), kind="main", note=note, enabled=table.is_ready), _view_hint()]


def _view_hint() -> Node:
    return h.p(".hint")[_("Tap your seat to open your hand, or hold it to peek.")]


def view_waiting(table: Table) -> Node:
    """While the bots play."""
    view: TowersView = table.public_view
    if table.is_by_link:
        return h.p(".status")[
            _("Waiting for {name}. You are only watching.", name=name_of(view, view.waiting[0]))
        ]
    if any(view.position.lives[seat] for seat in table.local_seats):
        return button(_("Skip the wait"), Msg("hurry"), symbol="fast-forward")
    return button(
        _("Skip to the end"), Msg("skip"), kind="main", symbol="fast-forward", enabled=not table.is_skipping
    )
