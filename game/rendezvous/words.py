"""The built-in word lists, and drawing from them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.chance import shuffled
from game.errors import MalformedError
from game.rendezvous.model import CARDS
from game.text import compose, fold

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


def language_of(words: Sequence[str]) -> str:
    """By their script. It picks the computer partner's knowledge, and the list that keeps a link short."""
    korean = sum(any("가" <= char <= "힣" for char in compose(word)) for word in words)
    return "ko" if 2 * korean >= len(words) else "en"


def draw_order(words: Iterable[str], seed: str) -> tuple[str, ...]:
    """The distinct words in the order to deal them from a seed alone."""
    distinct = {fold(word): word for word in words}
    if len(distinct) < WORDS_IN_A_DEAL:
        raise MalformedError("too_few_words", count=len(distinct), limit=WORDS_IN_A_DEAL)
    return tuple(shuffled(distinct.values(), seed, "words"))
