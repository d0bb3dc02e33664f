"""Playing face to face: the screen turns round for whoever sits across the tablet."""

from dataclasses import dataclass

import htpy as h
from htpy import Node

from ui.i18n import _
from ui.page import Msg, lazy
from ui.play.any_table import AnyTable
from ui.play.names import name_of
from ui.play.table import Table
from ui.widgets import button, icon, sends, truth

_SETUP_NAME = "rendezvous-seating"


@dataclass(frozen=True)
class Seating:
    """Kept for one match: on another evening the same two may sit side by side."""

    slot: str = ""
    far_seat: int | None = None


def far_seat_at(table: AnyTable) -> int | None:
    seating = table.context.settings.setup_of(_SETUP_NAME, Seating)
    is_ours = isinstance(table, Table) and table.own_seat is None and seating.slot == table.slot
    return seating.far_seat if is_ours else None


def turn_round(table: Table) -> None:
    context = table.context
    guesser = 1 - table.view.position.giver  # now, or next
    far_seat = guesser if far_seat_at(table) is None else None
    context.settings = context.settings.with_setup(_SETUP_NAME, Seating(table.slot, far_seat))
    context.sheet = None
    if far_seat is None:
        context.notify(_("The screen no longer turns round."))
    else:
        context.notify(
            _("From now on the screen turns round for {name}.", name=name_of(table.view, far_seat))
        )


def view_menu_item(table: Table) -> Node:
    if far_seat_at(table) is None:
        label, note = _("Face to face"), _("Turns the board round for the next guesser")
    else:
        label, note = _("Side by side"), _("Stops the screen from turning round")
    return button(label, Msg("turn_round"), symbol="rotate-cw", note=note)


@lazy
def view_tool(*, is_on: bool) -> Node:
    return h.button(".button.tool.if-wide", sends(Msg("turn_round")), aria_pressed=truth(is_on))[
        icon("rotate-cw"), _("Face to face")
    ]
