"""The clue table: lines of `clue: strong strong | weak weak`, each side best first."""

from collections.abc import Generator, Iterator

from game.text import compose

Links = dict[str, float]
"""How surely a clue calls each board word to mind, up to 1."""

_STRONG, _WEAK = 1.0, 0.5
_FADING = 0.04  # with each place in a list
_LINES_PER_STEP = 100


def read_table(text: str) -> Iterator[tuple[str, Links]]:
    """A clue may come more than once."""
    for line in text.replace("\ufeff", "").splitlines():
        clue, colon, words = compose(line.partition("#")[0]).casefold().partition(":")
        if colon and clue.strip():
            strong, _, weak = words.partition("|")
            yield clue.strip(), _links(weak, _WEAK) | _links(strong, _STRONG)


def _links(words: str, best: float) -> Links:
    return {word: best / (1 + _FADING * place) for place, word in enumerate(words.split())}


def merge_lines(text: str) -> Generator[float, None, dict[str, Links]]:
    """Each clue once, with the strongest of its links. Yields the share that is read."""
    table: dict[str, Links] = {}
    total = text.count("\n") + 1
    for number, (clue, links) in enumerate(read_table(text)):
        known = table.setdefault(clue, links)
        if known is not links:
            known |= {word: link for word, link in links.items() if link > known.get(word, 0.0)}
        if number % _LINES_PER_STEP == 0:
            yield min(number / total, 1.0)
    return table
