"""The controls of a choice: the cards, their targets, their options and the buttons that play them."""

import htpy as h
from htpy import Node

from game.towers.model import FORCIBLE, GEAR_FOR, TOWERS, Action, Card, Gear, neighbours
from game.towers.view import TowersView
from ui.kit.faces import drawing
from ui.kit.i18n import _
from ui.kit.messages import Msg
from ui.kit.page import lazy
from ui.kit.widgets import button, icon, sends, truth
from ui.table.explain import explain_code
from ui.table.names import name_of
from ui.table.table import Table
from ui.towers import choosing
from ui.towers.arena import has_begun_answer
from ui.towers.choosing import BOTH, PLOT, Model, hand_of, may_play
from ui.towers.passing import is_grave
from ui.towers.pieces import lives_label, view_card
from ui.towers.seats import Use
from ui.towers.taps import CardTap, PlayTap
from ui.towers.terms import CARDS, GEAR, card_text, plot_text


def target_uses(model: Model, table: Table) -> dict[int, Use]:
    view: TowersView = table.view
    if not choosing.is_aiming(model, table):
        return {}
    beside = neighbours(view.position.lives, view.position.turn)
    targets = {action.target for action in view.legal}
    uses = {}
    for seat, lives in enumerate(view.position.lives):
        msg = Msg(CardTap.TARGET, str(seat))
        if seat == model.target:
            uses[seat] = Use(msg, _("Target"), chosen=True)
        elif seat in targets:
            uses[seat] = Use(msg, _("In reach") if seat in beside else _("Needs shoes"), chosen=False)
        elif lives and seat != view.seat:
            uses[seat] = Use(msg, why=explain_code("out_of_reach"))
    return {seat: use for seat, use in uses.items() if table.invites(use.msg) or use.chosen}


