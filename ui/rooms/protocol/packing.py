"""Turns a room's messages into text and back. The length of a text never depends on a secret."""

import binascii
import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game import limits
from game.errors import MalformedError, require_between
from game.shapes import format_json, from_data, parse_json, to_data
from ui.rooms.protocol.messages import Private, Report, Snapshot
from ui.rooms.protocol.post import Letter

REPORT_BYTES = 512
# A seat's part is deflated and padded. Each of these then just fills one of NIP-44's sizes.
PRIVATE_BYTES = 270
ASKED_BYTES = 1_086  # for a seat whose move is wanted, which everybody knows, as it also gets its moves
LONGEST_OWN = 2_048
LONGEST_SHARED = 30_000  # only an ending nears it, which with a full room's parts is within 65,536 bytes
MOST_EVENTS = 1_500  # several times those of the longest game that people play
_LAST_NUMBER = 2**31  # a report's number is sent back, and to everybody in an emote, so it must be short
_LONGEST_BET = 128
_HEADING = re.compile(r"([0-9A-Za-z]+) ([0-9a-f]{8}) ")
_RAW_DEFLATE = -15
_REMEMBERED_EVENTS = 2_048


class OtherReleaseError(MalformedError):
    """A letter is from another release.

    Every release heads its own part with its name and the number of a report: the one that it is, or the one
    that it answers. So a letter from before an upgrade can be told from a device that is behind now.
    """

    def __init__(self, number: int) -> None:
        super().__init__("other_release")
        self.number = number


class News(NamedTuple):
    """A letter from the host, opened. One that turns a device away may have no snapshot."""

    private: Private
    snapshot: Snapshot | None
    events: Sequence[str]  # each as JSON, so that a guest need parse only the new ones


def heading(release: str, number: int) -> str:
    return f"{release} {number:08x} "


def pack_report(report: Report, release: str) -> str:
    text = heading(release, report.number) + format_json(to_data(report))
    return text + " " * (-len(text.encode()) % REPORT_BYTES)


def unpack_report(text: str, release: str) -> Report:
    report = from_data(Report, parse_json(_of_release(text, release), LONGEST_OWN))
    require_between("number", report.number, 0, _LAST_NUMBER)
    require_between("bet", len(report.bet.mark) if report.bet else 0, 0, _LONGEST_BET)
    return report


def pack_news(
    privates: Mapping[str, Private], snapshot: Snapshot | None, events: Sequence[object], release: str
) -> tuple[dict[str, str], str]:
    """Make each peer's own part, and the shared one.

    An own part uses much the same words as the snapshot, so it is deflated with that as its dictionary.
    """
    head = _format_part(snapshot) if snapshot else b""
    deflated = {peer: _deflate(_format_part(one), head) for peer, one in privates.items()}
    own = {}
    for peer, part in deflated.items():
        size = PRIVATE_BYTES if privates[peer].question is None else ASKED_BYTES
        padding = bytes(-len(part) % size)  # tests hold each game to one such block
        own[peer] = heading(release, privates[peer].heard) + _to_text(part + padding)
    if not snapshot:
        return own, ""
    return own, _to_text(_deflate(b"\n".join([head, *map(_format_event, events[-MOST_EVENTS:])])))


def unpack_news(letter: Letter, release: str) -> News:
    own = _of_release(letter.own, release)
    if len(letter.shared) > LONGEST_SHARED:
        raise MalformedError("too_large", limit=LONGEST_SHARED)
    try:
        head, *events = (_inflate(letter.shared) if letter.shared else b"").split(b"\n")
        private = from_data(Private, parse_json(_inflate(own, head).decode()))
        snapshot = from_data(Snapshot, parse_json(head.decode())) if head else None
        return News(private, snapshot, [event.decode() for event in events[-MOST_EVENTS:]])
    except (binascii.Error, zlib.error, UnicodeError):
        raise MalformedError("not_json") from None


def _of_release(text: str, release: str) -> str:
    if len(text) > LONGEST_OWN:
        raise MalformedError("too_large", limit=LONGEST_OWN)
    found = _HEADING.match(text)
    if found is None:
        raise MalformedError("not_json")
    if found[1] != release:
        raise OtherReleaseError(int(found[2], 16))
    return text[found.end() :]


def _format_part(part: Snapshot | Private) -> bytes:
    """Write a part as JSON. Its view, which is most of it, is plain data already."""
    data = to_data(replace(part, view=None))
    return format_json(data if part.view is None else data | {"view": part.view}).encode()


@lru_cache(maxsize=_REMEMBERED_EVENTS)
def _format_event(event: object) -> bytes:
    return format_json(to_data(event)).encode()


def _to_text(data: bytes) -> str:
    return b64encode(data).decode()


def _deflate(data: bytes, dictionary: bytes = b"") -> bytes:
    deflater = zlib.compressobj(wbits=_RAW_DEFLATE, zdict=dictionary)
    return deflater.compress(data) + deflater.flush()


def _inflate(text: str, dictionary: bytes = b"") -> bytes:
    inflater = zlib.decompressobj(_RAW_DEFLATE, zdict=dictionary)
    data = inflater.decompress(b64decode(text.encode("ascii")), limits.RECORD_BYTES)
    if not inflater.eof:
        raise MalformedError("too_large", limit=limits.RECORD_BYTES)
    return data
