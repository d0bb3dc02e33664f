"""Text in the player's language. English is in the source, and Korean in assets/locale/ko/."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from ui.kit.grammar import fill
from ui.kit.ports import ReadAsset

LANGUAGES = {"ko": "한국어", "en": "English"}
_SOURCE_LANGUAGE = "en"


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
    return fill(_active.catalogue.gettext(message), values)


def N_(message: str) -> str:  # noqa: N802 - gettext's customary name
    """Mark a message in a table for the catalogue. It goes through `_` when it is shown."""
    return message


def ngettext(one: str, many: str, count: int, /, **values: str | int) -> str:
    return fill(_active.catalogue.ngettext(one, many, count), {"count": count, **values})
