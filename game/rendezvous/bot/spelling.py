"""Words that a mistyped one may have been meant for. Korean is compared letter by letter, not by syllable."""

from unicodedata import normalize

_MOST_OFFERED = 4
_SHORT_WORD = 4  # letters; two slips would turn it into anything


class Speller:
    def __init__(self) -> None:
        self._by_length: dict[int, list[tuple[str, str, int]]] = {}

    def add(self, word: str) -> None:
        letters = normalize("NFD", word)
        self._by_length.setdefault(len(letters), []).append((word, letters, _letter_bits(letters)))

    def near(self, word: str) -> tuple[str, ...]:
        """List the known words that are spelled nearly like this one, the closest first."""
        typed = normalize("NFD", word)
        slips, bits = 1 if len(typed) <= _SHORT_WORD else 2, _letter_bits(typed)
        found = sorted(
            (distance, letters[:1] != typed[:1], (bits ^ other).bit_count(), known)
            for length in range(len(typed) - slips, len(typed) + slips + 1)
            for known, letters, other in self._by_length.get(length, ())
            if (bits & ~other).bit_count() <= slips and (other & ~bits).bit_count() <= slips
            if 0 < (distance := _distance(typed, letters, slips)) <= slips
        )
        return tuple(row[-1] for row in found[:_MOST_OFFERED])


def _letter_bits(letters: str) -> int:
    return sum({1 << ord(letter) % 256 for letter in letters})


def _distance(one: str, other: str, limit: int) -> int:
    """Count the letters added, dropped, changed or swapped. The count is exact only up to `limit`."""
    same = 0
    while same < len(one) and same < len(other) and one[same] == other[same]:
        same += 1
    one, other = one[same:], other[same:]
    if not one or not other:
        return len(one) + len(other)
    if abs(len(one) - len(other)) > limit or not limit:
        return limit + 1
    rests = [(one[1:], other[1:]), (one[1:], other), (one, other[1:])]
    if one[:2] == other[1::-1]:
        rests.append((one[2:], other[2:]))
    return 1 + min(_distance(*rest, limit - 1) for rest in rests)
