"""The masks that players wear in every game, and the picker for choosing one."""

from collections.abc import Callable, Mapping
from enum import StrEnum, auto

import htpy as h
from htpy import Node

from game.faces import FACES, faces_of
from game.protocol import AnyView, Face
from ui.kit.i18n import N_, _
from ui.kit.messages import Msg, on
from ui.kit.overlay import Overlay
from ui.kit.page import Sheet, lazy
from ui.kit.widgets import choices, sends

_TITLES: Mapping[Face, str] = {
    "noble": N_("Noble"),
    "bride": N_("Bride"),
    "goblin": N_("Goblin"),
    "granny": N_("Granny"),
    "tiger": N_("Tiger"),
    "jester": N_("Jester"),
    "monk": N_("Monk"),
    "rabbit": N_("Rabbit"),
}


class Tap(StrEnum):
    WEAR = auto()


@lazy
def drawing(name: str, classes: str = "") -> Node:
    """Show a file of assets/art. It is never the only sign, so screen readers pass over it."""
    return h.i(class_=["drawing", f"art-{name}", classes], aria_hidden="true")


@lazy
def view_face(face: Face) -> Node:
    """Draw a mask on its colour. It is 2.5 em wide."""
    return h.span(class_=["face", face], aria_hidden="true")[drawing(f"mask-{face}")]


def face_of(view: AnyView, seat: int) -> Face:
    return faces_of(view.players)[seat]


def face_title(face: Face) -> str:
    return _(_TITLES[face])


def face_button(face: Face, name: str, msg: Msg[StrEnum]) -> Node:
    """Draw a player's face as the button that opens the picker."""
    label = _("Mask for {name}: {mask}", name=name, mask=_(_TITLES[face]))
    return h.button(".face-button", sends(msg), aria_label=label, title=label)[view_face(face)]


def pick_face(overlay: Overlay, worn: Face, then: Callable[[Face], None]) -> None:
    """Open the picker. It closes on a choice, and passes it on."""

    def view() -> Sheet:
        options: dict[str, Node] = {face: [view_face(face), _(_TITLES[face])] for face in FACES}
        return Sheet(_("Choose a mask"), choices(_("Choose a mask"), Tap.WEAR, options, worn, "faces"))

    def wear(msg: Msg[Tap]) -> None:
        overlay.close()
        then(next(face for face in FACES if face == msg.arg))

    overlay.show(view, on(Tap, wear))
