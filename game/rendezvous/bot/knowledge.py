"""What the partner knows about words: a pack of vectors, and the clue table."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from game.limits import WORD_LENGTH
from game.rendezvous.bot.forms import spellings
from game.rendezvous.bot.korean import is_korean
from game.rendezvous.bot.pack import Pack, read_pack
from game.rendezvous.bot.spelling import Speller
from game.rendezvous.bot.table import Links, merge_lines
from game.rendezvous.bot.vectors import Lanes, Vector, blend, lay_lanes, vector_at
from game.text import fold

T = TypeVar("T")

# A pull is the log of the odds that a clue brings a word to mind, against an unrelated word.
_PER_COSINE = 15.0
_PER_LINK = 3.5
_BACKWARDS = 0.8  # of a link that the table has only from the word to the clue

_CLUES_PER_STEP = 300
_WORDS_REMEMBERED = 256
_AS_TYPED = 2  # spellings that differ only in punctuation
_MOST_PARTS = 4
_STAND_INS = 3


@dataclass(frozen=True)
class Meaning:
    lemma: str
    vector: Vector


@dataclass(frozen=True)
class Index:
    """Ways into the table."""

    places: dict[str, int]
    callers: dict[str, list[str]]  # the clues of each board word
    speller: Speller


class Knowledge:
    """It never changes, and what it remembers only saves time."""

    def __init__(self, pack: Pack, table: dict[str, Links], lanes: Lanes, index: Index) -> None:
        self.clues = tuple(table)
        """All that the giver may say, in the order of the lanes."""
        self._pack, self._table, self._lanes, self._index = pack, table, lanes, index
        self._meaning = lru_cache(_WORDS_REMEMBERED)(self._find_meaning)
        self._clue_meaning = lru_cache(_WORDS_REMEMBERED)(self._find_clue_meaning)

    def knows(self, word: str) -> bool:
        return self._meaning(word) is not None

    def near_spellings(self, word: str) -> tuple[str, ...]:
        """Only the table's words are offered, since the pack's are not all fit for a family."""
        return self._index.speller.near(fold(word))

    def pulls(self, clue: str, words: Sequence[str]) -> list[float]:
        """How hard the clue draws a reader to each word. An unknown clue is taken for a slip."""
        said = self._clue_meaning(clue)
        return [self._pull(said, card) if said and card else 0.0 for card in map(self._meaning, words)]

    def pulls_on(self, word: str) -> list[float]:
        """The pull of each of `clues` on one word."""
        card = self._meaning(word)
        if card is None:
            return [0.0] * len(self.clues)
        pulls = [_PER_COSINE * cosine for cosine in self._lanes.cosines(card.vector)]
        for clue in {*self._index.callers.get(card.lemma, ()), *self._table.get(card.lemma, ())}:
            if clue in self._table:
                pulls[self._index.places[clue]] += _PER_LINK * self._link(clue, card.lemma)
        return pulls

    def _pull(self, clue: Meaning, card: Meaning) -> float:
        return _PER_COSINE * clue.vector.cosine(card.vector) + _PER_LINK * self._link(clue.lemma, card.lemma)

    def _link(self, clue: str, word: str) -> float:
        forwards = self._table.get(clue, {}).get(word, 0.0)
        return max(forwards, _BACKWARDS * self._table.get(word, {}).get(clue, 0.0))

    def _find_clue_meaning(self, clue: str) -> Meaning | None:
        """Failing all else: two words that were run together, or the nearest spelling."""
        if meaning := self._meaning(clue):
            return meaning
        folded = fold(clue)[:WORD_LENGTH]
        spaced = (f"{folded[:cut]} {folded[cut:]}" for cut in range(len(folded) - 2, 1, -1))
        phrases = [phrase for phrase in spaced if all(map(self._pack.is_common, phrase.split()))]
        return next(map(self._meaning, [*phrases, *self.near_spellings(clue)]), None)

    def _find_meaning(self, word: str) -> Meaning | None:
        if whole := self._look_up(word):
            return whole
        for parts in _splits(word):
            meanings = [meaning for part in parts if (meaning := self._look_up(part))]
            if len(meanings) == len(parts):
                return Meaning(fold(word), blend([meaning.vector for meaning in meanings]))
        return None

    def _look_up(self, word: str) -> Meaning | None:
        """The word as typed; else an everyday word that it is a form of, so 달리는 is 달리다 and not 달리."""
        forms = list(spellings(word))
        forms[_AS_TYPED:] = sorted(forms[_AS_TYPED:], key=lambda form: form not in self._table)
        for lemma in forms:
            if lemma in self._pack.rows:
                return Meaning(lemma, vector_at(self._pack, self._pack.rows[lemma]))
            if lemma in self._table:
                return Meaning(lemma, _stand_in(self._pack, self._table[lemma]))
        return None


def _splits(word: str) -> Iterator[list[str]]:
    """A phrase may be known word by word. Korean also joins nouns freely, as in 크리스마스트리."""
    if 1 < len(parts := word.replace("-", " ").split()) <= _MOST_PARTS:
        yield parts
    if is_korean(folded := fold(word)) and len(folded) <= WORD_LENGTH:
        yield from ([folded[:cut], folded[cut:]] for cut in range(len(folded) - 2, 1, -1))


def _stand_in(pack: Pack, links: Links) -> Vector:
    """For a clue that was added to the table after the pack was built: the mean of its best words."""
    best = sorted(links, key=links.__getitem__, reverse=True)[:_STAND_INS]
    return blend([vector_at(pack, pack.rows[word]) for word in best if word in pack.rows] or [_nothing(pack)])


def _nothing(pack: Pack) -> Vector:
    return Vector([0] * len(pack.columns), 1)


def learn(pack: bytes, table: str) -> Generator[float, None, Knowledge]:
    """Yields its progress, from 0 to 1. Raises ValueError for a damaged pack."""
    vectors = yield from _between(0.0, 0.4, read_pack(pack))
    lines = yield from _between(0.4, 0.6, merge_lines(table))
    packed = [clue for clue in lines if clue in vectors.rows]
    stand_ins = {}
    for clue in lines:
        if clue not in vectors.rows:
            stand_ins[clue] = _stand_in(vectors, lines[clue])
            yield 0.6
    rows = [vectors.rows[clue] for clue in packed]
    lanes = yield from _between(0.6, 0.9, lay_lanes(vectors, rows, list(stand_ins.values())))
    in_lane_order = {clue: lines[clue] for clue in (*packed, *stand_ins)}
    index = yield from _between(0.9, 1.0, _index(in_lane_order))
    return Knowledge(vectors, in_lane_order, lanes, index)


def _index(table: dict[str, Links]) -> Generator[float, None, Index]:
    index = Index({}, {}, Speller())
    for place, (clue, links) in enumerate(table.items()):
        index.places[clue] = place
        index.speller.add(clue)
        for word in links:
            index.callers.setdefault(word, []).append(clue)
        if place % _CLUES_PER_STEP == 0:
            yield place / len(table)
    for word in index.callers.keys() - table.keys():
        index.speller.add(word)
    yield 1.0
    return index


def _between(start: float, end: float, work: Generator[float, None, T]) -> Generator[float, None, T]:
    """Reports the progress of one stage as progress of the whole."""
    try:
        while True:
            yield start + (end - start) * next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result
