"""The part of a set-up of Rendezvous that says who plays, and on which side."""

from enum import StrEnum, auto

import htpy as h
from htpy import Node

from game import limits
from game.protocol import Face
from game.rendezvous.model import COLOURS
from game.text import fold
from ui.kit.faces import view_face
from ui.kit.i18n import _
from ui.kit.messages import Msg
from ui.kit.widgets import avatar, button, text_field, tool
from ui.rendezvous.setup_form import Form, masks_of, named_sides, typed_sides, with_sides
from ui.rendezvous.sides import team_names
from ui.store.people import People
from ui.table.people import view_picker


class SideTap(StrEnum):
    """The first two name a field by its key, which runs red, blue, red, blue and so on."""

    NAME = auto()
    REMOVE = auto()
    ADD = auto()


def updated(form: Form, msg: Msg[SideTap]) -> Form:
    sides = [list(side) for side in typed_sides(form)]
    place, seat = divmod(int(msg.arg), len(COLOURS))
    match msg.name:
        case SideTap.NAME:
            sides[seat][place] = msg.text
        case SideTap.REMOVE:
            del sides[seat][place]
        case SideTap.ADD:
            sides[seat].append("")
    return _with_lists(form, sides)


def with_person_toggled(form: Form, name: str) -> Form:
    """Let a person go, or seat them: in a blank, or else on the smaller side, or else in the last seat."""
    sides = [list(side) for side in typed_sides(form)]
    asked = sides[:1] if form.mode == "solo" else sides
    others = [[typed for typed in side if fold(typed) != fold(name)] for side in sides]
    blanks = [
        (place, seat)
        for seat, side in enumerate(asked)
        for place, typed in enumerate(side)
        if not fold(typed)
    ]
    if others != sides:
        sides = others
    elif blanks:
        place, seat = min(blanks)
        sides[seat][place] = name
    elif form.mode == "table":
        min(sides, key=len).append(name)
    else:
        asked[-1][0] = name
    return _with_lists(form, sides)


def _with_lists(form: Form, sides: list[list[str]]) -> Form:
    return with_sides(form, tuple(tuple(side[: limits.MEMBERS]) or ("",) for side in sides))


def view_players(form: Form, people: People) -> Node:
    typed, masks = typed_sides(form), masks_of(form, people)
    if form.mode == "table":
        rows: Node = [
            h.div(".sides")[[_view_side(form, seat, masks) for seat in range(len(COLOURS))]],
            any(form.teammates)
            and h.p(".caption")[_("A team guesses together, and takes turns to give its clues.")],
        ]
    else:
        labels = [_("Your name")] if form.mode == "solo" else [_("Your name"), _("Your partner’s name")]
        rows = [
            h.div(".name-row")[
                _view_portrait(named_sides(form)[seat][0], seat, masks),
                text_field(label, Msg(SideTap.NAME, str(seat), typed[seat][0]), placeholder=label),
                form.mode == "link" and h.span(".whose")[_("Partner") if seat else _("You")],
            ]
            for seat, label in enumerate(labels)
        ]
    picker = view_picker(people, [name for side in typed for name in side])
    return h.div(".setting")[h.h2[_("Spymasters")], picker, rows]


def _view_side(form: Form, seat: int, masks: dict[str, Face]) -> Node:
    typed, names = typed_sides(form)[seat], named_sides(form)[seat]
    is_team = len(typed) > 1

    def row(place: int, name: str) -> Node:
        key = str(seat + place * len(COLOURS))
        label = _("Name {number} in {team}", number=place + 1, team=team_names()[seat])
        if not is_team:
            label = _("Blue’s name") if seat else _("Red’s name")
        return h.div(".name-row", id=f"member-{key}")[
            _view_portrait(name, seat, masks),
            text_field(label, Msg(SideTap.NAME, key, typed[place]), placeholder=name if is_team else label),
            is_team and tool(_("Remove {name}", name=name), "x", Msg(SideTap.REMOVE, key), bare=True),
        ]

    why = _("A team has four people at most.") if len(typed) == limits.MEMBERS else None
    return h.div(class_=["team", COLOURS[seat]], role="group", aria_label=team_names()[seat])[
        any(form.teammates) and h.h3[team_names()[seat]],
        [row(place, name) for place, name in enumerate(names)],
        button(_("Add a teammate"), Msg(SideTap.ADD, str(seat)), symbol="plus", why=why),
    ]


def _view_portrait(name: str, seat: int, masks: dict[str, Face]) -> Node:
    return view_face(masks[name]) if name in masks else avatar(name, COLOURS[seat])
