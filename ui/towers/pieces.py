"""Cards, gear, lives and towers, as every screen of Four Towers draws them."""

from collections import Counter
from collections.abc import Iterable

import htpy as h
from htpy import Node

from game.protocol import Face
from game.towers.model import LAST_ROUND, LIFE_TOWER, Card, Gear, Plot, Role
from game.towers.view import Position
from ui.kit.faces import drawing, view_face
from ui.kit.i18n import _, ngettext
from ui.kit.messages import AnyMsg
from ui.kit.page import lazy
from ui.kit.widgets import icon, pips, sends, truth
from ui.towers.stakes import is_out, is_overtime, towers_at_stake
from ui.towers.terms import (
    CARDS,
    GEAR,
    IDLE_TOWER,
    TOWERS,
    UNCLAIMED_TOWER,
    WINNING_TOWER,
    Term,
    tower_label,
)

_MOST_HEARTS = 5  # beyond that a row of them would not fit a seat


def round_label(position: Position) -> str:
    if position.round == LAST_ROUND:
        return _("Round {number}, the last", number=position.round)
    if is_overtime(position):
        return _("Round {number} · overtime", number=position.round)
    if is_out(position, "guard"):
        return _("Round {number} · no Guards", number=position.round)
    if position.round == position.rules.rounds:
        return _("Round {number}, the last", number=position.round)
    return _("Round {number} of {rounds}", number=position.round, rounds=position.rules.rounds)


def lives_label(lives: int) -> str:
    return ngettext("{count} life", "{count} lives", lives)


@lazy
def view_card(
    card: Card,
    *,
    text: str | None = None,
    as_plot: str | None = None,
    msg: AnyMsg | None = None,
    chosen: bool = False,
    why: str | None = None,
    is_new: bool = False,
) -> Node:
    """Draw a card, as a button if it has a message. One that cannot be played says why."""
    term = CARDS[card]
    element = (
        h.button(sends(msg, why=why), aria_pressed=truth(chosen), class_=["action-card", card])
        if msg
        else None
    )
    return (element or h.div(class_=["action-card", card, {"chosen": chosen}]))[
        drawing(f"card-{card}"),
        h.strong[term.name],
        h.small[why or text or term.text()],
        as_plot and h.small(".as-plot")[as_plot],
        is_new and h.span(".tag")[_("New")],
    ]


def view_token(card: Card) -> Node:
    """Draw a card, as small as it can be."""
    return h.span(class_=["token", card])[drawing(f"card-{card}"), CARDS[card].name]


def view_tile(card: Card) -> Node:
    """Draw a card's picture alone."""
    return drawing(f"card-{card}", f"tile {card}")


def view_role(role: Role) -> Node:
    return drawing(f"position-{role}", f"role {role}")


@lazy
def view_portrait(face: Face, role: Role | None) -> Node:
    """Draw a player: their mask, or their position with the mask that came off it."""
    return h.span(class_=["portrait", face])[view_role(role), view_face(face)] if role else view_face(face)


@lazy
def view_gear(held: tuple[Gear, ...], plot: Plot | None = None) -> Node:
    """Draw what lies before a player."""
    pieces = [(f"gear-{gear}", GEAR[gear].name, count) for gear, count in Counter(held).items()]
    if plot and plot.card:
        pieces.append((f"card-{plot.card}", _("Plot: {effect}", effect=CARDS[plot.card].name), 1))
    elif plot:
        pieces.append(("back-action", _("A plot, face down"), 1))
    return h.span(".gear-row")[
        [
            h.span(".gear", title=name)[
                drawing(art), h.span(".sr-only")[name], count > 1 and h.b[h.span(".sr-only")["×"], count]
            ]
            for art, name, count in pieces
        ]
    ]


@lazy
def view_lives(lives: int, most: int) -> Node:
    if most <= _MOST_HEARTS:
        return pips("hearts", lives, most, lives_label(lives), "lives")
    return h.span(".pips.lives", role="img", aria_label=lives_label(lives))[icon("hearts"), h.b[lives]]


def towers_in_force(position: Position) -> tuple[Term, ...]:
    """Give what each tower's fall does in this match."""
    towers = list(TOWERS)
    if position.rules.lives == 1:
        towers[LIFE_TOWER - 1] = IDLE_TOWER
    towers[-1] = UNCLAIMED_TOWER if is_out(position, "siege") else WINNING_TOWER
    return tuple(towers)


def tower_effects(position: Position, numbers: Iterable[int]) -> str:
    return " · ".join(towers_in_force(position)[number - 1].name for number in numbers)


def view_towers(position: Position, *, besieged: bool = False) -> Node:
    at_stake = towers_at_stake(position, position.call.strength) if besieged and position.call else range(0)
    return view_row_of_towers(position.fallen, towers_in_force(position), besieged=at_stake)


@lazy
def view_row_of_towers(
    fallen: int, towers: tuple[Term, ...] = TOWERS, *, besieged: range = range(0), has_ids: bool = True
) -> Node:
    def view_tower(number: int) -> Node:
        is_down = number <= fallen
        state = (
            _("Tower {number}, fallen:", number=number)
            if is_down
            else _("Tower {number}, standing:", number=number)
        )
        is_burning = number in besieged
        classes = {"tower": True, "down": is_down, "besieged": is_burning}
        return h.li(id=f"tower-{number}" if has_ids else None, class_=classes)[
            drawing(f"ruin-{number}" if is_down else f"tower-{number}"),
            is_burning and drawing("flames", "fire"),
            h.span(".sr-only")[state],
            h.small[
                h.b(aria_hidden="true")[number], h.span[tower_label(towers[number - 1], is_down=is_down)]
            ],
        ]

    setting = [h.li(class_=["drawing", name, f"art-{name}"], aria_hidden="true") for name in ("moon", "wall")]
    return h.ol(".towers-row")[setting, [view_tower(number) for number in range(1, len(TOWERS) + 1)]]
