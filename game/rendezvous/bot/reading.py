"""What the table shows to both players: which cards the clues so far point to, and how hard time presses."""

from collections.abc import Sequence
from math import exp, sqrt

from game.rendezvous.bot.knowledge import Knowledge
from game.rendezvous.model import CARDS, Board, Turn
from game.rendezvous.view import Position
from game.steps import Steps

_FOUND_ODDS = 4.0  # a card that proved an agent is that much likelier to have been meant
_TURNS_RECALLED = 4
_HALVINGS = 14
_EASY_PACE, _HARD_PACE = 1.5, 3.0  # agents a turn


def open_cards(board: Board) -> list[int]:
    return [card for card in range(CARDS) if not board.is_covered(card) and card not in board.missed]


def urgency(position: Position) -> float:
    """Rate the hurry from 0, with tiles to spare, to 1, when only long turns can still win."""
    turns = position.civilians_left + len(position.boards)  # the turn that clears a board is free
    pace = sum(board.agents_left for board in position.boards) / turns
    return min(max((pace - _EASY_PACE) / (_HARD_PACE - _EASY_PACE), 0.0), 1.0)


def read_clues(position: Position, knowledge: Knowledge) -> Steps[list[dict[int, float]]]:
    """Estimate which open cards each recent clue on the board in play meant, oldest clue first."""
    board = position.boards[position.giver]
    turns = [turn for turn in position.turns if turn.giver == position.giver]
    readings = []
    for index in range(len(turns))[-_TURNS_RECALLED:]:
        found_since = [card for turn in turns[index:] for card in turn.guesses if card in board.found]
        readings.append(_read_clue(turns[index], board, found_since, knowledge))
        yield
    return readings


def _read_clue(
    turn: Turn, board: Board, found_since: Sequence[int], knowledge: Knowledge
) -> dict[int, float]:
    """Weigh the open cards. Those found since share in the number, so a finished clue points nowhere."""
    cards = open_cards(board)
    if turn.word is None:
        return dict.fromkeys(cards, 0.0)
    pulls = knowledge.pulls(turn.word, board.words)
    odds = [exp(pulls[card]) for card in cards] + [_FOUND_ODDS * exp(pulls[card]) for card in found_since]
    return dict(zip(cards, _chances(odds, turn.count), strict=False))


def _chances(odds: Sequence[float], total: int) -> list[float]:
    """Turn odds into chances that add up to `total`."""
    low, high = min(odds) / CARDS**2, max(odds) * CARDS
    for _ in range(_HALVINGS):
        bar = sqrt(low * high)
        chances = [value / (value + bar) for value in odds]
        low, high = (bar, high) if sum(chances) > total else (low, bar)
    return chances
