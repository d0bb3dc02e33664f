"""Fits a sentence to the names in it. A catalogue is written for a person: "{name} 님이", "{name}’s"."""

import re
from functools import lru_cache

_FINALS = 28  # the consonants that a Hangul syllable can end in, counting none
_FINAL_RIEUL = 8
_DIGITS_ALOUD = dict(zip("0123456789", "영일이삼사오육칠팔구", strict=True))
_PARTICLES = {"이": "이/가", "을": "을/를", "은": "은/는", "과": "과/와"}
_FIRST_PERSON = {"이": "내가", "의": "내", "을": "나를", "은": "나는", "과": "나와"}


class Familiar(str):
    """A name that takes no honorific, as a bot's."""


class Reader(str):
    """The player who is reading: "you" in English, and "나" in Korean."""


def fill(message: str, values: dict[str, str | int]) -> str:
    for key, value in values.items():
        if isinstance(value, Familiar):
            message = _without_honorific(message, key)
        elif isinstance(value, Reader):
            message = _addressed_to_reader(message, key, value)
    message = message.replace(" 님", "\u00a0님")  # no line may begin with a name's honorific
    return message.format_map({key: _Noun(value) for key, value in values.items()}) if values else message


@lru_cache(maxsize=256)
def _without_honorific(message: str, key: str) -> str:
    for particle, forms in _PARTICLES.items():
        message = re.sub(rf"{{{key}}} 님{particle}\b", f"{{{key}}}{{{key}:{forms}}}", message)
    return message.replace(f"{{{key}}} 님", f"{{{key}}}")


@lru_cache(maxsize=256)
def _addressed_to_reader(message: str, key: str, pronoun: str) -> str:
    for particle, word in _FIRST_PERSON.items():
        message = re.sub(rf"{{{key}}} 님{particle}\b", word, message)
    message = message.replace(f"{{{key}}} 님 차례", "내 차례").replace(f"{{{key}}} 님", f"{{{key}}}")
    message = message.replace(f"{{{key}}}’s", f"{{{key}}}r")  # "you" becomes "your"
    return re.sub(rf"(?<=[^.!?] ){{{key}}}", pronoun.lower(), message)


class _Noun(str):
    """`{word:을/를}` writes the particle that fits the word. A third form serves after what is not Hangul."""

    def __format__(self, particles: str) -> str:
        if not particles:
            return str(self)
        after_consonant, after_vowel, *after_any = particles.split("/")
        last = _DIGITS_ALOUD.get(self[-1:], self[-1:])
        if not "가" <= last <= "힣":
            return "".join(after_any) or f"{after_consonant}({after_vowel})"
        final = (ord(last) - ord("가")) % _FINALS
        takes_vowel_form = final == 0 or (final == _FINAL_RIEUL and after_vowel == "로")
        return after_vowel if takes_vowel_form else after_consonant
