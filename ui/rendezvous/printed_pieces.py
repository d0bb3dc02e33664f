"""The word cards, key cards and tiles of Rendezvous, on cardboard."""

from collections.abc import Sequence
from itertools import zip_longest

import htpy as h
from htpy import Node

from game.rendezvous.deal import derive_key
from game.rendezvous.model import AGENT, AGENTS, BLACK_AGENT, COLOURS, Colour
from game.rendezvous.words import WORDS_IN_A_DEAL
from ui.kit.i18n import _
from ui.kit.page import lazy
from ui.kit.widgets import icon
from ui.printing.layout import MINI, SQUARE, Part, Piece
from ui.rendezvous import INFO
from ui.rendezvous.cards import estimated_ems

_KEYS_OF_A_COLOUR = SQUARE.columns * SQUARE.rows  # one sheet
# Each size of type, after the widest word that it takes, in ems.
_TYPE_SIZES = ((5.5, "headline"), (8, "subhead"), (11, "body-type"))


def colour_name(colour: Colour) -> str:
    return _("Red") if colour == "red" else _("Blue")


def word_cards(words: Sequence[str]) -> Part:
    """Put a word on each side, unless that would leave too few cards for the two boards."""
    cards = (len(words) + 1) // 2 if len(words) >= 2 * WORDS_IN_A_DEAL else len(words)
    pieces = [
        Piece(_view_word(front), _view_word(back), needs_back=True)
        if back
        else Piece(_view_word(front), _view_emblem("spy", INFO.title(), "neutral pale"))
        for front, back in zip_longest(words[:cards], words[cards:])
    ]
    return Part("words", _("Word cards"), MINI, pieces)


def tiles(civilians: int) -> Part:
    def tile(symbol: str, name: str, colour: str) -> Piece:
        return Piece(_view_emblem(symbol, name, colour), _view_emblem(symbol, name, colour))

    red, blue = (_view_emblem("duality-mask", _("Double agent"), f"{colour} masked") for colour in COLOURS)
    pieces = [
        *[tile("spy", _("Red agent"), "red")] * AGENTS,
        *[tile("spy", _("Blue agent"), "blue")] * AGENTS,
        *[tile("person", _("Civilian"), "neutral")] * civilians,
        Piece(red, blue, needs_back=True),
        tile("cowled", _("Black agent"), "sinister"),
    ]
    return Part("tiles", _("Tiles"), MINI, pieces)


def key_cards(seed: str) -> Part:
    pieces = [
        Piece(view_key(derive_key(f"{seed}{number}", board), colour), _view_back_of_key(colour))
        for board, colour in enumerate(COLOURS)
        for number in range(_KEYS_OF_A_COLOUR)
    ]
    return Part("keys", _("Key cards"), SQUARE, pieces)


@lazy
def _view_word(word: str) -> Node:
    """Write a word twice, once for each side of the table."""
    size = next((name for widest, name in _TYPE_SIZES if estimated_ems(word) <= widest), "fine-type")
    return h.div(class_=["printed-word", size])[h.small[word], h.strong[word]]


@lazy
def _view_emblem(symbol: str, name: str, classes: str) -> Node:
    return h.div(class_=["printed-emblem", classes])[icon(symbol), h.strong[name]]


def _view_back_of_key(colour: Colour) -> Node:
    return _view_emblem("eye-off", _("{colour}’s key card", colour=colour_name(colour)), colour)


@lazy
def view_key(key: str, colour: Colour) -> Node:
    """Draw a key. Any edge can be the top, and its number tells which is."""
    places = {AGENT: h.span(".contact")[icon("spy")], BLACK_AGENT: h.span(".sinister")[icon("cowled")]}
    return h.div(class_=["printed-key", colour])[
        [h.b[edge] for edge in "1234"], h.div[[places.get(mark, h.span) for mark in key]]
    ]
