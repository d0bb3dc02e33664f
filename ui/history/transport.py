"""The buttons and the slider that move a replay."""

from collections.abc import Sequence
from enum import StrEnum, auto
from itertools import accumulate

import htpy as h
from htpy import Node

from ui.kit.i18n import _
from ui.kit.messages import Msg
from ui.kit.page import lazy
from ui.kit.widgets import button, icon, tool

Landmarks = tuple[tuple[int, str], ...]  # steps and their icons

_MARK_WIDTH = 0.07  # of the shortest slider


class Tap(StrEnum):
    TO_START = auto()
    STEP_BACK = auto()
    AUTO_PLAY = auto()
    STEP_ON = auto()
    TO_END = auto()
    SEEK = auto()


@lazy
def view_buttons(*, is_playing: bool, at_start: bool, at_end: bool) -> Node:
    label, symbol = (_("Pause"), "pause") if is_playing else (_("Auto-play"), "play")
    return [
        tool(_("To the start"), "skip-back", Msg(Tap.TO_START), bare=True, enabled=not at_start),
        tool(_("Step back"), "chevron-left", Msg(Tap.STEP_BACK), bare=True, enabled=not at_start),
        button(label, Msg(Tap.AUTO_PLAY), kind="main", symbol=symbol, enabled=not (at_start and at_end)),
        tool(_("Step forward"), "chevron-right", Msg(Tap.STEP_ON), bare=True, enabled=not at_end),
        tool(_("To the end"), "skip-forward", Msg(Tap.TO_END), bare=True, enabled=not at_end),
    ]


def view_slider(step: int, last: int, chapter: str, landmarks: Landmarks) -> Node:
    slider = h.input(
        id="field-seek",
        type="range",
        min=0,
        max=last,
        value=str(step),
        data_input=Tap.SEEK,
        aria_label=_("Place in the game"),
        aria_valuetext=_("{chapter}, step {step} of {last}", chapter=chapter, step=step, last=last),
    )
    track = h.svg(aria_hidden="true")[
        h.line(".track", x2="100%"), h.line(".track.done", x2=_share(step, last))
    ]
    return [
        h.div(".slider")[track, _view_marks(landmarks, last), slider],
        h.span(".counter", aria_hidden="true")[h.b[step], f" / {last}"],
    ]


@lazy
def _view_marks(landmarks: Landmarks, last: int) -> Node:
    """Draw the landmarks in SVG, which places things by attribute: the policy forbids `style`."""
    places = spread([step / max(last, 1) for step, _symbol in landmarks])
    return h.svg(".landmarks", aria_hidden="true")[
        (
            h.foreignobject(x=f"{place:.1%}", width="1em", height="1em")[icon(symbol)]
            for place, (_step, symbol) in zip(places, landmarks, strict=True)
        )
    ]


def spread(places: Sequence[float]) -> list[float]:
    """Nudge rising places from 0 to 1 apart, so that no mark lies on another."""
    gap = min(_MARK_WIDTH, 1 / max(len(places), 1))
    pushed = accumulate(places, lambda before, place: max(place, before + gap))
    return [min(place, 1 - gap * (len(places) - number)) for number, place in enumerate(pushed, 1)]


def _share(step: int, last: int) -> str:
    return f"{step / max(last, 1):.1%}"
