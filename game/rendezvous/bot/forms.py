"""Word forms in either language, told apart by script."""

from collections.abc import Iterable, Iterator, Sequence
from unicodedata import normalize

from game.rendezvous.bot import english, korean
from game.text import fold


def spellings(word: str) -> Iterator[str]:
    """The ways that a dictionary may spell a typed word, likeliest first."""
    folded = fold(word)
    yield folded
    if korean.is_korean(folded):
        bare, language = "".join(filter(str.isalnum, folded)), korean.base_forms
    else:  # decomposing lets the accent of café drop out
        plain = normalize("NFD", folded.removesuffix("'s").removesuffix("’s"))
        bare, language = "".join(filter(str.isalnum, plain)), english.base_forms
    if bare:
        yield bare
        yield from language(bare)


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
