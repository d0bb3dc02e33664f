"""What follows from a legal action. docs/rules.md has the rules and our rulings."""

from dataclasses import replace
from typing import TypeVar, cast

from game.chance import shuffled
from game.protocol import Step
from game.towers.model import (
    GEAR,
    GEAR_TOWER,
    LIFE_TOWER,
    TOWERS,
    UNMASKING_TOWER,
    Action,
    Call,
    Event,
    Gear,
    Plot,
    State,
    attack_strength,
    living_after,
    neighbours,
    plotted_strength,
    siege_strength,
)
from game.towers.victory import hunt_win, standing_win, time_win

T = TypeVar("T")

_REVEALING = ("gear", "fall", "unmask")


def apply(state: State, action: Action) -> Step[State, Event]:
    events: list[Event] = []
    reshuffles = state.reshuffles
    state = _play_cards(state, action)
    state = _answer(state, state.call, action, events) if state.call else _take_turn(state, action, events)
    if state.reshuffles > reshuffles:
        events.append(Event("reshuffle"))
    if not state.call:
        state = _end_turn(state, events)
    reveals = bool(action.cards or state.result or any(event.kind in _REVEALING for event in events))
    return Step(state, tuple(events), reveals)


def _play_cards(state: State, action: Action) -> State:
    """Discard or lay a plot, and draw back to three."""
    seat, cards = action.seat, action.cards
    if not cards:
        return state
    if action.do == "plot":
        state = replace(state, plots=(*state.plots, Plot(seat, action.card)))
    else:
        state = replace(state, discards=state.discards + cards)
    hand = _without(state.hands[seat], cards)
    deck, discards, reshuffles = state.deck, state.discards, state.reshuffles
    for _ in cards:
        if not deck:
            reshuffles += 1
            deck, discards = shuffled(sorted(discards), state.seed, f"reshuffle{reshuffles}"), ()
        hand, deck = (*hand, deck[0]), deck[1:]
    return replace(
        state, hands=_set(state.hands, seat, hand), deck=deck, discards=discards, reshuffles=reshuffles
    )


def _take_turn(state: State, action: Action, events: list[Event]) -> State:
    seat, rules = action.seat, state.rules
    gear = tuple(kind for kind in GEAR if kind in action.gear)
    state = _return_gear(state, seat, gear)
    if action.is_forced:
        state = _add_lives(state, seat, -1)
    if action.target is not None:
        damage = 0 if action.prize else attack_strength(gear)
        events.append(Event("attack", seat, action.target, action.card, gear, damage, prize=action.prize))
        dodges = rules.strong_gear and "shoes" in gear
        return _open_attack(state, Call(seat, action.target, damage, (), False, dodges, action.prize))
    if action.do == "siege" and state.fallen < TOWERS:
        events.append(Event("siege", seat, card=action.card, gear=gear, number=state.fallen + 1))
        return _besiege(state, seat, siege_strength(gear), events)
    if action.do == "plot":
        events.append(Event("plot", seat))
    elif action.do == "double_siege":
        events.append(Event("double_siege", seat))
    elif action.do == "equip" and state.gear_deck:
        events.append(Event("equip", seat, card=action.card))
        return _draw_gear(state, seat, events)
    elif gear:
        regained = rules.healing(state.lives[seat])
        number = regained if rules.strong_gear else None
        events.append(Event("heal", seat, card=action.cards[0], gear=gear, number=number))
        return _add_lives(state, seat, regained)
    else:
        events.append(Event("idle", seat, card=action.cards[0]))
    return state


def _open_attack(state: State, call: Call) -> State:
    """Put an attack to its target, and then to the target's neighbours."""
    target = cast("int", call.target)
    beside = neighbours(state.lives, target)
    defenders = [seat for seat in living_after(state.lives, call.source) if seat in beside]
    return replace(state, call=replace(call, waiting=(target, *defenders)))


def _besiege(state: State, seat: int, strength: int, events: list[Event]) -> State:
    """Turn up the plots, and put what is left of the siege to the table."""
    if not state.plots:
        return _open_siege(state, seat, strength)
    plotters = [plot.seat for plot in state.plots if state.lives[plot.seat]]
    cards = tuple(sorted(plot.card for plot in state.plots if plot.card))
    strength = plotted_strength(strength, cards)
    events.append(Event("uncover", seat, number=strength, cards=cards))
    state = replace(state, plots=(), discards=state.discards + cards)
    if lost := min(cards.count("reflect"), state.lives[seat] - 1):
        events.append(Event("recoil", seat, number=lost))
        state = _add_lives(state, seat, -lost)
    if "equip" in cards:
        for plotter in plotters:
            state = _draw_gear(state, plotter, events)
    return _open_siege(state, seat, strength) if strength and not standing_win(state) else state


def _open_siege(state: State, source: int, strength: int) -> State:
    return replace(state, call=Call(source, None, strength, living_after(state.lives, source), False))


