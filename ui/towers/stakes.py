"""Who can still win, and what an open call could decide, for all that a viewer knows. It draws nothing."""

from collections.abc import Sequence

from game.towers.model import CAST, GEAR, PREY, TOWERS, Call, Role, wounders
from game.towers.view import Position


def is_wiped_out(position: Position, role: Role) -> bool:
    """Whether nobody in a position is alive. The fallen are shown, so everybody knows."""
    fallen = [shown for shown, lives in zip(position.public_roles, position.lives, strict=True) if not lives]
    return fallen.count(role) == CAST[len(position.lives)].count(role)


def is_out(position: Position, role: Role) -> bool:
    """Whether a position can no longer win. Even where the fallen can, they hold no gear and kill nobody."""
    rules = position.rules
    if not is_wiped_out(position, role):
        return False
    if role in PREY:
        return not (rules.fallen_can_win and rules.any_death_counts) or is_wiped_out(position, PREY[role])
    return role == "assassin" or not rules.fallen_can_win


def is_goal_lost(position: Position, role: Role) -> bool:
    """Whether a position's own goal is out of reach, so that only outliving the others is left to it."""
    if role in PREY:
        return is_wiped_out(position, PREY[role])
    return role == "guard" and position.fallen == TOWERS


def is_overtime(position: Position) -> bool:
    are_ruins_unclaimed = position.fallen == TOWERS and is_out(position, "siege")
    return are_ruins_unclaimed or position.round > position.rules.rounds


def towers_at_stake(position: Position, strength: int) -> range:
    """Give the numbers of the towers that fall to an unanswered siege of this strength."""
    last = min(position.fallen + position.rules.towers_struck(strength), TOWERS)
    return range(position.fallen + 1, last + 1)


def wins_for_siege(position: Position, strength: int) -> bool:
    """Tell whether an unanswered siege of this strength ends the game."""
    return TOWERS in towers_at_stake(position, strength) and not is_out(position, "siege")


def may_be(known: Sequence[Role | None], seat: int, role: Role) -> bool:
    """Tell whether a seat may have a position, given the positions that are known."""
    if known[seat]:
        return known[seat] == role
    return known.count(role) < CAST[len(known)].count(role)


def may_win_by_snatch(position: Position, call: Call) -> bool:
    """Tell whether an open snatch would complete the set of somebody who may be the Assassin."""
    is_whole = call.prize is not None and {*position.gear[call.source], call.prize} == set(GEAR)
    return is_whole and may_be(position.roles, call.source, "assassin")


def hunter_who_may_win(position: Position, call: Call) -> Role | None:
    """Give a hunter for whom an open blow would win the game, if the masks hide the right positions."""
    known, victim = position.roles, call.target
    if victim is None or call.prize or call.strength < position.lives[victim]:
        return None
    killers = [call.source, *wounders(position.wounds, victim)]
    credited = set(range(len(known)) if position.rules.any_death_counts else killers) - {victim}
    for hunter, prey in PREY.items():
        has_claim = any(may_be(known, seat, hunter) for seat in credited)
        if has_claim and may_be(known, victim, prey) and not is_out(position, hunter):
            return hunter
    return None
