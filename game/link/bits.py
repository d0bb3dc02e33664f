"""Bits are strings of "0" and "1": they slice and join in linear time, which one big integer would not."""

from game.errors import MalformedError


def to_bits(value: int, width: int) -> str:
    return f"{value:0{width}b}" if width else ""


def altered() -> MalformedError:
    """Make the refusal of anything that no version of the app writes."""
    return MalformedError("link_altered")


class BitReader:
    def __init__(self, bits: str) -> None:
        self._bits = bits
        self._position = 0

    def take(self, width: int) -> int:
        start, self._position = self._position, self._position + width
        if self._position > len(self._bits):
            raise altered()
        return int(self._bits[start : self._position] or "0", 2)

    def rest(self) -> str:
        return self._bits[self._position :]
