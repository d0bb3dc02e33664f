"""Who plays a seat that is not played on this device."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple, Protocol

from game.protocol import AnyView, Bot, Move
from game.record import Record
from game.registry import known_level, load_bot
from ui.store.saves import Header

_BOT_SEED_BYTES = 16


class Controller(Protocol):
    def answer(self, view: AnyView, /) -> Move | None:
        """This seat's action, or None while there is none yet. It gets the seat's view and no more."""


class ByLink:
    """The other player's moves arrive as a newer save."""

    def answer(self, _view: AnyView, /) -> None:
        return None


class ByBot(NamedTuple):
    bot: Bot
    level: str
    random_bytes: Callable[[int], bytes]

    def answer(self, view: AnyView) -> Move:
        return self.bot.choose(
            view, known_level(self.bot, self.level), Random(self.random_bytes(_BOT_SEED_BYTES)), None
        )


def controllers_for(
    record: Record, header: Header, random_bytes: Callable[[int], bytes]
) -> dict[int, Controller]:
    if header.mode == "link":
        return {seat: ByLink() for seat in range(len(record.players)) if seat != header.seat}
    # Where the game has no bot, people at the tablet play the seat, or nobody could go on.
    levels = {seat: player.bot for seat, player in enumerate(record.players) if player.bot}
    bot = load_bot(record.game) if levels else None
    return {seat: ByBot(bot, level, random_bytes) for seat, level in levels.items()} if bot else {}
