"""Passing on a call. It asks again when that would let a player fall, or might end the game."""

from collections.abc import Callable, Sequence

from game.towers.model import TOWERS, Action, Call
from game.towers.view import TowersView
from ui.kit.i18n import _
from ui.kit.question import Yes
from ui.table.contract import OpenCalls
from ui.table.names import who
from ui.table.table import Table
from ui.towers.stakes import may_win_by_snatch


def is_grave(view: TowersView, call: Call) -> bool:
    if call.target is None:
        return view.position.fallen + view.position.rules.towers_struck(call.strength) >= TOWERS
    return may_win_by_snatch(view.position, call) or call.strength >= view.position.lives[call.target]


def pass_for(seats: Sequence[int], table: Table, then: Callable[[], None] = lambda: None) -> None:
    """Pass for these seats and then call back, unless the players think better of it."""
    view: TowersView = table.public_view
    call = view.position.call
    if call is None:
        return

    def let_it_happen() -> None:
        if now := table.public_view.position.call:  # answers from elsewhere may have come meanwhile
            table.play(*(Action(seat, "pass") for seat in now.waiting if seat in seats))
            then()

    is_last_word = table.has_last_word(seats) or (call.target is not None and call.target == table.own_seat)
    if is_last_word and not _is_welcome(table, call) and is_grave(view, call):
        _ask_again(table, call, let_it_happen)
    else:
        let_it_happen()


def _is_welcome(table: Table, call: Call) -> bool:
    """Whether a player with a device of their own is after this: another's fall, or as Siege the tower's."""
    if table.own_seat is None:
        return False
    if call.target is None:
        known: TowersView = table.glance_view
        return known.position.roles[table.own_seat] == "siege"
    return call.target != table.own_seat


def _ask_again(table: Table, call: Call, then: Callable[[], None]) -> None:
    if call.target is None:
        text, label = _("The last tower is about to fall."), _("Let it fall")
    elif call.prize:
        text, label = _("That would make all four kinds of gear: a win, for the Assassin."), _("Let it go")
    else:
        text = _("Unless it is stopped, this knocks {name} out.", name=who(table.told_view, call.target))
        label = _("Let it hit")
    # Over a hand, a question for everyone would have its holder turn the screen round.
    is_to_all = table.posture != "private" and table.is_shared
    table.confirm_move(_("Does nobody answer?") if is_to_all else _("Let it go?"), text, Yes(label, then))


def _is_bystander(view: TowersView, seat: int) -> bool:
    call = view.position.call
    return call is not None and call.target != seat and not is_grave(view, call)


CALLS = OpenCalls(can_be_called=lambda view, seat: view.position.lives[seat] > 0, is_bystander=_is_bystander)
