"""Play by keyboard: arrows within a group, Tab on to a move's next step, and a focus that follows play."""

from typing import Any

from js import document

Event = Any  # a DOM event
Element = Any

_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
_SHORTCUTS = {
    "ArrowLeft": ".replay [data-msg=step_back]",
    "ArrowRight": ".replay [data-msg=step_on]",
    "Escape": ".replay #bar .tools > a",
}
_ON = ":not([aria-disabled])"
_TARGETS = f"[data-msg=target]{_ON}"
_CARD = "[data-columns] > *"
_CHOICE = ".choices:not(.listed) > *"
_SCROLLING_KEYS = ("ArrowUp", "ArrowDown", "PageUp", "PageDown", "Home", "End")
_TOP = "#bar :is(a, button)"
_CONFIRM = "#actions > :last-child"
# Where the action is, most pressing first. The board is entered at the card that was last left.
_BEFORE_THE_BOARD = (
    ".coach .main",
    "button[data-lit]",
    ".play input[type=text]",
    "#actions > .main[data-msg=pass]",
)
_FROM_THE_BOARD_ON = (
    f".play button.card{_ON}",
    f".play button.action-card{_ON}",
    ".play [data-msg=decline]",
    ".public button.seat:has(.invites)",  # and not the button that passes for everyone
    ":is(.play:not(.ending), .lesson, .replay) .main",
    ".play [data-msg=hurry]",
)
_WHAT_IS_ASKED = (
    ".coach p, .banner :is(h2, .banner-text p, .advice), .cover-card h2, .stage-text > :not(button, .news), "
    "#prompt, .meeting .character"
)


class Keyboard:
    def __init__(self) -> None:
        self._is_in_use = False
        self._page = self._left_card = ""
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
        elif event.key in _ARROWS and (group := _group_of(control)):
            event.preventDefault()
            right, down = _ARROWS[event.key]
            columns = int(control.parentElement.getAttribute("data-columns") or 1)
            if 0 <= (index := group.index(control) + right + down * columns) < len(group):
                group[index].focus()
        elif event.key in _SHORTCUTS and _is_free(event) and (button := _first(_SHORTCUTS[event.key])):
            event.preventDefault()
            button.click()
        elif event.key == "Tab":
            self._on_tab(event, control)

    def _on_tab(self, event: Event, control: Element) -> None:
        _skip_what_does_not_scroll()
        self._left_group = control.parentElement
        if control.matches(_CARD):
            self._left_card = control.id
        if not event.shiftKey and control.matches(":is(.card, .action-card, .seat)[aria-pressed=true]"):
            event.preventDefault()
            is_aiming = not control.matches(".seat") and _first(f"{_CONFIRM}[aria-disabled]")
            (_first(*[_TARGETS] * bool(is_aiming), f".gear-option{_ON}", _CONFIRM) or control).focus()
        elif not event.shiftKey and (onward := _onward_from(control)):
            event.preventDefault()
            onward.focus()
        elif control.matches(f"{_CARD}, {_CHOICE}"):  # it is one stop: the browser goes on from its edge
            _group_of(control)[0 if event.shiftKey else -1].focus()
        elif control.closest(".private"):
            ends = [_first(_TOP), _first(_CONFIRM)]
            start, end = reversed(ends) if event.shiftKey else ends
            if control == end and start:
                event.preventDefault()  # leaving the page would bring the cover back
                start.focus()

    def on_key_up(self, event: Event) -> None:
        """Tab enters a board at the card that it left, and a row of choices at the chosen one."""
        control = event.target
        if getattr(event, "key", "") != "Tab" or control.parentElement == self._left_group:
            return
        if control.matches(_CHOICE):
            (control.parentElement.querySelector("[aria-pressed=true]") or control).focus()
        elif control.matches(_CARD):
            left = [f"button#{self._left_card}"] * bool(self._left_card)
            (_first(*left, f"[data-columns] > button{_ON}") or control).focus()

    def before_paint(self, page: str) -> None:
        if page != self._page:  # the card last left on a key would point the guesser to an agent
            self._page, self._left_card = page, ""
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
        if not is_resting and document.activeElement.closest(".replay"):
            return ""  # or one step too many would start it again
        card = f".play button#{self._left_card}"
        left = [f"{card}{_ON}", f"{card} ~ {_ON}"] * bool(self._left_card)
        action = _first(*_BEFORE_THE_BOARD, *left, *_FROM_THE_BOARD_ON)
        if not action or action == document.activeElement:
            return ""
        action.focus()
        return " ".join(part.innerText for part in document.querySelectorAll(_WHAT_IS_ASKED))


def _state_of(control: Element) -> tuple[str, bool]:
    """What it does and what a lesson asks for, and whether it is off."""
    is_lit, has_light = control.hasAttribute("data-lit"), bool(_first("button[data-lit]"))
    does = f"{control.getAttribute('data-msg')} {is_lit} {has_light}"
    return does, control.hasAttribute("aria-disabled")


def _onward_from(control: Element) -> Element:
    """The button that ends a move, where other controls lie between."""
    if control.matches(".gear-option:last-child"):
        return _first(_CONFIRM)
    return _first("[data-msg=decline]") if control.matches(".action-card") else None


def _skip_what_does_not_scroll() -> None:
    """A panel is a stop only so that keys can scroll it."""
    for panel in document.querySelectorAll("[tabindex='0'], [data-skipped]"):
        is_whole = panel.scrollHeight <= panel.clientHeight and panel.scrollWidth <= panel.clientWidth
        panel.toggleAttribute("data-skipped", is_whole)
        panel.tabIndex = -1 if is_whole else 0


def _is_free(event: Event) -> bool:
    """Whether neither the browser, a dialog nor a slider has a use for this key."""
    is_taken = event.key in _ARROWS and event.target.matches("input")
    return not (is_taken or event.altKey or event.metaKey or event.ctrlKey or _first("#sheet[open]"))


def _group_of(control: Element) -> list[Element]:
    if control.matches(_TARGETS):
        return list(document.querySelectorAll(_TARGETS))
    is_grouped = control.matches(":is([data-columns], .fan, .choices) > button")
    return list(control.parentElement.children) if is_grouped else []


def _first(*selectors: str) -> Element:
    return next(filter(None, map(document.querySelector, selectors)), None)
