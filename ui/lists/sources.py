"""The lists that a game can be dealt from. A built-in one has its language for an id, or LANGUAGE:THEME."""

from collections.abc import Mapping, Sequence

from game.errors import HanpanError
from ui.context import Context
from ui.kit.built_in_words import built_in_words, themed_words
from ui.kit.i18n import LANGUAGES, N_, _, current_language
from ui.store.lists import OwnList, OwnLists

LAST_GAME = "last-game"  # the id of those words of a rematch that no list on this device has

_THEME_TITLES = {"children": N_("For children"), "food": N_("Food"), "nature": N_("Animals and nature")}
THEMES = {f"{language}:{theme}": (language, theme) for language in LANGUAGES for theme in _THEME_TITLES}
BUILT_IN = (*LANGUAGES, *THEMES)

ListsById = Mapping[str, OwnList]


def read_source(source: str, inherited: tuple[str, ...], context: Context) -> OwnList | None:
    if source in LANGUAGES:
        return OwnList(LANGUAGES[source], built_in_words(source, context.ports.read_asset).in_use)
    if source in THEMES:
        language, theme = THEMES[source]
        title = _(_THEME_TITLES[theme])
        name = title if language == current_language() else f"{title} ({LANGUAGES[language]})"
        return OwnList(name, themed_words(language, theme, context.ports.read_asset))
    if source == LAST_GAME:
        return OwnList(_("Words of the last game"), inherited) if inherited else None
    try:
        return OwnLists(context.storage).read(source)
    except HanpanError:
        return None


def all_sources(inherited: tuple[str, ...], context: Context) -> ListsById:
    built_in = sorted(BUILT_IN, key=lambda source: not source.startswith(current_language()))
    ids = (*OwnLists(context.storage).readable(), LAST_GAME, *built_in)
    return {source: own for source in ids if (own := read_source(source, inherited, context))}


def sources_of(words: Sequence[str], context: Context) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Find the few lists that cover a record's words, and the words left over. A record names no list."""
    holdings = {
        language: set(built_in_words(language, context.ports.read_asset).by_id.values())
        for language in LANGUAGES
    } | {list_id: set(own.words) for list_id, own in OwnLists(context.storage).readable().items()}
    found, left = [], set(words)
    while left & holdings[best := max(holdings, key=lambda source: len(left & holdings[source]))]:
        found.append(best)
        left -= holdings[best]
    return (*found, *([LAST_GAME] if left else [])), tuple(word for word in words if word in left)
