"""What the partner knows about words: a pack of vectors, and the clue table."""

from array import array
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from game.limits import WORD_LENGTH
from game.rendezvous.bot.lexicon import Lexicon, Meaning
from game.rendezvous.bot.pack import read_pack
from game.rendezvous.bot.spelling import Speller
from game.rendezvous.bot.table import STRONG, Links, merge_lines, said_clues
from game.rendezvous.bot.vectors import Lanes, lay_lanes
from game.rendezvous.words import language_of
from game.text import fold

T = TypeVar("T")

# A pull is the log of the odds that a clue brings a word to mind, against an unrelated word.
_PER_COSINE = 15.0
_PER_LINK = 3.5
_BACKWARDS = 0.8  # of a link that the table has only from the word to the clue

_CLUES_PER_STEP = 300
_STAND_INS_PER_STEP = 10
_WORDS_REMEMBERED = 256
_CARDS_REMEMBERED = 50


@dataclass(frozen=True)
class Index:
    """Ways into the table."""

    places: dict[str, int]  # of the clues that the partner may say
    callers: dict[str, list[str]]  # the clues of each board word
    speller: Speller


class Knowledge:
    """How strongly clues point to words. It never changes, and what it remembers only saves time."""

    def __init__(self, lexicon: Lexicon, lanes: Lanes, index: Index) -> None:
        self.clues = tuple(index.places)
        """All that the giver may say, in the order of the lanes."""
        self._lexicon, self._table, self._lanes, self._index = lexicon, lexicon.table, lanes, index
        self._meaning = lru_cache(_WORDS_REMEMBERED)(lexicon.meaning)
        self._clue_meaning = lru_cache(_WORDS_REMEMBERED)(self._find_clue_meaning)
        self._pulls_on = lru_cache(_CARDS_REMEMBERED)(self._find_pulls_on)

    def knows(self, word: str) -> bool:
        return self._meaning(word) is not None

    def near_spellings(self, word: str) -> tuple[str, ...]:
        """Offer only words that the partner would say or find on a board: those are fit for a family."""
        return self._index.speller.near(fold(word))

    def pulls(self, clue: str, words: Sequence[str]) -> list[float]:
        """Measure how hard the clue draws a reader to each word. An unknown clue is taken for a slip."""
        said = self._clue_meaning(clue)
        return [self._pull(said, card) if said and card else 0.0 for card in map(self._meaning, words)]

    def pulls_on(self, word: str) -> Sequence[float]:
        """Measure the pull of each of `clues` on one word."""
        return self._pulls_on(word)

    def links_to(self, word: str) -> dict[int, float]:
        """Look up the table's links between a word and `clues`, by the clue's place."""
        card, places = self._meaning(word), self._index.places
        if card is None:
            return {}
        links = {clue: _BACKWARDS * link for clue, link in self._table.get(card.lemma, {}).items()}
        for clue in self._index.callers.get(card.lemma, ()):
            links[clue] = max(self._table[clue][card.lemma], links.get(clue, 0.0))
        return {places[clue]: link for clue, link in links.items() if clue in places}

    def _find_pulls_on(self, word: str) -> Sequence[float]:
        card = self._meaning(word)
        if card is None:
            return [0.0] * len(self.clues)
        pulls = array("f", self._lanes.cosines(card.vector, _PER_COSINE))
        for place, link in self.links_to(word).items():
            pulls[place] += _PER_LINK * link
        return pulls

    def _pull(self, clue: Meaning, card: Meaning) -> float:
        link = max((share * self._link(lemma, card.lemma) for lemma, share in clue.kin.items()), default=0.0)
        return _PER_COSINE * clue.vector.cosine(card.vector) + _PER_LINK * link

    def _link(self, clue: str, word: str) -> float:
        if clue == word:
            return STRONG
        forwards = self._table.get(clue, {}).get(word, 0.0)
        return max(forwards, _BACKWARDS * self._table.get(word, {}).get(clue, 0.0))

    def _find_clue_meaning(self, clue: str) -> Meaning | None:
        """Read an unknown clue as two words that were run together, or as its nearest spelling."""
        if meaning := self._meaning(clue):
            return meaning
        folded = fold(clue)[:WORD_LENGTH]
        spaced = (f"{folded[:cut]} {folded[cut:]}" for cut in range(len(folded) - 2, 1, -1))
        phrases = [phrase for phrase in spaced if all(map(self._lexicon.pack.is_common, phrase.split()))]
        return next(map(self._meaning, [*phrases, *self.near_spellings(clue)]), None)


def learn(pack: bytes, table: str) -> Generator[float, None, Knowledge]:
    """Learn a language, yielding the progress from 0 to 1. Raises ValueError for a damaged pack."""
    vectors = yield from _between(0.0, 0.4, read_pack(pack))
    lines = yield from _between(0.4, 0.6, merge_lines(table))
    said = said_clues(table)
    packed = [clue for clue in said if clue in vectors.rows]
    unpacked = [clue for clue in said if clue not in vectors.rows]
    index = yield from _between(0.6, 0.7, _index(lines, [*packed, *unpacked]))
    lexicon = Lexicon(vectors, lines, frozenset([*lines, *index.callers]), frozenset(said), language_of(said))
    stand_ins = []
    for number, clue in enumerate(unpacked):
        stand_ins.append(lexicon.vector(clue))
        if number % _STAND_INS_PER_STEP == 0:
            yield 0.7
    rows = [vectors.rows[clue] for clue in packed]
    lanes = yield from _between(0.7, 1.0, lay_lanes(vectors, rows, stand_ins))
    yield 1.0
    return Knowledge(lexicon, lanes, index)


def _index(table: dict[str, Links], said: Sequence[str]) -> Generator[float, None, Index]:
    index = Index({clue: place for place, clue in enumerate(said)}, {}, Speller())
    for number, (clue, links) in enumerate(table.items()):
        for word in links:
            index.callers.setdefault(word, []).append(clue)
        if number % _CLUES_PER_STEP == 0:
            yield number / len(table)
    for number, word in enumerate(dict.fromkeys([*said, *index.callers])):
        index.speller.add(word)
        if number % _CLUES_PER_STEP == 0:
            yield 1.0
    return index


def _between(start: float, end: float, work: Generator[float, None, T]) -> Generator[float, None, T]:
    """Report the progress of one stage as progress of the whole."""
    try:
        while True:
            yield start + (end - start) * next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result
