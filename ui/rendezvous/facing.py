"""Playing face to face: the screen turns round for whoever sits across the tablet."""

from dataclasses import dataclass

import htpy as h
from htpy import Node

from ui.kit.i18n import _
from ui.kit.messages import Msg
from ui.kit.page import lazy
from ui.kit.widgets import button, icon, sends, truth
from ui.rendezvous.taps import ExtraTap
from ui.table.names import name_of
from ui.table.table import Table

_SETUP_NAME = "rendezvous-seating"


@dataclass(frozen=True)
class Facing:
    """Who sits across the tablet, for one match: on another evening the same two may sit side by side."""

    slot: str = ""
    far_seat: int | None = None


def far_seat_at(table: Table) -> int | None:
    facing = table.context.settings.setup_of(_SETUP_NAME, Facing)
    is_ours = table.is_shared and facing.slot == table.slot
    return facing.far_seat if is_ours else None


def turn_round(table: Table) -> None:
    context = table.context
    guesser = 1 - table.view.position.giver  # now, or next
    far_seat = guesser if far_seat_at(table) is None else None
    context.settings = context.settings.with_setup(_SETUP_NAME, Facing(table.slot or "", far_seat))
    context.overlay.close()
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
    return button(label, Msg(ExtraTap.TURN_ROUND), symbol="rotate-cw", note=note)


@lazy
def view_tool(*, is_on: bool) -> Node:
    return h.button(".button.tool.if-wide", sends(Msg(ExtraTap.TURN_ROUND)), aria_pressed=truth(is_on))[
        icon("rotate-cw"), _("Face to face")
    ]
