"""Choosing a card, its target and its gear. A private screen and a lone player's table both use it."""

from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from game.towers.model import GEAR_FOR, TOWERS, Action, Card, neighbours
from game.towers.view import TowersView
from ui.kit.i18n import N_, _
from ui.kit.messages import Msg
from ui.kit.page import lazy
from ui.kit.widgets import button, icon, sends, truth
from ui.table.explain import explain_code
from ui.table.names import name_of
from ui.table.table import Table
from ui.towers import terms
from ui.towers.arena import has_resisted
from ui.towers.passing import is_grave, pass_for
from ui.towers.pieces import lives_label, towers_in_force, view_card
from ui.towers.seats import Use
from ui.towers.taps import CardTap

_GEAR_OPTIONS = {
    "gloves": N_("Gloves: +1 damage"),
    "hat": N_("Hat: two to cancel"),
    "shirt": N_("Shirt: +1 life"),
}
_BOTH = "both"  # an option like gear: to play two siege cards at once


@dataclass(frozen=True)
class Model:
    place: int | None = None  # in the hand
    target: int | None = None
    options: frozenset[str] = frozenset()
    drawn: int = 0  # this many cards, at the end of the hand, are new


def hand_of(view: TowersView) -> tuple[Card, ...]:
    return () if view.seat is None else view.position.hands[view.seat] or ()


def may_play(table: Table) -> bool:
    return bool(table.view.legal) and not table.is_waiting


def _card(model: Model, table: Table) -> Card | None:
    place = _place(model, table)
    return None if place is None else hand_of(table.view)[place]


def _place(model: Model, table: Table) -> int | None:
    """Whoever opens their hand to answer has it chosen for them, if they hold one kind of answer only."""
    view: TowersView = table.view
    if not may_play(table):
        return None
    answers = [action.do for action in view.legal if action.do != "pass"]
    if model.place is None and view.position.call and len(answers) == 1 and table.own_seat is None:
        return next(place for place, card in enumerate(hand_of(view)) if card == answers[0])
    return model.place


def _is_aiming(model: Model, table: Table) -> bool:
    """On a private screen, a tap on a target chooses the attack card too. Alone, it notes a suspicion."""
    if model.place is None and (table.own_seat is None or table.is_overlooked):
        return may_play(table) and any(action.do == "attack" for action in table.view.legal)
    return _card(model, table) == "attack"


def _action(model: Model, table: Table) -> Action | None:
    view: TowersView = table.view
    card = _card(model, table)
    if card is None or view.seat is None:
        return None
    if _BOTH in model.options:
        return Action(view.seat, "double_siege")
    gear = set(model.options)
    if model.target is not None and model.target not in neighbours(view.position.lives, view.seat):
        gear.add("shoes")
    action = Action(view.seat, card, model.target, tuple(sorted(gear)))
    return action if action in view.legal else None


def _only_target(view: TowersView, place: int) -> int | None:
    targets = {action.target for action in view.legal if action.do == hand_of(view)[place] == "attack"}
    return targets.pop() if len(targets) == 1 else None


def update(model: Model, msg: Msg[CardTap], table: Table) -> Model:
    view: TowersView = table.view
    match msg.name:
        case CardTap.PICK:
            return Model(place=int(msg.arg), target=_only_target(view, int(msg.arg)), drawn=model.drawn)
        case CardTap.TARGET:
            if _is_aiming(model, table):
                attack = hand_of(view).index("attack") if model.place is None else model.place
                return replace(model, place=attack, target=int(msg.arg))
        case CardTap.OPTION:
            others = frozenset() if _BOTH in (msg.arg, *model.options) else model.options - {msg.arg}
            return replace(model, options=others if msg.arg in model.options else others | {msg.arg})
        case CardTap.PLAY:
            if action := _action(model, table):
                table.play(action)
                return Model(drawn=len(action.cards))
        case CardTap.DECLINE:
            if view.seat is not None and pass_for([view.seat], msg, table):
                return Model()
    return model


def target_uses(model: Model, table: Table) -> dict[int, Use]:
    view: TowersView = table.view
    if not _is_aiming(model, table):
        return {}
    needs_shoes = {action.target: "shoes" in action.gear for action in view.legal if action.do == "attack"}
    uses = {}
    for seat, lives in enumerate(view.position.lives):
        if seat in needs_shoes:
            badge = (
                _("Target")
                if seat == model.target
                else _("Needs shoes")
                if needs_shoes[seat]
                else _("In reach")
            )
            uses[seat] = Use(Msg(CardTap.TARGET, str(seat)), badge, chosen=seat == model.target)
        elif lives and seat != view.seat:
            uses[seat] = Use(Msg(CardTap.TARGET, str(seat)), why=explain_code("out_of_reach"))
    return uses


def view_hand(model: Model, table: Table) -> Node:
    view: TowersView = table.view
    hand, chosen = hand_of(view), _place(model, table)
    is_playing = may_play(table)
    refusals = {
        refusal.action.do: refusal.code for refusal in view.refusals if is_playing and view.position.call
    }
    return h.div(".fan", role="group", aria_label=_("Your hand"))[
        [
            view_card(
                card,
                msg=Msg(CardTap.PICK, str(place)) if is_playing else None,
                chosen=place == chosen,
                why=explain_code(refusals[card]) if card in refusals else None,
                is_new=place >= len(hand) - model.drawn and not table.has_answered,
            )
            for place, card in enumerate(hand)
        ]
    ]


