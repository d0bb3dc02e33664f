"""What is in hand while a player moves between a set-up and the word lists. A reload forgets it."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from ui.context import Context


class Detour(NamedTuple):
    """A half-filled set-up that waits to be gone back to."""

    address: str
    model: Any


class Draft(NamedTuple):
    name: str
    text: str
    stored: str | None  # what storage held when the editing began


@dataclass
class Visit:
    detour: Detour | None = None
    added: list[str] = field(default_factory=list)  # ids, which the next set-up ticks
    drafts: dict[str, Draft] = field(default_factory=dict)  # unsaved edits, by id


_visits: WeakKeyDictionary[Context, Visit] = WeakKeyDictionary()


def visit(context: Context) -> Visit:
    return _visits.setdefault(context, Visit())
