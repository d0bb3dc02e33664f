"""Passing on a call. It asks again when that would let a player fall, or might end the game."""

from collections.abc import Sequence

from game.towers.model import TOWERS, Action, Call
from game.towers.view import TowersView
from ui.kit.i18n import _
from ui.kit.messages import AnyMsg, Msg
from ui.kit.page import Sheet
from ui.table.contract import OpenCalls
from ui.table.cover import view_question
from ui.table.names import who
from ui.table.table import Table
from ui.towers.pieces import may_win_by_snatch

_CONFIRMED = "really"


def is_grave(view: TowersView, call: Call) -> bool:
    if call.target is None:
        return view.position.fallen + view.position.rules.towers_struck(call.strength) >= TOWERS
    return may_win_by_snatch(view.position, call) or call.strength >= view.position.lives[call.target]


def pass_for(seats: Sequence[int], msg: AnyMsg, table: Table) -> bool:
    """Pass for these seats, or return False and ask first. The sheet's yes sends the message again."""
    view: TowersView = table.public_view
    call = view.position.call
    if call is None:
        return False
    is_last_word = table.has_last_word(seats) or (call.target is not None and call.target == table.own_seat)
    # Alone, a bot's fall is what the player is after.
    is_a_bots_fate = table.own_seat is not None and call.target not in (None, table.own_seat)
    if is_last_word and not is_a_bots_fate and is_grave(view, call) and msg.arg != _CONFIRMED:
        table.ask(lambda: _view_last_chance(table, view, call, Msg(msg.name, _CONFIRMED)))
        return False
    table.context.overlay.close()
    table.play(*(Action(seat, "pass") for seat in call.waiting if seat in seats))
    return True


def _view_last_chance(table: Table, view: TowersView, call: Call, yes: AnyMsg) -> Sheet:
    if call.target is None:
        text, label = _("The last tower is about to fall."), _("Let it fall")
    elif call.prize:
        text, label = _("That would make all four kinds of gear: a win, for the Assassin."), _("Let it go")
    else:
        text, label = (
            _("Unless it is stopped, this knocks {name} out.", name=who(view, call.target)),
            _("Let it hit"),
        )
    # Over a hand, a question for everyone would have its holder turn the screen round.
    is_to_all = table.posture != "private" and table.own_seat is None
    return view_question(table, _("Does nobody answer?") if is_to_all else _("Let it go?"), text, label, yes)


def _is_bystander(view: TowersView, seat: int) -> bool:
    call = view.position.call
    return call is not None and call.target != seat and not is_grave(view, call)


CALLS = OpenCalls(can_be_called=lambda view, seat: view.position.lives[seat] > 0, is_bystander=_is_bystander)
