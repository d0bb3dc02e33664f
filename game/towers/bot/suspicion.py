"""The sharp bot's beliefs, in a form that can be told to a person."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import exp

from game.towers.bot.beliefs import table_belief
from game.towers.bot.memory import Memory
from game.towers.bot.prospects import own_role
from game.towers.bot.weights import TELLS
from game.towers.model import ROLES, Event, Role
from game.towers.view import TowersView

_TELLING = 1.15  # a deed that multiplies the odds by less is no reason to give


@dataclass(frozen=True)
class Suspicion:
    seat: int
    role: Role
    percent: int  # 100 only when no other position is possible
    evidence: Event | None  # the deed of that seat's that told most; None when it follows from the others


def suspects(view: TowersView) -> tuple[Suspicion, ...]:
    if view.seat is None:
        return ()
    position, memory = view.position, Memory(view)
    belief = table_belief(position, memory, TELLS).given(view.seat, own_role(position, view.seat))
    hidden = [seat for seat, role in enumerate(position.roles) if role is None]
    found = [_suspect(seat, belief.chances[seat], memory) for seat in hidden]
    return tuple(sorted(found, key=lambda suspicion: -suspicion.percent))


def _suspect(seat: int, chances: Mapping[Role, float], memory: Memory) -> Suspicion:
    role = max(ROLES, key=chances.__getitem__)
    if not any(chances[other] for other in ROLES if other != role):
        return Suspicion(seat, role, 100, None)
    evidence, most = None, _TELLING
    # Laying a plot is too common to convince anybody. What it turns out to be may.
    for deed in (deed for deed in memory.deeds if deed.seat == seat and deed.tell != "plot"):
        weights = dict(zip(ROLES, TELLS[deed.tell], strict=True))
        if _speaks_for(weights, role) and (lift := _lift(weights, role, chances)) > most:
            evidence, most = deed.event, lift
    return Suspicion(seat, role, min(round(100 * chances[role]), 99), evidence)


def _speaks_for(weights: Mapping[Role, float], role: Role) -> bool:
    """Tell whether a deed is like this position. One that only rules out another convinces no listener."""
    return weights[role] >= max(weights.values()) / 2


def _lift(weights: Mapping[Role, float], role: Role, chances: Mapping[Role, float]) -> float:
    """Give the factor by which one deed raised the odds of a position."""
    others = [other for other in ROLES if other != role]
    without = sum(chances[other] * exp(weights[role] - weights[other]) for other in others)
    return without / sum(chances[other] for other in others)
