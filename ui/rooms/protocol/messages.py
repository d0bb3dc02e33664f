"""The messages of a room. They are internal, so both ends must run the same release."""

from dataclasses import dataclass
from typing import Any, Literal, get_args

from game.notes import Note
from game.protocol import Face
from ui.rooms.protocol.lobby import Lobby

EmoteKind = Literal["cheer", "laugh", "shock", "suspect", "help", "hurry"]
EMOTES: tuple[EmoteKind, ...] = get_args(EmoteKind)
Dismissal = Literal["removed", "full", "old_link", "closed", "other_release"]


@dataclass(frozen=True)
class Answer:
    question: int
    action: Any


@dataclass(frozen=True)
class Emote:
    number: int  # rises, so that a repeat of the message does not show it twice
    kind: EmoteKind
    person: int = 0
    target: int | None = None  # the seat that is suspected


@dataclass(frozen=True)
class Bet:
    """A seat's bets, as its note holds them. The host keeps them to itself until the match is over."""

    match: int
    seat: int
    mark: str


@dataclass(frozen=True)
class Pointer:
    """A move that somebody has chosen and not yet confirmed. It is one that the whole table can see."""

    index: int  # of the action that it would be
    action: Any
    person: int = 0  # 0 for whoever is at the host's table


@dataclass(frozen=True)
class Report:
    """All that a guest has to tell the host."""

    number: int
    name: str
    face: Face | None = None
    seen: int = 0  # the number of the last snapshot that it got
    wants_receipt: bool = False
    presence: Literal["here", "away", "left"] = "here"
    answer: Answer | None = None
    pointer: Pointer | None = None
    emote: Emote | None = None
    bet: Bet | None = None


@dataclass(frozen=True)
class Notice:
    """A note of the host's that everybody may read."""

    place: int  # how many events came before it
    note: Note


@dataclass(frozen=True)
class Snapshot:
    """All that everybody in the room may know."""

    number: int
    lobby: Lobby
    era: int = 0  # rises with each new match, and each move that is taken back
    match: int = 0  # counts the room's matches, whose ids are secret
    view: Any = None  # the table's, without its events
    record: Any = None  # in place of the view, once the match is over
    seconds_left: int | None = None
    pointers: tuple[Pointer, ...] = ()
    emotes: tuple[Emote, ...] = ()
    is_idle: bool = False
    is_host_away: bool = False
    notices: tuple[Notice, ...] = ()


@dataclass(frozen=True)
class Private:
    """All that only one guest may know."""

    person: int
    heard: int  # the number of the last report that the host got
    view: Any = None  # what the seat's adds to the table's
    question: int | None = None  # names the move that is wanted, if one is
    is_answered: bool = False  # the host holds this seat's answer to it
    played: int | None = None  # the last question for which this guest's own answer was played
    refusal: str | None = None  # why the answer in the report that was heard is not allowed
    dismissal: Dismissal | None = None
