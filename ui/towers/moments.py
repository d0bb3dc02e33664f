"""Events, acted out over the table. With reduced motion none of this plays, and the stage tells the same."""

from collections.abc import Iterator

import htpy as h
from htpy import Node

from game.towers.model import LIFE_TOWER, Card, Event, EventKind, Gear
from game.towers.story.chronicle import chronicle
from game.towers.view import TowersView
from ui.kit.faces import drawing, face_of, view_face
from ui.kit.i18n import _
from ui.kit.page import Cue, Effect, lazy
from ui.kit.widgets import icon
from ui.table.names import who
from ui.towers.pieces import towers_in_force, view_tile
from ui.towers.scenes import card_of
from ui.towers.seats import seat_id
from ui.towers.terms import ROLES

_MOMENT_MILLISECONDS = 1900  # as in towers-moments.css
_IN_A_VOLLEY = 70  # between the effects that reach every seat
_STONES = 6
_CUES: dict[EventKind, Cue] = {
    **dict.fromkeys(("attack", "reflect", "siege", "resist", "dodge", "idle", "plot"), "tap"),
    **dict.fromkeys(("defend", "cancel", "heal"), "good"),
    **dict.fromkeys(("hit", "theft", "recoil"), "blow"),
    "fall": "doom",
    "tower": "doom",
}


def act_out(event: Event, view: TowersView) -> Iterator[Effect]:
    if event.is_forced:
        yield Effect("rise", seat_id(event.seat), [icon("hearts"), "−1"], milliseconds=250)
    if effect := _effect_of(event, view):
        yield effect._replace(cue=_CUES.get(event.kind))
    if event.kind == "tower" and event.number == LIFE_TOWER:
        before = next(entry.lives for entry in chronicle(view) if entry.event == event)
        for seat, lives in enumerate(before):
            if lives > 1:
                yield Effect("strike", seat_id(seat), _burst(1), stir="shudder", milliseconds=_IN_A_VOLLEY)


def _effect_of(event: Event, view: TowersView) -> Effect | None:
    seat, target, tower = seat_id(event.seat), seat_id(event.target), f"tower-{event.number}"
    card = card_of(event) or "rest"
    match event.kind:
        case "attack" | "reflect":
            return Effect("shot", seat, _shot(card), to=target)
        case "siege" | "resist" | "cancel":
            return Effect("shot", seat, _shot(card), to=tower)
        case "defend" if event.seat != event.target:
            return Effect("shot", seat, _shot(card), to=target)
        case "defend" | "dodge" | "idle" | "double_siege":
            return Effect("pop", seat, view_tile(card))
        case "plot":
            return Effect("pop", seat, drawing("back-action", "tile"))
        case _:
            return _effect_of_an_outcome(event, view)


def _effect_of_an_outcome(event: Event, view: TowersView) -> Effect | None:
    seat, target = seat_id(event.seat), seat_id(event.target)
    match event.kind:
        case "heal":
            return Effect("rise", seat, [_gear(event.gear), f"+{event.number or 1}"])
        case "gear":
            return Effect("fly", "stage", _gear(event.gear), to=seat, milliseconds=_IN_A_VOLLEY)
        case "loot" | "theft":
            return Effect("fly", target, _gear(event.gear), to=seat)
        case "supplies":
            return Effect("pop", "stage", view_tile("equip"), milliseconds=300)
        case "uncover":
            return Effect("pop", "stage", [view_tile(plot) for plot in event.cards], milliseconds=600)
        case "hit" | "recoil":
            hurt = target if event.kind == "hit" else seat
            return Effect("strike", hurt, _burst(event.number or 0), stir="shudder", milliseconds=350)
        case "unmask" if event.seat is not None:
            face = view_face(face_of(view, event.seat))
            return Effect("unmask", seat, face, milliseconds=300)
        case "fall" | "tower":
            moment = view_moment(event, view)
            return Effect("moment", "arena", moment, milliseconds=_MOMENT_MILLISECONDS, holds_play=True)
        case _:
            return None


def _gear(kinds: tuple[Gear, ...]) -> Node:
    return [drawing(f"gear-{gear}", "kit") for gear in kinds]


@lazy
def _shot(card: Card) -> Node:
    return [h.i(class_=["trail", card]), view_tile(card)]


@lazy
def _burst(damage: int) -> Node:
    return [h.i(".burst"), h.b[f"−{damage}"]]


def view_moment(event: Event, view: TowersView) -> Node:
    """Draw a fall or a tower's collapse, as large as the room that it is given."""
    figure: Node
    if event.kind == "tower":
        number = event.number or 1
        stones = [h.i(".stone") for _stone in range(_STONES)]
        figure = [drawing(f"ruin-{number}", "rubble"), drawing(f"tower-{number}", "collapsing"), stones]
        title = _("Tower {number} falls!", number=number)
        text = towers_in_force(view.position)[number - 1].text()
    else:
        mask, role = f"mask-{face_of(view, event.target or 0)}", event.role or "guard"
        card = h.span(class_=["unmasked", role])[drawing(f"position-{role}"), h.b[ROLES[role].name]]
        figure = [card, drawing(mask, "shard"), drawing(mask, "shard")]
        is_own = event.target == view.seat
        title = _("You are out!") if is_own else _("{name} is out!", name=who(view, event.target))
        text = _("Felled by {name}", name=who(view, event.seat))
    return h.div(".moment", aria_hidden="true")[
        h.div(".figure")[h.i(".flash"), figure], h.strong[title], h.p[text]
    ]
