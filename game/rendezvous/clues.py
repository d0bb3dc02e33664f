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

    kind: Literal["respelt", "contains", "contained", "space"]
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
    """Add the ㅅ that a word may gain in a Korean compound: 만두 and 국 make 만둣국."""
    return unicodedata.normalize("NFC", word + _FINAL_SIOT)


def _bare(text: str) -> str:
    """Fold a text, less punctuation and accents. “C++” keeps its signs, as “c” is in too many words."""
    folded = fold(text)
    bare = compose("".join(filter(str.isalnum, unicodedata.normalize("NFD", folded))))
    return folded if len(bare) < 2 and bare.isascii() else bare


def doubt_about(board: Board, clue: str) -> Doubt | None:
    """Find a reason to warn of a clue to which there is no objection."""
    words, bare = _open_words(board), _bare(clue)
    if same := next((word for word in words if _bare(word) == bare), None):
        return Doubt("respelt", same)
    for form in (fold, _bare):
        said = form(clue)
        for word in words:
            if form(word) in said or _as_first_part(form(word)) in said[:-1]:
                return Doubt("contains", word)
            if said in form(word):
                return Doubt("contained", word)
    return Doubt("space") if " " in tidy(clue) else None
