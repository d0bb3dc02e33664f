"""Word forms in either language, told apart by script."""

import re
from collections.abc import Iterable, Iterator, Sequence
from unicodedata import normalize

from game.rendezvous.bot import english, korean
from game.text import fold

_NOT_BARE = re.compile(r"[^\w.]|_|(?<!\d)\.|\.(?!\d)")


def bare(word: str) -> str:
    """Keep the letters, digits and decimal points of a folded word: x-ray is xray, and café cafe."""
    if word.isalnum() and (word.isascii() or korean.is_korean(word)):
        return word
    plain = normalize("NFD", word.removesuffix("'s").removesuffix("’s"))
    return normalize("NFC", _NOT_BARE.sub("", plain))


def spellings(word: str, language: str) -> list[str]:
    """List the ways to write this very word: PC방 is 피시방, and 8 is eight."""
    plain = bare(fold(word))
    others = korean.other_spellings(plain) if language == "ko" else english.other_spellings(plain)
    return list(dict.fromkeys([plain, plain.replace(".", ""), *others])) if plain else []


def base_forms(word: str) -> Iterator[str]:
    """Guess what a bare word may be an inflection of, likeliest first."""
    return korean.base_forms(word) if korean.is_korean(word) else english.base_forms(word)


def origins(word: str) -> Iterator[str]:
    """Guess what a bare word may be made from, likeliest first: spike for spiky, and 걸레 for 걸레질."""
    return korean.origins(word) if korean.is_korean(word) else english.origins(word)


def _roots(word: str) -> set[str]:
    return korean.roots(word) if korean.is_korean(word) else english.roots(word)


class Fouls:
    """What the giver may not say beside some words. It errs on the strict side: 배우 is out beside 배."""

    def __init__(self, words: Sequence[str], earlier_clues: Iterable[str]) -> None:
        self._words = {fold(word) for word in words}
        parts = {fold(part) for word in words for part in word.replace("-", " ").split()}
        self._roots = {
            root for word in self._words | parts | set(map(fold, earlier_clues)) for root in _roots(word)
        }
        self._unlinked = {korean.without_linking_s(word) for word in self._words}

    def forbids(self, clue: str) -> bool:
        unlinked = korean.without_linking_s(clue)
        return (
            any(word in clue or clue in word or word in unlinked for word in self._words)
            or any(clue in word for word in self._unlinked)
            or not self._roots.isdisjoint(_roots(clue))
        )
