"""From a typed word to what it means: a vector, and the board words that it calls to mind."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from game.limits import WORD_LENGTH
from game.rendezvous.bot.forms import bare, base_forms, origins, spellings
from game.rendezvous.bot.korean import is_korean, same_colour
from game.rendezvous.bot.pack import Pack
from game.rendezvous.bot.table import Links
from game.rendezvous.bot.vectors import Vector, blend, vector_at
from game.text import compose, fold

_PART = re.compile(r"\d+|[가-힣]+|[^\s\d가-힣_/&+,-]+")
_MOST_PARTS = 4
_CLIPPED_LENGTHS = (2, 3)
_STAND_INS = 5
_MOST_ORIGINS = 3
_AKIN = 0.3  # the cosine under which a likeness of spelling is chance, as with party and part
_OF_AN_ORIGIN, _OF_A_PART = 0.9, 0.6


@dataclass(frozen=True)
class Meaning:
    lemma: str
    vector: Vector
    kin: dict[str, float]
    """The words whose links it shares, itself included, and how fully."""


@dataclass(frozen=True)
class Lexicon:
    pack: Pack
    table: dict[str, Links]
    everyday: frozenset[str]
    """The table's clues, and the words that they call."""
    said: frozenset[str]
    """The clues that the partner says, to which the pack was fitted."""
    language: str

    def meaning(self, word: str) -> Meaning | None:
        """Look a word up: whole, then by what it is a form of, then by its parts."""
        if len(fold(word)) > WORD_LENGTH:
            return None
        readings = (self._whole, self._phrase, self._derived, self._clipped, self._compound)
        return next(filter(None, (read(word) for read in readings)), None)

    def vector(self, lemma: str) -> Vector:
        """Place a word. A clue that the pack lacks lies among its best words, and a heard one halfway."""
        rows = self.pack.rows
        own = [vector_at(self.pack, rows[lemma])] if lemma in rows else []
        if own and (lemma in self.said or lemma not in self.table):
            return own[0]
        links = self.table.get(lemma, {})
        best = sorted(links, key=links.__getitem__, reverse=True)[:_STAND_INS]
        known = [vector_at(self.pack, rows[word]) for word in best if word in rows]
        return blend([*own, blend(known or [Vector([0] * len(self.pack.columns), 1)])])

    def _has(self, lemma: str) -> bool:
        return lemma in self.pack.rows or lemma in self.everyday

    def _first_known(self, forms: Iterable[str]) -> str | None:
        """Find a known form, an everyday one before a rare one, so that 달리는 is 달리다 and not 달리."""
        return min(filter(self._has, forms), key=lambda form: form not in self.everyday, default=None)

    def _whole(self, word: str) -> Meaning | None:
        written = spellings(word, self.language)
        lemma = (
            next(filter(self._has, written[:1]), None)
            or self._first_known(written)
            or self._first_known(name for form in written for name in same_colour(form))
            or self._first_known(base for form in written for base in base_forms(form))
        )
        return self._with_kin(lemma, written) if lemma else None

    def _with_kin(self, lemma: str, written: Sequence[str] = ()) -> Meaning:
        vector = self.vector(lemma)

        def akin(forms: Iterable[str]) -> list[str]:
            known = (form for form in dict.fromkeys(forms) if form != lemma and form in self.everyday)
            return [form for form in known if vector.cosine(self.vector(form)) >= _AKIN]

        wholes = [] if same_colour(lemma) else _halves(lemma)  # 검은색 has nothing of 은색
        kin = dict.fromkeys(akin(part for parts in wholes for part in parts), _OF_A_PART)
        kin |= dict.fromkeys(akin([*written, *origins(lemma)])[:_MOST_ORIGINS], _OF_AN_ORIGIN)
        colours = [name for name in same_colour(lemma) if name in self.said]
        if colours and lemma not in colours:  # in running text, every colour keeps the same company
            vector = blend([self.vector(name) for name in colours])
        return Meaning(lemma, vector, kin | dict.fromkeys(colours, _OF_AN_ORIGIN) | {lemma: 1.0})

    def _derived(self, word: str) -> Meaning | None:
        written = spellings(word, self.language)
        nearest = [origin for form in written for origin in origins(form)]
        bases = (base for form in written for base in base_forms(form))
        further = [origin for base in bases for origin in origins(base) if len(origin) > 1]
        lemma = self._first_known(filter(self._is_safe, [*nearest, *further]))
        return self._with_kin(lemma) if lemma else None

    def _is_safe(self, part: str) -> bool:
        """Whether a part is common enough. Nearly any syllable is a rare word, and would excuse a slip."""
        return part in self.everyday or (
            len(part) > (1 if is_korean(part) else 3) and self.pack.is_common(part)
        )

    def _phrase(self, word: str) -> Meaning | None:
        parts = _PART.findall(compose(word))
        return self._joined(word, parts) if 1 < len(parts) <= _MOST_PARTS else None

    def _clipped(self, word: str) -> Meaning | None:
        """Read a Korean word as the first syllable and some more of a longer one: 엘베 is 엘리베이터."""
        plain = bare(fold(word))
        if not is_korean(plain) or len(plain) not in _CLIPPED_LENGTHS:
            return None
        pattern = re.compile(".*".join(plain))
        fuller = [known for known in self.everyday if len(known) > len(plain) + 1 and pattern.match(known)]
        return self._with_kin(fuller[0]) if len(fuller) == 1 else None

    def _compound(self, word: str) -> Meaning | None:
        """Read a Korean word as two nouns that were joined, as in 크리스마스트리."""
        plain = bare(fold(word))
        halves = sorted(_halves(plain), key=lambda parts: -min(map(len, parts))) if is_korean(plain) else []
        fair = (parts for parts in halves if min(map(len, parts)) > 1 or self.everyday.issuperset(parts))
        return next(filter(None, (self._joined(word, parts) for parts in fair)), None)

    def _joined(self, word: str, parts: Sequence[str]) -> Meaning | None:
        meanings = [meaning for part in parts if (meaning := self._whole(part) or self._derived(part))]
        if len(meanings) < len(parts):
            return None
        kin = {lemma: _OF_A_PART * share for meaning in meanings for lemma, share in meaning.kin.items()}
        return Meaning(bare(fold(word)), blend([meaning.vector for meaning in meanings]), kin)


def _halves(word: str) -> Iterator[tuple[str, str]]:
    shortest = 1 if is_korean(word) else 3
    return ((word[:cut], word[cut:]) for cut in range(len(word) - shortest, shortest - 1, -1))
