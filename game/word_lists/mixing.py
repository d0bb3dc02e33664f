"""Dealing from several lists at once."""

from collections.abc import Sequence
from itertools import zip_longest

from game.chance import shuffled
from game.text import fold


def mixed_order(
    lists: Sequence[Sequence[str]], seed: str, recent: Sequence[str], dealt: int
) -> tuple[str, ...]:
    """Put the distinct words of all the lists in the order to deal them.

    The lists take turns, or 20 words of one's own would vanish among 500. Each gives its unseen words
    first, then `recent`, oldest first. The first `dealt` are shuffled, to hide the turn-taking.
    """
    last_seen = {word: index for index, word in enumerate(recent)}
    piles = [
        sorted(shuffled(words, seed, f"list{number}"), key=lambda word: last_seen.get(word, -1))
        for number, words in enumerate(lists)
    ]
    distinct: dict[str, str] = {}
    for turn in zip_longest(*piles):
        for word in filter(None, turn):
            distinct.setdefault(fold(word), word)
    order = tuple(distinct.values())
    return (*shuffled(order[:dealt], seed, "words"), *order[dealt:])
