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
    "ready", "won", "lost", "leaves",
    # to the guesses on its own clue
    "offers", "dares", "gambles", "cheers", "delighted", "sorry", "accepts",
    # as it guesses
    "listens", "sure", "puzzled", "pleased", "proud", "oops", "stops",
]  # fmt: skip

_SURE, _PUZZLED = 0.85, 0.5  # the chance of its next guess
_BEHIND = 0.5


def react(view: RendezvousView, seat: int, knowledge: Knowledge | None, turns_ago: int = 0) -> Reaction:
    """Give this seat's reaction to the latest turn, or to one before it."""
    position = view.position
    if view.result:
        if view.result.reason == "ended_early":
            return "leaves"
        return "won" if view.result.winners else "lost"
    if not position.turns:
        return "ready"
    turn = position.turns[-1 - turns_ago]
    is_giver = turn.giver == seat
    if not turn.guesses:
        # A clue can still be taken back, so the face must not tell how it was understood.
        return _to_own_clue(position) if is_giver else "listens"
    found = sum(card in position.boards[turn.giver].found for card in turn.guesses)
    if found >= turn.count:
        return "delighted" if is_giver else "proud"
    if found < len(turn.guesses):
        return "sorry" if is_giver else "oops"
    if position.phase == "guess" and not turns_ago:
        return "cheers" if is_giver else _to_the_next_guess(position, knowledge)
    return "accepts" if is_giver else "stops"


def _to_own_clue(position: Position) -> Reaction:
    if position.turns[-1].count <= 2:
        return "offers"
    return "gambles" if urgency(position) >= _BEHIND else "dares"


def _to_the_next_guess(position: Position, knowledge: Knowledge | None) -> Reaction:
    if knowledge is None:
        return "pleased"
    best = max(finish(weigh_cards(position, knowledge)).values())
    if best >= _SURE:
        return "sure"
    return "puzzled" if best < _PUZZLED else "pleased"
