"""What a game gives to be taught: `ui/<game>/lesson.py` exports `lesson()`."""

from importlib import import_module
from typing import NamedTuple, cast

from game.protocol import Move
from game.record import Record
from ui.page import Msg

LEARNER = 0  # the seat


class Step(NamedTuple):
    """One idea. The learner makes its moves, or taps Next if it has none, and then the others reply."""

    text: str
    moves: tuple[tuple[Msg, ...], ...] = ()  # in any order; each is a run of taps
    replies: tuple[Move, ...] = ()
    about: str | None = None  # a selector of what the text speaks of
    riddle: str | None = None  # if set, the moves are not pointed at, and a wrong tap is told this
    then: Msg | None = None  # sent for the learner once the moves are made


class Lesson(NamedTuple):
    record: Record
    steps: tuple[Step, ...]
    farewell: str


def load_lesson(game: str) -> Lesson:
    return cast("Lesson", import_module(f"ui.{game}.lesson").lesson())
