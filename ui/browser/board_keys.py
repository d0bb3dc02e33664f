"""Short cuts on a grid of cards, so that a guess by keyboard is not 25 presses of Tab."""

from typing import Any

from js import document

Event = Any  # a DOM event
Element = Any

_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class BoardKeys:
    """Arrows move, Tab goes from a chosen card to the confirm, and confirming comes back to the card."""

    def __init__(self) -> None:
        self._left_card: str | None = None

    def on_key(self, event: Event) -> None:
        card = event.target
        if not card.matches("[data-columns] > *"):
            return
        if event.key in _ARROWS:
            event.preventDefault()
            right, down = _ARROWS[event.key]
            cards = list(card.parentElement.children)
            index = cards.index(card) + right + down * int(card.parentElement.getAttribute("data-columns"))
            if 0 <= index < len(cards):
                cards[index].focus()
        elif event.key == "Tab" and not event.shiftKey and card.getAttribute("aria-pressed") != "false":
            # From a chosen card, or from a board on which nothing is to be chosen.
            event.preventDefault()
            self._left_card = card.id
            document.querySelector("#actions > :last-child").focus()

    def after_click(self, event: Event, control: Element) -> None:
        left_card, self._left_card = self._left_card, None
        if event.detail or not control.matches("#actions > .main"):
            return
        # A confirm that opened a form leads on into it. A finger must not get a keyboard unasked.
        if field := control.isConnected and document.querySelector(".play input[type=text]"):
            field.focus()
        elif (
            left_card
            and control.hasAttribute("aria-disabled")
            and (card := document.querySelector(f"button#{left_card}"))
        ):
            card.focus()
