"""A player's own position. Every position has the same card, in the same colours."""

import htpy as h
from htpy import Node

from game.towers.model import PREY, TOWERS, Role
from game.towers.view import TowersView
from ui.i18n import _
from ui.page import Msg
from ui.towers.terms import ADVICE, ROLES
from ui.widgets import icon, sends, truth


def _advice(view: TowersView, seat: int, role: Role) -> str:
    position = view.position
    if not position.lives[seat]:
        return _("You are out. You still win if your position does.")
    fallen = [shown for shown, lives in zip(position.public_roles, position.lives, strict=True) if not lives]
    if (role in PREY and PREY[role] in fallen) or (role == "guard" and position.fallen == TOWERS):
        return _("That can no longer happen. You can still win by outliving every other position.")
    return _(ADVICE[role])


def view_character(view: TowersView) -> Node:
    role = None if view.seat is None else view.position.roles[view.seat]
    if role is None or view.seat is None:
        return None
    term = ROLES[role]
    return h.div(".character", role="status")[
        h.span(".art")[icon(term.symbol)],
        h.strong[term.name],
        h.p(".goal")[term.text(rounds=view.position.rules.rounds)],
        h.p[_advice(view, view.seat, role)],
    ]


def view_role_button(view: TowersView, *, is_shown: bool) -> Node:
    """Holding shows the position until release. A tap, a key or a screen reader toggles it."""
    position = view.position
    # Said to everybody alike, as any fall may have put somebody's goal out of reach.
    is_alive = view.seat is not None and position.lives[view.seat]
    has_changed = is_alive and (not all(position.lives) or position.fallen == TOWERS)
    note = _("Hold to check your goal again") if has_changed else _("Hold to see it")
    return h.button(".button.plain", sends(Msg("role")), data_hold="hold_role", aria_pressed=truth(is_shown))[
        icon("eye"), h.span(".label")[_("My position"), h.small[note]]
    ]
