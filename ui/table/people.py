"""The device's people as the screens show them, and the picker by which a set-up seats them."""

from collections.abc import Sequence
from enum import StrEnum, auto

import htpy as h
from htpy import Node

from game.faces import faces_of
from game.protocol import Face, Player
from game.text import fold
from ui.kit.faces import view_face
from ui.kit.grammar import Reader
from ui.kit.i18n import _
from ui.kit.messages import Msg
from ui.kit.page import lazy
from ui.kit.widgets import icon, sends, truth
from ui.store.people import People, Person, is_stand_in

_MOST_OFFERED = 16  # anybody else is seated by typing their name


class PickTap(StrEnum):
    PERSON = auto()  # with their name


def called(person: Person) -> str:
    return person.name or Reader(_("You"))


def face_worn(person: Person) -> Face:
    return person.face or faces_of((Player(person.name),))[0]


def person_called(people: People, name: str, *, is_alone: bool = False) -> Person | None:
    """Find whom a seat's name stands for, if this device knows them."""
    if is_stand_in(name):
        return people.owner if is_alone else None
    person = people.named(name)
    return person if person.id in people else None


def masks_for(
    people: People, sitters: Sequence[Person | None], chosen: Sequence[Face | None] = ()
) -> tuple[Face, ...]:
    """Give each seat a different mask: its person's own, or else the one chosen for it, or a spare one."""
    masks: dict[int, Face] = {}
    for seat, face in (*enumerate(one and one.face for one in sitters), *enumerate(chosen)):
        if face and seat not in masks and face not in masks.values():
            masks[seat] = face
    spare = [face for face in people.spare_faces if face not in masks.values()]
    return tuple(masks.get(seat) or spare.pop(0) for seat in range(len(sitters)))


def view_picker(people: People, seated: Sequence[str]) -> Node:
    """Draw the people who have played here. A tap seats one, and another lets them go."""
    offered = [one for one in people.everyone if not (one.is_hidden or is_stand_in(one.name))]
    taken = set(map(fold, seated))
    return (
        bool(offered)
        and h.div(".picker", role="group", aria_label=_("Tap people to seat them"))[
            [_view_offer(person, is_seated=fold(person.name) in taken) for person in offered[:_MOST_OFFERED]]
        ]
    )


@lazy
def _view_offer(person: Person, *, is_seated: bool) -> Node:
    return h.button(".person", sends(Msg(PickTap.PERSON, person.name)), aria_pressed=truth(is_seated))[
        view_face(face_worn(person)), h.span[person.name], icon("check" if is_seated else "plus")
    ]
