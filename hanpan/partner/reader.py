"""The partner's clues, put to a reader who sees only the open words, the clue and its number."""

from collections.abc import Iterator, Sequence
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


@dataclass(frozen=True)
class Answer:
    id: int
    guesses: tuple[str, ...]  # best first


@dataclass(frozen=True)
class Mark:
    agents_left: int
    first_is_agent: bool
    both_are_agents: bool
    hits_black: bool


def deal_questions(language: str, seed: str) -> Iterator[tuple[Question, Key]]:
    """One clue for two or more from each game, at a random turn, so that no question gives away another."""
    for number in count(1):
        clues = list(_clues_for_two(new_match(language, Rules(), f"{seed}-{number}")))
        yield _question(number, Random(f"{seed}/{number}").choice(clues))


def _clues_for_two(start: Match) -> Iterator[Position]:
    for match in positions(start):
        position: Position = match.view(EVERYONE).position
        if position.phase == "guess" and not position.turns[-1].guesses and position.turns[-1].count > 1:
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
        Key(number, agents, board.words[key.index(BLACK_AGENT)], words(position.meant[-1])),
    )


def mark(key: Key, guesses: Sequence[str]) -> Mark:
    """The black agent counts in either of the first two guesses, even behind a miss."""
    first_two = list(dict.fromkeys(map(fold, guesses)))[:2]
    hits = [guess in map(fold, key.agents) for guess in first_two]
    return Mark(len(key.agents), hits[:1] == [True], hits == [True, True], fold(key.black) in first_two)
