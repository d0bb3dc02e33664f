"""When a bot speaks, and in what mood. ui/towers/voices.py has the words."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from hashlib import sha256
from typing import Literal, NamedTuple

from game.faces import faces_of
from game.protocol import Face
from game.towers.bot.beliefs import table_belief
from game.towers.bot.memory import Memory
from game.towers.bot.weights import TELLS
from game.towers.model import ROLES, Role
from game.towers.story.chronicle import Entry, chronicle, shown_at_the_start
from game.towers.view import TowersView

Mood = Literal["greet", "accuse", "plead", "thank", "gloat", "grumble", "gasp", "farewell"]

LINES: Mapping[Mood, int] = {
    "greet": 1,
    "accuse": 2,
    "plead": 2,
    "thank": 2,
    "gloat": 3,
    "grumble": 2,
    "gasp": 1,
    "farewell": 1,
}
"""How many lines each bot has. One that has used them up keeps quiet rather than repeat itself."""

# How many of ten small occasions each temperament takes.
_TALKATIVENESS: Mapping[Face, int] = {
    "noble": 5,
    "bride": 4,
    "goblin": 6,
    "granny": 6,
    "tiger": 5,
    "jester": 7,
    "monk": 3,
    "rabbit": 5,
}
_NEVER_WITHHELD: tuple[Mood, ...] = ("plead", "thank", "farewell")
_TURNS_HEARD = 2  # a remark stays up for its own turn and the next
_SUSPICIOUS_AT = {
    "siege": 2,
    "cancel": 2,
    "equip": 2,
    "hit": 2,
    "theft": 2,
}  # times that a hidden seat does it


class Remark(NamedTuple):
    place: int  # of the event that it follows; -1 before the first
    turn: int
    seat: int
    mood: Mood
    line: int
    accused: int | None = None


def remarks(view: TowersView) -> list[Remark]:
    """List all that the bots have said so far."""
    bots = [seat for seat, player in enumerate(view.players) if player.bot]
    if not bots:
        return []
    faces = faces_of(view.players)
    said = [Remark(-1, 0, bots[view.position.first % len(bots)], "greet", 0)]
    used: Counter[tuple[int, Mood]] = Counter()
    for entry, seat, mood in _occasions(view, bots):
        accused = entry.event.seat if mood == "accuse" else None
        # A seat is accused once, so that the table never seems to change its mind.
        is_accused_again = accused is not None and any(remark.accused == accused for remark in said)
        if used[seat, mood] == LINES[mood] or is_accused_again:
            continue
        is_in_the_mood = _luck(view, entry) % 10 < _TALKATIVENESS[faces[seat]] or mood == "accuse"
        if mood in _NEVER_WITHHELD or (is_in_the_mood and entry.turn - said[-1].turn >= _TURNS_HEARD):
            line = (view.position.first + used[seat, mood]) % LINES[mood]
            said.append(Remark(entry.place, entry.turn, seat, mood, line, accused))
            used[seat, mood] += 1
    return said


def remark_in_the_air(view: TowersView) -> Remark | None:
    """Give the latest remark, while it still fits what is on the table."""
    said = remarks(view)
    if not said or view.result:
        return None
    last = said[-1]
    since = [entry for entry in chronicle(view) if entry.place > last.place and entry.event.kind != "pass"]
    if not since:
        return last
    has_moved_on = since[-1].turn - last.turn >= _TURNS_HEARD
    is_overtaken = any(entry.event.kind in ("fall", "unmask") for entry in since)
    return None if has_moved_on or is_overtaken or last.mood == "plead" else last


def accusation(view: TowersView, accused: int, place: int) -> Role:
    """Give the position that an onlooker thought likeliest for a seat, at the remark that is in the air."""
    events, later = view.events[: place + 1], view.events[place + 1 :]
    position = replace(
        view.position,
        fallen=view.position.fallen - sum(event.kind == "tower" for event in later),
        gear=((),) * len(view.players),  # the events tell what was held then
    )
    onlooker = replace(view, seat=None, events=events, position=position)
    chances = table_belief(position, Memory(onlooker), TELLS).chances[accused]
    return max(ROLES, key=chances.__getitem__)


def _occasions(view: TowersView, bots: list[int]) -> Iterator[tuple[Entry, int, Mood]]:
    shown = list(shown_at_the_start(view))
    done: Counter[tuple[int | None, str]] = Counter()
    for entry in chronicle(view):
        event = entry.event
        if event.kind == "unmask" and event.seat is not None:
            shown[event.seat] = event.role
        done[event.seat, event.kind] += 1
        is_suspicious = done[event.seat, event.kind] == _SUSPICIOUS_AT.get(event.kind)
        if event.seat is not None and (event.kind == "tower" or (is_suspicious and not shown[event.seat])):
            mood: Mood = "gasp" if event.kind == "tower" else "accuse"
            others = [seat for seat in bots if seat != event.seat and entry.lives[seat]]
            if onlookers := [seat for seat in others if shown[seat] != "siege"]:
                yield entry, onlookers[_luck(view, entry) % len(onlookers)], mood
        for seat, mood in _reactions(entry):
            if seat in bots:
                yield entry, seat, mood


def _reactions(entry: Entry) -> list[tuple[int | None, Mood]]:
    event = entry.event
    if event.kind == "attack" and entry.is_deadly:
        return [(event.target, "plead")]
    if event.kind == "defend" and event.seat != event.target:
        return [(event.target, "thank")]
    if event.kind in ("defend", "reflect", "cancel"):
        return [(event.seat, "gloat")]
    if event.kind in ("hit", "theft") and not entry.is_deadly:
        return [(event.target, "grumble"), (event.seat, "gloat")]
    if event.kind == "fall":
        return [(event.target, "farewell"), (event.seat, "gloat")]
    return []


def _luck(view: TowersView, entry: Entry) -> int:
    """Make chance out of public facts. The seed would tell those who listen about the deal."""
    event = entry.event
    return sha256(f"{view.position.first}/{entry.place}/{event.kind}/{event.seat}".encode()).digest()[0]
