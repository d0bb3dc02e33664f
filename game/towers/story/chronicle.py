"""The public events, each with what stood on the table when it happened."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.towers.model import GUARDS_SHOWN_FROM, LIFE_TOWER, Event, EventKind, Gear, Role
from game.towers.view import TowersView

TURN_OPENERS: tuple[EventKind, ...] = ("attack", "siege", "double_siege", "equip", "idle", "heal", "plot")
GAINS: tuple[EventKind, ...] = ("gear", "loot", "theft")
_OWN_CHOICES = (*TURN_OPENERS, "defend", "reflect", "resist", "cancel", "dodge")
_OUTCOMES = (*GAINS, "uncover", "recoil", "fall", "tower")


class Entry(NamedTuple):
    place: int  # among the events
    event: Event
    round: int
    turn: int  # how many have begun
    lives: tuple[int, ...]  # before it
    threat: Event | None  # the attack, reflection or siege that it answers or follows from
    gear: tuple[tuple[Gear, ...], ...]  # before it, without any that a set-up gave

    @property
    def is_deadly(self) -> bool:
        """Whether the threat is a blow that would take its target's last life."""
        threat = self.threat
        if threat is None or threat.target is None:
            return False
        return (threat.number or 0) >= self.lives[threat.target]


def chronicle(view: TowersView) -> Iterator[Entry]:
    position = view.position
    lives = _lives_at_the_start(view)
    round_ = position.round - sum(event.kind == "round" for event in view.events)
    turn, threat = 0, None
    gear: tuple[tuple[Gear, ...], ...] = ((),) * len(lives)
    for place, event in enumerate(view.events):
        if event.kind in TURN_OPENERS:
            turn, threat = turn + 1, event if event.kind in ("attack", "siege") else None
        elif event.kind == "round":
            round_ += 1
        yield Entry(place, event, round_, turn, lives, threat, gear)
        if event.kind == "reflect":
            threat = event
        lives = _lives_after(lives, event)
        if event.gear or event.kind == "fall":
            gear = tuple(_gear_after(held, seat, event) for seat, held in enumerate(gear))


def _gear_after(held: tuple[Gear, ...], seat: int, event: Event) -> tuple[Gear, ...]:
    if event.kind in GAINS and seat == event.seat:
        return held + event.gear
    if event.kind == "fall":
        return () if seat == event.target else held
    loser = event.target if event.kind in GAINS else event.seat
    return tuple((Counter(held) - Counter(event.gear)).elements()) if seat == loser else held


def _lives_at_the_start(view: TowersView) -> tuple[int, ...]:
    """Work back from now, since a set-up may begin with fewer lives than the rules give.

    Whoever had one life after the second tower is taken to have lost one to it, if the rules allow so many.
    """
    lives = list(view.position.lives)
    for event in reversed(view.events):
        if event.kind == "hit" and event.target is not None:
            lives[event.target] += event.number or 0
        elif event.kind == "heal" and event.seat is not None:
            lives[event.seat] -= event.number or 1
        elif (event.is_forced or event.kind == "recoil") and event.seat is not None:
            lives[event.seat] += _lives_paid(event)
        elif event.kind == "tower" and event.number == LIFE_TOWER:
            lives = [left + 1 if left else 0 for left in lives]
    return tuple(min(left, view.position.rules.lives) for left in lives)


def _lives_after(lives: tuple[int, ...], event: Event) -> tuple[int, ...]:
    if event.kind == "tower" and event.number == LIFE_TOWER:
        return tuple(left - 1 if left > 1 else left for left in lives)
    if event.kind == "hit" and event.target is not None:
        seat, left = event.target, lives[event.target] - (event.number or 0)
    elif event.kind == "fall" and event.target is not None:
        seat, left = event.target, 0
    elif event.kind == "heal" and event.seat is not None:
        seat, left = event.seat, lives[event.seat] + (event.number or 1)
    elif (event.is_forced or event.kind == "recoil") and event.seat is not None:
        seat, left = event.seat, lives[event.seat] - _lives_paid(event)
    else:
        return lives
    return (*lives[:seat], left, *lives[seat + 1 :])


def _lives_paid(event: Event) -> int:
    return 1 if event.is_forced else event.number or 0


def last_turn(view: TowersView) -> tuple[Event, ...]:
    """Give the events since the last turn began."""
    places = range(len(view.events) - 1, -1, -1)
    return view.events[next((place for place in places if view.events[place].kind in TURN_OPENERS), 0) :]


def shown_at_the_start(view: TowersView) -> tuple[Role | None, ...]:
    """Put back the masks that have come off in play."""
    unmasked = {event.target for event in view.events if event.kind == "fall"}
    unmasked |= {event.seat for event in view.events if event.kind == "unmask"}
    are_guards_shown = len(view.players) >= GUARDS_SHOWN_FROM
    return tuple(
        None if seat in unmasked and not (role == "guard" and are_guards_shown) else role
        for seat, role in enumerate(view.position.public_roles)
    )


def wore_a_mask(view: TowersView, fallen: int) -> bool:
    """Tell whether it was a seat's fall that showed its position."""
    was_unmasked = any(event.kind == "unmask" and event.seat == fallen for event in view.events)
    return not (was_unmasked or shown_at_the_start(view)[fallen])


def deeds_of(view: TowersView, seat: int) -> list[Entry]:
    """List what a seat has done, and each siege or attack on a neighbour that it let go."""
    deeds: list[Entry] = []
    for entry in chronicle(view):
        if entry.event.seat == seat and _is_telling(entry):
            is_asked_again = deeds and deeds[-1].event.kind == "pass" and deeds[-1].threat is entry.threat
            if not (is_asked_again and entry.event.kind == "pass"):
                deeds.append(entry)
    return deeds


def _is_telling(entry: Entry) -> bool:
    event = entry.event
    if event.kind == "pass":
        return entry.threat is not None and entry.threat.target != event.seat
    return event.kind in _OWN_CHOICES or event.kind in _OUTCOMES
