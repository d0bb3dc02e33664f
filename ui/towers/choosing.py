"""Choosing a card, its target and its gear. A private screen and a lone player's table both use it."""

from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from game.towers.model import (
    CAST,
    FORCIBLE,
    GEAR_FOR,
    PREY,
    TOWERS,
    Action,
    Call,
    Card,
    Gear,
    attack_strength,
    neighbours,
    siege_strength,
)
from game.towers.view import TowersView
from ui.kit.faces import drawing
from ui.kit.i18n import N_, _
from ui.kit.messages import Msg
from ui.kit.page import lazy
from ui.kit.widgets import button, icon, listing, sends, truth
from ui.table.explain import explain_code
from ui.table.names import name_of
from ui.table.table import Table
from ui.towers import terms
from ui.towers.arena import has_begun_answer
from ui.towers.passing import is_grave, pass_for
from ui.towers.pieces import lives_label, towers_at_stake, towers_in_force, view_card
from ui.towers.seats import Use
from ui.towers.taps import CardTap

_GEAR_OPTIONS = {
    "gloves": N_("Gloves: +1 damage"),
    "hat": N_("Hat: two to cancel"),
    "shirt": N_("Shirt: +1 life"),
}
_STRONG_GEAR_OPTIONS = {
    **_GEAR_OPTIONS,
    "shoes": N_("Shoes: two to stop"),
    "hat": N_("Hat: two towers"),
    "shirt": N_("Shirt: +2 lives"),
}
# What is offered first to force with. The answers come last, to be kept for a call.
_SPARE_CARDS: tuple[Card, ...] = ("rest", "attack", "equip", "siege", "defend", "reflect")
_BOTH = "both"  # an option like gear: to play two siege cards at once


@dataclass(frozen=True)
class Model:
    place: int | None = None  # in the hand
    target: int | None = None
    options: frozenset[str] = frozenset()
    drawn: int = 0  # this many cards, at the end of the hand, are new
    forced: Card | None = None  # what the chosen card is to be played as


def hand_of(view: TowersView) -> tuple[Card, ...]:
    return () if view.seat is None else view.position.hands[view.seat] or ()


def may_play(table: Table) -> bool:
    return bool(table.view.legal) and not table.is_waiting


def _card(model: Model, table: Table) -> Card | None:
    """Give what the chosen card is played as."""
    place = _place(model, table)
    return None if place is None else model.forced or hand_of(table.view)[place]


def _place(model: Model, table: Table) -> int | None:
    """Whoever opens their hand to answer has it chosen for them, if they hold one kind of answer only."""
    view: TowersView = table.view
    if not may_play(table):
        return None
    answers = [action.do for action in view.legal if action.do != "pass"]
    if model.place is None and view.position.call and len(answers) == 1 and table.own_seat is None:
        return next(place for place, card in enumerate(hand_of(view)) if card == answers[0])
    return model.place


def _may_hint_at_hand(table: Table) -> bool:
    return any(table.glance_view.position.hands)


def _is_aiming(model: Model, table: Table) -> bool:
    """On a private screen, a tap on a target chooses the attack card too. Alone, it opens their history."""
    if model.place is None and (table.own_seat is None or not _may_hint_at_hand(table)):
        return may_play(table) and not table.view.position.call and "attack" in hand_of(table.view)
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
    forced_with = hand_of(view)[model.place] if model.forced and model.place is not None else None
    action = Action(view.seat, card, model.target, tuple(sorted(gear)), forced_with)
    return action if action in view.legal else None


def _only_target(view: TowersView, card: Card) -> int | None:
    targets = {action.target for action in view.legal if action.do == card == "attack"}
    return targets.pop() if len(targets) == 1 else None


def _pick(model: Model, view: TowersView, place: int) -> Model:
    if model.forced:
        return replace(model, place=place)
    return Model(place=place, target=_only_target(view, hand_of(view)[place]), drawn=model.drawn)


def _force(model: Model, view: TowersView, name: str) -> Model:
    """Start forcing a card, with the one that is chosen or else the least useful; or stop."""
    card = next((card for card in FORCIBLE if card == name), None)
    if card is None or card == model.forced:
        return Model(drawn=model.drawn)
    hand = hand_of(view)
    place = hand.index(min(hand, key=_SPARE_CARDS.index)) if model.place is None else model.place
    return Model(place=place, target=_only_target(view, card), drawn=model.drawn, forced=card)


def update(model: Model, msg: Msg[CardTap], table: Table) -> Model:
    view: TowersView = table.view
    match msg.name:
        case CardTap.PICK:
            return _pick(model, view, int(msg.arg))
        case CardTap.FORCE:
            if may_play(table):
                return _force(model, view, msg.arg)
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
    beside = neighbours(view.position.lives, view.position.turn)
    needs_shoes = {
        action.target: action.target not in beside for action in view.legal if action.do == "attack"
    }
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
    return {seat: use for seat, use in uses.items() if table.invites(use.msg) or use.chosen}


