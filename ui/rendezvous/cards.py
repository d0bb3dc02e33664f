"""Word cards, and a board of them."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Literal
from unicodedata import east_asian_width

import htpy as h
from htpy import Node

from game.rendezvous.model import AGENT, BLACK_AGENT, COLOURS
from game.rendezvous.view import Position
from ui.kit.i18n import N_, _
from ui.kit.messages import AnyMsg
from ui.kit.page import lazy
from ui.kit.widgets import as_written, icon, sends, truth

CardFace = Literal["word", "found", "missed", "civilian", "double-agent", "agent", "black-agent"]

_FACES: dict[CardFace, tuple[str, str]] = {
    "found": ("spy", N_("{word}, agent found")),
    "missed": ("x", N_("{word}, a miss")),
    "civilian": ("person", N_("{word}, under a civilian")),
    "double-agent": ("duality-mask", N_("{word}, under the double agent")),
    "agent": ("spy", N_("{word}, hidden agent")),
    "black-agent": ("cowled", N_("{word}, black agent")),
}
_NARROWEST = 6  # half ems
_LONGEST_ON_ONE_LINE, _LONGEST_ON_TWO_LINES = 8, 13  # ems
_LONGEST_ON_A_WIDE_CARD = 10
_LONGEST_LARGE_CLUE = 7  # ems
_WIDEST_UNBROKEN, _WIDEST_HALF = 6, 6.5  # ems


def face_on_board(position: Position, board: int, card: int, key: str | None) -> CardFace:
    lying, double_agent = position.boards[board], position.double_agent
    if card in lying.found:
        return "found"
    if card in lying.tiled:
        is_double = double_agent and (double_agent.board, double_agent.card) == (board, card)
        return "double-agent" if is_double else "civilian"
    return "missed" if card in lying.missed else face_on_key(key, card)


def face_on_key(key: str | None, card: int) -> CardFace:
    faces: dict[str, CardFace] = {AGENT: "agent", BLACK_AGENT: "black-agent"}
    return faces.get(key[card], "word") if key else "word"


def _estimated_em(char: str) -> float:
    if east_asian_width(char) in "WF" or char in "mwMW":
        return 1.0
    if char in "fijlrt ":
        return 0.4
    return 0.75 if char.isupper() else 0.62


def estimated_ems(word: str) -> float:
    return sum(map(_estimated_em, word))


def is_long_clue(word: str | None) -> bool:
    return estimated_ems(word or "") > _LONGEST_LARGE_CLUE


def width_class(text: str) -> str:
    """Give the class that sizes a text by its width, as the CSP allows no inline style."""
    ems = estimated_ems(text)
    if ems > _LONGEST_ON_TWO_LINES:
        return "many-lines"
    if ems > _LONGEST_ON_ONE_LINE:
        return "two-lines"
    return f"w{max(ceil(2 * ems), _NARROWEST)}"


def _size_on_a_card(word: str) -> str:
    """Give the classes that size a card's word. A wide phrase is sized to break at its best space."""
    if " " not in word and _LONGEST_ON_ONE_LINE < (ems := estimated_ems(word)) <= _LONGEST_ON_A_WIDE_CARD:
        return f"two-lines w{2 * ceil(ems)}"
    if " " not in word or estimated_ems(word) <= _WIDEST_UNBROKEN:
        return width_class(word)
    spaces = (place for place, char in enumerate(word) if char == " ")
    halves = (max(word[:place], word[place + 1 :], key=estimated_ems) for place in spaces)
    wider = min(halves, key=estimated_ems)
    return f"{width_class(wider)} phrase" if estimated_ems(wider) <= _WIDEST_HALF else width_class(word)


def card_id(board: int, card: int) -> str:
    return f"card-{board}-{card}"


@lazy
def view_card(
    word: str,
    face: CardFace = "word",
    *,
    dom_id: str | None = None,
    msg: AnyMsg | None = None,
    chosen: bool | None = None,
    why: str | None = None,
    classes: str = "",
    pointers: str = "",
) -> Node:
    """Draw a card: a button if it has a message, and otherwise a picture."""
    symbol, label = _FACES.get(face, (None, None))
    element = h.button if msg else h.div
    return element(
        sends(msg, why=why) if msg else {"role": "img"},
        as_written(word),
        id=dom_id,
        class_=["card", face, _size_on_a_card(word), classes, {"pointed": bool(pointers)}],
        aria_label=_(label, word=word) if label else word,
        aria_pressed=None if chosen is None else truth(chosen),
        aria_description=_("Chosen by {names}", names=pointers) if pointers else None,
    )[symbol and icon(symbol), h.span[word], pointers and h.small(".pointers")[pointers]]


def view_grid(board: int, label: str, cards: Sequence[Node], *, keyed: bool = False) -> Node:
    keys = _("Arrows move · Enter chooses · Tab goes on")
    return h.div(class_=["grid", COLOURS[board], {"keyed": keyed}])[
        h.div(
            ".cards", role="group", aria_label=label, data_columns=True, aria_description=keys, data_keys=keys
        )[cards]
    ]


def view_board(
    position: Position,
    board: int,
    label: str,
    key: str | None,
    draw: Callable[[int, str, CardFace], Node] | None = None,
) -> Node:
    """Draw a board. `draw` makes a card from its index, word and face; without it, none can be tapped."""

    def still(card: int, word: str, face: CardFace) -> Node:
        return view_card(word, face, dom_id=card_id(board, card))

    words = position.boards[board].words
    cards = [
        (draw or still)(card, word, face_on_board(position, board, card, key))
        for card, word in enumerate(words)
    ]
    return view_grid(board, label, cards, keyed=key is not None)
