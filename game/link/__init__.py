"""Links: a match, or one key, as the letters and digits after a URL's "#". docs/links.md specifies them."""

from collections.abc import Iterator

from game.link.body import format_body, parse_body
from game.link.envelope import LINK_LENGTH, seal
from game.link.finding import find_bodies
from game.link.model import KeyLink, Link, ListLink, MatchLink, PairingLink, Remarks, RoomLink, WordLists

__all__ = [
    "LINK_LENGTH",
    "KeyLink",
    "Link",
    "ListLink",
    "MatchLink",
    "PairingLink",
    "Remarks",
    "RoomLink",
    "WordLists",
    "format_link",
    "parse_link",
    "parse_links",
]


def format_link(link: Link, words: WordLists) -> str:
    """Write a fragment, without its "#". Raises MalformedError("link_too_long") if it needs a file."""
    return seal(format_body(link, words))


def parse_link(text: str, words: WordLists) -> Link:
    """Open the first intact link in a fragment, a URL or a message, or raise MalformedError with the cause.

    A record is checked as `record_from_data` checks it. Whether it can be played is for `Match.replay`.
    """
    return next(parse_links(text, words))


def parse_links(text: str, words: WordLists) -> Iterator[Link]:
    """Open every intact link in turn, as `parse_link` opens the first."""
    return (parse_body(body, words) for body in find_bodies(text))
