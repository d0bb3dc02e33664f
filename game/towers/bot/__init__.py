"""The bots of Four Towers. Each gets a seat's view and a random source, and keeps nothing between moves."""

import random
from collections.abc import Generator

from game.towers.bot import casual, sharp
from game.towers.bot.manners import decent_actions
from game.towers.bot.suspicion import Suspicion, suspects
from game.towers.model import Action
from game.towers.view import TowersView

__all__ = ["LEVELS", "Suspicion", "choose", "sources", "suspicions", "think"]

_POLICIES = {"casual": casual.choose, "sharp": sharp.choose}
LEVELS = tuple(_POLICIES)
"""Weakest first."""


def sources(_view: TowersView) -> None:
    """Name no files, as these bots need none."""


def think(
    view: TowersView, level: str, rng: random.Random, knowledge: None = None
) -> Generator[None, None, Action]:
    yield from ()  # a choice takes about a millisecond, so it needs no pause
    return choose(view, level, rng, knowledge)


def choose(view: TowersView, level: str, rng: random.Random, _knowledge: None = None) -> Action:
    """One of the legal actions of a waiting seat's view."""
    actions = decent_actions(view)
    return actions[0] if len(actions) == 1 else _POLICIES[level](view, actions, rng)


def suspicions(view: TowersView, level: str) -> tuple[Suspicion, ...]:
    """Whom the bot takes each hidden seat for, surest first. Only `sharp` keeps beliefs."""
    return suspects(view) if level == "sharp" else ()
