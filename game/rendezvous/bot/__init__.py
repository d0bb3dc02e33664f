"""The computer partner. It gets a seat's view and keeps nothing between moves: see docs/partner.md."""

from random import Random

from game.protocol import Sources, finish
from game.rendezvous.bot import giver, guesser
from game.rendezvous.bot.guesser import rank
from game.rendezvous.bot.knowledge import Knowledge, learn
from game.rendezvous.bot.temper import TEMPERS
from game.rendezvous.model import Action
from game.rendezvous.view import RendezvousView
from game.rendezvous.words import language_of
from game.steps import Steps

__all__ = [
    "LANGUAGES", "LEVELS", "Knowledge",
    "choose", "learn", "rank", "sources", "sources_in", "think",
]  # fmt: skip

LEVELS = tuple(TEMPERS)
"""They differ in daring, not in skill: `civilians` sets the difficulty."""
LANGUAGES = ("en", "ko")


def sources_in(language: str) -> Sources:
    return Sources(language, f"packs/{language}.pack", f"clues/{language}", learn)


def sources(view: RendezvousView) -> Sources:
    language = view.position.language
    if language is None or language not in LANGUAGES:
        language = language_of([word for board in view.position.boards for word in board.words])
    return sources_in(language)


def think(view: RendezvousView, level: str, rng: Random, knowledge: Knowledge) -> Steps[Action]:
    """Find a legal action for the waiting seat's view, and yield every few milliseconds."""
    match view.position.phase:
        case "place":
            return giver.place(view, TEMPERS[level], knowledge)
        case "clue":
            return giver.give_clue(view, TEMPERS[level], knowledge)
        case "guess":
            return guesser.guess(view, TEMPERS[level], rng, knowledge)


def choose(view: RendezvousView, level: str, rng: Random, knowledge: Knowledge) -> Action:
    return finish(think(view, level, rng, knowledge))
