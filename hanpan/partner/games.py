"""The partner plays whole games with itself, through the same match layer and views as in the app."""

from collections.abc import Iterator, Sequence
from random import Random

from game.match import Match
from game.protocol import Player
from game.record import FORMAT, Record
from game.rendezvous import bot
from game.rendezvous.deal import new_setup
from game.rendezvous.model import Rules
from game.rendezvous.words import draw_order
from hanpan.partner.loading import board_words, load_knowledge


def new_match(language: str, rules: Rules, seed: str, level: str = bot.LEVELS[-1]) -> Match:
    """Deal a match. Raises MalformedError for rules that cannot be played."""
    setup = new_setup(seed, draw_order(board_words(language), seed), language)
    players = (Player("Bot 1", level), Player("Bot 2", level))
    return Match.replay(
        Record(format=FORMAT, game="rendezvous", seed=seed, players=players, rules=rules, setup=setup)
    )


def positions(match: Match, minds: Sequence[bot.Knowledge] = ()) -> Iterator[Match]:
    """Play a match to its end, and give it at each point. `minds` gives each seat knowledge of its own."""
    rng = Random(match.record.seed)
    yield match
    while waiting := match.waiting:
        view = match.view(waiting[0])
        knowledge = minds[waiting[0]] if minds else load_knowledge(bot.sources(view))
        level = view.players[waiting[0]].bot or bot.LEVELS[-1]
        match = match.apply(bot.choose(view, level, rng, knowledge))
        yield match
