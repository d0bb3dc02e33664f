"""Keeps a second tap from pressing whatever has just appeared under the finger."""

from time import monotonic
from typing import Any, NamedTuple

from pyscript import document

from ui.kit.ports import Clock
from ui.kit.timer import Timer

Element = Any  # a DOM element or event

_GUARD_MILLISECONDS = 500  # longer than a double tap
_HOVER_SECONDS = 2  # a finger that has tapped may be over the same spot for this long
_DRIFT = 28  # pixels between the two halves of a double tap
_CONTROLS = "[data-msg], [data-retry], a[href], input, textarea"


class _Tap(NamedTuple):
    x: float
    y: float
    box: tuple[float, float, float, float]  # left, top, right, bottom
    meaning: object
    time: float


class TapGuard:
    """After each frame it looks at the spot that was last tapped, and shields it if its meaning has changed.

    So no screen has to foresee what its buttons uncover, and a button that stays can be tapped at any speed.
    """

    def __init__(self, clock: Clock) -> None:
        self._lowering = Timer(clock)
        self._tap: _Tap | None = None
        self._scene: object = None
        self._shield = document.createElement("div")
        self._shield.id = "tap-guard"

    def on_click(self, event: Element) -> None:
        if event.target == self._shield:
            return
        if not event.detail:  # it came from a key
            self._tap = None
            return
        x, y, control = event.clientX, event.clientY, event.target.closest(_CONTROLS)
        box = x - _DRIFT, y - _DRIFT, x + _DRIFT, y + _DRIFT
        if control:
            edge = control.getBoundingClientRect()
            box = (
                min(box[0], edge.left),
                min(box[1], edge.top),
                max(box[2], edge.right),
                max(box[3], edge.bottom),
            )
        self._tap = _Tap(x, y, box, self._meaning_of(event.target), monotonic())

    def after_paint(self, scene: object) -> None:
        """Look under the finger. `scene` differs whenever the page or its sheet is another."""
        self._scene, tap = scene, self._tap
        if tap and monotonic() - tap.time < _HOVER_SECONDS:
            self._shield.remove()
            meaning = self._meaning_of(document.elementFromPoint(tap.x, tap.y))
            if meaning != tap.meaning:
                self._tap = tap._replace(meaning=meaning)
                self._raise(tap.box)
        if self._lowering.is_running:  # outside an open dialog it would be inert
            (document.querySelector("#sheet[open]") or document.body).append(self._shield)

    def _meaning_of(self, element: Element) -> object:
        control = element and element.closest(_CONTROLS)
        names = ("data-msg", "data-arg", "href", "id")
        return self._scene, [control.getAttribute(name) or "" for name in names] if control else None

    def _raise(self, box: tuple[float, float, float, float]) -> None:
        left, top, right, bottom = box
        self._shield.style.cssText = (
            f"left:{left}px;top:{top}px;width:{right - left}px;height:{bottom - top}px"
        )
        self._lowering.start(_GUARD_MILLISECONDS, self._shield.remove)
