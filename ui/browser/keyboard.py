"""Play by keyboard: arrows within a group, Tab on to a move's next step, and a focus that follows play."""

from typing import Any

from pyscript import document

from ui.kit.page import CONFIRM, ENABLED, Keys

Event = Any  # a DOM event
Element = Any

_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
_CELL = "[data-columns] > *"
_CHOICE = ".choices:not(.listed) > *"
_SCROLLING_KEYS = ("ArrowUp", "ArrowDown", "PageUp", "PageDown", "Home", "End")
_TOP = "#bar :is(a, button)"


class Keyboard:
    def __init__(self) -> None:
        self._is_in_use = False
        self._keys = Keys()
        self._page = self._left_cell = ""
        self._left_group: Element = None
        self._focused: tuple[Element, str, bool] | None = None

    def on_pointer(self) -> None:
        self._is_in_use = False

    def on_key(self, event: Event) -> None:
        control = event.target
        # A tablet's own keyboard sends keys too, but only to a field.
        self._is_in_use |= not control.matches("input, textarea")
        if event.key in ("Tab", "Escape") and control.matches("[data-hold][aria-pressed=true]"):
            control.click()  # what a finger would hold open must not stay over the next stop
        if event.key in _SCROLLING_KEYS and control.matches("#sheet header *"):
            _first(".sheet-body").focus()
        elif event.key in _ARROWS and (group := self._group_of(control)):
            event.preventDefault()
            right, down = _ARROWS[event.key]
            columns = int(control.parentElement.getAttribute("data-columns") or 1)
            if 0 <= (index := group.index(control) + right + down * columns) < len(group):
                group[index].focus()
        elif (
            (target := self._keys.shortcuts.get(event.key)) and _is_free(event) and (button := _first(target))
        ):
            event.preventDefault()
            button.click()
        elif event.key == "Tab":
            self._on_tab(event, control)

    def _on_tab(self, event: Event, control: Element) -> None:
        _skip_what_does_not_scroll()
        self._left_group = control.parentElement
        if control.matches(_CELL):
            self._left_cell = control.id
        if not event.shiftKey and (onward := self._onward_from(control)):
            event.preventDefault()
            onward.focus()
        elif control.matches(f"{_CELL}, {_CHOICE}"):  # it is one stop: the browser goes on from its edge
            self._group_of(control)[0 if event.shiftKey else -1].focus()
        elif self._keys.is_closed and control.closest("main"):
            ends = [_first(_TOP), _first(CONFIRM)]
            start, end = reversed(ends) if event.shiftKey else ends
            if control == end and start:
                event.preventDefault()  # leaving the page would bring the cover back
                start.focus()

    def _onward_from(self, control: Element) -> Element:
        """Find a move's next step, where other controls lie between."""
        routes = (targets for start, targets in self._keys.tab_from.items() if control.matches(start))
        return _first(*next(routes, ()))

    def _group_of(self, control: Element) -> list[Element]:
        for group in self._keys.groups:
            if control.matches(group):
                return list(document.querySelectorAll(group))
        is_grouped = control.matches(":is([data-columns], .choices) > button")
        return list(control.parentElement.children) if is_grouped else []

    def on_key_up(self, event: Event) -> None:
        """Tab enters a grid at the cell that it left, and a row of choices at the chosen one."""
        control = event.target
        if getattr(event, "key", "") != "Tab" or control.parentElement == self._left_group:
            return
        if control.matches(_CHOICE):
            (control.parentElement.querySelector("[aria-pressed=true]") or control).focus()
        elif control.matches(_CELL):
            left = [f"button#{self._left_cell}"] if self._left_cell else []
            (_first(*left, f"[data-columns] > button{ENABLED}") or control).focus()

    def before_paint(self, page: str, keys: Keys) -> None:
        self._keys = keys
        if page != self._page:  # the cell last left on a private screen could give its secret away
            self._page, self._left_cell = page, ""
        active = document.activeElement if self._is_in_use else None
        has_left_the_page = not active or active.matches("body")
        self._focused = None if has_left_the_page else (active, *_state_of(active))

    def after_paint(self) -> str:
        """Move a focus whose control has gone, or become another. Returns what to say of its new place."""
        if not self._focused or _first("#sheet[open]"):
            return ""
        control, *state = self._focused
        is_resting = document.activeElement.matches("body, [tabindex='-1']")
        if not is_resting and control.isConnected and [*_state_of(control)] in (state, [state[0], False]):
            return ""
        if not is_resting and self._keys.is_steady:
            return ""
        cell = f"button#{self._left_cell}"
        left = [f"{cell}{ENABLED}", f"{cell} ~ {ENABLED}"] if self._left_cell else []
        action = _first(*self._keys.urgent, *left, *self._keys.usual)
        if not action or action == document.activeElement:
            return ""
        action.focus()
        prompts = document.querySelectorAll(", ".join(self._keys.prompts)) if self._keys.prompts else ()
        return " ".join(part.innerText for part in prompts)


def _state_of(control: Element) -> tuple[str, bool]:
    """What it does and what a lesson asks for, and whether it is off."""
    is_lit, has_light = control.hasAttribute("data-lit"), bool(_first("button[data-lit]"))
    does = f"{control.getAttribute('data-msg')} {is_lit} {has_light}"
    return does, control.hasAttribute("aria-disabled")


def _skip_what_does_not_scroll() -> None:
    """Make a panel a stop for the keyboard only while there is something to scroll."""
    for panel in document.querySelectorAll("[tabindex='0'], [data-skipped]"):
        is_whole = panel.scrollHeight <= panel.clientHeight and panel.scrollWidth <= panel.clientWidth
        panel.toggleAttribute("data-skipped", is_whole)
        panel.tabIndex = -1 if is_whole else 0


def _is_free(event: Event) -> bool:
    """Whether neither the browser, a dialog nor a slider has a use for this key."""
    is_taken = event.key in _ARROWS and event.target.matches("input")
    return not (is_taken or event.altKey or event.metaKey or event.ctrlKey or _first("#sheet[open]"))


def _first(*selectors: str) -> Element:
    return next(filter(None, map(document.querySelector, selectors)), None)
