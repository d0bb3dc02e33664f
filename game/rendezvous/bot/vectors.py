"""Cosines without numpy."""

import sys
from array import array
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from math import hypot
from operator import mul

from game.rendezvous.bot.pack import ZERO, Pack

_BLEND_SCALE = 60
_LANE_ZERO = 1 << 15  # no product of two scales comes near it
_COLUMNS_PER_STEP = 8


@dataclass(frozen=True)
class Vector:
    values: Sequence[int]
    scale: int

    def cosine(self, other: "Vector") -> float:
        return sum(map(mul, self.values, other.values)) / (self.scale * other.scale)


def vector_at(pack: Pack, row: int) -> Vector:
    return Vector([column[row] - ZERO for column in pack.columns], pack.scales[row])


def blend(vectors: Sequence[Vector]) -> Vector:
    scaled = ([value / vector.scale for value in vector.values] for vector in vectors)
    total = [sum(values) for values in zip(*scaled, strict=True)]
    stretch = _BLEND_SCALE / (hypot(*total) or 1)
    return Vector([round(value * stretch) for value in total], _BLEND_SCALE)


@dataclass(frozen=True)
class Lanes:
    """Many vectors, with each dimension as one big integer of 16-bit lanes.

    Adding two such integers adds thousands of coordinates at once, some fifteen times faster than a loop.
    """

    columns: list[int]
    scales: bytes
    zeros: int

    def cosines(self, vector: Vector, times: float = 1.0) -> list[float]:
        sums: dict[int, int] = {}  # few values occur, so this saves nearly all the multiplying
        for value, column in zip(vector.values, self.columns, strict=True):
            if value:
                sums[value] = sums.get(value, 0) + column
        total = self.zeros + sum(value * column for value, column in sums.items())
        dots = array("H", total.to_bytes(2 * len(self.scales), "little"))
        if sys.byteorder == "big":
            dots.byteswap()
        own = vector.scale / times
        return [(dot - _LANE_ZERO) / (scale * own) for dot, scale in zip(dots, self.scales, strict=True)]


def lay_lanes(pack: Pack, rows: Sequence[int], more: Sequence[Vector]) -> Generator[float, None, Lanes]:
    """Lay out these rows of the pack, and then `more`. Yields the share that is done."""
    ones = int.from_bytes(b"\1\0" * (len(rows) + len(more)), "little")
    wide, offset, columns = bytearray(2 * (len(rows) + len(more))), ZERO * ones, []
    for dimension, column in enumerate(pack.columns):
        wide[::2] = [column[row] for row in rows] + [vector.values[dimension] + ZERO for vector in more]
        columns.append(int.from_bytes(wide, "little") - offset)
        if dimension % _COLUMNS_PER_STEP == 0:
            yield dimension / len(pack.columns)
    scales = bytes([pack.scales[row] for row in rows] + [vector.scale for vector in more])
    return Lanes(columns, scales, _LANE_ZERO * ones)
