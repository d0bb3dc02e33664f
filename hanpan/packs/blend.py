"""Many sources into one vector a word, bent towards the associations of the clue table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from game.rendezvous.bot.table import Links
from hanpan.packs.matrices import Matrix, centred, principal, unit

DIMENSIONS = 272
_SOURCE_DIMENSIONS, _WORKING_DIMENSIONS = 384, 512
_SOURCE_WHITENING, _WHITENING = 0.65, 0.2
_STRETCH, _STRETCHED_AXES = 0.6, 100
_CHUNK = 4000


@dataclass(frozen=True)
class Ingredients:
    words: list[str]  # the required ones, and then from common to rare
    sources: list[tuple[float, Matrix]]  # each with its weight
    table_weight: float


def blend(ingredients: Ingredients, table: Mapping[str, Links], required: int) -> Matrix:
    parts = [
        weight * principal(centred(rows), min(rows.shape[1] - 1, _SOURCE_DIMENSIONS), _SOURCE_WHITENING)
        for weight, rows in ingredients.sources
    ]
    vectors = principal(unit(np.hstack(parts)), _WORKING_DIMENSIONS, _WHITENING)
    links = _link_matrix(ingredients.words[:required], table)
    vectors = _stretched(vectors, links)
    vectors += ingredients.table_weight * _associations(vectors, links)
    return principal(centred(vectors), DIMENSIONS, _WHITENING)


def _link_matrix(words: Sequence[str], table: Mapping[str, Links]) -> Matrix:
    rows = {word: row for row, word in enumerate(words)}
    links = np.zeros((len(words), len(words)), np.float32)
    for clue, called in table.items():
        for word, strength in called.items():
            links[rows[clue], rows[word]] = strength
    return np.maximum(links, links.T)


def _stretched(vectors: Matrix, links: Matrix) -> Matrix:
    """Lengthen the axes on which linked words agree. That favours meaning over spelling and grammar."""
    linked = vectors[: len(links)] - vectors[: len(links)].mean(axis=0)
    agreement, axes = np.linalg.eigh(linked.T @ links @ linked)
    gain = np.clip(agreement / agreement[-_STRETCHED_AXES], 0, 2)
    return unit(vectors @ (axes * np.sqrt(1 + _STRETCH * gain)))


def _associations(vectors: Matrix, links: Matrix) -> Matrix:
    """Average what each word is linked to. Kernel ridge regression carries that to other words."""
    linked = vectors[: len(links)]

    def kernel(rows: Matrix) -> Matrix:
        return np.maximum(rows @ linked.T, 0) ** 2

    ridge = np.eye(len(linked), dtype=np.float32)
    weights = np.linalg.solve(kernel(linked) + ridge, centred(links @ linked))
    return np.vstack([kernel(vectors[at : at + _CHUNK]) @ weights for at in range(0, len(vectors), _CHUNK)])
