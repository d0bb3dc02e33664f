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
_PER_COSINE = 10.0
_PER_LINK = 4.5
_PER_ECHO = 4.0
_BACKWARDS = 0.8  # of a link that the table has only from the word to the clue

_WORDS_PER_STEP = 400
_WORDS_REMEMBERED = 256
_BOARDS_REMEMBERED = 128
_MOST_PARTS = 4
_STAND_INS = 3


@dataclass(frozen=True)
class Meaning:
    lemma: str
    vector: Vector


class Knowledge:
    """It never changes, and what it remembers only saves time."""

    def __init__(
        self,
        pack: Pack,
        table: dict[str, Links],
        lanes: Lanes,
        callers: dict[str, dict[int, float]],
        speller: Speller,
    ) -> None:
        self.clues = tuple(table)
        """All that the giver may say, in the order of the lanes."""
        self._pack, self._table, self._lanes = pack, table, lanes
        self._callers = callers  # for each board word, the places of its clues and their links to it
        self._speller = speller
        self._places = {clue: place for place, clue in enumerate(table)}
        self._meaning = lru_cache(_WORDS_REMEMBERED)(self._find_meaning)
        self.pulls = lru_cache(_BOARDS_REMEMBERED)(self._pulls)

    def knows(self, word: str) -> bool:
        return self._meaning(word) is not None

    def near_spellings(self, word: str) -> tuple[str, ...]:
        """Only the table's words are offered, since the pack's are not all fit for a family."""
        return self._speller.near(fold(word))

    def _pulls(self, clue: str, words: tuple[str, ...]) -> tuple[float, ...]:
        """How hard the clue draws a reader to each word. An unknown clue is taken for a slip."""
        said = self._meaning(clue) or self._misspelt(clue)
        if said is None:
            return (0.0,) * len(words)
        nearness = self._lanes.cosines(said.vector)
        if said.lemma in self._places:
            nearness[self._places[said.lemma]] = 0.0  # its own line counts as a link, not as an echo too
        return tuple(self._pull(said, card, nearness) if card else 0.0 for card in map(self._meaning, words))

    def _misspelt(self, clue: str) -> Meaning | None:
        folded = fold(clue)[:WORD_LENGTH]
        spaced = (f"{folded[:cut]} {folded[cut:]}" for cut in range(len(folded) - 2, 1, -1))
        joined = [phrase for phrase in spaced if all(map(self._pack.is_common, phrase.split()))]
        return next(map(self._meaning, [*joined, *self.near_spellings(clue)]), None)

    def _pull(self, clue: Meaning, card: Meaning, nearness: Sequence[float]) -> float:
        # A clue that resembles one of the word's own clues echoes it. That finds the word's rarer senses.
        echo = max((nearness[place] * link for place, link in self._links_to(card).items()), default=0.0)
        link = max(self._link(clue, card), _BACKWARDS * self._link(card, clue))
        cosine = clue.vector.cosine(card.vector)
        return _PER_COSINE * cosine + _PER_LINK * link + _PER_ECHO * max(echo, cosine)

    def rough_pulls(self, word: str) -> list[float]:
        """The pull of every clue on one word, without echoes, which are slow."""
        card = self._meaning(word)
        if card is None:
            return [0.0] * len(self.clues)
        pulls = [(_PER_COSINE + _PER_ECHO) * cosine for cosine in self._lanes.cosines(card.vector)]
        for place, link in self._links_to(card).items():
            pulls[place] += _PER_LINK * link
        return pulls

    def _link(self, clue: Meaning, card: Meaning) -> float:
        return self._table.get(clue.lemma, {}).get(card.lemma, 0.0)

    def _links_to(self, card: Meaning) -> dict[int, float]:
        own_line = self._table.get(card.lemma, {}).items()
        backwards = {self._places[word]: _BACKWARDS * link for word, link in own_line if word in self._places}
        return backwards | self._callers.get(card.lemma, {})

    def _find_meaning(self, word: str) -> Meaning | None:
        if whole := self._look_up(word):
            return whole
        for parts in _splits(word):
            meanings = [meaning for part in parts if (meaning := self._look_up(part))]
            if len(meanings) == len(parts):
                return Meaning(fold(word), blend([meaning.vector for meaning in meanings]))
        return None

    def _look_up(self, word: str) -> Meaning | None:
        for lemma in spellings(word):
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
    clues = [*packed, *stand_ins]
    callers: dict[str, dict[int, float]] = {}
    speller = Speller()
    for first in range(0, len(clues), _WORDS_PER_STEP):
        speller.add(some := clues[first : first + _WORDS_PER_STEP])
        for place, clue in enumerate(some, first):
            for word, link in lines[clue].items():
                callers.setdefault(word, {})[place] = link
        yield 0.9 + 0.1 * first / len(clues)
    speller.add(word for word in callers if word not in lines)
    yield 1.0
    return Knowledge(vectors, {clue: lines[clue] for clue in clues}, lanes, callers, speller)


def _between(start: float, end: float, work: Generator[float, None, T]) -> Generator[float, None, T]:
    """Reports the progress of one stage as progress of the whole."""
    try:
        while True:
            yield start + (end - start) * next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result
