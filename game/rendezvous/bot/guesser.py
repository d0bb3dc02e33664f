"""One guess, or a pass. It uses only what lies on the table."""

from collections.abc import Sequence
from math import prod
from random import Random

from game.rendezvous.bot.knowledge import Knowledge
from game.rendezvous.bot.reading import read_clues, urgency
from game.rendezvous.bot.temper import Temper
from game.rendezvous.model import Action
from game.rendezvous.view import Position, RendezvousView
from game.steps import Steps

_TRUST_IN_EARLIER = 0.7  # an earlier clue has been misread once already
# A miss costs the same tile as a pass, so little but the black agent speaks against a guess.
_SURE_ENOUGH_IN_HASTE = 0.25
_SURE_ENOUGH_TO_RISK_A_FREE_TURN = 0.8


def rank(words: Sequence[str], clue: str, knowledge: Knowledge) -> list[str]:
    """Sort words by how well they fit a clue, with unknown ones last."""
    pulls = dict(zip(words, knowledge.pulls(clue, words), strict=True))
    return sorted(words, key=lambda word: (not knowledge.knows(word), -pulls[word]))


def weigh_cards(position: Position, knowledge: Knowledge) -> Steps[dict[int, float]]:
    """Estimate the chance that each open card was meant, by the clue in play or by an unfinished one."""
    *earlier, current = yield from read_clues(position, knowledge)
    return {
        card: 1 - (1 - chance) * prod(1 - _TRUST_IN_EARLIER * reading[card] for reading in earlier)
        for card, chance in current.items()
    }


def guess(view: RendezvousView, temper: Temper, rng: Random, knowledge: Knowledge) -> Steps[Action]:
    position, seat = view.position, view.waiting[0]
    chances = yield from weigh_cards(position, knowledge)
    cards = list(chances)
    rng.shuffle(cards)  # for a clue that says nothing
    best = max(cards, key=chances.__getitem__)
    stop = Action(seat, "pass")
    has_a_choice = len(cards) > position.boards[position.giver].agents_left
    is_unsure = has_a_choice and chances[best] < _sure_enough(position, temper)
    return stop if is_unsure and stop in view.legal else Action(seat, "guess", card=best)


def _sure_enough(position: Position, temper: Temper) -> float:
    turn = position.turns[-1]
    if position.rules.full_clue_is_free:
        is_free = len(turn.guesses) >= turn.count
        return _SURE_ENOUGH_TO_RISK_A_FREE_TURN if is_free else _SURE_ENOUGH_IN_HASTE
    return temper.sure_enough + (_SURE_ENOUGH_IN_HASTE - temper.sure_enough) * urgency(position)
