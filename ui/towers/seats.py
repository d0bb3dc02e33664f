"""The seats, as banks beside the fortress or as a strip on a private screen."""

from collections.abc import Mapping
from typing import NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from game.faces import faces_of
from game.protocol import Face
from game.towers.model import Card, Gear, Plot, Role, neighbours
from game.towers.view import TowersView
from ui.kit.i18n import _
from ui.kit.messages import AnyMsg
from ui.kit.page import lazy
from ui.kit.widgets import icon, sends, truth
from ui.table.names import view_names
from ui.towers.bubbles import Speech, view_bubble
from ui.towers.pieces import view_gear, view_lives, view_portrait, view_token
from ui.towers.taps import PublicTap
from ui.towers.terms import ROLES


class Use(NamedTuple):
    """What a seat does when it is tapped, and how that shows."""

    msg: AnyMsg
    badge: str | None = None
    why: str | None = None
    chosen: bool | None = None
    can_peek: bool = False
    peeked: tuple[Card, ...] | None = None
    suspected: Role | None = None
    mark: Markup | None = None  # beside the name


class _Seat(NamedTuple):
    number: int
    name: Markup
    is_bot: bool
    face: Face
    role: Role | None
    is_unmasked: bool
    lives: int
    most_lives: int
    gear: tuple[Gear, ...]
    plot: Plot | None
    state: str
    badge: str | None


def seat_id(seat: int | None) -> str:
    return f"seat-{seat}"


def view_seats(
    view: TowersView,
    uses: Mapping[int, Use],
    *,
    own_seat: int | None = None,
    shows_own_role: bool = False,
    speech: Speech | None = None,
) -> list[Node]:
    """Clockwise from the seat of whoever has the device to themselves.

    Only public facts are drawn, unless the viewer's own role is asked for."""
    position, seats, faces = view.position, len(view.players), faces_of(view.players)
    roles = position.roles if shows_own_role else position.public_roles
    plots = {plot.seat: plot if shows_own_role else Plot(plot.seat) for plot in position.plots}
    names = view_names(view)
    return [
        _view_seat(
            _Seat(
                seat,
                names[seat],
                view.players[seat].bot is not None,
                faces[seat],
                roles[seat],
                position.public_roles[seat] is not None,
                position.lives[seat],
                position.rules.lives,
                position.gear[seat],
                plots.get(seat),
                *_state(view, seat, own_seat),
            ),
            uses.get(seat),
            speech if speech and speech.seat == seat else None,
        )
        for seat in (((own_seat or 0) + step) % seats for step in range(seats))
    ]


def _state(view: TowersView, seat: int, own_seat: int | None) -> tuple[str, str | None]:
    """A class and a badge, so that colour is never the only sign."""
    position, call = view.position, view.position.call
    if not position.lives[seat]:
        return "out", None
    if call:
        return (
            ("target", _("Target"))
            if seat == call.target
            else ("active" if seat == call.source else "", None)
        )
    if seat == position.turn:
        return "active", _("To play")
    has_gap = not all(position.lives)
    whose = position.turn if own_seat is None else own_seat
    return "", _("Neighbour") if has_gap and position.lives[whose] and seat in neighbours(
        position.lives, whose
    ) else None


@lazy
def _view_seat(seat: _Seat, use: Use | None, speech: Speech | None) -> Node:
    suspected = use.suspected if use and not seat.role else None
    role = ROLES[seat.role].name if seat.role else suspected and f"{ROLES[suspected].name}?"
    badge = (use and use.badge) or seat.badge
    content: Node = [
        view_portrait(seat.face, seat.role if seat.is_unmasked else None),
        h.span(".seat-name")[seat.name, seat.is_bot and icon("bot"), use and use.mark],
        h.span(".seat-facts")[view_lives(seat.lives, seat.most_lives) if seat.lives else h.b[_("Out")]],
        role and h.span(class_=["badge", "role-name", seat.role or "suspected"])[role],
        view_gear(seat.gear, seat.plot),
        badge and h.span(class_=["badge", {"invites": bool(use and use.badge)}])[badge],
    ]
    classes, bubble = ["seat", seat.face, seat.state], speech and view_bubble(speech)
    if use is None:
        return h.div(".place")[h.div(id=seat_id(seat.number), class_=classes)[content], bubble]
    return h.div(".place")[
        h.button(
            sends(use.msg, why=use.why),
            id=seat_id(seat.number),
            class_=classes,
            data_hold=PublicTap.PEEK if use.can_peek else None,
            data_slide=_("Slide inwards to peek") if use.can_peek else None,
            aria_pressed=None if use.chosen is None else truth(use.chosen),
        )[content],
        use.peeked and h.div(".peek")[map(view_token, use.peeked)],
        bubble,
    ]
