"""Choosing a card, its target and its gear, tap by tap. hand.py draws the choice."""

from dataclasses import dataclass, replace

from game.towers.model import FORCIBLE, GEAR, Action, Card, Gear, neighbours
from game.towers.view import TowersView
from ui.kit.messages import Msg
from ui.table.table import Table
from ui.towers.taps import CardTap

# Options like gear, though each goes with no other: to play two siege cards at once, and to lay a plot.
BOTH, PLOT = "both", "plot"
# What is offered first to force with. The answers come last, to be kept for a call.
_SPARE_CARDS: tuple[Card, ...] = ("rest", "attack", "equip", "siege", "defend", "reflect")


@dataclass(frozen=True)
class Model:
    place: int | None = None  # in the hand
    target: int | None = None
    options: frozenset[str] = frozenset()
    drawn: int = 0  # this many cards, at the end of the hand, are new
    forced: Card | None = None  # what the chosen card is to be played as
    prize: Gear | None = None  # what is to be snatched from the target


def hand_of(view: TowersView) -> tuple[Card, ...]:
    return () if view.seat is None else view.position.hands[view.seat] or ()


def may_play(table: Table) -> bool:
    return bool(table.view.legal) and not table.is_waiting


def may_plot(view: TowersView) -> bool:
    return any(action.do == "plot" for action in view.legal)


def may_hint_at_hand(table: Table) -> bool:
    return any(table.glance_view.position.hands)


def chosen_place(model: Model, table: Table) -> int | None:
    """Give the chosen card's place. A hand that is opened to answer has its only answer chosen already."""
    view: TowersView = table.view
    if not may_play(table):
        return None
    answers = [action.do for action in view.legal if action.do != "pass"]
    if model.place is None and view.position.call and len(answers) == 1 and table.own_seat is None:
        return hand_of(view).index(answers[0])
    return model.place


def chosen_card(model: Model, table: Table) -> Card | None:
    """Give what the chosen card is played as."""
    place = chosen_place(model, table)
    return None if place is None else model.forced or hand_of(table.view)[place]


def is_aiming(model: Model, table: Table) -> bool:
    """Tell whether a tap on a seat picks a target. On a private screen that chooses the attack card too."""
    if model.place is None and (table.own_seat is None or not may_hint_at_hand(table)):
        return may_play(table) and not table.view.position.call and "attack" in hand_of(table.view)
    return chosen_card(model, table) == "attack" and PLOT not in model.options


def chosen_action(model: Model, table: Table) -> Action | None:
    """Give the legal action that the choice amounts to, if it is complete."""
    view: TowersView = table.view
    card = chosen_card(model, table)
    if card is None or view.seat is None:
        return None
    if BOTH in model.options:
        return Action(view.seat, "double_siege")
    if PLOT in model.options:
        return Action(view.seat, "plot", card=card)
    gear = set(model.options)
    if model.target is not None and model.target not in neighbours(view.position.lives, view.seat):
        gear.add("shoes")
    forced_with = hand_of(view)[model.place] if model.forced and model.place is not None else None
    action = Action(view.seat, card, model.target, tuple(sorted(gear)), forced_with, model.prize)
    return action if action in view.legal else None


def update(model: Model, msg: Msg[CardTap], table: Table) -> Model:
    view: TowersView = table.view
    match msg.name:
        case CardTap.PICK:
            return _pick(model, view, int(msg.arg))
        case CardTap.FORCE:
            if may_play(table):
                return _force(model, view, msg.arg)
        case CardTap.TARGET:
            if is_aiming(model, table):
                attack = hand_of(view).index("attack") if model.place is None else model.place
                return replace(model, place=attack, target=int(msg.arg), prize=None)
        case CardTap.OPTION:
            return _toggle(model, msg.arg)
        case CardTap.SNATCH:
            prize = next((gear for gear in GEAR if gear == msg.arg != model.prize), None)
            return replace(model, prize=prize, options=model.options - {"gloves"})
        case CardTap.PLAY:
            if action := chosen_action(model, table):
                table.play(action)
                return Model(drawn=len(action.cards))
    return model


def _only_target(view: TowersView, card: Card) -> int | None:
    targets = {action.target for action in view.legal if action.do == card == "attack"}
    return targets.pop() if len(targets) == 1 else None


def _pick(model: Model, view: TowersView, place: int) -> Model:
    """Choose a card, or put it back. One that does nothing when played in a turn is offered as a plot."""
    if model.forced:
        return replace(model, place=place)
    if place == model.place and model.target is None and not view.position.call:
        return Model(drawn=model.drawn)
    card = hand_of(view)[place]
    if may_plot(view):  # so even with one target left, an attack card need not be meant for them
        return Model(place, options=frozenset(() if card in FORCIBLE else {PLOT}), drawn=model.drawn)
    return Model(place, _only_target(view, card), drawn=model.drawn)


def _force(model: Model, view: TowersView, name: str) -> Model:
    """Start forcing a card, with the one that is chosen or else the least useful; or stop."""
    card = next((card for card in FORCIBLE if card == name), None)
    if card is None or card == model.forced:
        return Model(drawn=model.drawn)
    hand = hand_of(view)
    place = hand.index(min(hand, key=_SPARE_CARDS.index)) if model.place is None else model.place
    return Model(place=place, target=_only_target(view, card), drawn=model.drawn, forced=card)


def _toggle(model: Model, option: str) -> Model:
    if option in model.options:
        return replace(model, options=model.options - {option})
    others = frozenset() if option in (BOTH, PLOT) else model.options - {BOTH, PLOT}
    return replace(model, options=others | {option}, prize=model.prize if option == "shoes" else None)
