"""The packed form of a record: what all games share, then what the game's own packing adds."""

from importlib import import_module
from importlib.util import find_spec
from string import ascii_lowercase, ascii_uppercase, digits
from typing import cast

from game.link.codes import (
    ABSENT,
    FLAG,
    Code,
    Data,
    UnfitError,
    chain,
    choice,
    constant,
    either,
    fields,
    maybe,
    number,
)
from game.link.model import Packing, WordLists
from game.link.spelling import TEXT, string

_NEW_ID = string(constant(24), choice(*digits, *"abcdef"))
_NEW_SEED = string(constant(16), choice(*ascii_uppercase, *ascii_lowercase, *digits, "-", "_"))


def load_packing(game: str) -> Packing:
    """Find a game's packing. Raises UnfitError if it has none: its links then hold deflated JSON."""
    if not find_spec(f"game.{game}.packing"):
        raise UnfitError
    return cast("Packing", import_module(f"game.{game}.packing").PACKING)


def packed_record(game: str, words: WordLists, edition: int = 0) -> Code:
    return fields(
        format=constant(1),
        game=constant(game),
        id=either(_NEW_ID, ABSENT, TEXT),
        seed=either(_NEW_SEED, TEXT),
        players=chain(number(2), _player_after),
        ended_early=FLAG,
        **load_packing(game).editions[edition](words),
    )


def _player_after(last: Data | None) -> Code:
    same_bot = constant(last.get("bot") if last else None)
    return fields(name=TEXT, bot=either(same_bot, ABSENT, TEXT), bot_from=maybe(number(5)))
