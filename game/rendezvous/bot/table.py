"""The clue table: lines of `clue: strong strong | weak weak`, each side best first.

The partner understands the clues between a line `@heard` and a line `@said`, but never says them.
"""

import re
from collections.abc import Generator, Iterator

from game.rendezvous.bot.forms import bare
from game.text import compose

Links = dict[str, float]
"""How surely a clue calls each board word to mind, up to 1."""

STRONG, WEAK = 1.0, 0.5
_FADING = 0.04  # with each place in a list
_FADED = 10  # the place from which the words of a long list are all alike
_LINES_PER_STEP = 100
_HEARD = re.compile(r"^\ufeff?@heard\b.*?(^@said\b|\Z)", re.MULTILINE | re.DOTALL)


def _lines(text: str) -> Iterator[tuple[str, str]]:
    for line in text.replace("\ufeff", "").splitlines():
        clue, colon, words = compose(line.partition("#")[0]).casefold().partition(":")
        if colon and clue.strip():
            yield clue.strip(), words


def read_table(text: str) -> Iterator[tuple[str, Links]]:
    """Read each line's clue, as it is written, and its links. A clue may come more than once."""
    for clue, words in _lines(text):
        strong, _, weak = words.partition("|")
        yield clue, _links(weak, WEAK) | _links(strong, STRONG)


def _links(words: str, best: float) -> Links:
    return {word: best / (1 + _FADING * min(place, _FADED)) for place, word in enumerate(words.split())}


def said_clues(text: str) -> list[str]:
    """List the clues that the partner may say, without spaces or punctuation."""
    return list(dict.fromkeys(bare(clue) for clue, _ in _lines(_HEARD.sub("", text))))


def merge_lines(text: str) -> Generator[float, None, dict[str, Links]]:
    """Keep each clue once, without spaces or punctuation, with its strongest links. Yields the share read."""
    table: dict[str, Links] = {}
    total = text.count("\n") + 1
    for number, (clue, links) in enumerate(read_table(text)):
        known = table.setdefault(bare(clue), links)
        if known is not links:
            known |= {word: link for word, link in links.items() if link > known.get(word, 0.0)}
        if number % _LINES_PER_STEP == 0:
            yield min(number / total, 1.0)
    return table
