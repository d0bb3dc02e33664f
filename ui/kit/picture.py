"""A picture for sharing, as a list of shapes. Lengths are in pixels, and colours are names in tokens.css."""

from typing import Literal, NamedTuple

from game.protocol import Face


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float
    colour: str
    radius: float = 0


class Text(NamedTuple):
    text: str
    x: float
    middle: float
    size: int
    room: float  # the text shrinks to fit this width
    colour: str = "paper"
    font: Literal["plain", "bold", "display"] = "plain"
    align: Literal["left", "center", "right"] = "left"


class Icon(NamedTuple):
    name: str
    centre: float
    middle: float
    size: int
    colour: str


class Mask(NamedTuple):
    face: Face
    centre: float
    middle: float
    size: int


Shape = Box | Text | Icon | Mask


class Picture(NamedTuple):
    width: int
    height: int
    shapes: tuple[Shape, ...]  # from the back to the front
