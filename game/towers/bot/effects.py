"""What an action is expected to bring about, as named amounts. `weights.VALUES` prices them for each goal."""

from collections import defaultdict
from collections.abc import Sequence

from game.towers.bot.outlook import Outlook
from game.towers.bot.prospects import chance_of_a_new_kind
from game.towers.model import (
    GEAR,
    GEAR_TOWER,
    PREY,
    ROLES,
    TOWERS,
    Action,
    Call,
    Event,
    EventKind,
    attack_strength,
    living_after,
    neighbours,
    siege_strength,
    wounders,
)

Effects = defaultdict[str, float]

_EVENT_KINDS: dict[str, EventKind] = {
    "attack": "attack",
    "siege": "siege",
    "double_siege": "double_siege",
    "equip": "equip",
    "plot": "plot",
}
_ANSWER_KINDS: dict[str, EventKind] = {"defend": "defend", "reflect": "reflect", "siege": "cancel"}
_COST_OF_ANSWERING_AGAIN = 0.3  # of the blow itself
_TURNED_UP = 0.8  # the chance that a plot is turned up in time
_OTHERS_PLOT_EQUIP = 0.25


def effects_of(outlook: Outlook, action: Action) -> Effects:
    effects: Effects = defaultdict(float)
    if call := outlook.position.call:
        _add_answer(effects, outlook, call, action)
    else:
        _add_turn(effects, outlook, action)
    _add_spending(effects, outlook, action)
    _add_exposure(effects, outlook, action)
    return effects


def _add_turn(effects: Effects, outlook: Outlook, action: Action) -> None:
    position, seat = outlook.position, outlook.seat
    lives = position.lives[seat]
    if action.is_forced:
        effects["force"] = 1
        effects["force_when_hurt"] = 1 / lives
        effects["force_late"] = outlook.clock
        effects["force_to_last_life"] = lives - 1 == 1
    if action.target is not None:
        _add_attack(effects, outlook, action, action.target, attack_strength(action.gear))
    elif action.do == "siege" and position.fallen < TOWERS:
        _add_besieging(effects, outlook, action)
    elif action.do == "plot":
        _add_plot(effects, outlook, action)
    elif action.do == "equip" and position.gear_in_deck:
        effects["new_kind"] = chance_of_a_new_kind(position, seat)
        _add_gear(effects, outlook, seat, 1, outlook.completes_collection(seat))
    elif action.do == "double_siege":
        effects["double_siege"] = 1
    elif action.gear:
        effects["heal"] = position.rules.healing(lives) / lives


def _add_besieging(effects: Effects, outlook: Outlook, action: Action) -> None:
    position, seat = outlook.position, outlook.seat
    effects["besiege"] = 1
    # Anybody may want the first tower's gear, which makes it the place to pass for Siege.
    # With plots on the table, the bluff could set off Siege's own.
    is_harmless = not (position.fallen or position.plots or action.gear or action.is_forced)
    effects["besiege_for_gear"] = is_harmless and position.public_roles[seat] is None
    effects["last_hat_too_soon"] = (
        bool(action.gear) and position.gear[seat].count("hat") == 1 and position.fallen < TOWERS - 1
    )
    for plot in position.plots:
        effects["risk_trap"] += outlook.plot_is(plot, "reflect") / position.lives[seat]
        effects["clear_walls"] += outlook.plot_is(plot, "defend")
        if plot.card == "equip":
            effects["uncover_own_equip"] = 1
            _add_gear(effects, outlook, seat, 1, outlook.completes_collection(seat))
    for strength, chance in outlook.strengths(siege_strength(action.gear)).items():
        _add_siege(effects, outlook, living_after(position.lives, seat), strength, chance)


