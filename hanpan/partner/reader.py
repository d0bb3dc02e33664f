"""The partner's clues, put to a reader who sees only the open words, the clue and its number."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from random import Random

from game.match import Match
from game.protocol import EVERYONE
from game.rendezvous.bot.reading import open_cards
from game.rendezvous.model import AGENT, BLACK_AGENT, Rules
from game.rendezvous.view import Position
from game.text import fold
from hanpan.partner.games import new_match, positions


@dataclass(frozen=True)
class Question:
    id: int
    words: tuple[str, ...]
    clue: str
    count: int


@dataclass(frozen=True)
class Key:
    id: int
    agents: tuple[str, ...]
    black: str
    meant: tuple[str, ...]
    count: int = 2


@dataclass(frozen=True)
class Answer:
    id: int
    guesses: tuple[str, ...]  # best first


@dataclass(frozen=True)
class Mark:
    agents_left: int
    first_is_agent: bool
    both_are_agents: bool
    all_are_agents: bool
    hits_black: bool


MANY_LEFT = 5
Kind = Callable[[int, int], bool]
KINDS: dict[str, Kind] = {
    "any": lambda count, _left: count > 1,
    "long": lambda count, left: count > 2 and left >= MANY_LEFT,
    "last": lambda _count, left: left in (2, 3),
}
"""Which clues to ask about, by their number and the agents left."""


def deal_questions(language: str, seed: str, level: str, kind: Kind) -> Iterator[tuple[Question, Key]]:
    """Take one clue of this kind from each board, at a random turn, so that none gives away another."""
    numbers = count(1)
    for game in count(1):
        clues = list(_clues(new_match(language, Rules(), f"{seed}-{game}", level), kind))
        for giver in range(2):
            if own := [position for position in clues if position.giver == giver]:
                yield _question(next(numbers), Random(f"{seed}/{game}/{giver}").choice(own))


def _clues(start: Match, kind: Kind) -> Iterator[Position]:
    for match in positions(start):
        position: Position = match.view(EVERYONE).position
        is_fresh = position.phase == "guess" and not position.turns[-1].guesses
        if is_fresh and kind(position.turns[-1].count, position.boards[position.giver].agents_left):
            yield position


def _question(number: int, position: Position) -> tuple[Question, Key]:
    board, key, turn = position.boards[position.giver], position.keys[position.giver], position.turns[-1]
    assert key is not None
    assert turn.word is not None
    cards = open_cards(board)

    def words(some: Sequence[int]) -> tuple[str, ...]:
        return tuple(board.words[card] for card in some)

    agents = words([card for card in cards if key[card] == AGENT])
    return (
        Question(number, words(cards), turn.word, turn.count),
        Key(number, agents, board.words[key.index(BLACK_AGENT)], words(position.meant[-1]), turn.count),
    )


def mark(key: Key, guesses: Sequence[str]) -> Mark:
    """Mark a reader's guesses.

    The black agent counts in either of the first two guesses, even behind a miss.
    """
    made = list(dict.fromkeys(map(fold, guesses)))[: key.count]
    hits = [guess in map(fold, key.agents) for guess in made]
    return Mark(
        agents_left=len(key.agents),
        first_is_agent=hits[:1] == [True],
        both_are_agents=hits[:2] == [True, True],
        all_are_agents=sum(hits) == key.count,
        hits_black=fold(key.black) in made[:2],
    )
