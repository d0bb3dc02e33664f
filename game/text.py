"""Names, words and clues as people type them."""

import unicodedata

from game import limits
from game.errors import MalformedError

_INVISIBLE_CATEGORIES = ("Cc", "Cf", "Cs")
_HANGUL_FILLERS = "\u115f\u1160\u3164\uffa0"  # letters to Unicode, blanks to the eye
_JOINER = "\u200d"  # holds an emoji sequence together


def _is_invisible(char: str) -> bool:
    return char in _HANGUL_FILLERS or unicodedata.category(char) in _INVISIBLE_CATEGORIES


def compose(text: str) -> str:
    """Join the decomposed Hangul that a Mac sends. NFKC would go too far: it changes ㅋㅋ."""
    return unicodedata.normalize("NFC", text)


def tidy(text: str) -> str:
    """What a player meant to type: composed, with no invisible characters or stray spaces."""
    visible = "".join(char for char in text if char.isspace() or char == _JOINER or not _is_invisible(char))
    return compose(" ".join(visible.split()))


def fold(text: str) -> str:
    """The form in which words are compared: case, width, spaces and composition do not count."""
    plain = unicodedata.normalize("NFKC", text).casefold()
    return unicodedata.normalize("NFKC", "".join(c for c in plain if not (c.isspace() or _is_invisible(c))))


def check_word(word: str) -> None:
    if len(compose(word)) > limits.WORD_LENGTH or not fold(word):
        raise MalformedError("bad_word", limit=limits.WORD_LENGTH)


def parse_name(text: str) -> str:
    name = compose(text)
    if len(name) > limits.NAME_LENGTH:
        raise MalformedError("name_too_long", limit=limits.NAME_LENGTH)
    if not fold(name):
        raise MalformedError("name_blank")
    return name
