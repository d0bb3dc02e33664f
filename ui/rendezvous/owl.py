"""The partner's face: an owl in a spy's hat. Its colours are in assets/css/partner.css."""

from typing import Literal

import htpy as h
from htpy import Node

from ui.kit.page import lazy

Look = Literal["calm", "thinking", "sly", "happy", "thrilled", "sad"]

_HEAD = "M8 40C8 26 18 20 32 20s24 6 24 20c0 13-10 21-24 21S8 53 8 40Z"
_MASK = "M32 33C27 26 12 28 12 41c0 10 10 14 20 15 10-1 20-5 20-15 0-13-15-15-20-8Z"
_CROWN = "M17 23l3-15q1-4 5-3l7 2 7-2q4-1 5 3l3 15Z"
_BAND = "M18.3 16q13.7 4 27.4 0l1.3 7H17Z"
_BRIM = "M3 24q29-6 58 0-4 6-29 6T3 24Z"
_FEATHER = "M43 20C44 10 50 4 59 2c-1 9-6 16-16 18Z"
_BEAK = "M28.5 45.5q3.5-3 7 0L32 52Z"
_OPEN_BEAK = "M28 45q4-3 8 0l-4 3ZM28.5 49.5l3.5 1 3.5-1L32 55Z"
_STAR = "l1.9 4.6 4.6 1.9-4.6 1.9-1.9 4.6-1.9-4.6-4.6-1.9 4.6-1.9Z"
_DROP = "M54 31q4 6 4 8a4 4 0 0 1-8 0q0-2 4-8Z"


def _shape(part: str, outline: str) -> Node:
    return h.path(class_=part, d=outline)


def _eye(x: float, y: float) -> Node:
    return [
        h.circle(".owl-eye", cx=str(x), cy=str(y), r="4.2"),
        h.circle(".owl-glint", cx=str(x + 1.5), cy=str(y - 1.5), r="1.3"),
    ]


def _open_eyes(right: float, down: float) -> Node:
    return [_eye(22 + right, 40 + down), _eye(42 + right, 40 + down)]


def _features(look: Look) -> Node:
    beak = _shape("owl-beak", _OPEN_BEAK if look in ("happy", "thrilled") else _BEAK)
    match look:
        case "calm":
            return [_open_eyes(0, 0), beak]
        case "thinking":
            return [_open_eyes(2.5, -1.5), _shape("owl-line", "M17 34h10"), beak]
        case "sly":
            return [_eye(22, 40), _shape("owl-line", "M47 37l-9 3.5 9 2.5"), beak]
        case "happy":
            return [_shape("owl-line", "M17 42q5-8 10 0M37 42q5-8 10 0"), beak]
        case "thrilled":
            return [_shape("owl-eye", f"M22 33.5{_STAR}M42 33.5{_STAR}"), beak]
        case "sad":
            return [
                _open_eyes(0, 2.5),
                _shape("owl-line", "M16 38l10-4M48 38l-10-4"),
                beak,
                _shape("owl-drop", _DROP),
            ]


@lazy
def view_owl(look: Look = "calm", *, is_bold: bool = False) -> Node:
    """Draw the face. The bold partner wears a feather."""
    hat = [_shape("owl-hat", _CROWN), is_bold and _shape("owl-feather", _FEATHER), _shape("owl-band", _BAND)]
    return h.svg(".owl", data_look=look, viewBox="0 0 64 64", aria_hidden="true")[
        _shape("owl-head", _HEAD), _shape("owl-mask", _MASK), _features(look), hat, _shape("owl-hat", _BRIM)
    ]