def _add_plot(effects: Effects, outlook: Outlook, action: Action) -> None:
    position, has_siege = outlook.position, "siege" in outlook.contenders
    if action.card == "siege":
        effects["plot_siege"] = 1
        effects["plot_siege_late"] = outlook.clock
        effects["plot_siege_too_late"] = outlook.clock == 1
        effects["plot_siege_in_reserve"] = outlook.hand.count("siege") > 1
    elif action.card in ("defend", "reflect"):
        effects[f"plot_{action.card}"] = has_siege
        effects[f"plot_{action.card}_in_danger"] = has_siege * (position.fallen + 1) / TOWERS
    else:
        effects["plot_equip" if action.card == "equip" else "plot_bluff"] = 1
    effects["plot_in_company"] = len(position.plots) / len(position.lives)
    pays = _TURNED_UP if action.card == "equip" else 1 - (1 - _OTHERS_PLOT_EQUIP) ** len(position.plots)
    effects["gain_gear"] += has_siege * pays
    effects["new_kind"] += has_siege * pays * chance_of_a_new_kind(position, outlook.seat)


def _add_answer(effects: Effects, outlook: Outlook, call: Call, action: Action) -> None:
    if action.do == "pass":
        return
    others = [seat for seat in call.waiting if seat != outlook.seat]
    if call.target is None:
        effects["cancel"] = 1
        _add_siege(effects, outlook, others, call.strength, -1)
        left_to_others = max(call.strength - outlook.hand.count("siege"), 0)
        _add_siege(effects, outlook, others, left_to_others, 1)
        return
    is_target = call.target == outlook.seat
    undefended = outlook.nobody_defends(call.target, others)
    if call.dodges:
        # This card will miss, so it is of use only if a second follows, from this hand or another.
        in_hand = _count_answers(outlook.hand) if is_target else outlook.hand.count("defend")
        helps = undefended if in_hand > 1 else 1 - undefended
        _add_threat(effects, outlook, call, call.target, -_hedged(helps))
        effects["answer_that_misses"] = 1
        return
    _add_threat(effects, outlook, call, call.target, -_hedged(undefended))
    if not is_target:
        effects["defend_another"] = 1
    else:
        effects["keep_own_gear" if call.prize else "answer_for_self"] = 1
    if action.do == "reflect":
        _add_attack(effects, outlook, action, call.source, call.reflected_damage)


def _add_threat(effects: Effects, outlook: Outlook, call: Call, target: int, chance: float) -> None:
    if call.prize:
        _add_theft(effects, outlook, Action(call.source, "attack", target, prize=call.prize), target, chance)
    else:
        _add_blow(effects, outlook, call.source, target, call.strength, chance)


def _hedged(chance: float) -> float:
    """Temper a guess at other hands, which is never so good that the game should be staked on it."""
    return 0.25 + 0.75 * chance


def _add_attack(effects: Effects, outlook: Outlook, action: Action, target: int, damage: int) -> None:
    seat = outlook.seat
    beside = sorted(neighbours(outlook.position.lives, target) - {seat})
    lands = (1 - outlook.holds(target, "defend", "reflect")) * outlook.nobody_defends(target, beside)
    answers_left = _count_answers(outlook.hand) - _count_answers(action.cards)
    returns = outlook.holds(target, "reflect") * (_COST_OF_ANSWERING_AGAIN if answers_left else 1)
    if outlook.position.rules.strong_gear and "shoes" in action.gear:  # it takes two answers
        lands, returns = 1 - (1 - lands) ** 2, returns / 2
    if action.prize:
        effects["snatch"] = 1
        _add_theft(effects, outlook, action, target, _hedged(lands))
    else:
        _add_blow(effects, outlook, seat, target, damage, _hedged(lands))
    lives = outlook.position.lives[seat]
    effects["risk_reflection"] = returns * min(damage / lives, 1)
    effects["risk_falling"] = returns * (damage >= lives)


