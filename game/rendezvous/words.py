"""The built-in word lists, and drawing from them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.chance import shuffled
from game.errors import MalformedError
from game.rendezvous.model import CARDS
from game.text import fold

WORDS_IN_A_DEAL = 2 * CARDS


@dataclass(frozen=True)
class WordList:
    by_id: dict[int, str]  # retired words too: an id names its word for ever
    in_use: tuple[str, ...]


def parse_word_list(text: str) -> WordList:
    """Read lines of an id, a word and perhaps "retired"."""
    rows = [line.split() for line in text.splitlines() if line and not line.startswith("#")]
    return WordList(
        by_id={int(row[0]): row[1] for row in rows},
        in_use=tuple(row[1] for row in rows if row[2:] != ["retired"]),
    )


def draw_order(words: Iterable[str], seed: str, recent: Sequence[str] = ()) -> tuple[str, ...]:
    """The distinct words in the order to deal them: unseen ones first, then `recent`, oldest first."""
    distinct = {fold(word): word for word in words}
    if len(distinct) < WORDS_IN_A_DEAL:
        raise MalformedError("too_few_words", count=len(distinct), limit=WORDS_IN_A_DEAL)
    last_seen = {word: index for index, word in enumerate(recent)}
    return tuple(sorted(shuffled(distinct.values(), seed, "words"), key=lambda w: last_seen.get(w, -1)))
