"""Codes for text. Korean and English are short, and any other text comes back exactly as it was."""

from string import ascii_lowercase

from game.link.codes import Code, below, choice, converted, either, many, number, require_fit


def string(length: Code, character: Code) -> Code:
    return converted(many(length, character), list, "".join)


def _between(first: int, last: int) -> Code:
    return converted(
        below(last - first + 1), lambda char: ord(char) - first, lambda index: chr(first + index)
    )


def _uncapitalised(text: str) -> str:
    require_fit(text.lower().capitalize() == text)
    return text.lower()


_SYLLABLE = _between(0xAC00, 0xD7A3)
_LOWER_CASE = string(number(3), choice(*ascii_lowercase))
# The last two ranges skip the surrogates, which no record may hold.
_ANY_CHARACTER = either(_between(0, 0x7F), _SYLLABLE, _between(0, 0xD7FF), _between(0xE000, 0x10FFFF))

TEXT = either(
    string(number(2), _SYLLABLE),
    _LOWER_CASE,
    converted(_LOWER_CASE, _uncapitalised, str.capitalize),
    string(number(2), _ANY_CHARACTER),
)
