"""The casual bot: rules of thumb on what is face up. It remembers nothing and never bluffs."""

import random
from collections.abc import Mapping, Sequence

from game.towers.bot.prospects import Goal, can_win, goal_of, kinds_of_gear, own_role
from game.towers.model import GEAR, TOWERS, Action, Call, Card, siege_strength
from game.towers.view import Position, TowersView

# Each goal plays the first of these that it can. The answers come late, to be kept for a call.
_PREFERENCES: Mapping[Goal, tuple[str, ...]] = {
    "siege": ("plot", "siege", "heal", "attack", "equip", "rest", "defend", "reflect", "double_siege"),
    "guard": ("heal", "attack", "plot", "equip", "rest", "defend", "reflect", "double_siege", "siege"),
    "assassin": ("equip", "snatch", "heal", "attack", "rest", "double_siege", "siege", "defend", "reflect"),
    "sniper": ("attack", "heal", "equip", "rest", "double_siege", "siege", "defend", "reflect"),
    "executioner": ("attack", "heal", "equip", "rest", "double_siege", "siege", "defend", "reflect"),
    "survivor": ("heal", "attack", "equip", "rest", "double_siege", "siege", "defend", "reflect"),
}
_FORCES: Mapping[Goal, Card] = {
    "siege": "siege",
    "assassin": "equip",
    "sniper": "attack",
    "executioner": "attack",
}
_FORCES_WITH: tuple[Card, ...] = ("rest", "attack", "equip", "siege", "defend", "reflect")
_LIVES_KEPT = 2  # when forcing. Siege has so few turns that it goes down to its last.


def choose(view: TowersView, actions: Sequence[Action], rng: random.Random) -> Action:
    position = view.position
    goal = goal_of(position, actions[0].seat)
    if call := position.call:
        return _answer(position, call, goal, actions)
    thinkable = [action for action in actions if _is_thinkable(position, goal, action)]
    if not thinkable:  # its only cards would strike a teammate
        return min(actions, key=lambda action: action.is_forced)
    return max(thinkable, key=lambda action: (*_rank(position, goal, action), _thrift(action), rng.random()))


def _is_thinkable(position: Position, goal: Goal, action: Action) -> bool:
    """Whether an action would occur to the bot. It plots, snatches and forces only for its plain goal."""
    if action.do == "plot":
        return _would_plot(position, goal, action)
    if action.prize and (goal != "assassin" or action.prize in position.gear[action.seat]):
        return False
    can_afford = goal == "siege" or position.lives[action.seat] > _LIVES_KEPT
    return not action.is_forced or (can_afford and action.do == _FORCES.get(goal))


def _would_plot(position: Position, goal: Goal, plot: Action) -> bool:
    if goal == "siege" and plot.card == "siege":
        has_another = (position.hands[plot.seat] or ()).count("siege") > 1
        return has_another and position.round < position.rules.rounds
    is_worried = position.fallen >= TOWERS // 2 and can_win(position, "siege")
    return goal == "guard" and plot.card == "defend" and is_worried


def _thrift(action: Action) -> int:
    return -_FORCES_WITH.index(action.card) if action.card else 0


def _answer(position: Position, call: Call, goal: Goal, actions: Sequence[Action]) -> Action:
    seat = actions[0].seat
    if call.target is None:
        objects = goal == "guard" or _loses_by_siege(position, goal, call.strength)
    else:
        objects = position.roles[call.target] == own_role(position, seat)
    order = ("reflect", "defend", "siege", "pass") if objects else ("pass", "reflect", "defend", "siege")
    return min(actions, key=lambda action: order.index(action.do))


def _loses_by_siege(position: Position, goal: Goal, strength: int) -> bool:
    is_last = position.fallen < TOWERS <= position.fallen + position.rules.towers_struck(strength)
    return goal != "siege" and is_last and can_win(position, "siege")


def _rank(position: Position, goal: Goal, action: Action) -> tuple[int, ...]:
    """Greater is better, and each item counts only between actions that tie on those before it."""
    held = position.gear[action.seat]
    spoils_collection = goal == "assassin" and any(held.count(gear) == 1 for gear in action.gear)
    helps_siege = action.do == "siege" and _loses_by_siege(position, goal, siege_strength(action.gear))
    kind = "snatch" if action.prize else "heal" if "shirt" in action.gear else action.do
    preference = _PREFERENCES[goal].index(kind)
    if action.target is None:
        return -helps_siege, -spoils_collection, -preference, len(action.gear) * (goal == "siege")
    lives = position.lives[action.target]
    useful_gloves = ("gloves" in action.gear) == (lives > 1)
    enmity = _enmity(position, goal, action.target)
    return 0, -spoils_collection, -preference, enmity, -lives, useful_gloves, -len(action.gear)


def _enmity(position: Position, goal: Goal, target: int) -> int:
    is_shown = position.public_roles[target] is not None
    if goal == "sniper":
        return -1 if is_shown else kinds_of_gear(position, target)
    if goal == "executioner":
        return not is_shown
    is_collecting = not is_shown and kinds_of_gear(position, target) == len(GEAR) - 1
    if is_collecting and goal != "assassin" and can_win(position, "assassin"):
        return 2
    return is_shown  # a hidden seat may be a teammate