def view_hand(model: Model, table: Table) -> Node:
    view: TowersView = table.view
    hand, chosen = hand_of(view), _place(model, table)
    is_playing = may_play(table)
    refusals = {
        refusal.action.do: refusal.code for refusal in view.refusals if is_playing and view.position.call
    }
    picks = [Msg(CardTap.PICK, str(place)) for place in range(len(hand))]
    return h.div(".fan", role="group", aria_label=_("Your hand"))[
        [
            view_card(
                card,
                msg=picks[place] if is_playing and table.invites(picks[place]) else None,
                chosen=place == chosen,
                why=explain_code(refusals[card]) if card in refusals else None,
                is_new=place >= len(hand) - model.drawn and not table.has_answered,
            )
            for place, card in enumerate(hand)
        ]
    ]


def view_options(model: Model, table: Table) -> Node:
    view: TowersView = table.view
    if not may_play(table) or view.position.call:
        return None
    card = _card(model, table)
    # Forcing is offered until a card is chosen that has options of its own, as a phone has room for three.
    own = [] if card is None else _view_card_options(model, table, card)
    if model.forced:
        return [_view_force(model.forced, is_on=True), own]
    return own or _view_forcing(table)


def _view_forcing(table: Table) -> list[Node]:
    view: TowersView = table.view
    allowed = {action.do for action in view.legal if action.card}
    refused = {refusal.action.do: refusal.code for refusal in view.refusals if refusal.action.card}
    return [
        _view_force(card, is_on=False, why=None if card in allowed else explain_code(refused[card]))
        for card in FORCIBLE
        if (card in allowed or card in refused) and table.invites(Msg(CardTap.FORCE, card))
    ]


@lazy
def _view_force(card: Card, *, is_on: bool, why: str | None = None) -> Node:
    return h.button(
        ".button.gear-option.force", sends(Msg(CardTap.FORCE, card), why=why), aria_pressed=truth(is_on)
    )[icon("hearts"), _("Force {card}", card=terms.CARDS[card].name)]


def _view_card_options(model: Model, table: Table, card: Card) -> list[Node]:
    view: TowersView = table.view
    wasted = {refusal.action.gear: refusal.code for refusal in view.refusals if refusal.action.do == card}
    options: list[Node] = [
        _view_option(
            gear,
            f"gear-{gear}",
            _gear_label(view, gear),
            is_on=gear in model.options,
            why=explain_code(wasted[gear,]) if card != "attack" and (gear,) in wasted else None,
        )
        for gear in _optional_gear(model, view, card)
        if gear in model.options or table.invites(Msg(CardTap.OPTION, gear))
    ]
    if card == "siege" and hand_of(view).count("siege") > 1 and table.invites(Msg(CardTap.OPTION, _BOTH)):
        options.append(_view_option(_BOTH, "card-siege", _("Discard both"), is_on=_BOTH in model.options))
    return options


def _optional_gear(model: Model, view: TowersView, card: Card) -> list[Gear]:
    """Shoes go on by themselves for a far target, and only strong ones are of use against a near one."""
    position = view.position
    is_far = model.target is not None and model.target not in neighbours(position.lives, position.turn)
    held = [gear for gear in GEAR_FOR.get(card, ()) if gear in position.gear[position.turn]]
    return [gear for gear in held if gear != "shoes" or (position.rules.strong_gear and not is_far)]


def _gear_label(view: TowersView, gear: Gear) -> str:
    position = view.position
    if not position.rules.strong_gear or (gear == "hat" and position.fallen >= TOWERS - 1):
        return _(_GEAR_OPTIONS[gear])
    return _(_STRONG_GEAR_OPTIONS[gear])


@lazy
def _view_option(option: str, art: str, label: str, *, is_on: bool, why: str | None = None) -> Node:
    return h.button(
        ".button.gear-option", sends(Msg(CardTap.OPTION, option), why=why), aria_pressed=truth(is_on)
    )[icon("check", "gear-tick"), drawing(art, "kit"), label]


def outlook(model: Model, table: Table) -> str:
    """What will happen, or what to choose next."""
    view: TowersView = table.view
    action, call = _action(model, table), view.position.call
    if action is None:
        return _what_to_choose(model, table)
    if call is not None:
        return _answer_outlook(view, call, action)
    if action.card is None:
        return _turn_outlook(view, action)
    cost = _("You pay 1 life and your {card} card.", card=terms.CARDS[action.card].name)
    return cost + " " + _turn_outlook(view, action)


def _answer_outlook(view: TowersView, call: Call, action: Action) -> str:
    if call.dodges:
        return _("The shoes will slip past this card. A second answer would stop the attack.")
    if action.do == "defend":
        return _("If you defend, nobody is hurt.")
    if action.do == "reflect":
        return _("If you reflect, the attack goes back at {name}.", name=name_of(view, call.source))
    if has_begun_answer(view, view.seat):
        return _("Your siege card counts. Play this one too, and the tower is saved.")
    if call.strength == 1:
        return _("If you play this, the tower is saved.")
    if len(towers_at_stake(view.position, call.strength)) > 1:
        return _("If you play this, one of the two towers is saved.")
    return _("If you play this, one more siege card will save the tower.")