def _add_theft(effects: Effects, outlook: Outlook, snatch: Action, target: int, chance: float) -> None:
    """A snatch that succeeds with this chance. Preventing it is the same with the chance negated."""
    thief, gear, chances = snatch.seat, outlook.position.gear, outlook.belief.chances
    kinds = {kind for kind in gear[thief] if gear[thief].count(kind) > snatch.gear.count(kind)}
    is_new_kind, is_last_of_kind = snatch.prize not in kinds, gear[target].count(snatch.prize) == 1
    if thief == outlook.seat:
        effects[f"take_{snatch.prize}"] += chance
        effects["new_kind"] += chance * is_new_kind
    if is_new_kind:
        _add_assassins_gear(effects, outlook, thief, chance, len(kinds) == len(GEAR) - 1)
    if target == outlook.seat:
        effects["lose_gear"] += chance
        effects["lose_kind"] += chance * is_last_of_kind
        return
    sets_back = chances[target]["assassin"] * outlook.collection(target)
    effects["strip_assassin"] += chance * is_last_of_kind * sets_back
    effects["strip_siege"] += chance * (snatch.prize == "hat") * chances[target]["siege"]
    effects["strip_teammate"] += chance * chances[target][outlook.role]


def _add_blow(
    effects: Effects, outlook: Outlook, source: int, target: int, damage: int, chance: float
) -> None:
    """Damage that lands with this chance. Preventing it is the same with the chance negated."""
    position = outlook.position
    is_fatal = damage >= position.lives[target]
    harm = chance * min(damage / position.lives[target], 1)
    if is_fatal and position.rules.loot:
        _add_loot(effects, outlook, source, target, chance)
    if target == outlook.seat:
        effects["hurt_self"] += harm
        effects["lose"] += chance * is_fatal
        return
    chances = outlook.belief.chances[target]
    for role in ROLES:
        if chances[role]:
            effects[f"hurt_{role}"] += harm * chances[role]
    effects["hurt_one_of_few"] += harm * (1 - chances[outlook.role]) / outlook.others_alive
    if not position.rules.fallen_can_win:
        effects["hurt_guard_near_win"] += harm * chances["guard"] * outlook.clock
        effects["hurt_last_guard"] += harm * chances["guard"] * outlook.clock * outlook.is_last_guard
        effects["hurt_siege_near_win"] += harm * chances["siege"] * position.fallen / TOWERS
    effects["hurt_assassin_near_win"] += harm * chances["assassin"] * outlook.collection(target)
    if is_fatal:
        _add_fall(effects, outlook, source, target, chance)
        return
    rivals_prey = [prey for hunter, prey in outlook.hunts if hunter != outlook.role]
    effects["soften_rivals_prey"] += harm * sum([chances[prey] for prey in rivals_prey])
    is_first_wound = position.rules.wounds_count and (source, target) not in position.wounds
    if is_first_wound and source == outlook.seat and outlook.role in PREY:
        effects["wound_prey"] += chance * chances[PREY[outlook.role]]


def _add_loot(effects: Effects, outlook: Outlook, killer: int, victim: int, chance: float) -> None:
    held, loot = set(outlook.position.gear[killer]), set(outlook.position.gear[victim])
    if loot - held:
        _add_gear(effects, outlook, killer, chance, len(held | loot) == len(GEAR))


def _add_fall(effects: Effects, outlook: Outlook, killer: int, victim: int, chance: float) -> None:
    chances = outlook.belief.chances[victim]
    effects["fell_teammate"] += chance * chances[outlook.role]
    effects["fell_rival"] += chance * (1 - chances[outlook.role])
    if outlook.others_alive == 1:
        effects["win"] += chance
    position = outlook.position
    is_watch_ending = position.round >= position.rules.rounds and not position.rules.fallen_can_win
    if is_watch_ending and outlook.is_last_guard and "guard" in outlook.contenders:
        effects["lose"] -= chance * chances["guard"]  # only this stops the Guards from winning on time
    killers = {killer, *(seat for seat in wounders(position.wounds, victim) if position.lives[seat])}
    for hunter, prey in outlook.hunts:
        if position.rules.any_death_counts:
            ends = chances[prey]
        else:
            ends = sum([outlook.belief.both(seat, hunter, victim, prey) for seat in killers])
        effects["win" if hunter == outlook.role else "lose"] += chance * ends
        if hunter == outlook.role:
            effects["lose"] += chance * (chances[prey] - ends)  # another takes the kill


