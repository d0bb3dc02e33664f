"""A player's own position. Every position has the same card, in the same colours."""

import htpy as h
from htpy import Node

from game.towers.model import CAST, PREY, TOWERS, Role
from game.towers.view import TowersView
from ui.i18n import _
from ui.page import Msg
from ui.towers.terms import ADVICE, ROLES
from ui.widgets import icon, sends, truth


def advice_to_the_fallen(view: TowersView, seat: int) -> str:
    position = view.position
    role = position.public_roles[seat]
    is_wiped_out = role and _fallen(view).count(role) == CAST[len(view.players)].count(role)
    if is_wiped_out and not position.rules.fallen_can_win:
        return _("You are out. With nobody left in your position, you can no longer win.")
    return _("You are out. You still win if your position does.")


def _fallen(view: TowersView) -> list[Role | None]:
    position = view.position
    return [shown for shown, lives in zip(position.public_roles, position.lives, strict=True) if not lives]


def _advice(view: TowersView, seat: int, role: Role) -> str:
    position = view.position
    if not position.lives[seat]:
        return advice_to_the_fallen(view, seat)
    if (role in PREY and PREY[role] in _fallen(view)) or (role == "guard" and position.fallen == TOWERS):
        return _("That can no longer happen. You can still win by outliving every other position.")
    if role == "siege" and position.fallen:
        return _("Besiege when the others are short of siege cards, or wear a hat.")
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
    note = _("Hold to check your goal") if has_changed else _("Hold to see it")
    return h.button(".button.plain", sends(Msg("role")), data_hold="hold_role", aria_pressed=truth(is_shown))[
        icon("eye"), h.span(".label")[_("My position"), h.small[note]]
    ]
