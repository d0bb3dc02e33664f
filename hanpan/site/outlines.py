"""Turns SVG paths into the filled outlines that a font needs.

Skia does the geometry. Its WebAssembly build runs under Node on any machine; its Python wheels do not.
"""

import json
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypedDict

from fontTools.pens.areaPen import AreaPen
from fontTools.pens.pointInsidePen import PointInsidePen
from fontTools.pens.recordingPen import RecordingPen
from fontTools.pens.reverseContourPen import ReverseContourPen

from hanpan.site.commands import output_of
from hanpan.site.downloads import node, npm_packages

SCRIPT = Path(__file__).with_suffix(".mjs")

Pen = Any  # fontTools has no types
Point = tuple[float, float]
Segment = tuple[str, list[float]]


class Shape(TypedDict):
    path: str
    stroke: float  # the line's width, or 0 for a filled shape


def outlines(shapes: Sequence[Shape]) -> list[Pen]:
    """Give a recording of each shape's outline, clockwise round the ink and anticlockwise round a hole."""
    with tempfile.TemporaryDirectory() as scratch:
        listed = Path(scratch, "shapes.json")
        listed.write_text(json.dumps(shapes), encoding="utf-8")
        command = [node(), SCRIPT, npm_packages() / "pathkit-wasm", listed]
        printed = output_of(command, failure="The icons could not be outlined.")
    return [_directed([_contour(segments) for segments in outline]) for outline in json.loads(printed)]


def _contour(segments: Sequence[Segment]) -> Pen:
    pen = RecordingPen()
    for verb, numbers in segments:
        points = list(zip(numbers[::2], numbers[1::2], strict=False))
        match verb:
            case "MOVE":
                pen.moveTo(*points)
            case "LINE":
                pen.lineTo(*points)
            case "QUAD":
                pen.qCurveTo(*points)
            case "CUBIC":
                pen.curveTo(*points)
            case "CONIC":  # an arc of a quarter turn at most, which one cubic fits
                start, (control, end), weight = pen.value[-1][1][-1], points, numbers[-1]
                share = 4 * weight / (3 * (1 + weight))
                pen.curveTo(_towards(start, control, share), _towards(end, control, share), end)
    pen.closePath()
    return pen


def _towards(start: Point, end: Point, share: float) -> Point:
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def _directed(contours: Sequence[Pen]) -> Pen:
    """Join the contours, reversing each whose direction does not say whether it is a hole."""
    joined = RecordingPen()
    for contour in contours:
        is_hole = sum(_encloses(other, contour) for other in contours if other is not contour) % 2 == 1
        area = AreaPen()
        contour.replay(area)
        is_anticlockwise = area.value > 0
        contour.replay(joined if is_anticlockwise == is_hole else ReverseContourPen(joined))
    return joined


def _encloses(outer: Pen, inner: Pen) -> bool:
    """Whether `inner` lies within `outer`. They never cross but may touch, so three corners vote."""
    corners = [points[-1] for _, points in inner.value[1:4] if points]
    # A ray that is exactly level with the end of a curve can be miscounted.
    tests = [PointInsidePen(None, (x, y + 0.0123)) for x, y in corners]
    for test in tests:
        outer.replay(test)
    return sum(test.getResult() for test in tests) > len(tests) / 2