def view_options(model: Model, table: Table) -> Node:
    view: TowersView = table.view
    card = _card(model, table)
    if card is None or view.seat is None or view.position.call:
        return None
    wasted = {refusal.action.gear: refusal.code for refusal in view.refusals if refusal.action.do == card}
    # Shoes are no option: they go on by themselves for a far target.
    held = [
        gear for gear in GEAR_FOR.get(card, ()) if gear in view.position.gear[view.seat] and gear != "shoes"
    ]
    options = [
        _view_option(
            gear,
            terms.GEAR[gear].symbol,
            _(_GEAR_OPTIONS[gear]),
            is_on=gear in model.options,
            why=explain_code(wasted[gear,]) if card != "attack" and (gear,) in wasted else None,
        )
        for gear in held
    ]
    if card == "siege" and hand_of(view).count("siege") > 1:
        options.append(_view_option(_BOTH, "catapult", _("Discard both"), is_on=_BOTH in model.options))
    return options


@lazy
def _view_option(option: str, symbol: str, label: str, *, is_on: bool, why: str | None = None) -> Node:
    return h.button(
        ".button.gear-option", sends(Msg(CardTap.OPTION, option), why=why), aria_pressed=truth(is_on)
    )[icon("check", "gear-tick"), icon(symbol), label]


def outlook(model: Model, table: Table) -> str:
    """What will happen, or what to choose next."""
    view: TowersView = table.view
    action, call = _action(model, table), view.position.call
    if action is None:
        return _what_to_choose(model, table)
    if call is None:
        return _turn_outlook(view, action)
    if action.do == "defend":
        return _("If you defend, nobody is hurt.")
    if action.do == "reflect":
        return _("If you reflect, the attack goes back at {name}.", name=name_of(view, call.source))
    if has_resisted(view, view.seat):
        return _("Your siege card counts. Play this one too, and the tower is saved.")
    if call.strength == 1:
        return _("If you play this, the tower is saved.")
    return _("If you play this, one more siege card will save the tower.")


def _what_to_choose(model: Model, table: Table) -> str:
    view: TowersView = table.view
    call = view.position.call
    if _card(model, table) == "attack":
        return _("Choose whom to attack.")
    if _is_aiming(model, table):
        return _("Choose a card, or whom to attack.")
    if call and has_resisted(view, view.seat):
        return _("Your siege card counts. It takes one more, from you or anyone else.")
    if call and table.is_overlooked:
        return _("Answer if you hold a card for it, or let it go.")
    if not call:
        return _("Choose a card.")
    if len(view.legal) == 1:
        return _("You hold no card that answers this.")
    if call.target is None:
        return _("Play a siege card to defend the tower, or let it go.")
    return _("Choose a card to answer with, or let it go.")


def _turn_outlook(view: TowersView, action: Action) -> str:
    position = view.position
    if action.do == "attack":
        damage, name = 1 + ("gloves" in action.gear), name_of(view, action.target)
        hit = (
            _("Unless it is stopped, {name} is knocked out.", name=name)
            if action.target is not None and damage >= position.lives[action.target]
            else _("{name} loses {lives}, unless somebody answers.", name=name, lives=lives_label(damage))
        )
        return hit + " " + _("This uses up your shoes.") if "shoes" in action.gear else hit
    if action.do == "siege" and position.fallen < TOWERS:
        number = position.fallen + 1
        fall = (
            _("Tower {number} falls, unless two siege cards cancel it.", number=number)
            if action.gear
            else _("Tower {number} falls, unless somebody cancels it.", number=number)
        )
        return f"{fall} {towers_in_force(position)[position.fallen].text()}"
    if action.do == "equip" and position.gear_in_deck:
        return _("You take a gear card, face up.")
    if action.gear:
        return _("You regain 1 life.")
    return _("No effect. You draw a new card.")


def _view_confirm(model: Model, table: Table) -> Node:
    view: TowersView = table.view
    action, call = _action(model, table), view.position.call
    if action is None:
        label = _("Choose a target") if _card(model, table) == "attack" else _("Choose a card")
    elif action.do == "attack":
        label = _("Attack {name}", name=name_of(view, action.target))
    elif call and action.do == "reflect":
        label = _("Reflect it at {name}", name=name_of(view, call.source))
    elif call and action.do == "siege":
        label = _("Cancel the siege") if call.strength == 1 else _("Answer the siege")
    elif action.do == "double_siege":
        label = _("Play both siege cards")
    else:
        label = _("Play the {card} card", card=terms.CARDS[action.cards[0]].name)
    return button(label, Msg(CardTap.PLAY), kind="main", enabled=action is not None and table.is_ready)


def view_moves(model: Model, table: Table) -> Node:
    view: TowersView = table.view
    call = view.position.call
    if call is None:
        return _view_confirm(model, table)
    note = None
    if call.target == view.seat:
        note = (
            _("Your last life is at stake")
            if is_grave(view, call)
            else _("Risk {lives}", lives=lives_label(call.strength))
        )
    # Neighbours see where a thumb goes, so the buttons lie alike for every hand, and on a phone look alike.
    label = _("Play no more") if has_resisted(view, view.seat) else _("Do not answer")
    if len(view.legal) > 1 or table.is_overlooked:
        return [
            button(label, Msg(CardTap.DECLINE), note=note, enabled=table.is_ready),
            _view_confirm(model, table),
        ]
    return [
        button(label, Msg(CardTap.DECLINE), kind="main", note=note, enabled=table.is_ready),
        button(_("No card to play"), Msg(CardTap.PLAY), enabled=False),
    ]
