"""The cards and tokens of Four Towers, on cardboard."""

import htpy as h
from htpy import Node

from game.towers.model import CAST, HAND, Card, Gear, Role, Rules
from ui.kit.faces import drawing
from ui.kit.i18n import _
from ui.kit.page import lazy, render
from ui.kit.widgets import icon
from ui.printing.layout import CHIT, POKER, Part, Piece
from ui.towers import INFO
from ui.towers.terms import ADVICE, CARDS, GEAR, ROLES, TOWERS, goal


def whole_set(rules: Rules, seats: int) -> list[Part]:
    """Give every part. The positions come first and so share a sheet, which gives them like backs."""
    positions = [
        Piece(_view_position(role, goal(role, rules)), _view_back("position")) for role in CAST[seats]
    ]
    actions = [
        Piece(_view_action(card), _view_back("action"))
        for card, count in rules.card_counts.items()
        for _copy in range(count)
    ]
    gear = [
        Piece(_view_gear(kind), _view_back("gear"))
        for kind, count in rules.gear_counts.items()
        for _copy in range(count)
    ]
    towers = [
        Piece(_view_tower(number, is_down=False), _view_tower(number, is_down=True))
        for number in range(1, len(TOWERS) + 1)
    ]
    reference = Piece(_view_turn_reference(), _view_goal_reference(rules, seats), needs_back=True)
    life = Piece(_view_chit("life", icon("hearts")), _view_chit("life", icon("hearts")))
    rounds = [
        Piece(_view_round(number, rules), _view_chit("bygone", icon("check")))
        for number in range(1, rules.rounds + 1)
    ]
    return [
        Part("positions", _("Position cards"), POKER, positions),
        Part("actions", _("Action cards"), POKER, actions),
        Part("gear", _("Gear cards"), POKER, gear),
        Part("towers", _("Tower cards"), POKER, towers),
        Part("reference", _("Reference cards"), POKER, [reference] * seats),
        Part("lives", _("Life tokens"), CHIT, [life] * (seats * rules.lives)),
        Part("rounds", _("Round tokens"), CHIT, rounds),
    ]


def _view_card(classes: str, name: str, kind: str, picture: str, *text: Node) -> Node:
    """Draw a card, with its name where it shows in a fanned hand."""
    return h.div(class_=["printed-card", classes])[
        h.header[h.strong[name], h.small[kind]], drawing(picture), h.div(".wording")[text]
    ]


@lazy
def _view_position(role: Role, its_goal: str) -> Node:
    text = h.p[its_goal], h.small[_(ADVICE[role])]
    return _view_card(f"{role} for-position", ROLES[role].name, _("Position"), f"position-{role}", *text)


@lazy
def _view_action(card: Card) -> Node:
    term = CARDS[card]
    return _view_card(f"{card} for-action", term.name, _("Action card"), f"card-{card}", h.p[term.text()])


@lazy
def _view_gear(gear: Gear) -> Node:
    term = GEAR[gear]
    return _view_card("for-gear", term.name, _("Gear card"), f"gear-{gear}", h.p[term.text()])


@lazy
def _view_tower(number: int, *, is_down: bool) -> Node:
    name, effect = _("Tower {number}", number=number), h.p[TOWERS[number - 1].text()]
    if is_down:
        return _view_card("for-tower ruined", name, _("In ruins"), f"ruin-{number}", effect)
    return _view_card("for-tower", name, "", f"tower-{number}", h.small[_("When it falls")], effect)


@lazy
def _view_back(deck: str) -> Node:
    return h.div(".printed-back")[drawing(f"back-{deck}"), h.strong[INFO.title()]]


def _view_line(picture: Node, name: str, text: str) -> Node:
    return h.li[picture, h.p[h.strong[name], " ", text]]


@lazy
def _view_turn_reference() -> Node:
    return h.div(".printed-reference")[
        h.header[_("Play 1 card, and draw back to {count}", count=HAND)],
        h.ul[[_view_line(drawing(f"card-{card}"), term.name, term.text()) for card, term in CARDS.items()]],
        h.ul[[_view_line(drawing(f"gear-{gear}"), term.name, term.text()) for gear, term in GEAR.items()]],
    ]


def _view_goal_reference(rules: Rules, seats: int) -> Node:
    cast = CAST[seats]
    goals = [
        _view_line(drawing(f"position-{role}", role), f"{term.name} ×{cast.count(role)}", goal(role, rules))
        for role, term in ROLES.items()
        if role in cast
    ]
    towers = [
        _view_line(drawing(f"tower-{number}"), _("Tower {number}", number=number), term.text())
        for number, term in enumerate(TOWERS, 1)
    ]
    heading = _("Positions and towers, for {count} players", count=seats)
    return render(h.div(".printed-reference")[h.header[heading], h.ul[goals], h.ul[towers]])


def _view_round(number: int, rules: Rules) -> Node:
    return _view_chit("counter", _("Last round") if number == rules.rounds else _("Round"), h.b[number])


def _view_chit(kind: str, *content: Node) -> Node:
    return h.div(class_=["printed-chit", kind])[content]
