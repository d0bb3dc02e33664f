"""Who has won, if anybody."""

from game.protocol import Result
from game.towers.model import GEAR, LAST_ROUND, PREY, TOWERS, Role, State, wounders


def can_win(state: State, role: Role) -> bool:
    lives = [lives for held, lives in zip(state.roles, state.lives, strict=True) if held == role]
    return bool(lives) if state.rules.fallen_can_win else any(lives)


def _win(state: State, role: Role, reason: str) -> Result:
    return Result(tuple(seat for seat, held in enumerate(state.roles) if held == role), reason)


def hunt_win(state: State, victim: int, killer: int | None) -> Result | None:
    killers = wounders(state.wounds, victim)
    if killer is not None:
        killers.append(killer)
    for hunter, prey in PREY.items():
        is_credited = state.rules.any_death_counts or any(state.roles[seat] == hunter for seat in killers)
        if state.roles[victim] == prey and is_credited and can_win(state, hunter):
            return _win(state, hunter, "hunt")
    return None


def standing_win(state: State) -> Result | None:
    """A win that can be read off the table, whatever led to it."""
    if state.fallen == TOWERS and can_win(state, "siege"):
        return _win(state, "siege", "towers_fell")
    if len(set(state.gear[state.roles.index("assassin")])) == len(GEAR):
        return _win(state, "assassin", "collection")
    living = {role for role, lives in zip(state.roles, state.lives, strict=True) if lives}
    return _win(state, living.pop(), "survivor") if len(living) == 1 else None


def time_win(state: State, rounds_ended: int) -> Result | None:
    if rounds_ended >= state.rules.rounds and state.fallen < TOWERS and can_win(state, "guard"):
        return _win(state, "guard", "towers_held")
    return Result((), "draw") if rounds_ended >= LAST_ROUND else None
