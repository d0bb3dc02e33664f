"""Which piece goes where, on which side of which sheet of paper."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple, TypeVar

from htpy import Node

T = TypeVar("T")


class Size(NamedTuple):
    """A size of piece, in millimetres. Its grid fits both A4 and Letter, and printing.css repeats it."""

    name: str
    width: int
    height: int
    columns: int
    rows: int


POKER = Size("poker", 63, 88, columns=3, rows=3)
MINI = Size("mini", 63, 41, columns=3, rows=6)
SQUARE = Size("square", 63, 63, columns=3, rows=4)
CHIT = Size("chit", 27, 27, columns=7, rows=9)


class Piece(NamedTuple):
    front: Node
    back: Node
    needs_back: bool = False  # it is played with, so where no backs are printed it becomes a piece of its own


class Part(NamedTuple):
    """One kind of piece in a set, which can be left out."""

    name: str
    title: str
    size: Size
    pieces: Sequence[Piece]


class Side(NamedTuple):
    """One printed side of a sheet. An empty place in a row is None."""

    sheet: int  # counted from 1
    is_back: bool
    size: Size
    rows: Sequence[Sequence[Node]]


def to_cut(part: Part, *, has_backs: bool) -> Sequence[Piece]:
    """Give the pieces that come out of the printer."""
    if has_backs:
        return part.pieces
    return [*part.pieces, *(Piece(piece.back, None) for piece in part.pieces if piece.needs_back)]


def lay_out(parts: Iterable[Part], *, has_backs: bool) -> list[Side]:
    """Fill sheets in order. A back's rows run right to left, for a printer that turns on the long edge."""
    sides = []
    for number, (size, pieces) in enumerate(_sheets(parts, has_backs=has_backs), 1):
        fronts = _rows([piece.front for piece in pieces], size)
        sides.append(Side(number, is_back=False, size=size, rows=fronts))
        if has_backs:
            backs = [row[::-1] for row in _rows([piece.back for piece in pieces], size)]
            sides.append(Side(number, is_back=True, size=size, rows=backs))
    return sides


def _sheets(parts: Iterable[Part], *, has_backs: bool) -> Iterator[tuple[Size, Sequence[Piece]]]:
    for size, alike in groupby(parts, key=lambda part: part.size):
        pieces = [piece for part in alike for piece in to_cut(part, has_backs=has_backs)]
        for on_one_sheet in batches(pieces, size.columns * size.rows):
            yield size, on_one_sheet


def _rows(faces: Sequence[Node], size: Size) -> list[list[Node]]:
    return [[*row, *[None] * (size.columns - len(row))] for row in batches(faces, size.columns)]


def batches(items: Sequence[T], length: int) -> list[Sequence[T]]:
    return [items[start : start + length] for start in range(0, len(items), length)]
