"""Who plays a seat that is not played on this device."""

from collections.abc import Callable, Generator
from random import Random
from typing import Protocol

from game.protocol import AnyView, Bot, Move
from game.record import Record
from game.registry import known_level, load_bot
from ui.context import Context
from ui.play.study import study_of
from ui.store.saves import Header

_BOT_SEED_BYTES = 16
_THOUGHTS_AT_ONCE = 6  # each takes a few milliseconds


class Controller(Protocol):
    def answer(self, view: AnyView, /) -> Move | None:
        """This seat's action, or None while there is none yet. It gets the seat's view and no more."""


FindControllers = Callable[[Record, Header], dict[int, Controller]]
"""The controller of each seat that has one."""


class ByLink:
    """The other player's moves arrive as a newer save."""

    def answer(self, _view: AnyView, /) -> None:
        return None


class ByPhone:
    """A phone may answer as soon as it is asked. The answer is held until its seat is first in line."""

    def __init__(self) -> None:
        self.held: Move | None = None
        self.is_away = False

    def answer(self, _view: AnyView, /) -> Move | None:
        return self.held


class ByBot:
    """It thinks a little each time that it is asked, so that the page stays alive."""

    def __init__(self, bot: Bot, level: str, context: Context) -> None:
        self._bot, self._level, self._context = bot, known_level(bot, level), context
        self._thought: Generator[None, None, Move] | None = None
        self._index = 0  # of the action that the thought is about

    @property
    def is_thinking(self) -> bool:
        return self._thought is not None

    def answer(self, view: AnyView) -> Move | None:
        sources = self._bot.sources(view)
        knowledge = sources and study_of(sources, self._context).knowledge
        if sources and knowledge is None:
            return None
        if self._thought is None or view.index != self._index:
            rng = Random(self._context.ports.random_bytes(_BOT_SEED_BYTES))
            self._thought, self._index = self._bot.think(view, self._level, rng, knowledge), view.index
        try:
            for _step in range(_THOUGHTS_AT_ONCE):
                next(self._thought)
        except StopIteration as end:
            action: Move = end.value
            return action
        return None


def controllers_for(context: Context, record: Record, header: Header) -> dict[int, Controller]:
    if header.mode == "link":
        return {seat: ByLink() for seat in range(len(record.players)) if seat != header.seat}
    # Where the game has no bot, people at the tablet play the seat, or nobody could go on.
    levels = {seat: player.bot for seat, player in enumerate(record.players) if player.bot}
    bot = load_bot(record.game) if levels else None
    bots = {seat: ByBot(bot, level, context) for seat, level in levels.items()} if bot else {}
    return {**bots, **(context.pairings.seated(record) if context.pairings else {})}
