"""What a link can hold, and what a game gives to be packed into one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, Protocol

from game.link.codes import Code, Field
from game.notes import Note
from game.record import Record


@dataclass(frozen=True)
class Remarks:
    """What a device tells the next one about a match."""

    notes: tuple[Note, ...] = ()
    sent: int | None = None  # to a player's other device: how many actions their partner has


NO_REMARKS = Remarks()


@dataclass(frozen=True)
class MatchLink:
    kind: Literal["turn", "move", "show"]
    record: Record
    seat: int | None = None
    remarks: Remarks = NO_REMARKS

    def __post_init__(self) -> None:
        if (self.kind == "turn") != (self.seat is not None):
            raise ValueError("A turn link names a seat, and no other kind does.")


@dataclass(frozen=True)
class KeyLink:
    """One seat's board and key, with nothing from which the rest of the match follows."""

    seat: int
    name: str
    words: tuple[str, ...]
    key: str
    language: str | None


@dataclass(frozen=True)
class ListLink:
    """A player's own word list."""

    name: str
    words: tuple[str, ...]


@dataclass(frozen=True)
class Address:
    host: str  # IPv4, IPv6 in eight groups of four digits, or the mDNS name that a browser hides it behind
    port: int


@dataclass(frozen=True)
class PairingLink:
    """One end of a WebRTC connection: a tablet's offer, or the phone's answer to it."""

    ticket: int  # an answer repeats its offer's
    username: str
    password: str
    fingerprint: str
    addresses: tuple[Address, ...]
    is_answer: bool = False


@dataclass(frozen=True)
class RoomLink:
    """An invitation to a live room. It holds nothing of any match, and opens nobody's messages."""

    host: str  # the host's public key, which signs all that the room says
    invitation: str  # shows that a guest has the link, as the relays know the host's key too
    game: str | None = None  # what was being set up when the link was made
    name: str | None = None  # the host's


Link = MatchLink | KeyLink | ListLink | PairingLink | RoomLink


class NumberedWords(Protocol):
    @property
    def by_id(self) -> Mapping[int, str]: ...


WordLists = Callable[[str], NumberedWords]
"""The built-in word list of a language. It is called only when a link has words to look up."""


@dataclass(frozen=True)
class Packing:
    """What `game.<name>.packing` exports as PACKING. Links in the wild freeze every code in it."""

    match_fields: Callable[[WordLists], dict[str, Field]]
    """The codes of a record's `rules`, `setup` and `actions`, which follow its `seed` and `players`."""
    key: Callable[[WordLists], Code] | None = None
    """The code of a KeyLink, for the game that has keys."""
    later_editions: tuple[Callable[[WordLists], dict[str, Field]], ...] = ()
    """Further layouts like `match_fields`, for records with rules or actions that came after it."""

    @property
    def editions(self) -> tuple[Callable[[WordLists], dict[str, Field]], ...]:
        return (self.match_fields, *self.later_editions)