def _answer(state: State, call: Call, action: Action, events: list[Event]) -> State:
    seat = action.seat
    state = replace(state, call=None)
    if action.do == "pass":
        return _pass(state, call, seat, events)
    if call.target is None:
        holds = call.strength > 1
        events.append(Event("resist" if holds else "cancel", seat, call.source, number=state.fallen + 1))
        return _open_siege(state, call.source, call.strength - 1) if holds else state
    if call.dodges:
        events.append(Event("dodge", seat, call.target, action.cards[0]))
        return _open_attack(state, replace(call, dodges=False))
    if action.do == "reflect":
        events.append(Event("reflect", seat, call.source, number=call.reflected_damage))
        return _open_attack(state, Call(seat, call.source, call.reflected_damage, (), reflected=True))
    events.append(Event("defend", seat, call.target, prize=call.prize))
    return state


def _pass(state: State, call: Call, seat: int, events: list[Event]) -> State:
    events.append(Event("pass", seat))
    if others := _without(call.waiting, (seat,)):
        return replace(state, call=replace(call, waiting=others))
    if call.target is not None and call.prize:
        events.append(Event("theft", call.source, call.target, gear=(call.prize,)))
        return _move_gear(state, call.target, call.source, (call.prize,))
    if call.target is not None:
        return _hit(state, call.source, call.target, call.strength, events)
    for _ in range(min(state.rules.towers_struck(call.strength), TOWERS - state.fallen)):
        state = _fell_tower(state, call.source, events)
    return state


def _hit(state: State, source: int, target: int, damage: int, events: list[Event]) -> State:
    lost = min(damage, state.lives[target])
    events.append(Event("hit", source, target, number=lost))
    state = _add_lives(state, target, -lost)
    if state.rules.wounds_count:
        state = replace(state, wounds=tuple(sorted({*state.wounds, (source, target)})))
    if state.lives[target]:
        return state
    events.append(Event("fall", source, target, role=state.roles[target]))
    return replace(
        _strip(state, source, target, events),
        hands=_set(state.hands, target, ()),
        discards=state.discards + state.hands[target],
        result=hunt_win(state, target, source),
    )


def _strip(state: State, killer: int, victim: int, events: list[Event]) -> State:
    """Take away a fallen player's gear."""
    loot = state.gear[victim]
    if not (state.rules.loot and loot):
        return _return_gear(state, victim, loot)
    events.append(Event("loot", killer, victim, gear=loot))
    return _move_gear(state, victim, killer, loot)


def _move_gear(state: State, loser: int, taker: int, gear: tuple[Gear, ...]) -> State:
    left, held = _without(state.gear[loser], gear), tuple(sorted(state.gear[taker] + gear))
    return replace(state, gear=_set(_set(state.gear, loser, left), taker, held))


def _add_lives(state: State, seat: int, lives: int) -> State:
    return replace(state, lives=_set(state.lives, seat, state.lives[seat] + lives))


def _fell_tower(state: State, destroyer: int, events: list[Event]) -> State:
    state = replace(state, fallen=state.fallen + 1)
    events.append(Event("tower", destroyer, number=state.fallen))
    if state.fallen == GEAR_TOWER:
        state = _deal_gear(state, destroyer, events)
    elif state.fallen == LIFE_TOWER:
        state = replace(state, lives=tuple(lives - (lives > 1) for lives in state.lives))
    elif state.fallen == UNMASKING_TOWER:
        besiegers = (seat for seat, role in enumerate(state.roles) if role == "siege" and state.lives[seat])
        events.extend(Event("unmask", seat, role="siege") for seat in besiegers)
    elif not standing_win(state):
        events.append(Event("overtime", role="siege"))
    return state


def _deal_gear(state: State, first: int, events: list[Event]) -> State:
    """Give everyone alive a gear card, round the table from this seat."""
    for seat in (first, *living_after(state.lives, first)):
        state = _draw_gear(state, seat, events)
    return state


def _draw_gear(state: State, seat: int, events: list[Event]) -> State:
    drawn = state.gear_deck[:1]
    if drawn:
        events.append(Event("gear", seat, gear=drawn))
    held = tuple(sorted(state.gear[seat] + drawn))
    return replace(state, gear=_set(state.gear, seat, held), gear_deck=state.gear_deck[1:])


def _return_gear(state: State, seat: int, gear: tuple[Gear, ...]) -> State:
    if not gear:
        return state
    held = _without(state.gear[seat], gear)
    return replace(state, gear=_set(state.gear, seat, held), gear_deck=state.gear_deck + gear)


def _end_turn(state: State, events: list[Event]) -> State:
    if result := state.result or standing_win(state):
        return replace(state, result=result)
    turn = living_after(state.lives, state.turn)[0]
    seats = len(state.lives)
    if (turn - state.first) % seats > (state.turn - state.first) % seats:
        return replace(state, turn=turn)
    if result := time_win(state, state.round):
        return replace(state, result=result)
    if state.round == state.rules.rounds and state.fallen < TOWERS:
        events.append(Event("overtime", role="guard"))
    events.append(Event("round", number=state.round + 1))
    state = replace(state, turn=turn, round=state.round + 1)
    if not (state.rules.brings_supplies(state.round) and state.gear_deck):
        return state
    events.append(Event("supplies"))
    state = _deal_gear(state, turn, events)
    return replace(state, result=standing_win(state))


def _set(per_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*per_seat[:seat], value, *per_seat[seat + 1 :])


def _without(items: tuple[T, ...], taken: tuple[T, ...]) -> tuple[T, ...]:
    left = list(items)
    for item in taken:
        left.remove(item)
    return tuple(left)
