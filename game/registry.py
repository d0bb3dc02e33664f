"""The games. Each is imported on first use, so that start-up pays for none of them."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, cast

from game.errors import MalformedError

if TYPE_CHECKING:
    from game.protocol import AnyGame, Bot

GAME_NAMES = ["rendezvous", "towers"]  # append only: links name a game by its place here


def load_game(name: str) -> AnyGame:
    if name not in GAME_NAMES:
        raise MalformedError("unknown_value", where="game", choices=", ".join(GAME_NAMES))
    return cast("AnyGame", import_module(f"game.{name}").GAME)


def known_level(bot: Bot, level: str) -> str:
    """Give a bot's level, or the best one if a record names a level that this release lacks."""
    return level if level in bot.LEVELS else bot.LEVELS[-1]


@cache
def load_bot(name: str) -> Bot | None:
    """Import a game's bot, or give None if it has none."""
    module = f"game.{name}.bot"
    return cast("Bot", import_module(module)) if find_spec(module) else None
