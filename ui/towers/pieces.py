"""Cards, gear, lives and towers, as every screen of Four Towers draws them."""

from collections import Counter

import htpy as h
from htpy import Node

from game.towers.model import CAST, Card, Gear, Role
from game.towers.view import Position
from ui.i18n import _, ngettext
from ui.page import Msg, lazy
from ui.towers.terms import CARDS, GEAR, ROLES, TOWERS
from ui.widgets import icon, pips, sends, truth

_MOST_HEARTS = 5  # beyond that a row of them would not fit a seat


def is_out(position: Position, role: Role) -> bool:
    """Whether a position can no longer win. The fallen are shown, so everybody knows."""
    fallen = [shown for shown, lives in zip(position.public_roles, position.lives, strict=True) if not lives]
    return not position.rules.fallen_can_win and fallen.count(role) == CAST[len(position.lives)].count(role)


def round_label(position: Position) -> str:
    if position.round > position.rules.rounds:
        return _("Round {number} · overtime", number=position.round)
    if is_out(position, "guard"):
        return _("Round {number} · no Guard left", number=position.round)
    if position.round == position.rules.rounds:
        return _("Round {number}, the last", number=position.round)
    return _("Round {number} of {rounds}", number=position.round, rounds=position.rules.rounds)


def lives_label(lives: int) -> str:
    return ngettext("{count} life", "{count} lives", lives)


@lazy
def view_card(
    card: Card, *, msg: Msg | None = None, chosen: bool = False, why: str | None = None, is_new: bool = False
) -> Node:
    """A button if it has a message. One that cannot be played says why, in place of its text."""
    term = CARDS[card]
    element = (
        h.button(sends(msg, why=why), aria_pressed=truth(chosen), class_=["action-card", card])
        if msg
        else None
    )
    return (element or h.div(class_=["action-card", card]))[
        h.span(".art")[icon(term.symbol)],
        h.strong[term.name],
        h.small[why or term.text()],
        is_new and h.span(".tag")[_("New")],
    ]


def view_token(card: Card) -> Node:
    """A card, as small as it can be."""
    return h.span(class_=["token", card])[icon(CARDS[card].symbol), CARDS[card].name]


@lazy
def view_role(role: Role | None, classes: str = "") -> Node:
    return h.span(class_=["role", role or "hidden", classes], aria_hidden="true")[
        icon(ROLES[role].symbol) if role else "?"
    ]


@lazy
def view_gear(held: tuple[Gear, ...]) -> Node:
    return h.span(".gear-row")[
        [
            h.span(".gear")[
                icon(GEAR[gear].symbol), h.span(".gear-name")[GEAR[gear].name], count > 1 and h.b[f"×{count}"]
            ]
            for gear, count in Counter(held).items()
        ]
    ]


@lazy
def view_lives(lives: int, most: int) -> Node:
    if most <= _MOST_HEARTS:
        return pips("hearts", lives, most, lives_label(lives), "lives")
    return h.span(".pips.lives", role="img", aria_label=lives_label(lives))[icon("hearts"), h.b[lives]]


def tower_effect(number: int, *, is_siege_out: bool) -> str:
    return _("Overtime") if is_siege_out and number == len(TOWERS) else TOWERS[number - 1].name


def view_towers(position: Position, *, besieged: bool = False) -> Node:
    return view_row_of_towers(position.fallen, besieged=besieged, is_siege_out=is_out(position, "siege"))


@lazy
def view_row_of_towers(
    fallen: int, *, besieged: bool = False, is_siege_out: bool = False, has_ids: bool = True
) -> Node:
    def view_tower(number: int) -> Node:
        is_down = number <= fallen
        state = (
            _("Tower {number}, fallen:", number=number)
            if is_down
            else _("Tower {number}, standing:", number=number)
        )
        classes = {"tower": True, "down": is_down, "besieged": besieged and number == fallen + 1}
        return h.li(id=f"tower-{number}" if has_ids else None, class_=classes)[
            icon("castle-ruins" if is_down else "white-tower"),
            h.span(".sr-only")[state],
            h.small[tower_effect(number, is_siege_out=is_siege_out)],
        ]

    return h.ol(".towers-row")[[view_tower(number) for number in range(1, len(TOWERS) + 1)]]
