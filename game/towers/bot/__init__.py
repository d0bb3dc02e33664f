"""The bots of Four Towers. Each gets a seat's view and a random source, and keeps nothing between moves."""

import random

from game.towers.bot import casual, sharp
from game.towers.bot.manners import decent_actions
from game.towers.bot.suspicion import Suspicion, suspects
from game.towers.model import Action
from game.towers.view import TowersView

__all__ = ["LEVELS", "Suspicion", "choose", "suspicions"]

_POLICIES = {"casual": casual.choose, "sharp": sharp.choose}
LEVELS = tuple(_POLICIES)
"""Weakest first."""


def choose(view: TowersView, level: str, rng: random.Random) -> Action:
    """One of the legal actions of a waiting seat's view."""
    actions = decent_actions(view)
    return actions[0] if len(actions) == 1 else _POLICIES[level](view, actions, rng)


def suspicions(view: TowersView, level: str) -> tuple[Suspicion, ...]:
    """Whom the bot takes each hidden seat for, surest first. Only `sharp` keeps beliefs."""
    return suspects(view) if level == "sharp" else ()
