"""The frame round a link's body. Every version keeps it, so that damage is never taken for a newer format."""

from hashlib import sha256

from game.errors import MalformedError
from game.link.base62 import format_number, parse_number

LINK_LENGTH = 20_000
MARK = "Qz"  # hardly a word or hashtag starts like this
VERSION = "1"
_LENGTH_DIGITS = 3
_CHECKSUM_DIGITS = 6
_HEADER = len(MARK) + _LENGTH_DIGITS
_FRAME = _HEADER + len(VERSION) + _CHECKSUM_DIGITS
BODY_LENGTH = LINK_LENGTH - _FRAME


def too_long() -> MalformedError:
    return MalformedError("link_too_long", limit=LINK_LENGTH)


def seal(body: str, version: str = VERSION) -> str:
    if len(body) > BODY_LENGTH:
        raise too_long()
    return (
        MARK + format_number(_FRAME + len(body), _LENGTH_DIGITS) + version + body + _checksum(version + body)
    )


def unseal(run: str) -> str | None:
    """Find the body of the intact link with which a run of letters and digits starts, if there is one."""
    length = _stated_length(run)
    if not (run.startswith(MARK) and length <= min(len(run), LINK_LENGTH) and _adds_up(run[:length])):
        return None
    if run[_HEADER] != VERSION:
        raise MalformedError("newer_format")
    return run[_HEADER + len(VERSION) : length - _CHECKSUM_DIGITS]


def damage(run: str) -> MalformedError | None:
    """Say what happened to a run that `unseal` refused, or give None if it never was a link."""
    if len(run) > LINK_LENGTH:
        return too_long()
    # The checksum leaves the header out, so it still vouches for a link whose mark or length was hit.
    if _adds_up(run):
        return MalformedError("link_altered")
    if _stated_length(run) > LINK_LENGTH:
        return None
    if MARK.startswith(run[: len(MARK)]) and (len(run) < _HEADER or len(run) < _stated_length(run)):
        return MalformedError("link_cut")
    return MalformedError("link_altered") if run.lower().startswith(MARK.lower()) else None


def _stated_length(run: str) -> int:
    return parse_number(run[len(MARK) : _HEADER])


def _adds_up(link: str) -> bool:
    return len(link) >= _FRAME and link.endswith(_checksum(link[_HEADER:-_CHECKSUM_DIGITS]))


def _checksum(text: str) -> str:
    return format_number(int.from_bytes(sha256(text.encode()).digest()), _CHECKSUM_DIGITS)
