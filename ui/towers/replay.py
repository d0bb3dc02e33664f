"""Four Towers in a replay: the ring, with the hands and positions that the viewer knew."""

import htpy as h
from htpy import Node

from game.protocol import EVERYONE
from game.towers.view import TowersView
from ui.kit.i18n import _
from ui.kit.widgets import listing
from ui.table.contract import GameReplay, Moment
from ui.table.names import name_of
from ui.towers.arena import view_arena, view_stage
from ui.towers.narration import headline
from ui.towers.pieces import round_label
from ui.towers.seats import Use, view_seats

_LANDMARKS = {"tower": "tower-fall", "fall": "broadsword"}


def _regions(moment: Moment) -> dict[str, Node]:
    view: TowersView = moment.view
    winners = view.result.winners if view.result else ()
    # A tap on a seat looks through its eyes, and another goes back to all the secrets.
    uses = {
        seat: Use(
            moment.look_as(EVERYONE if seat == view.seat else seat),
            badge=_("Winner") if seat in winners else None,
            peeked=hand or None,
        )
        for seat, hand in enumerate(view.position.hands)
        if moment.look_as
    }
    seats = view_seats(view, uses, shows_own_role=True)
    stage = _view_end(view, winners) if view.result else view_stage(view, None, None)
    return {"arena": view_arena(view, seats, stage)}


def _view_end(view: TowersView, winners: tuple[int, ...]) -> Node:
    names = listing(name_of(view, seat) for seat in winners)
    return h.div(".stage-text")[h.h2[headline(view)], names and h.p[names]]


REPLAY = GameReplay(
    regions=_regions,
    chapter=lambda view: round_label(view.position),
    landmark=lambda event: _LANDMARKS.get(event.kind),
)
