"""Presses that last: holding a control, and holding and then sliding it."""

from collections.abc import Callable
from math import hypot
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy

from ui.kit.ports import Clock
from ui.kit.timer import Timer

Event = Any  # a DOM event or element

_HOLD_MILLISECONDS = 280
_ARMED_MILLISECONDS = 2500  # a press that outlasts this is a grip
_SLIDE = 44  # pixels
_LIFTS = ("pointerup", "pointercancel")


class Presses:
    """A `data-hold` sends its message once it is held. With `data-slide` it must then be slid inwards.

    A thumb that grips the tablet holds too, but it stays put or slips off the edge.
    """

    def __init__(self, clock: Clock, send: Callable[[str, str], None], release: Callable[[], None]) -> None:
        self._timer, self._send, self._release = Timer(clock), send, release
        self._on_move, self._on_lift = create_proxy(self._follow), create_proxy(self._lift)
        self._armed: tuple[Event, int, float, float] | None = None
        self._is_holding = self.was_held = False

    def on_press(self, event: Event) -> None:
        self.was_held = False
        if not (control := event.target.closest("[data-hold]")):
            return
        self._disarm()
        start = event.pointerId, event.clientX, event.clientY
        for kind in _LIFTS:  # only now, so that no other tap's click waits for Python
            document.addEventListener(kind, self._on_lift)

        def hold() -> None:
            self.was_held = True
            if control.hasAttribute("data-slide"):
                self._armed = control, *start
                control.classList.add("armed")
                document.addEventListener("pointermove", self._on_move)
                self._timer.start(_ARMED_MILLISECONDS, self._disarm)
            else:
                self._fire(control)

        self._timer.start(_HOLD_MILLISECONDS, hold)

    def _lift(self, _event: Event) -> None:
        for kind in _LIFTS:
            document.removeEventListener(kind, self._on_lift)
        self._timer.cancel()
        self._disarm()
        if self._is_holding:
            self._is_holding = False
            self._release()

    def _follow(self, event: Event) -> None:
        if not self._armed or event.pointerId != self._armed[1]:
            return
        control, _pointer, x, y = self._armed
        inward_x, inward_y = window.innerWidth / 2 - x, window.innerHeight / 2 - y
        progress = (event.clientX - x) * inward_x + (event.clientY - y) * inward_y
        if progress >= _SLIDE * hypot(inward_x, inward_y):
            self._disarm()
            self._fire(control)

    def _fire(self, control: Event) -> None:
        if not control.isConnected:  # the page has changed under the finger
            return
        self._is_holding = True
        self._send(control.getAttribute("data-hold"), control.getAttribute("data-arg") or "")

    def _disarm(self) -> None:
        if self._armed:
            self._armed[0].classList.remove("armed")
            document.removeEventListener("pointermove", self._on_move)
            self._armed = None