def view_hand(model: Model, table: Table) -> Node:
    view: TowersView = table.view
    hand, chosen, position = hand_of(view), choosing.chosen_place(model, table), view.position
    is_playing = may_play(table)
    refusals = {refusal.action.do: refusal.code for refusal in view.refusals if is_playing and position.call}
    picks = [Msg(CardTap.PICK, str(place)) for place in range(len(hand))]
    return h.div(".fan", role="group", aria_label=_("Your hand"))[
        [
            view_card(
                card,
                text=card_text(card, position.rules),
                as_plot=plot_text(card, position.rules) if choosing.may_plot(view) else None,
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
    card = choosing.chosen_card(model, table)
    if card is None:
        return _view_forcing(model, table, _forced_at_once(table))
    if model.forced:
        return [_view_forcing(model, table, [model.forced]), _view_card_options(model, table, card)]
    own = _view_card_options(model, table, card)
    has_gear = card in ("attack", "siege") and _optional_gear(model, view, card)
    is_crowded = has_gear or model.target is not None
    return own if own and is_crowded else [own, _view_forcing(model, table, list(FORCIBLE))]


def _forced_at_once(table: Table) -> list[Card]:
    """List what is offered for forcing before a card is chosen.

    A Guard is not urged to besiege, as long as choosing some card would offer it. The row then lies as it
    does for any hand with a siege card.
    """
    view: TowersView = table.view
    is_guard = table.glance_view.position.roles[view.position.turn] == "guard"
    can_wait = is_guard and any(card != "attack" for card in hand_of(view))
    return [card for card in FORCIBLE if not (can_wait and card == "siege")]


def _view_forcing(model: Model, table: Table, cards: list[Card]) -> list[Node]:
    view: TowersView = table.view
    reasons: dict[str, str | None] = {
        **{one.action.do: explain_code(one.code) for one in view.refusals if one.action.is_forced},
        **{action.do: None for action in view.legal if action.is_forced},
    }
    return [
        _view_option(
            Msg(CardTap.FORCE, card),
            f"card-{card}",
            _("Force {card}", card=CARDS[card].name),
            is_on=card == model.forced,
            why=reasons[card],
        )
        for card in cards
        if card in reasons and (card == model.forced or table.invites(Msg(CardTap.FORCE, card)))
    ]


def _view_card_options(model: Model, table: Table, card: Card) -> list[Node]:
    view: TowersView = table.view
    offered: dict[str, tuple[str, str]] = {
        gear: (f"gear-{gear}", _gear_label(view, gear)) for gear in _optional_gear(model, view, card)
    }
    if choosing.may_plot(view) and not model.forced and (model.target is None or not _prizes(model, view)):
        offered[PLOT] = "back-action", _("Plot it")
    if card == "siege" and hand_of(view).count("siege") > 1:
        offered[BOTH] = "card-siege", _("Discard two")
    wasted = {
        one.action.gear[0]: explain_code(one.code)
        for one in view.refusals
        if one.action.do == card != "attack" and one.action.gear
    }
    options: list[Node] = [
        _view_option(msg, art, label, is_on=option in model.options, why=wasted.get(option))
        for option, (art, label) in offered.items()
        if table.invites(msg := Msg(CardTap.OPTION, option)) or option in model.options
    ]
    return options + [
        _view_option(msg, f"gear-{gear}", _("Snatch {gear}", gear=GEAR[gear].name), is_on=gear == model.prize)
        for gear in _prizes(model, view)
        if table.invites(msg := Msg(CardTap.SNATCH, gear))
    ]


def _prizes(model: Model, view: TowersView) -> list[Gear]:
    if model.target is None or PLOT in model.options or not view.position.rules.snatching:
        return []
    return list(dict.fromkeys(view.position.gear[model.target]))


def _optional_gear(model: Model, view: TowersView, card: Card) -> list[Gear]:
    """List the gear to offer. Shoes go on by themselves for a far target, and weak ones suit no other."""
    position = view.position
    is_far = model.target is not None and model.target not in neighbours(position.lives, position.turn)
    held = [gear for gear in GEAR_FOR.get(card, ()) if gear in position.gear[position.turn]]
    return [gear for gear in held if gear != "shoes" or (position.rules.strong_gear and not is_far)]


def _gear_label(view: TowersView, gear: Gear) -> str:
    position, rules = view.position, view.position.rules
    match gear:
        case "gloves":
            return _("Gloves: +1 damage")
        case "shoes":
            return _("Shoes: hard to stop")
        case "hat" if rules.strong_gear and position.fallen < TOWERS - 1:
            return _("Hat: two towers")
        case "hat":
            return _("Hat: two to cancel")
        case "shirt":
            regained = rules.healing(position.lives[position.turn])
            return _("Shirt: +{lives}", lives=lives_label(regained)) if regained else GEAR[gear].name


@lazy
def _view_option(msg: Msg[CardTap], art: str, label: str, *, is_on: bool, why: str | None = None) -> Node:
    symbol, verb = _kind_of_option(msg)
    return h.button(".button.gear-option", sends(msg, why=why), aria_pressed=truth(is_on))[
        icon(symbol), drawing(art, "kit"), h.small(aria_hidden="true")[verb], h.span[label]
    ]


def _kind_of_option(msg: Msg[CardTap]) -> tuple[str, str]:
    """Give an option's icon, and the word that stands for its label in a crowded row."""
    if msg.name is CardTap.FORCE:
        return "hearts", _("Force")
    if msg.name is CardTap.SNATCH:
        return "hand-grab", _("Snatch")
    return "check", {PLOT: _("Plot"), BOTH: _("Drop two")}.get(msg.arg) or _("Use")


def _confirm_label(view: TowersView, action: Action) -> str:
    call = view.position.call
    if action.prize:
        return _("Snatch {gear}", gear=GEAR[action.prize].name)
    if action.do == "attack":
        return _("Attack {name}", name=name_of(view, action.target))
    if action.do == "plot":
        return _("Lay it face down")
    if call and action.do == "reflect" and not call.dodges:
        return _("Reflect it at {name}", name=name_of(view, call.source))
    if call and action.do == "siege":
        return _("Cancel the siege") if call.strength == 1 else _("Answer the siege")
    if action.do == "double_siege":
        return _("Discard two siege cards")
    return _("Play the {card} card", card=CARDS[action.cards[0]].name)


def _view_confirm(model: Model, table: Table) -> Node:
    view: TowersView = table.view
    action, call, note = choosing.chosen_action(model, table), view.position.call, None
    if action is None:
        label = _("Choose a target") if choosing.chosen_card(model, table) else _("Choose a card")
    elif model.forced and action.target is None:
        label = _("Force {card}", card=CARDS[model.forced].name)
    else:
        label = _confirm_label(view, action)
    if model.forced:
        note = _("Costs 1 life")
    elif action and call and call.dodges:
        note = _("It will miss")
    is_offered = action is not None and table.invites(Msg(CardTap.PLAY))
    return button(label, Msg(CardTap.PLAY), kind="main", note=note, enabled=is_offered and table.is_ready)


def view_moves(model: Model, table: Table) -> Node:
    view: TowersView = table.view
    call, msg, note = view.position.call, Msg(PlayTap.DECLINE), None
    if call is None or not table.invites(msg):
        return _view_confirm(model, table)
    if not table.is_ready:
        note = _("One moment…")
    elif call.target == view.seat and call.prize:
        note = _("Risk your {gear}", gear=GEAR[call.prize].name)
    elif call.target == view.seat and is_grave(view, call):
        note = _("Your last life is at stake")
    elif call.target == view.seat:
        note = _("Risk {lives}", lives=lives_label(call.strength))
    # Neighbours see where a thumb goes, so the buttons lie alike for every hand, and on a phone look alike.
    label = _("Play no more") if has_begun_answer(view, view.seat) else _("Do not answer")
    if len(view.legal) > 1 or not choosing.may_hint_at_hand(table):
        return [button(label, msg, note=note, enabled=table.is_ready), _view_confirm(model, table)]
    return [
        button(label, msg, kind="main", note=note, enabled=table.is_ready),
        button(_("No card to play"), Msg(CardTap.PLAY), enabled=False),
    ]
