"""What may be done. Who is waited for depends on the seats alone, so being asked says nothing of a hand."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from game.towers.model import (
    CARDS,
    FORCIBLE,
    GEAR_FOR,
    TOWERS,
    Action,
    Call,
    Card,
    Gear,
    State,
    living_after,
    neighbours,
)

_ACTIONS = frozenset({*CARDS, "double_siege", "pass", "plot"})


def waiting(state: State) -> tuple[int, ...]:
    return state.call.waiting if state.call else (state.turn,)


def candidates(state: State, seat: int) -> Iterator[Action]:
    held = [card for card in CARDS if card in state.hands[seat]]
    if state.call:
        yield from (Action(seat, do) for do in (*held, "pass"))
        return
    for card in held:
        yield from _plays(state, seat, card)
    if state.hands[seat].count("siege") > 1:
        yield Action(seat, "double_siege")
    if state.rules.forcing:
        for lacking in (card for card in FORCIBLE if card not in held):
            for card in held:
                yield from _plays(state, seat, lacking, card)
    if state.rules.plots:
        yield from (Action(seat, "plot", card=card) for card in held)


def _plays(state: State, seat: int, do: Card, forced_with: Card | None = None) -> Iterator[Action]:
    usable = [gear for gear in GEAR_FOR.get(do, ()) if gear in state.gear[seat]]
    targets = living_after(state.lives, seat) if do == "attack" else (None,)
    for size in range(len(usable) + 1):
        for gear in combinations(usable, size):
            yield from (Action(seat, do, target, gear, forced_with) for target in targets)
    if do == "attack" and state.rules.snatching:
        yield from _snatches(state, seat, forced_with)


def _snatches(state: State, seat: int, forced_with: Card | None) -> Iterator[Action]:
    reaches: dict[tuple[Gear, ...], Iterable[int]] = {(): sorted(neighbours(state.lives, seat))}
    if "shoes" in state.gear[seat]:
        reaches["shoes",] = living_after(state.lives, seat)
    for gear, targets in reaches.items():
        for target in targets:
            for prize in dict.fromkeys(state.gear[target]):
                yield Action(seat, "attack", target, gear, forced_with, prize)


def objection(state: State, action: Action) -> str | None:
    if action.do not in _ACTIONS:
        return "unknown_action"
    if any(state.hands[action.seat].count(card) < len(action.cards) for card in action.cards):
        return "card_not_held"
    if action.prize and action.do != "attack":
        return "wrong_fields"
    if action.is_forced and (code := _forcing_objection(state, action)):
        return code
    if state.call:
        return _answer_objection(state.call, action)
    if action.do == "pass":
        return "no_skipping"
    if action.do == "plot" and (code := _plot_objection(state, action)):
        return code
    return (
        _gear_objection(state, action) or _target_objection(state, action) or _prize_objection(state, action)
    )


def _plot_objection(state: State, action: Action) -> str | None:
    if not (state.rules.plots and action.card):
        return "cannot_plot"
    if any(plot.seat == action.seat for plot in state.plots):
        return "one_plot_each"
    if state.fallen == TOWERS:
        return "plot_wasted"
    return None if state.deck or state.discards else "cannot_plot"  # a set-up may leave nothing to draw


def _prize_objection(state: State, action: Action) -> str | None:
    if action.prize is None or action.target is None:
        return None
    if not state.rules.snatching or action.prize not in state.gear[action.target]:
        return "cannot_snatch"
    return "gear_does_not_fit" if "gloves" in action.gear else None


def _forcing_objection(state: State, action: Action) -> str | None:
    if not state.rules.forcing or state.call or action.do not in FORCIBLE:
        return "cannot_force"
    if action.do in state.hands[action.seat]:
        return "forcing_needless"
    if (action.do == "siege" and state.fallen == TOWERS) or (action.do == "equip" and not state.gear_deck):
        return "forcing_wasted"
    return "forcing_last_life" if state.lives[action.seat] == 1 else None


def _answer_objection(call: Call, action: Action) -> str | None:
    if call.target is None and action.do not in ("siege", "pass"):
        return "no_answer_to_siege"
    if call.target is not None and action.do not in ("defend", "reflect", "pass"):
        return "no_answer_to_attack"
    if action.do == "reflect" and action.seat != call.target:
        return "only_target_reflects"
    if action.gear:
        return "gear_in_answer"
    return None if action.target is None else "wrong_fields"


def _gear_objection(state: State, action: Action) -> str | None:
    if not set(action.gear) <= set(GEAR_FOR.get(action.do, ())):
        return "gear_does_not_fit"
    if list(action.gear) != sorted(set(action.gear)):
        return "gear_order"
    if not set(action.gear) <= set(state.gear[action.seat]):
        return "gear_not_held"
    if "shirt" in action.gear and state.lives[action.seat] == state.rules.lives:
        return "shirt_wasted"
    return "hat_wasted" if "hat" in action.gear and state.fallen == TOWERS else None


def _target_objection(state: State, action: Action) -> str | None:
    if action.do != "attack":
        return None if action.target is None else "wrong_fields"
    if action.target not in living_after(state.lives, action.seat):
        return "no_such_target"
    if action.target in neighbours(state.lives, action.seat):
        return "shoes_wasted" if "shoes" in action.gear and not state.rules.strong_gear else None
    return None if "shoes" in action.gear else "out_of_reach"
