"""Puts frames on the page, touching only what changed."""

from itertools import cycle
from math import atan2, hypot, isfinite
from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js

from ui.app import Frame
from ui.kit.page import Effect, Page, render

Element = Any  # a DOM element

_TEXT_FIELDS = "input:not([type=range]), textarea"
_BLANK = Frame(
    Page("", "", {}), "", "", None, {}, None, None, "", "", (), (), is_connected=False, is_wiped=False
)


class Painter:
    def __init__(self) -> None:
        self._app, self.sheet, self._notices, self._effects, self._announcer = (
            document.getElementById(name) for name in ("app", "sheet", "notices", "effects", "announcer")
        )
        self._calm = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._last = _BLANK
        # A live region stays silent unless its text changes, so the same sentence must differ invisibly.
        self._endings = cycle(("", "\u00a0"))
        self.sheet.setAttribute("aria-labelledby", "sheet-title")

    def paint(self, frame: Frame) -> None:
        last, self._last = self._last, frame
        if (frame.language, frame.page.title) != (last.language, last.page.title):
            document.documentElement.lang, document.title = frame.language, frame.page.title
        if frame.is_wiped:
            self._effects.replaceChildren()
            self._announcer.textContent = ""
        self._paint_sheet(frame.sheet, last.sheet)
        had_focus, is_new = not _is_focus_lost(), frame.identity != last.identity
        if is_new:
            self._replace_page(frame, last)
        else:
            _patch_page(frame, last)
            if frame.classes != last.classes:
                self._app.firstElementChild.className = f"screen {frame.classes}"
        if frame.page.spotlight or last.page.spotlight:
            self._light_up(frame.page.spotlight)
        if frame.notices != last.notices:
            self._notices.innerHTML = frame.notices
        if frame.announcement:
            self.announce(frame.announcement)
        # Focusing lays the page out, so it follows every change that the layout needs.
        if last.classes and (is_new or had_focus) and _is_focus_lost():
            _focus(self._app.querySelector("[data-focus]") or self._app.querySelector("h1"))
        if frame.effects and not self._calm.matches:
            self._act_out(frame.effects)

    def announce(self, text: str) -> None:
        self._announcer.textContent = text + next(self._endings)

    def _replace_page(self, frame: Frame, last: Frame) -> None:
        """Build the page from nothing, so that no secret of the last one can linger in it."""
        if last.classes:
            window.scrollTo(0, 0)  # first, while it needs no layout
        self._app.innerHTML = f'<main class="screen {frame.classes}">{"".join(frame.regions.values())}</main>'
        document.body.dataset.screen = frame.classes  # for what lies outside the page

    def _light_up(self, selector: str) -> None:
        for element in self._app.querySelectorAll(", ".join(filter(None, ["[data-lit]", selector]))):
            element.toggleAttribute("data-lit", bool(selector and element.matches(selector)))

    def _paint_sheet(self, html: str | None, last: str | None) -> None:
        if html == last:
            return
        if html is None:
            self.sheet.close()
            self.sheet.replaceChildren()
        elif last is None:
            self.sheet.innerHTML = html
            self.sheet.showModal()
        else:
            _morph(self.sheet.firstElementChild, html)
            if _is_focus_lost():
                _focus(self.sheet.querySelector("button"))

    def _act_out(self, effects: tuple[Effect, ...]) -> None:
        """Lay all the effects over the page at once, each with its delay. Each goes when it ends."""
        # All is measured first: a measure taken after a change would lay the page out again.
        boxes = {name: _box_of(name) for effect in effects for name in (effect.at, effect.to) if name}
        delay = 0
        for effect in effects:
            if not (box := boxes[effect.at]):
                continue
            goal = boxes[effect.to or effect.at] or box
            actor = document.createElement("div")
            actor.className = f"effect effect-{effect.kind}"
            actor.innerHTML = str(render(effect.content))
            dx = goal.x + goal.width / 2 - box.x - box.width / 2
            dy = goal.y + goal.height / 2 - box.y - box.height / 2
            actor.style.cssText = (
                f"left:{box.x}px;top:{box.y}px;width:{box.width}px;height:{box.height}px;--delay:{delay}ms;"
                f"--dx:{dx}px;--dy:{dy}px;--length:{hypot(dx, dy)}px;--angle:{atan2(dy, dx)}rad"
            )
            self._effects.append(actor)
            if effect.stir:
                stir = f"{effect.stir} var(--beat) {delay}ms backwards"
                document.getElementById(effect.at).style.animation = stir
            delay += effect.milliseconds

    def skip(self) -> None:
        """Bring to its end whatever is being acted out."""
        if self._effects.firstChild or self._app.querySelector("[data-staged]"):
            self._effects.replaceChildren()
            for animation in document.getAnimations():
                if isfinite(animation.effect.getComputedTiming().endTime):
                    animation.finish()

    def on_animation_end(self, event: Element) -> None:
        if event.target.classList.contains("effect"):
            event.target.remove()
        elif event.target.style.animation:
            event.target.removeAttribute("style")


def _patch_page(frame: Frame, last: Frame) -> None:
    for name, html in frame.regions.items():
        if html != last.regions[name]:
            _morph(document.getElementById(name), html)


def _box_of(dom_id: str) -> Element:
    element = document.getElementById(dom_id)
    return element and element.getBoundingClientRect()


def _morph(element: Element, html: str) -> None:
    # Idiomorph must spare a field that is being typed in, but a spared button would keep its secret.
    active = document.activeElement
    window.hanpan.morph(element, str(html), bool(active and active.matches(_TEXT_FIELDS)))


def _is_focus_lost() -> bool:
    active = document.activeElement
    return not active or active.tagName == "BODY"


def _focus(element: Element) -> None:
    if element:
        element.focus(to_js({"preventScroll": True}))
