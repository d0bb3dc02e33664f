"""Joins the app to the page: one long-lived listener for each type of event, and a frame after each."""

import gc
import traceback
from collections.abc import Callable
from functools import partial
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy

from ui.app import App
from ui.browser.keyboard import Keyboard
from ui.browser.painter import Painter
from ui.browser.ports import BrowserAddress, browser_ports
from ui.browser.presses import Presses
from ui.browser.scrolling import watch_the_end
from ui.browser.speaker import Speaker
from ui.browser.tap_guard import TapGuard
from ui.browser.wake_lock import WakeLock
from ui.kit.messages import AppTap, UnknownMessageError

Event = Any  # a DOM event

_AFTER_THE_PAINT_MILLISECONDS = 200
_COMPOSING_KEY_CODE = 229  # Safari's only sign that Enter merely ends a Hangul syllable


class Shell:
    def __init__(self) -> None:
        self._has_crashed = False
        self._painter = Painter()
        self._address = BrowserAddress()
        self._ports = browser_ports(self._run, self._address)
        self._app = App(self._ports)
        self._keyboard = Keyboard()
        self._wake_lock = WakeLock()
        self._speaker = Speaker()
        self._has_sound = self._is_connected = False
        self._paint_soon = create_proxy(lambda: self._guard(self._paint))
        self._presses = Presses(self._ports.clock, self._send, lambda: self._run(self._app.on_release))
        self._tap_guard = TapGuard(self._ports.clock)

    def start(self) -> None:
        self._listen(document, "click", self._on_click)
        self._listen(document, "input", self._on_input)
        self._listen(document, "keydown", self._on_key)
        self._listen(document, "keyup", self._keyboard.on_key_up)
        self._listen(document, "pointerdown", self._on_press)
        self._listen(document, "contextmenu", _on_context_menu)
        self._listen(document, "animationend", self._painter.on_animation_end)
        self._listen(document, "visibilitychange", self._on_visibility)
        self._listen(window, "blur", lambda _event: self._run(self._app.on_away))
        self._listen(window, "pagehide", lambda _event: self._run(self._app.on_away))
        # Unlike hashchange, this also comes between two entries with the same address.
        self._listen(window, "popstate", self._on_address)
        self._listen(window, "storage", self._on_storage)
        self._listen(self._painter.sheet, "close", self._on_sheet_closed)
        typing_in = document.activeElement.id if document.activeElement.matches("input") else ""
        for early in window.hanpan.pending():
            self._app.run(partial(self._deliver, early.name, early.arg, early.text))
        self._paint()
        if field := typing_in and document.getElementById(typing_in):
            field.focus()
            field.setSelectionRange(-1, -1)  # the end
        window.hanpan.ready()
        watch_the_end()
        self._app.warm_up(then=_start_collecting)

    def _listen(self, target: Event, kind: str, handler: Callable[[Event], None]) -> None:
        target.addEventListener(kind, create_proxy(lambda event: self._guard(lambda: handler(event))))

    def _guard(self, work: Callable[[], None]) -> None:
        """Run work unless the app has crashed, so that a half-changed app can never be saved."""
        if self._has_crashed:
            return
        try:
            work()
        except Exception:  # noqa: BLE001
            self._has_crashed = True
            window.console.error(traceback.format_exc())
            window.hanpan.crash()

    def _run(self, work: Callable[[], None]) -> None:
        """Do something that may change the app, and show it."""

        def work_and_paint() -> None:
            self._app.run(work)
            if self._is_connected:
                # A message to a relay leaves in a microtask, and the others should not wait for our paint.
                window.queueMicrotask(self._paint_soon)
            else:
                self._paint()

        self._guard(work_and_paint)

    def _paint(self) -> None:
        frame = self._app.frame()
        self._keyboard.before_paint(frame.classes, frame.page.keys)
        self._painter.paint(frame)
        self._tap_guard.after_paint((frame.identity, frame.sheet_title))
        if asked := self._keyboard.after_paint():
            self._painter.announce(f"{frame.announcement} {asked}")
        if self._has_sound and not frame.page.has_sound:
            self._speaker.rest()
        elif frame.page.has_sound and not self._has_sound and self._app.is_sound_on:
            self._ports.clock.after(_AFTER_THE_PAINT_MILLISECONDS, self._speaker.prepare)
        self._has_sound, self._is_connected = frame.page.has_sound, frame.is_connected
        if frame.sheet or (frame.is_connected and frame.page.keeps_awake):
            self._address.catch_back()
        self._wake_lock.keep(wanted=frame.page.keeps_awake or frame.is_connected)
        if frame.cues:
            self._speaker.play(frame.cues)

    def _on_address(self, _event: Event) -> None:
        if change := self._address.arrive():
            self._run(self._app.on_back if change == "back" else self._app.on_address)

    def _on_storage(self, event: Event) -> None:
        self._run(lambda: self._app.on_storage(event.key or ""))

    def _on_visibility(self, _event: Event) -> None:
        self._wake_lock.keep(wanted=False)  # the browser has dropped it; the next frame asks again
        self._run(self._app.on_away)

    def _send(self, name: str, arg: str = "", text: str = "") -> None:
        self._run(lambda: self._deliver(name, arg, text))

    def _deliver(self, name: str, arg: str = "", text: str = "") -> None:
        try:
            self._app.send(name, arg, text)
        except UnknownMessageError:  # it changed nothing, so play can go on
            window.console.error(traceback.format_exc())

    def _on_click(self, event: Event) -> None:
        was_held, self._presses.was_held = self._presses.was_held, False
        self._tap_guard.on_click(event)
        self._wake_lock.renew()
        if event.target.id == "sheet":  # the backdrop
            self._send(AppTap.CLOSE)
        control = event.target.closest("[data-msg]")
        self._painter.skip()
        if not control or (was_held and event.detail):
            return
        if self._has_sound and self._speaker.is_asleep and self._app.is_sound_on:
            self._speaker.wake()
        if not control.hasAttribute("aria-disabled"):
            self._send(control.getAttribute("data-msg"), control.getAttribute("data-arg") or "")
        elif why := control.getAttribute("data-why"):
            self._send(AppTap.WHY, why)

    def _on_input(self, event: Event) -> None:
        self._send_text(event.target, "data-input")

    def _send_text(self, field: Event, attribute: str) -> None:
        if name := field.getAttribute(attribute):
            self._send(name, field.getAttribute("data-arg") or "", field.value)

    def _on_key(self, event: Event) -> None:
        key = getattr(event, "key", None)  # autofill sends a keydown with no key
        if key:
            self._keyboard.on_key(event)
        if key == "Enter" and event.repeat:
            event.preventDefault()  # a key held down must not go on to press the next screen's button
        elif key == "Enter" and not event.isComposing and event.keyCode != _COMPOSING_KEY_CODE:
            if event.target.matches("input"):
                event.preventDefault()  # or it would also press the button that gets the focus next
            self._send_text(event.target, "data-enter")
            _go_to_next_field(event.target)

    def _on_press(self, event: Event) -> None:
        self._keyboard.on_pointer()
        self._presses.on_press(event)

    def _on_sheet_closed(self, _event: Event) -> None:
        # This event comes late, and by then another sheet may be open.
        if not self._painter.sheet.open:
            self._send(AppTap.CLOSE)


def _start_collecting() -> None:
    """Switch the garbage collector on. It skips what has been imported, so that no tap waits long for it."""
    gc.freeze()
    gc.enable()


def _on_context_menu(event: Event) -> None:
    if event.target.closest("[data-hold]"):
        event.preventDefault()


def _go_to_next_field(field: Event) -> None:
    if field.matches("input:not([data-enter])"):
        fields = list(document.querySelectorAll("#app input"))
        following = fields[fields.index(field) + 1 :] if field in fields else []
        if following:
            following[0].focus()


def start() -> None:
    Shell().start()
