"""What a game gives the UI: `ui/<game>/__init__.py` exports BOX, and `ui/<game>/screens.py` exports UI."""

from collections.abc import Callable, Iterable
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from htpy import Node

from game.protocol import AnyView
from ui.page import Effect, Screen
from ui.ports import ReadAsset

if TYPE_CHECKING:
    from ui.context import Context
    from ui.play.any_table import AnyTable
    from ui.play.table import Table


class Box(NamedTuple):
    """The lid of a game's box, which is all that the home screen loads."""

    title: Callable[[], str]
    blurb: Callable[[], str]
    players: Callable[[], str]
    credit: Callable[[], str]
    art: Callable[[], Node]
    symbol: str
    progress: Callable[[int, int], str]
    outcome: Callable[[bool], str] | None = None  # by whether it was won, where all win or lose together
    links: Callable[[], Node] = lambda: None  # for the foot of the home screen


class GameUI(NamedTuple):
    setup: "Screen[Any, Context]"
    play: "Screen[Any, AnyTable]"
    rules: Callable[[], Node]
    default_start: Callable[[str, int, str, ReadAsset], tuple[tuple[str, ...], object, object]]
    """For a seed, a number of seats and a language: the names, rules and set-up of an untouched form."""
    narrate: Callable[[Any, AnyView], str | None]
    verdict: Callable[[AnyView], str]
    """Who won and why."""
    act_out: Callable[[Any, AnyView], Iterable[Effect]]
    progress: Callable[[AnyView], tuple[int, int]]
    news: Callable[[AnyView], str] = lambda _view: ""
    """What has happened in this turn, for the message that carries its link."""
    menu_items: "Callable[[Table], Node]" = lambda _table: None
    bot_levels: Callable[[], dict[str, str]] = dict
    objection_to_bot: Callable[[AnyView, int], str | None] = lambda _view, _seat: None
    """Why a bot cannot take this seat just now."""


def load_box(game: str) -> Box:
    return cast("Box", import_module(f"ui.{game}").BOX)


def load_ui(game: str) -> GameUI:
    return cast("GameUI", import_module(f"ui.{game}.screens").UI)
