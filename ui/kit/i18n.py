"""Text in the player's language. English is in the source, and Korean in assets/locale/ko/."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from ui.kit.ports import ReadAsset

LANGUAGES = {"ko": "한국어", "en": "English"}
_SOURCE_LANGUAGE = "en"
_FINALS = 28  # the consonants that a Hangul syllable can end in, counting none
_FINAL_RIEUL = 8


@dataclass
class _Active:
    language: str = _SOURCE_LANGUAGE
    catalogue: NullTranslations = field(default_factory=NullTranslations)


_active = _Active()


def use_language(language: str, read_asset: ReadAsset) -> None:
    _active.language, _active.catalogue = language, _catalogue(language, read_asset)


@cache
def _catalogue(language: str, read_asset: ReadAsset) -> NullTranslations:
    if language == _SOURCE_LANGUAGE:
        return NullTranslations()
    return GNUTranslations(BytesIO(read_asset(f"locale/{language}.mo")))


def current_language() -> str:
    return _active.language


def best_language(wanted: Iterable[str]) -> str:
    primary = (tag.partition("-")[0].lower() for tag in wanted)
    return next((language for language in primary if language in LANGUAGES), _SOURCE_LANGUAGE)


def _(message: str, /, **values: str | int) -> str:
    """Translate and fill in. A catalogue may write `{word}{word:을/를}` for the particle that fits."""
    return _fill(_active.catalogue.gettext(message), values)


def N_(message: str) -> str:  # noqa: N802 - gettext's customary name
    """Mark a message in a table for the catalogue. It goes through `_` when it is shown."""
    return message


def ngettext(one: str, many: str, count: int, /, **values: str | int) -> str:
    return _fill(_active.catalogue.ngettext(one, many, count), {"count": count, **values})


def _fill(message: str, values: dict[str, str | int]) -> str:
    message = message.replace(" 님", "\u00a0님")  # no line may begin with a name's honorific
    return message.format_map({name: _Noun(value) for name, value in values.items()}) if values else message


class _Noun(str):
    def __format__(self, particles: str) -> str:
        if not particles:
            return str(self)
        after_consonant, after_vowel, *after_any = particles.split("/")
        if not "가" <= self[-1:] <= "힣":
            return "".join(after_any) or f"{after_consonant}({after_vowel})"
        final = (ord(self[-1]) - ord("가")) % _FINALS
        return (
            after_vowel if final == 0 or (final == _FINAL_RIEUL and after_vowel == "로") else after_consonant
        )
