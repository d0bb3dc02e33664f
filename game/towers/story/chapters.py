"""The few events that tell a finished game: its falls, its towers, its turning point and how it was won."""

from typing import NamedTuple

from game.towers.story.chronicle import GAINS, Entry, chronicle
from game.towers.story.turning import Turn, turning_point
from game.towers.view import TowersView

_ALWAYS_TOLD = ("fall", "tower", "overtime")
_FULL_STORY = 8  # chapters


class Chapter(NamedTuple):
    entry: Entry
    turn: Turn | None  # set for the turning point alone


def story(view: TowersView) -> list[Chapter]:
    entries = list(chronicle(view))
    point = turning_point(view, entries)
    turns = {point.place: point.turn} if point else {}
    told = {*turns, *_collecting(view, entries)}
    told.update(entry.place for entry in entries if entry.event.kind in _ALWAYS_TOLD)
    # A quiet game is filled out from its end.
    for entry in reversed(entries):
        if len(told) < _FULL_STORY and _is_notable(entry):
            told.add(entry.place)
    return [Chapter(entry, turns.get(entry.place)) for entry in entries if entry.place in told]


def _collecting(view: TowersView, entries: list[Entry]) -> list[int]:
    """Give the places at which an Assassin who won by it came by each kind of gear."""
    if not (view.result and view.result.reason == "collection"):
        return []
    (seat,) = view.result.winners
    gains = (entry for entry in entries if entry.event.kind in GAINS and entry.event.seat == seat)
    places = {kind: one.place for one in gains for kind in one.event.gear if kind not in one.gear[seat]}
    return list(places.values())


def _is_notable(entry: Entry) -> bool:
    event = entry.event
    if event.kind == "uncover":
        return "siege" in event.cards or "defend" in event.cards
    return event.kind in ("cancel", "theft") or (event.kind in ("defend", "reflect") and entry.is_deadly)
