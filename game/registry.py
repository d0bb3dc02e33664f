"""The games. Each is imported on first use, so that start-up pays for none of them."""

from importlib import import_module
from typing import cast

from game.errors import MalformedError
from game.protocol import AnyGame

GAME_NAMES = ("rendezvous", "towers")


def load_game(name: str) -> AnyGame:
    if name not in GAME_NAMES:
        raise MalformedError("unknown_value", where="game", choices=", ".join(GAME_NAMES))
    return cast("AnyGame", import_module(f"game.{name}").GAME)
