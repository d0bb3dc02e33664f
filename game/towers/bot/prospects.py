"""What can still be won, as any seat can tell from the table."""

from typing import Literal, cast

from game.towers.model import CAST, PREY, TOWERS, Role
from game.towers.view import Position

Goal = Role | Literal["survivor"]


def own_role(position: Position, seat: int) -> Role:
    return cast("Role", position.roles[seat])  # a seat's view always holds its own


def count_living(position: Position, role: Role) -> int:
    seats = zip(position.public_roles, position.lives, strict=True)
    return CAST[len(position.lives)].count(role) - sum(shown == role for shown, lives in seats if not lives)


def can_win(position: Position, role: Role) -> bool:
    """Whether this position can still win by its own goal, rather than by outliving the rest."""
    if role not in CAST[len(position.lives)] or (role == "guard" and position.fallen == TOWERS):
        return False
    if role in PREY and not count_living(position, PREY[role]):
        return False
    return position.rules.fallen_can_win or count_living(position, role) > 0


def goal_of(position: Position, seat: int) -> Goal:
    role = own_role(position, seat)
    return role if can_win(position, role) else "survivor"


def kinds_of_gear(position: Position, seat: int) -> int:
    return len(set(position.gear[seat]))


def chance_of_a_new_kind(position: Position, seat: int) -> float:
    """Give the chance that the next gear card is of a kind that a seat lacks."""
    if not position.gear_in_deck:
        return 0.0
    left = [
        max(count - sum(held.count(gear) for held in position.gear), 0)
        for gear, count in position.rules.gear_counts.items()
        if gear not in position.gear[seat]
    ]
    return min(sum(left) / position.gear_in_deck, 1)
