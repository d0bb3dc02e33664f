"""Presses that last: holding a control, and holding and then sliding it."""

from collections.abc import Callable
from math import hypot
from typing import Any, NamedTuple

from pyscript import document, window
from pyscript.ffi import create_proxy

from ui.kit.ports import Clock
from ui.kit.timer import Timer

Event = Any  # a DOM event or element

_HOLD_MILLISECONDS = 280
_ARMED_MILLISECONDS = 2500  # a press that outlasts this is a grip
_SLIDE = 44  # pixels
_LIFTS = ("pointerup", "pointercancel")


class _Press(NamedTuple):
    control: Event
    message: tuple[str, str]  # what the control meant when the finger came down
    pointer: int
    x: float
    y: float


class Presses:
    """A `data-hold` sends its message once it is held. With `data-slide` it must then be slid inwards.

    A thumb that grips the tablet holds too, but it stays put or slips off the edge.
    """

    def __init__(self, clock: Clock, send: Callable[[str, str], None], release: Callable[[], None]) -> None:
        self._timer, self._send, self._release = Timer(clock), send, release
        self._on_move, self._on_lift = create_proxy(self._follow), create_proxy(self._lift)
        self._armed: _Press | None = None
        self._is_holding = self.was_held = False

    def on_press(self, event: Event) -> None:
        self.was_held = False
        if not (control := event.target.closest("[data-hold]")):
            return
        self._disarm()
        press = _Press(control, _message_of(control), event.pointerId, event.clientX, event.clientY)
        for kind in _LIFTS:  # only now, so that no other tap's click waits for Python
            document.addEventListener(kind, self._on_lift)

        def hold() -> None:
            self.was_held = True
            if control.hasAttribute("data-slide"):
                self._armed = press
                control.setAttribute("data-armed", "")
                document.addEventListener("pointermove", self._on_move)
                self._timer.start(_ARMED_MILLISECONDS, self._disarm)
            else:
                self._fire(press)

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
        if not (press := self._armed) or event.pointerId != press.pointer:
            return
        inward_x, inward_y = window.innerWidth / 2 - press.x, window.innerHeight / 2 - press.y
        progress = (event.clientX - press.x) * inward_x + (event.clientY - press.y) * inward_y
        if progress >= _SLIDE * hypot(inward_x, inward_y):
            self._disarm()
            self._fire(press)

    def _fire(self, press: _Press) -> None:
        """Send the message, unless the page has changed under the finger."""
        if press.control.isConnected and _message_of(press.control) == press.message:
            self._is_holding = True
            self._send(*press.message)

    def _disarm(self) -> None:
        if self._armed:
            self._armed.control.removeAttribute("data-armed")
            document.removeEventListener("pointermove", self._on_move)
            self._armed = None


def _message_of(control: Event) -> tuple[str, str]:
    return control.getAttribute("data-hold") or "", control.getAttribute("data-arg") or ""
