"""A stand-in for a person: the partner's way of playing, with associations of its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from game.protocol import EVERYONE
from game.rendezvous.bot import Knowledge, sources_in
from game.rendezvous.model import Rules
from game.rendezvous.view import RendezvousView
from hanpan.partner.games import new_match, positions
from hanpan.partner.loading import load_knowledge


@dataclass(frozen=True)
class Outcome:
    ending: str
    pairs: list[
        list[bool]
    ]  # for each giver's clues for two or more, whether the first two guesses were right


class Newcomer(Knowledge):
    """A newcomer's knowledge: each pull is off by a normal error, the same for a clue and a word all game."""

    def __init__(self, knowledge: Knowledge, noise: float, seed: str) -> None:
        vars(self).update(vars(knowledge))

        @cache
        def errors(word: str) -> dict[str, float]:
            rng = Random(f"{seed}/{word}")
            return {clue: rng.gauss(0, noise) for clue in self.clues}

        self._errors = errors

    def pulls(self, clue: str, words: Sequence[str]) -> list[float]:
        pulls = super().pulls(clue, words)
        return [pull + self._errors(word)[clue] for word, pull in zip(words, pulls, strict=True)]

    def pulls_on(self, word: str) -> Sequence[float]:
        return [
            pull + error
            for pull, error in zip(super().pulls_on(word), self._errors(word).values(), strict=True)
        ]


def play(language: str, rules: Rules, level: str, noise: float, seed: str) -> Outcome:
    """Play a game. The partner has seat 0, and the newcomer seat 1."""
    knowledge = load_knowledge(sources_in(language))
    *_, last = positions(
        new_match(language, rules, seed, level), (knowledge, Newcomer(knowledge, noise, seed))
    )
    view: RendezvousView = last.view(EVERYONE)
    assert view.result
    pairs: list[list[bool]] = [[], []]
    for turn in view.position.turns:
        if turn.count > 1:
            found = view.position.boards[turn.giver].found
            pairs[turn.giver].append(sum(card in found for card in turn.guesses[:2]) == 2)
    return Outcome(view.result.reason, pairs)