def _add_siege(
    effects: Effects, outlook: Outlook, answerers: Sequence[int], strength: int, chance: float
) -> None:
    """A siege that these seats may answer. Taking it off the table is the same with the chance negated."""
    position, cancels = outlook.position, outlook.cancels(answerers, strength)
    struck = min(position.rules.towers_struck(strength), strength, TOWERS - position.fallen)
    for before in range(struck):
        falls = sum(cancels[: strength - before])
        _add_tower(effects, outlook, position.fallen + before + 1, chance * _hedged(falls))


def _add_tower(effects: Effects, outlook: Outlook, tower: int, chance: float) -> None:
    has_siege = "siege" in outlook.contenders
    if tower == TOWERS and has_siege:
        effects["win" if outlook.role == "siege" else "lose"] += chance
    elif tower == TOWERS:
        effects["lose" if outlook.goal == "guard" else "end_guards_hope"] += chance * bool(outlook.clock)
    else:
        effects[f"tower_{tower}"] += chance
        effects["tower_late" if has_siege else "tower_without_siege"] += chance * outlook.clock
    if tower == GEAR_TOWER:
        for seat, chances in enumerate(outlook.belief.chances):
            if chances["assassin"] and outlook.position.lives[seat]:
                _add_assassins_gear(effects, outlook, seat, chance, outlook.completes_collection(seat))


def _add_gear(effects: Effects, outlook: Outlook, seat: int, chance: float, completes: float) -> None:
    """A seat gains gear with one chance, and if so then holds every kind with the other."""
    if seat == outlook.seat:
        effects["gain_gear"] += chance
    else:
        effects["gear_for_rival"] += chance * (1 - outlook.belief.chances[seat][outlook.role])
    _add_assassins_gear(effects, outlook, seat, chance, completes)


def _add_assassins_gear(
    effects: Effects, outlook: Outlook, seat: int, chance: float, completes: float
) -> None:
    chance *= outlook.belief.chances[seat]["assassin"]
    effects["gear_for_assassin"] += chance * outlook.collection(seat)
    effects["win" if seat == outlook.seat else "lose"] += chance * completes


def _add_spending(effects: Effects, outlook: Outlook, action: Action) -> None:
    position, hand, cards = outlook.position, outlook.hand, action.cards
    for card in cards:
        effects[f"spend_{card}"] += 1
    if _count_answers(cards) and _count_answers(hand) == 1:
        effects["spend_last_answer"] = 1 / position.lives[outlook.seat]
    if "siege" in cards and hand.count("siege") == len(cards) and position.fallen < TOWERS:
        effects["spend_last_siege"] = (position.fallen + 1) / TOWERS
    for gear in action.gear:
        effects[f"spend_{gear}"] = 1
        if position.gear[outlook.seat].count(gear) == 1:
            effects["spend_last_gear"] += 1


def _count_answers(cards: tuple[str, ...]) -> int:
    return cards.count("defend") + cards.count("reflect")


def _add_exposure(effects: Effects, outlook: Outlook, action: Action) -> None:
    """How much the action tells an onlooker of the truth. Below 0 it misleads: a bluff."""
    if outlook.position.call:
        kind = _ANSWER_KINDS.get(action.do, "pass")
    else:
        kind = _EVENT_KINDS.get(action.do, "heal" if action.gear else "idle")
    gear = tuple([gear for gear in GEAR if gear in action.gear])
    seen_as = outlook.onlooker.chances[outlook.seat]
    event = Event(kind, outlook.seat, action.target, action.card, gear, prize=action.prize)
    for tell in outlook.memory.tells(event):
        weights = outlook.tells[tell]
        expected = sum([seen_as[role] * weight for role, weight in zip(ROLES, weights, strict=True)])
        # A secret is worth less as the game runs out.
        effects["exposure"] += (weights[ROLES.index(outlook.role)] - expected) * (1 - outlook.clock)
