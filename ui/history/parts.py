"""What a game gives these screens: `ui/<game>/replay.py` exports REPLAY, and `records.py` RECORDS."""

from collections.abc import Callable, Sequence
from datetime import date
from importlib import import_module
from typing import Any, NamedTuple, cast

from htpy import Node

from game.protocol import AnyView
from ui.page import Msg
from ui.store.attempts import Attempt
from ui.store.saves import Save


class Moment(NamedTuple):
    """One step of a replay, for one viewer."""

    view: AnyView
    events: tuple[Any, ...]  # those that led here from the step before
    can_change_viewer: bool
    tap: Msg | None  # the last of the game's own `taps` at this step


class GameReplay(NamedTuple):
    regions: Callable[[Moment], dict[str, Node]]
    """The table. Its ids are the same at every step, or the page would be rebuilt under the slider."""
    chapter: Callable[[AnyView], str]
    """The turn or the round."""
    landmark: Callable[[Any], str | None]
    """For an event that is worth finding again, its icon on the slider."""
    taps: tuple[str, ...] = ()


class Played(NamedTuple):
    """A match that counts."""

    slot: str
    day: date
    outcome: Any  # from the game's `read`


class GameRecords(NamedTuple):
    read: Callable[[Save], Any]
    """What there is to count in a finished save. Raises HanpanError for a damaged one."""
    tally: Callable[[Sequence[Played]], Sequence[Any]]
    """From the matches, oldest first, to one standing for each card."""
    view: Callable[[Any], Node]
    """A standing's card."""
    invitation: Callable[[], str]
    """What stands in place of the cards while there are none."""
    read_deleted: Callable[[Attempt], Any] | None = None
    """In a game with a daily mission, the same as `read` for a first attempt whose save is gone."""


def load_replay(game: str) -> GameReplay:
    return cast("GameReplay", import_module(f"ui.{game}.replay").REPLAY)


def load_records(game: str) -> GameRecords:
    return cast("GameRecords", import_module(f"ui.{game}.records").RECORDS)
