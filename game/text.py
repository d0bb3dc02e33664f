"""Names, words and clues as people type them."""

import re
import unicodedata
from typing import Literal

from game import limits
from game.errors import MalformedError

_INVISIBLE_CATEGORIES = ("Cc", "Cf", "Cs")
_HANGUL_FILLERS = "\u115f\u1160\u3164\uffa0"  # letters to Unicode, blanks to the eye
_JOINER = "\u200d"  # holds an emoji sequence together
_MOST_PARTS = 4  # that compose into one character
# More characters that may be combining marks, in a row, than any name or word can have.
_PILE = re.compile(rf"((?:[^\w\s\x00-\x7f]|[\uff9e\uff9f]){{{_MOST_PARTS * limits.WORD_LENGTH + 1},}}+)")


def _is_invisible(char: str) -> bool:
    return char in _HANGUL_FILLERS or unicodedata.category(char) in _INVISIBLE_CATEGORIES


def _normalize(form: Literal["NFC", "NFKC"], text: str) -> str:
    """Normalize a text, but for a pile of marks: it is past every limit, and slow to sort."""
    if len(text) <= _MOST_PARTS * limits.WORD_LENGTH:
        return unicodedata.normalize(form, text)
    parts = _PILE.split(text)
    parts[::2] = [unicodedata.normalize(form, part) for part in parts[::2]]
    return "".join(parts)


def is_too_long(text: str, limit: int) -> bool:
    """Whether a text is past a limit once composed. What cannot come within it is not composed."""
    return len(text) > _MOST_PARTS * limit or len(compose(text)) > limit


def compose(text: str) -> str:
    """Join the decomposed Hangul that a Mac sends. NFKC would go too far: it changes ㅋㅋ."""
    return _normalize("NFC", text)


def tidy(text: str) -> str:
    """Make a text what a player meant to type: composed, with no invisible characters or stray spaces."""
    visible = "".join(char for char in text if char.isspace() or char == _JOINER or not _is_invisible(char))
    return compose(" ".join(visible.split()))


def fold(text: str) -> str:
    """Put a text in the form for comparing, where case, width, spaces and composition do not count."""
    plain = _normalize("NFKC", text).casefold()
    return _normalize("NFKC", "".join(c for c in plain if not (c.isspace() or _is_invisible(c))))


def check_word(word: str) -> None:
    if is_too_long(word, limits.WORD_LENGTH) or not fold(word):
        raise MalformedError("bad_word", limit=limits.WORD_LENGTH)


def parse_name(text: str) -> str:
    if is_too_long(text, limits.NAME_LENGTH):
        raise MalformedError("name_too_long", limit=limits.NAME_LENGTH)
    name = compose(text)
    if not fold(name):
        raise MalformedError("name_blank")
    return name
