"""Drawing the words of a deal."""

from collections.abc import Iterable, Sequence

from game.chance import shuffled
from game.errors import MalformedError
from game.rendezvous.model import CARDS
from game.text import compose, fold

WORDS_IN_A_DEAL = 2 * CARDS


def language_of(words: Sequence[str]) -> str:
    """Tell the words' language by their script. It picks the partner's knowledge and a link's list."""
    korean = sum(any("가" <= char <= "힣" for char in compose(word)) for word in words)
    return "ko" if 2 * korean >= len(words) else "en"


def draw_order(words: Iterable[str], seed: str) -> tuple[str, ...]:
    """Put the distinct words in the order to deal them from a seed alone."""
    distinct = {fold(word): word for word in words}
    if len(distinct) < WORDS_IN_A_DEAL:
        raise MalformedError("too_few_words", count=len(distinct), limit=WORDS_IN_A_DEAL)
    return tuple(shuffled(distinct.values(), seed, "words"))
