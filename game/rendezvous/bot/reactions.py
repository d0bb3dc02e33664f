"""How the partner takes what has just happened.

It goes by what lies on the table and never by a key, so that its face gives away no more than its clue.
"""

from typing import Literal

from game.protocol import finish
from game.rendezvous.bot.guesser import weigh_cards
from game.rendezvous.bot.knowledge import Knowledge
from game.rendezvous.bot.reading import urgency
from game.rendezvous.view import Position, RendezvousView

Reaction = Literal[
    "ready", "won", "lost",
    # to the guesses on its own clue
    "offers", "dares", "gambles", "cheers", "delighted", "sorry", "accepts",
    # as it guesses
    "listens", "sure", "puzzled", "pleased", "proud", "oops", "stops",
]  # fmt: skip

_SURE, _PUZZLED = 0.75, 0.4  # the chance of the last card that the number asks for
_BEHIND = 0.5


def react(view: RendezvousView, seat: int, knowledge: Knowledge | None) -> Reaction:
    """To the latest turn. Without its knowledge, it has no opinion of a clue yet."""
    position = view.position
    if view.result:
        return "won" if view.result.winners else "lost"
    if not position.turns:
        return "ready"
    turn = position.turns[-1]
    is_giver = turn.giver == seat
    if not turn.guesses:
        return _to_own_clue(position) if is_giver else _to_a_clue(position, knowledge)
    found = sum(card in position.boards[turn.giver].found for card in turn.guesses)
    if found >= turn.count:
        return "delighted" if is_giver else "proud"
    if found < len(turn.guesses):
        return "sorry" if is_giver else "oops"
    if position.phase == "guess":
        return "cheers" if is_giver else "pleased"
    return "accepts" if is_giver else "stops"


def _to_own_clue(position: Position) -> Reaction:
    if position.turns[-1].count <= 2:
        return "offers"
    return "gambles" if urgency(position) >= _BEHIND else "dares"


def _to_a_clue(position: Position, knowledge: Knowledge | None) -> Reaction:
    if knowledge is None:
        return "listens"
    chances = sorted(finish(weigh_cards(position, knowledge)).values(), reverse=True)
    last = chances[position.turns[-1].count - 1]
    return "sure" if last >= _SURE else "puzzled" if last < _PUZZLED else "listens"
