"""The codes of the links that connect devices: a pairing, and a room."""

import re
from string import ascii_lowercase, ascii_uppercase, digits

from game.link.codes import (
    FLAG,
    Code,
    below,
    choice,
    constant,
    converted,
    either,
    fields,
    many,
    maybe,
    require_fit,
)
from game.link.spelling import TEXT, string

TICKETS = 1 << 24
MOST_ADDRESSES = 6
INVITATION_BYTES = 12
_HEX = choice(*digits, *"abcdef")
_ICE_CHARACTER = choice(*ascii_uppercase, *ascii_lowercase, *digits, "+", "/")
_IPV4 = re.compile(r"(?:(?:0|[1-9][0-9]{0,2})\.){3}(?:0|[1-9][0-9]{0,2})")


def _between(low: int, high: int) -> Code:
    return converted(below(high - low + 1), lambda value: value - low, lambda value: value + low)


def _octets(host: str) -> list[int]:
    require_fit(_IPV4.fullmatch(host) is not None)
    return [int(part) for part in host.split(".")]


def _hex_in(pattern: str) -> Code:
    """Code text of this pattern, with a hexadecimal digit for each "x"."""

    def fill(found: str) -> str:
        return pattern.replace("x", "{}").format(*found)

    def extract(text: str) -> str:
        found = "".join(char for char, place in zip(text, pattern, strict=False) if place == "x")
        require_fit(len(text) == len(pattern) and fill(found) == text)
        return found

    return converted(string(constant(pattern.count("x")), _HEX), extract, fill)


_HOST = either(
    converted(many(constant(4), below(256)), _octets, lambda octets: ".".join(map(str, octets))),
    _hex_in(":".join(["xxxx"] * 8)),
    _hex_in("xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx.local"),
)

PAIRING = fields(
    is_answer=FLAG,
    ticket=below(TICKETS),
    username=string(_between(4, 256), _ICE_CHARACTER),
    password=string(_between(22, 256), _ICE_CHARACTER),
    fingerprint=_hex_in("x" * 64),
    addresses=many(below(MOST_ADDRESSES + 1), fields(host=_HOST, port=below(1 << 16))),
)

_KEY, _INVITATION = _hex_in("x" * 64), _hex_in("xx" * INVITATION_BYTES)
ROOM = fields(host=_KEY, invitation=_INVITATION)
NAMED_ROOM = fields(host=_KEY, invitation=_INVITATION, game=TEXT, name=maybe(TEXT))
