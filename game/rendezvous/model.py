"""The words of the rule book, as types."""

from dataclasses import dataclass
from typing import Final, Literal

from game.protocol import Move, Result

CARDS = 25
AGENTS = 8
MAX_CIVILIANS = 11
AGENT, BLACK_AGENT, OTHER = "A", "X", "."

Colour = Literal["red", "blue"]
COLOURS: Final[tuple[Colour, Colour]] = ("red", "blue")
Tile = Literal["civilian", "double_agent"]
Phase = Literal["place", "clue", "guess"]


@dataclass(frozen=True)
class Rules:
    civilians: int = 7
    full_clue_is_free: bool = False
    tile_on_miss: bool = False


@dataclass(frozen=True)
class BoardSetup:
    words: tuple[str, ...]
    key: str | None = None


@dataclass(frozen=True)
class Setup:
    boards: tuple[BoardSetup, ...]
    first: int | None = None
    language: str | None = None  # of the built-in list that the words came from
    one_board: bool = False  # seat 0 gives every clue, and seat 1 only guesses


@dataclass(frozen=True)
class Action(Move):
    word: str | None = None
    count: int | None = None
    meant: tuple[int, ...] = ()
    card: int | None = None


@dataclass(frozen=True)
class Board:
    """A board as it lies on the table. Its key is kept apart, so that a board is safe to show."""

    words: tuple[str, ...]
    found: tuple[int, ...]
    missed: tuple[int, ...]
    tiled: tuple[int, ...]
    waiting_tile: Tile | None

    @property
    def agents_left(self) -> int:
        return AGENTS - len(self.found)

    def is_covered(self, card: int) -> bool:
        return card in self.found or card in self.tiled


@dataclass(frozen=True)
class Turn:
    """A clue and what came of it: all public."""

    giver: int
    word: str | None
    count: int
    guesses: tuple[int, ...]
    cost: Tile | None


@dataclass(frozen=True)
class DoubleAgent:
    board: int
    card: int | None
    face: Colour


@dataclass(frozen=True)
class Event:
    kind: Literal["clue", "found", "missed", "black_agent", "pass", "cleared", "taken", "placed"]
    board: int
    card: int | None = None
    word: str | None = None
    count: int | None = None
    tile: Tile | None = None


@dataclass(frozen=True)
class State:
    rules: Rules
    boards: tuple[Board, ...]
    keys: tuple[str, ...]
    language: str | None
    giver: int
    guessing: bool = False
    turns: tuple[Turn, ...] = ()
    meant: tuple[tuple[int, ...], ...] = ()  # for each turn; its giver's secret
    civilians_lost: int = 0
    double_agent: DoubleAgent | None = None
    result: Result | None = None

    @property
    def board(self) -> Board:
        """The board in play."""
        return self.boards[self.giver]

    @property
    def phase(self) -> Phase:
        if self.guessing:
            return "guess"
        return "place" if self.board.waiting_tile else "clue"
