"""A belief over the deals of positions: strike out the impossible ones and weigh the rest."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import permutations
from math import exp

from game.towers.bot.memory import Memory
from game.towers.bot.prospects import kinds_of_gear
from game.towers.model import CAST, GEAR, ROLES, Role
from game.towers.view import Position

Table = Mapping[str, Sequence[float]]
Deal = tuple[Role, ...]


class Belief:
    """How likely each deal is. The weights need not add up to 1."""

    def __init__(self, deals: Sequence[tuple[Deal, float]]) -> None:
        self._deals = deals
        self._total = sum(weight for _, weight in deals)
        self.chances = [dict.fromkeys(ROLES, 0.0) for _ in deals[0][0]]
        for deal, weight in deals:
            share = weight / self._total
            for seat, role in enumerate(deal):
                self.chances[seat][role] += share

    def given(self, seat: int, role: Role) -> "Belief":
        return Belief([(deal, weight) for deal, weight in self._deals if deal[seat] == role])

    def both(self, seat: int, role: Role, other: int, other_role: Role) -> float:
        fitting = (weight for deal, weight in self._deals if deal[seat] == role and deal[other] == other_role)
        return sum(fitting) / self._total


def table_belief(position: Position, memory: Memory, tells: Table) -> Belief:
    """What an onlooker should believe. A seat's own belief is this one, given its own position."""
    scores = [dict.fromkeys(ROLES, 0.0) for _ in position.lives]
    for deed in memory.deeds:
        for role, weight in zip(ROLES, tells[deed.tell], strict=True):
            scores[deed.seat][role] += weight
    hidden = [seat for seat, shown in enumerate(position.public_roles) if shown is None]
    deals = list(_possible_deals(position, memory, hidden))
    totals = [sum([scores[seat][deal[seat]] for seat in hidden]) for deal in deals]
    best = max(totals)
    # The floor keeps odd play from making the true deal impossible.
    return Belief([(deal, exp(max(total - best, -30))) for deal, total in zip(deals, totals, strict=True)])


def _possible_deals(position: Position, memory: Memory, hidden: Sequence[int]) -> Iterable[Deal]:
    ruled_out = [(seat, role) for seat, role in memory.ruled_out if seat in hidden]
    ruled_out += [(seat, "assassin") for seat in hidden if kinds_of_gear(position, seat) == len(GEAR)]
    deals = _deals_showing(position.public_roles)
    return (deal for deal in deals if all(deal[seat] != role for seat, role in ruled_out))


@cache
def _orders(roles: Deal) -> list[Deal]:
    return sorted(set(permutations(roles)))


def _deals_showing(shown: Sequence[Role | None]) -> Iterable[Deal]:
    """At most 60, since the Guards are shown at large tables."""
    unplaced = list(CAST[len(shown)])
    for role in filter(None, shown):
        unplaced.remove(role)
    for order in _orders(tuple(unplaced)):
        rest = iter(order)
        yield tuple([role or next(rest) for role in shown])
