"""As many words as fit in a pack. The commoner a word, the finer its vector."""

from collections.abc import Sequence

import numpy as np

from game.rendezvous.bot.pack import ZERO, write_pack
from hanpan.packs.matrices import Matrix

PACK_BYTES = 3_000_000
_COMMON_WORDS, _ASSURED_WORDS = 13_000, 22_000
_REQUIRED_SCALE, _COMMON_SCALE, _RARE_SCALE = 36, 21, 11  # about 3.2, 2.4 and 1.6 bits a coordinate
_NEIGHBOURS = 3
_DROPPED_AT_ONCE = 250
_RARE_WORD_BYTES = 70  # at most


def squeeze(words: Sequence[str], vectors: Matrix, required: int) -> bytes:
    rows = _by_usefulness(vectors, required)
    while len(pack := _write(words, vectors, rows, required)) > PACK_BYTES:
        rows = rows[: -max((len(pack) - PACK_BYTES) // _RARE_WORD_BYTES, _DROPPED_AT_ONCE)]
    return pack


def _by_usefulness(vectors: Matrix, required: int) -> list[int]:
    """Order the words. A rare one is worth more near everyday ones, as 에펠탑 is and a politician is not."""
    rare = np.arange(_ASSURED_WORDS, len(vectors))
    nearness = np.partition(vectors[rare] @ vectors[:required].T, -_NEIGHBOURS)[:, -_NEIGHBOURS:].mean(axis=1)
    remoteness = np.argsort(np.argsort(-nearness))
    return [*range(_ASSURED_WORDS), *rare[np.argsort(remoteness + rare / 2)].tolist()]


def _write(words: Sequence[str], vectors: Matrix, rows: Sequence[int], required: int) -> bytes:
    def scale(row: int) -> int:
        return _REQUIRED_SCALE if row < required else _COMMON_SCALE if row < _COMMON_WORDS else _RARE_SCALE

    rows = sorted(rows, key=lambda row: (-scale(row), words[row]))  # like next to like deflates best
    scales = [scale(row) for row in rows]
    values = (np.rint(vectors[rows] * np.array(scales)[:, None]) + ZERO).astype(np.uint8)
    return write_pack([words[row] for row in rows], bytes(scales), [column.tobytes() for column in values.T])
