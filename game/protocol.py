"""What a game gives the match layer, and what a viewer gets back."""

from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass
from random import Random
from typing import Any, Final, Generic, Literal, Protocol, TypeVar

from game.steps import Steps

TABLE: Final = "table"
EVERYONE: Final = "everyone"
Viewer = int | Literal["table", "everyone"]
"""A seat; the table, which knows what all seats know; or everyone, which knows what any seat does."""


# Append only: links name a face by its place here.
Face = Literal["noble", "bride", "goblin", "granny", "tiger", "jester", "monk", "rabbit"]


@dataclass(frozen=True)
class Player:
    name: str
    bot: str | None = None
    bot_from: int = 0  # the index of the action at which a person handed this seat to the bot
    face: Face | None = None  # faces.py gives one to a player who chose none
    members: tuple[str, ...] = ()  # the people of a side that shares this seat, in the order of their turns


@dataclass(frozen=True)
class Result:
    winners: tuple[int, ...]
    reason: str


@dataclass(frozen=True)
class Move:
    """What the actions of every game have in common."""

    seat: int
    do: str


RulesT = TypeVar("RulesT")
SetupT = TypeVar("SetupT")
StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT", bound=Move)
EventT = TypeVar("EventT")
PositionT = TypeVar("PositionT")
ResultT = TypeVar("ResultT")


@dataclass(frozen=True)
class Step(Generic[StateT, EventT]):
    """What an action led to. Events are public by construction: every viewer gets all of them."""

    state: StateT
    events: tuple[EventT, ...]
    reveals: bool  # something hidden was shown or drawn, so the action can never be taken back


@dataclass(frozen=True)
class Refusal(Generic[ActionT]):
    action: ActionT
    code: str


@dataclass(frozen=True)
class View(Generic[PositionT, ActionT, EventT]):
    """All that one viewer may know. It never holds the seed, the match's id or a deck's order."""

    game: str
    seat: int | None
    players: tuple[Player, ...]
    index: int  # of the next action
    waiting: tuple[int, ...]  # in the order in which answers count
    legal: tuple[ActionT, ...]
    refusals: tuple[Refusal[ActionT], ...]
    events: tuple[EventT, ...]
    position: PositionT
    result: Result | None


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[RulesT, SetupT, StateT, ActionT, EventT, PositionT]):
    """The one table of pure functions that a game exports."""

    name: str
    seats: range
    rules_shape: type[RulesT]
    setup_shape: type[SetupT]
    action_shape: type[ActionT]
    view_shape: type[View[PositionT, ActionT, EventT]]
    open_actions: frozenset[str]
    """The actions whose legality depends on no secret, so that the table may see and play them."""
    declining: str | None = None
    """The action by which a seat lets a call go by, in a game where several may answer at once."""
    deal: Callable[[RulesT, SetupT, str, int], StateT]
    """The first state for a seed and a number of seats. Raises MalformedError for an impossible start."""
    waiting: Callable[[StateT], tuple[int, ...]]
    candidates: Callable[[StateT, int], Iterable[ActionT]]
    """What a waiting seat might try: every legal action, and those that deserve a reason why not."""
    objection: Callable[[StateT, ActionT], str | None]
    """The code of the rule that forbids a waiting seat's action. It uses only what that seat knows."""
    apply: Callable[[StateT, ActionT], Step[StateT, EventT]]
    """Carry out an action to which there is no objection."""
    result: Callable[[StateT], Result | None]
    position: Callable[[StateT, Viewer, bool], PositionT]
    """What a viewer may know, given whether the match is over."""
    progress: Callable[[PositionT], tuple[int, int]]
    """How far a match has come, and how far it may go, by what the table sees."""
    summary: Callable[[StateT, bool], dict[str, object]]
    """This game's keys of `hanpan replay`, given whether the match is over."""


AnyGame = Game[Any, Any, Any, Any, Any, Any]
AnyView = View[Any, Any, Any]
AnyKnowledge = Any  # each bot has its own kind


@dataclass(frozen=True)
class Sources:
    """The files in assets/ that a bot's knowledge comes from. Equal sources give equal knowledge."""

    language: str
    pack: str
    table: str  # a folder, whose text files are joined in the order of their names
    learn: Callable[[bytes, str], Generator[float, None, object]]
    """Reads the pack and the table. It yields its progress, from 0 to 1, every few milliseconds."""


class Bot(Protocol):
    """What `game.<name>.bot` exports, where a game has one."""

    LEVELS: tuple[str, ...]  # weakest first

    def sources(self, view: AnyView, /) -> Sources | None:
        """Name what it must learn to play this match. With None, its knowledge is None too."""

    def think(self, view: AnyView, level: str, rng: Random, knowledge: AnyKnowledge, /) -> Steps[Move]:
        """Find a legal action for a waiting seat's view, and yield every few milliseconds."""

    def choose(self, view: AnyView, level: str, rng: Random, knowledge: AnyKnowledge, /) -> Move:
        """Think without a pause."""


def finish(work: Generator[object, None, ResultT]) -> ResultT:
    """Run work that yields now and then to its end."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: ResultT = end.value
        return result
