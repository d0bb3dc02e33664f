"""Which words may be a clue. It needs only the public board, so a screen can check as the giver types."""

import unicodedata
from dataclasses import dataclass
from typing import Literal

from game import limits
from game.rendezvous.model import Board
from game.text import compose, fold, tidy

_FINAL_SIOT = "\u11ba"


@dataclass(frozen=True)
class Doubt:
    """A clue that may be a foul. 눈사람 beside 눈 is one and 배우 beside 배 is not: only players can tell."""

    kind: Literal["contains", "contained", "space"]
    word: str = ""


def _open_words(board: Board) -> list[str]:
    return [word for card, word in enumerate(board.words) if not board.is_covered(card)]


def word_objection(board: Board, clue: str) -> str | None:
    if len(compose(clue)) > limits.WORD_LENGTH:
        return "clue_too_long"
    folded = fold(clue)
    if not folded:
        return "clue_blank"
    return "clue_on_board" if folded in map(fold, _open_words(board)) else None


def _as_first_part(word: str) -> str:
    """In a Korean compound, a word that ends in a vowel may gain ㅅ: 만두 and 국 make 만둣국."""
    return unicodedata.normalize("NFC", word + _FINAL_SIOT)


def doubt_about(board: Board, clue: str) -> Doubt | None:
    """The warning for a clue to which there is no objection."""
    folded = fold(clue)
    for word in _open_words(board):
        if fold(word) in folded or _as_first_part(fold(word)) in folded[:-1]:
            return Doubt("contains", word)
        if folded in fold(word):
            return Doubt("contained", word)
    return Doubt("space") if " " in tidy(clue) else None
