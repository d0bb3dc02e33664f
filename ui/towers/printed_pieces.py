"""The cards and tokens of Four Towers, on cardboard."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from game.faces import FACES
from game.protocol import Face
from game.towers.model import CAST, HAND, PREY, STARTING_CARD, Card, Gear, Role, Rules
from ui.kit.faces import drawing
from ui.kit.i18n import _
from ui.kit.page import lazy, render
from ui.kit.widgets import icon
from ui.printing.layout import CHIT, POKER, Part, Piece
from ui.towers import INFO
from ui.towers.goals import usual_advice
from ui.towers.options import rule_options, values_of
from ui.towers.terms import CARDS, ROLES, TOWERS, Term, card_text, gear_in_force, goal, plot_text

# The rulings that no card explains, with their icons.
_REMINDERS = {"forcing": "hearts", "plots": "eye-off", "loot": "open-chest"}


def whole_set(rules: Rules, seats: int) -> list[Part]:
    """Give every part. The positions come first and so share a sheet, which gives them like backs."""
    masks = FACES[:seats] if tracks_wounds(rules, seats) else ()
    parts = [
        *_decks(rules, seats),
        _towers(),
        _references(rules, seats, masks),
        *_tokens(rules, seats, masks),
    ]
    return [part for part in parts if part.pieces]


def tracks_wounds(rules: Rules, seats: int) -> bool:
    """Whether it can matter who has wounded whom."""
    has_hunter = any(role in PREY for role in CAST[seats])
    return has_hunter and rules.wounds_count and not rules.any_death_counts


def _decks(rules: Rules, seats: int) -> list[Part]:
    terms = gear_in_force(rules)
    positions = [Piece(_view_position(role, rules), _view_back("position")) for role in CAST[seats]]
    actions = [
        Piece(
            _view_action(card, card_text(card, rules), plot_text(card, rules) if rules.plots else None),
            _view_back("action"),
        )
        for card, count in rules.card_counts.items()
        for _copy in range(count)
    ]
    gear = [
        Piece(_view_gear(kind, terms[kind]), _view_back("gear"))
        for kind, count in rules.gear_counts.items()
        for _copy in range(count)
    ]
    return [
        Part("positions", _("Position cards"), POKER, positions),
        Part("actions", _("Action cards"), POKER, actions),
        Part("gear", _("Gear cards"), POKER, gear),
    ]


def _towers() -> Part:
    pieces = [
        Piece(_view_tower(number, is_down=False), _view_tower(number, is_down=True))
        for number in range(1, len(TOWERS) + 1)
    ]
    return Part("towers", _("Tower cards"), POKER, pieces)


def _references(rules: Rules, seats: int, masks: Sequence[Face]) -> Part:
    """Give each player a card, which also shows whose wound tokens are whose."""
    turn, goals = render(_view_turn(rules)), render(_view_goals(rules, seats))
    heading = _("Play 1 card, and draw back to {count}", count=HAND)
    badges = [drawing(f"mask-{masks[seat]}") if masks else None for seat in range(seats)]
    pieces = [
        Piece(h.div(".printed-reference")[h.header[badge, heading], turn], goals, needs_back=True)
        for badge in badges
    ]
    return Part("reference", _("Reference cards"), POKER, pieces)


def _tokens(rules: Rules, seats: int, masks: Sequence[Face]) -> list[Part]:
    life = render(_view_chit("life", icon("hearts")))
    rounds = [
        Piece(_view_round(number, rules), _view_chit("bygone", icon("check")))
        for number in range(1, rules.rounds + 1)
    ]
    wounds = [Piece(_view_wound(mask), _view_wound(mask)) for mask in masks for _other in range(seats - 1)]
    return [
        Part("lives", _("Life tokens"), CHIT, [Piece(life, life)] * (seats * rules.lives)),
        Part("rounds", _("Round tokens"), CHIT, rounds),
        Part("wounds", _("Wound tokens"), CHIT, wounds),
    ]


def _view_card(classes: str, name: str, kind: str, picture: str, *text: Node) -> Node:
    """Draw a card, with its name where it shows in a fanned hand."""
    return h.div(class_=["printed-card", classes])[
        h.header[h.strong[name], h.small[kind]], drawing(picture), h.div(".wording")[text]
    ]


def _view_position(role: Role, rules: Rules) -> Node:
    start = _("Starts with: {card}", card=CARDS[STARTING_CARD[role]].name) if rules.starting_cards else ""
    text = h.p[goal(role, rules)], h.small[usual_advice(role, rules)]
    return _view_card(f"{role} for-position", ROLES[role].name, start, f"position-{role}", *text)


@lazy
def _view_action(card: Card, text: str, as_plot: str | None) -> Node:
    wording = h.p[text], as_plot and h.small[as_plot]
    return _view_card(f"{card} for-action", CARDS[card].name, _("Action card"), f"card-{card}", *wording)


@lazy
def _view_gear(gear: Gear, term: Term) -> Node:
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


def _view_turn(rules: Rules) -> Node:
    values = values_of(rules)
    reminders = [
        _view_line(icon(_REMINDERS[option.path]), option.name, option.text)
        for option in rule_options()
        if option.path in _REMINDERS and values[option.path]
    ]
    return [
        h.ul[
            [
                _view_line(drawing(f"card-{card}"), term.name, card_text(card, rules))
                for card, term in CARDS.items()
            ]
        ],
        bool(reminders) and h.ul[reminders],
        h.footer[[h.span[drawing(f"gear-{gear}"), term.name] for gear, term in gear_in_force(rules).items()]],
    ]


def _view_goals(rules: Rules, seats: int) -> Node:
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
    return h.div(".printed-reference")[h.header[heading], h.ul[goals], h.ul[towers]]


def _view_round(number: int, rules: Rules) -> Node:
    name = _("Last round") if number == rules.rounds else _("Round")
    return _view_chit("upcoming", name, h.b[number], rules.brings_supplies(number) and h.span[_("Supplies")])


@lazy
def _view_wound(mask: Face) -> Node:
    return _view_chit(f"wound {mask}", drawing(f"mask-{mask}"))


def _view_chit(kind: str, *content: Node) -> Node:
    return h.div(class_=["printed-chit", kind])[content]
