"""The format of assets/packs/*.pack: deflated sections, each after its length.

They hold the number of dimensions and the words, a line each; each word's scale; and then one dimension of
every vector at a time, so that each has a Huffman code of its own.
A byte is a unit vector's coordinate × the scale + ZERO.
"""

import zlib
from collections.abc import Generator, Sequence
from dataclasses import dataclass

ZERO = 128
_MAGIC = b"hanpan pack 1\n"
_LENGTH_BYTES = 4
_WORDS_PER_STEP = 8000


@dataclass(frozen=True)
class Pack:
    rows: dict[str, int]
    scales: bytes
    columns: list[bytes]

    def is_common(self, word: str) -> bool:
        """Whether a word is known and not rare. The rare words come last, and have the coarsest scale."""
        return word in self.rows and self.scales[self.rows[word]] > self.scales[-1]


def write_pack(words: Sequence[str], scales: bytes, columns: Sequence[bytes]) -> bytes:
    sections = [zlib.compress("\n".join([str(len(columns)), *words]).encode(), 9), zlib.compress(scales, 9)]
    for column in columns:
        # Coordinates do not repeat, and looking for repeats makes them larger.
        deflater = zlib.compressobj(9, memLevel=7, strategy=zlib.Z_HUFFMAN_ONLY)
        sections.append(deflater.compress(column) + deflater.flush())
    return _MAGIC + b"".join(len(part).to_bytes(_LENGTH_BYTES, "big") + part for part in sections)


def read_pack(data: bytes) -> Generator[float, None, Pack]:
    """Read a pack, yielding the share that is read. Raises ValueError for a damaged one."""
    if not data.startswith(_MAGIC):
        raise ValueError("not a pack")
    sections, end = [], len(_MAGIC)
    while end < len(data):
        start = end + _LENGTH_BYTES
        end = start + int.from_bytes(data[end:start], "big")
        try:
            sections.append(zlib.decompress(data[start:end]))
        except zlib.error as error:
            raise ValueError("a damaged pack") from error
        yield min(end / len(data), 1.0)
    dimensions, *words = b"".join(sections[:1]).decode().split("\n")
    if dimensions != str(len(sections) - 2):
        raise ValueError("a pack that was cut short")
    rows: dict[str, int] = {}
    for first in range(0, len(words), _WORDS_PER_STEP):
        rows.update(zip(words[first : first + _WORDS_PER_STEP], range(first, len(words)), strict=False))
        yield 1.0
    return Pack(rows, sections[1], sections[2:])
