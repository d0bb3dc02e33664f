"""The story of a finished game: its falls and towers, and the moment that mattered most to its winners."""

from typing import Literal, NamedTuple, get_args

from game.towers.model import PREY, TOWERS, Event, Role
from game.towers.story.chronicle import Entry, chronicle, last_turn
from game.towers.view import TowersView

Turn = Literal[
    "wound",
    "gear",
    "breach",
    "plotted",
    "held",
    "rival_fell",
    "escape",
    "rivals_gone",
    "denied",
    "last_tower",
]
"""The ways in which a game can turn, from the least to the most decisive."""

_WEIGHTS: tuple[Turn, ...] = get_args(Turn)
_ALWAYS_TOLD = ("fall", "tower", "overtime")
_FULL_STORY = 8  # chapters


class Chapter(NamedTuple):
    entry: Entry
    turn: Turn | None  # set for the turning point alone


def story(view: TowersView) -> list[Chapter]:
    entries = list(chronicle(view))
    place, turn = _turning_point(view, entries)
    told = {entry.place for entry in entries if entry.event.kind in _ALWAYS_TOLD or entry.place == place}
    # A quiet game is filled out with its last rescues.
    for entry in reversed(entries):
        if len(told) < _FULL_STORY and _is_rescue(entry):
            told.add(entry.place)
    return [
        Chapter(entry, turn if entry.place == place else None) for entry in entries if entry.place in told
    ]


def _is_rescue(entry: Entry) -> bool:
    return _saves_a_tower(entry.event) or (entry.event.kind in ("defend", "reflect") and entry.is_deadly)


def _saves_a_tower(event: Event) -> bool:
    return event.kind == "cancel" or (event.kind == "uncover" and not event.number)


def _turning_point(view: TowersView, entries: list[Entry]) -> tuple[int | None, Turn | None]:
    """Find the weightiest moment before the last turn, and of equals the latest."""
    if not (view.result and view.result.winners and entries):
        return None, None
    winner = view.position.public_roles[view.result.winners[0]]
    victim = next((event.target for event in last_turn(view) if event.kind == "fall"), None)
    # When time runs out, the last turn is not the win itself, and may well be what saved it.
    is_last_turn_the_win = view.result.reason != "towers_held"
    turns = [
        (_WEIGHTS.index(turn), entry.place, turn)
        for entry in entries
        if not (is_last_turn_the_win and entry.turn == entries[-1].turn)
        if (turn := _how_it_turned(view, entry, winner, victim))
    ]
    return max(turns)[1:] if turns else (None, None)


def _how_it_turned(view: TowersView, entry: Entry, winner: Role | None, victim: int | None) -> Turn | None:
    event, roles = entry.event, view.position.public_roles
    living = [role for role, lives in zip(roles, entry.lives, strict=True) if lives]
    match event.kind:
        case "cancel" if winner != "siege" and event.number == TOWERS and "siege" in living:
            return "last_tower"
        case "defend" | "reflect" if entry.is_deadly:
            return _how_a_rescue_turned(view, entry, winner)
        case "fall" if _stood_in_the_way(event.role, winner):
            return "rival_fell" if event.role in living else "rivals_gone"
        case "cancel" | "uncover" if winner == "guard" and _saves_a_tower(event):
            return "held"
        case "uncover" if winner == "siege" and event.cards.count("siege") > event.cards.count("defend"):
            return "plotted"
        case "tower" if winner == "siege":
            return "breach"
        case "gear" | "loot" | "theft" if (
            winner == "assassin" and event.seat is not None and roles[event.seat] == winner
        ):
            return "gear"
        case "hit" if event.target == victim:
            return "wound"
    return None


def _stood_in_the_way(role: Role | None, winner: Role | None) -> bool:
    """Tell whether a position was a threat to the winners. A hunter is one only to its prey."""
    return (role, winner) in PREY.items() if role in PREY else role != winner


def _how_a_rescue_turned(view: TowersView, entry: Entry, winner: Role | None) -> Turn | None:
    threat, roles = entry.threat, view.position.public_roles
    if threat is None or threat.seat is None or threat.target is None:
        return None
    striker, saved = roles[threat.seat], roles[threat.target]
    if striker != winner and (striker, saved) in PREY.items():
        return "denied"
    return "escape" if saved == winner else None
