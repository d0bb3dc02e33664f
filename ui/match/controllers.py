"""Who plays a seat that is not played on this device."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from random import Random

from game.protocol import AnyView, Bot, Move
from game.registry import known_level
from game.steps import Steps, in_slices
from ui.match.knowledge import Loaders

_BOT_SEED_BYTES = 16
_THOUGHTS_AT_ONCE = 6  # each takes a few milliseconds


class Controller(ABC):
    @property
    def is_expected(self) -> bool:
        """Whether its answer comes with time alone, so that it is worth asking again."""
        return True

    @property
    def is_thinking(self) -> bool:
        """Whether it is at work on its answer, and so should be asked again at once."""
        return False

    @abstractmethod
    def answer(self, view: AnyView, /) -> Move | None:
        """Give this seat's action, or None while there is none yet. It gets the seat's view and no more."""


class LinkSeat(Controller):
    """A player at the other end of a link, whose moves arrive as a newer save."""

    @property
    def is_expected(self) -> bool:
        return False

    def answer(self, _view: AnyView, /) -> None:
        return None


class RemoteSeat(Controller):
    """A player on a connected device, such as a guest in a room."""


class BotSeat(Controller):
    """A bot. It thinks a little each time that it is asked, so that the page stays alive."""

    def __init__(self, bot: Bot, level: str, loaders: Loaders, random_bytes: Callable[[int], bytes]) -> None:
        self._bot, self._level = bot, known_level(bot, level)
        self._loaders, self._random_bytes = loaders, random_bytes
        self._thought: Steps[Move] | None = None
        self._index = 0  # of the action that the thought is about

    @property
    def is_thinking(self) -> bool:
        return self._thought is not None

    def answer(self, view: AnyView) -> Move | None:
        sources = self._bot.sources(view)
        knowledge = sources and self._loaders.start(sources).knowledge
        if sources and knowledge is None:
            return None
        if self._thought is None or view.index != self._index:
            rng = Random(self._random_bytes(_BOT_SEED_BYTES))
            self._thought = in_slices(self._bot.think(view, self._level, rng, knowledge), _THOUGHTS_AT_ONCE)
            self._index = view.index
        try:
            next(self._thought)
        except StopIteration as end:
            action: Move = end.value
            return action
        return None
