"""Numbers and bits as letters and digits, the only characters that every chat app leaves alone."""

from game.link.bits import BitReader, altered, to_bits

DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_BASE = len(DIGITS)
_DIGIT_BITS = 6
_GROUP_DIGITS = 21  # up to here, n digits hold 6n - 1 bits
_GROUP_BITS = _DIGIT_BITS * _GROUP_DIGITS - 1


def format_number(value: int, width: int) -> str:
    """Write the last `width` digits of a number."""
    return "".join(DIGITS[value // _BASE**place % _BASE] for place in reversed(range(width)))


def parse_number(digits: str) -> int:
    value = 0
    for digit in digits:
        value = value * _BASE + DIGITS.index(digit)
    return value


def format_bits(bits: str) -> str:
    groups = []
    for start in range(0, len(bits), _GROUP_BITS):
        group = bits[start : start + _GROUP_BITS]
        width = len(group) // _DIGIT_BITS + 1
        groups.append(format_number(int(group.ljust(_DIGIT_BITS * width - 1, "0"), 2), width))
    return "".join(groups)


def parse_bits(digits: str) -> str:
    """Read the bits that were formatted, and the zeros that filled up their last digit."""
    groups = []
    for start in range(0, len(digits), _GROUP_DIGITS):
        group = digits[start : start + _GROUP_DIGITS]
        value, width = parse_number(group), _DIGIT_BITS * len(group) - 1
        if value.bit_length() > width:
            raise altered()
        groups.append(to_bits(value, width))
    return "".join(groups)


def require_only_padding(reader: BitReader) -> None:
    rest = reader.rest()
    if len(rest) >= _DIGIT_BITS or "1" in rest:
        raise altered()