def _what_to_choose(model: Model, table: Table) -> str:
    view: TowersView = table.view
    call = view.position.call
    if _card(model, table) == "attack":
        return _("Choose whom to attack.")
    if any(action.card for action in table.glance_view.legal):
        return _("Choose a card, or pay 1 life to force one that you lack.")
    if _is_aiming(model, table):
        return _("Choose a card, or whom to attack.")
    if call and has_begun_answer(view, view.seat):
        if call.target is not None:
            return _("Your answer missed. The next one counts, from you or a neighbour.")
        return _("Your siege card counts. It takes one more, from you or anyone else.")
    if call and not _may_hint_at_hand(table):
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
    if action.target is not None:
        return _attack_outlook(view, action, action.target)
    if action.do == "siege" and position.fallen < TOWERS:
        return _siege_outlook(view, action)
    if action.do == "equip" and position.gear_in_deck:
        return _("You take a gear card, face up.")
    if action.gear:
        return _(
            "You regain {lives}.", lives=lives_label(position.rules.healing(position.lives[action.seat]))
        )
    return _("No effect. You draw a new card.")


def _attack_outlook(view: TowersView, action: Action, target: int) -> str:
    position = view.position
    damage, name = attack_strength(action.gear), name_of(view, target)
    if damage < position.lives[target]:
        told = [_("{name} loses {lives}, unless somebody answers.", name=name, lives=lives_label(damage))]
    else:
        told = [_("Unless it is stopped, this knocks {name} out.", name=name), _shared_kill(view, action)]
    if "shoes" in action.gear and position.rules.strong_gear:
        told.append(_("With your shoes, it takes two answers."))
    elif "shoes" in action.gear:
        told.append(_("This uses up your shoes."))
    return " ".join(filter(None, told))


def _shared_kill(view: TowersView, action: Action) -> str:
    """Warn of the hidden players who would win by this blow, if they hunt its victim."""
    position = view.position
    wounders = [seat for seat, wounded in position.wounds if wounded == action.target and seat != action.seat]
    hidden = [name_of(view, seat) for seat in wounders if position.public_roles[seat] is None]
    has_hunters = any(role in PREY for role in CAST[len(view.players)])
    if not (hidden and has_hunters) or (action.target is not None and position.public_roles[action.target]):
        return ""
    return _("The kill would also count for: {names}.", names=listing(hidden))


def _siege_outlook(view: TowersView, action: Action) -> str:
    first, *second = towers_at_stake(view.position, siege_strength(action.gear))
    if second:
        return _("Two towers fall. Each siege card in answer saves one.")
    if action.gear:
        fall = _("Tower {number} falls, unless two siege cards cancel it.", number=first)
    else:
        fall = _("Tower {number} falls, unless somebody cancels it.", number=first)
    return f"{fall} {towers_in_force(view.position)[first - 1].text()}"


def _view_confirm(model: Model, table: Table) -> Node:
    view: TowersView = table.view
    action, call = _action(model, table), view.position.call
    if action is None:
        label = _("Choose a target") if _card(model, table) == "attack" else _("Choose a card")
    elif action.do == "attack":
        label = _("Attack {name}", name=name_of(view, action.target))
    elif model.forced:
        label = _("Force {card}", card=terms.CARDS[model.forced].name)
    elif call and action.do == "reflect" and not call.dodges:
        label = _("Reflect it at {name}", name=name_of(view, call.source))
    elif call and action.do == "siege":
        label = _("Cancel the siege") if call.strength == 1 else _("Answer the siege")
    elif action.do == "double_siege":
        label = _("Play both siege cards")
    else:
        label = _("Play the {card} card", card=terms.CARDS[action.cards[0]].name)
    note = _("Costs 1 life") if model.forced else None
    is_offered = action is not None and table.invites(Msg(CardTap.PLAY))
    return button(label, Msg(CardTap.PLAY), kind="main", note=note, enabled=is_offered and table.is_ready)


def view_moves(model: Model, table: Table) -> Node:
    view: TowersView = table.view
    call = view.position.call
    if call is None or not table.invites(Msg(CardTap.DECLINE)):
        return _view_confirm(model, table)
    note = None
    if call.target == view.seat:
        note = (
            _("Your last life is at stake")
            if is_grave(view, call)
            else _("Risk {lives}", lives=lives_label(call.strength))
        )
    # Neighbours see where a thumb goes, so the buttons lie alike for every hand, and on a phone look alike.
    label = _("Play no more") if has_begun_answer(view, view.seat) else _("Do not answer")
    if len(view.legal) > 1 or not _may_hint_at_hand(table):
        return [
            button(label, Msg(CardTap.DECLINE), note=note, enabled=table.is_ready),
            _view_confirm(model, table),
        ]
    return [
        button(label, Msg(CardTap.DECLINE), kind="main", note=note, enabled=table.is_ready),
        button(_("No card to play"), Msg(CardTap.PLAY), enabled=False),
    ]
