"""An event as a row of pictures: who, with which card, and at whom. The stage and the log use it."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from game.faces import faces_of
from game.protocol import Face
from game.towers.model import Card, Event, EventKind, Gear, Role
from game.towers.view import TowersView
from ui.kit.faces import drawing, view_face
from ui.kit.i18n import N_, _
from ui.kit.page import lazy
from ui.kit.widgets import icon
from ui.towers.pieces import view_portrait, view_tile

_CARDS: dict[EventKind, Card] = {
    "attack": "attack",
    "hit": "attack",
    "theft": "attack",
    "recoil": "reflect",
    "fall": "attack",
    "defend": "defend",
    "reflect": "reflect",
    "siege": "siege",
    "double_siege": "siege",
    "resist": "siege",
    "cancel": "siege",
    "tower": "siege",
    "equip": "equip",
}
_STAMPS: dict[EventKind, str] = {
    "fall": N_("Out"),
    "defend": N_("Blocked"),
    "cancel": N_("Saved"),
    "dodge": N_("Too slow"),
}


class _Scene(NamedTuple):
    kind: EventKind
    actor: Face
    card: Card | None
    gear: tuple[Gear, ...]
    target: Face | None
    role: Role | None
    number: int
    is_forced: bool
    plots: tuple[Card, ...]


def card_of(event: Event) -> Card | None:
    return _CARDS.get(event.kind) or event.card


def view_scene(event: Event, view: TowersView) -> Node:
    if event.seat is None:
        return event.kind == "supplies" and _draw_supplies()
    faces = faces_of(view.players)
    actor = faces[event.seat]
    target = None if event.target is None or event.target == event.seat else faces[event.target]
    return _draw(
        _Scene(
            event.kind,
            actor,
            card_of(event),
            (*event.gear, event.prize) if event.prize else event.gear,
            target,
            event.role,
            event.number or 0,
            event.is_forced,
            event.cards,
        )
    )


@lazy
def _draw_supplies() -> Node:
    return h.span(".scene", aria_hidden="true")[view_tile("equip")]


@lazy
def _draw(scene: _Scene) -> Node:
    if scene.plots:
        return h.span(".scene.plots", aria_hidden="true")[map(view_tile, scene.plots)]
    goal, stamp = _view_goal(scene), _stamp(scene)
    gear = [drawing(f"gear-{kind}", "kit") for kind in dict.fromkeys(scene.gear)]
    card = drawing("back-action", "tile") if scene.kind == "plot" else scene.card and view_tile(scene.card)
    return h.span(
        class_=["scene", scene.card, {"grave": scene.kind in ("fall", "tower")}], aria_hidden="true"
    )[
        view_face(scene.actor),
        scene.is_forced and icon("hearts", "paid"),
        h.span(class_=["means", {"aimed": goal is not None}])[card, gear],
        goal,
        stamp and h.b(".stamp")[stamp],
    ]


def _stamp(scene: _Scene) -> str | None:
    if scene.kind in ("hit", "recoil"):
        return f"−{scene.number}"
    return _(_STAMPS[scene.kind]) if scene.kind in _STAMPS else None


def _view_goal(scene: _Scene) -> Node:
    if scene.role:
        return view_portrait(scene.target or scene.actor, scene.role)
    if scene.kind == "tower":
        return drawing(f"ruin-{scene.number}", "keep")
    if scene.kind in ("siege", "resist", "cancel"):
        return drawing(f"tower-{scene.number}", "keep")
    return scene.target and view_face(scene.target)
