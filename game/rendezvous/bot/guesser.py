"""One guess, or a pass. It uses only what lies on the table."""

from collections.abc import Generator, Sequence
from math import prod
from random import Random

from game.rendezvous.bot.knowledge import Knowledge
from game.rendezvous.bot.reading import open_cards, read_clues, urgency
from game.rendezvous.model import Action
from game.rendezvous.view import Position, RendezvousView

_TRUST_IN_EARLIER = 0.7  # an earlier clue has been misread once already
# A miss costs the same tile as a pass, so little but the black agent speaks against a guess.
_SURE_ENOUGH, _SURE_ENOUGH_IN_HASTE = 0.4, 0.25
_SURE_ENOUGH_TO_RISK_A_FREE_TURN = 0.8


def rank(words: Sequence[str], clue: str, knowledge: Knowledge) -> list[str]:
    """The words that fit the clue best come first, and unknown ones last."""
    pulls = dict(zip(words, knowledge.pulls(clue, words), strict=True))
    return sorted(words, key=lambda word: (not knowledge.knows(word), -pulls[word]))


def guess(view: RendezvousView, rng: Random, knowledge: Knowledge) -> Generator[None, None, Action]:
    position, seat = view.position, view.waiting[0]
    board = position.boards[position.giver]
    *earlier, current = yield from read_clues(position, knowledge)
    cards = open_cards(board)
    rng.shuffle(cards)  # for a clue that says nothing
    chances = {
        card: 1 - (1 - current[card]) * prod(1 - _TRUST_IN_EARLIER * reading[card] for reading in earlier)
        for card in cards
    }
    best = max(cards, key=chances.__getitem__)
    stop = Action(seat, "pass")
    is_unsure = chances[best] < _sure_enough(position) and len(cards) > board.agents_left
    return stop if is_unsure and stop in view.legal else Action(seat, "guess", card=best)


def _sure_enough(position: Position) -> float:
    turn = position.turns[-1]
    if position.rules.full_clue_is_free:
        is_free = len(turn.guesses) >= turn.count
        return _SURE_ENOUGH_TO_RISK_A_FREE_TURN if is_free else _SURE_ENOUGH_IN_HASTE
    return _SURE_ENOUGH + (_SURE_ENOUGH_IN_HASTE - _SURE_ENOUGH) * urgency(position)
