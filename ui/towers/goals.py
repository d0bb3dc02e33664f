"""A player's own position. Every position has the same card, in the same colours."""

import htpy as h
from htpy import Node

from game.towers.model import PREY, TOWERS, Card, Role, Rules
from game.towers.view import TowersView
from ui.kit.faces import drawing
from ui.kit.i18n import N_, _
from ui.kit.messages import Msg
from ui.kit.widgets import icon, listing, sends, truth
from ui.table.names import name_of
from ui.towers.stakes import is_goal_lost, is_out
from ui.towers.taps import PlayTap
from ui.towers.terms import ADVICE, CARDS, ROLES, goal

_GOAL_NEEDS: dict[Role, Card] = {
    "siege": "siege",
    "assassin": "equip",
    "sniper": "attack",
    "executioner": "attack",
}
_ADVICE_NEEDS: dict[Role, tuple[Card, ...]] = {"guard": ("siege",), "assassin": ("defend", "reflect")}
_ADVICE_ON_PLOTS: dict[Role, str] = {
    "siege": N_("An open siege gives you away. A plotted one is secret, but needs a siege to set it off."),
    "guard": N_("Siege cards cancel sieges. A Defend can guard a tower as a plot, or you in your hand."),
    "assassin": N_("Draw gear by chance, plot Equip to get it unnoticed, or snatch just what you lack."),
}


def advice_to_the_fallen(view: TowersView, seat: int) -> str:
    role = view.position.public_roles[seat]
    if role and is_out(view.position, role):
        return _("You are out. With nobody left in your position, you can no longer win.")
    return _("You are out. You still win if your position does.")


def _advice(view: TowersView, seat: int, role: Role) -> str | None:
    position = view.position
    if not position.lives[seat]:
        return advice_to_the_fallen(view, seat)
    if is_goal_lost(position, role):
        return _("That can no longer happen. You can still win by outliving every other position.")
    counts = position.rules.card_counts
    if role in _GOAL_NEEDS and not counts[_GOAL_NEEDS[role]] and not position.rules.forcing:
        return _("This deck has no {card} cards, so that cannot happen.", card=CARDS[_GOAL_NEEDS[role]].name)
    if role in _ADVICE_NEEDS and not any(counts[card] for card in _ADVICE_NEEDS[role]):
        return None
    wounded = [target for source, target in position.wounds if source == seat and position.lives[target]]
    if wounded and role in PREY and not position.rules.any_death_counts:
        names = listing(name_of(view, target) for target in wounded)
        return _("You have wounded: {names}. Anybody may strike the last blow.", names=names)
    return usual_advice(role, position.rules)


def usual_advice(role: Role, rules: Rules) -> str:
    if rules.plots and rules.snatching and role in _ADVICE_ON_PLOTS:
        return _(_ADVICE_ON_PLOTS[role])
    if role == "sniper" and rules.any_death_counts:
        return _("Watch who hoards gear, and turn the table against them.")
    if role == "sniper" and rules.wounds_count:
        return _("Watch who hoards gear, and wound them early. Anybody may strike the last blow.")
    return _(ADVICE[role])


def view_character(view: TowersView) -> Node:
    role = None if view.seat is None else view.position.roles[view.seat]
    if role is None or view.seat is None:
        return None
    term = ROLES[role]
    return h.div(".character", role="status")[
        drawing(f"position-{role}"),
        h.strong[term.name],
        h.p(".goal")[goal(role, view.position.rules)],
        h.p[_advice(view, view.seat, role)],
    ]


def view_role_button(view: TowersView, *, is_shown: bool) -> Node:
    """Draw the button that shows one's position while held. A tap, a key or a screen reader toggles it."""
    position = view.position
    # Said to everybody alike, as any fall may have put somebody's goal out of reach.
    is_alive = view.seat is not None and position.lives[view.seat]
    has_changed = is_alive and (not all(position.lives) or position.fallen == TOWERS)
    note = _("Hold to check your goal") if has_changed else _("Hold to see it")
    return h.button(
        ".button.plain", sends(Msg(PlayTap.ROLE)), data_hold=PlayTap.HOLD_ROLE, aria_pressed=truth(is_shown)
    )[icon("eye"), h.span(".label")[_("My position"), h.small[note]]]
