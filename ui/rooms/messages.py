"""What a tablet and a phone say to each other. Neither trusts what it gets."""

from dataclasses import dataclass
from typing import Any, Literal

from game import limits
from game.errors import MalformedError, require_between
from game.protocol import AnyView, Move
from game.registry import GAME_NAMES, load_game
from game.shapes import format_json, from_data, parse_json, to_data

NEWS_BYTES = 65_536  # the most that a data channel is sure to carry
ANSWER_BYTES = 1_024
MOST_EVENTS = 300  # a phone gets and keeps no more, so that a game of any length fits a message


@dataclass(frozen=True)
class Seating:
    game: str
    match: int  # counts the matches of this pairing, whose ids are secret
    seat: int
    view: Any
    adds_events: bool = False  # the view has only the events since the last one
    question: int | None = None  # numbers the move that is wanted, if one is
    is_answered: bool = False  # the tablet holds this phone's answer to it
    played: int | None = None  # the last question whose answer was played


@dataclass(frozen=True)
class News:
    """From the tablet."""

    kind: Literal["seated", "idle", "refused", "released"]
    seating: Seating | None = None
    code: str | None = None  # of a refusal


@dataclass(frozen=True)
class Answer:
    """From a phone."""

    question: int
    action: Any


def format_message(message: News | Answer) -> str:
    return format_json(to_data(message))


def parse_answer(text: str, game: str) -> tuple[int, Move]:
    answer = from_data(Answer, parse_json(text, ANSWER_BYTES))
    return answer.question, from_data(load_game(game).action_shape, answer.action, "action")


def parse_news(text: str) -> News:
    return from_data(News, parse_json(text, NEWS_BYTES))


def parse_view(seating: Seating) -> AnyView:
    if seating.game not in GAME_NAMES:
        raise MalformedError("newer_format")
    game = load_game(seating.game)
    _require_bounded(seating.view)
    view: AnyView = from_data(game.view_shape, seating.view, "view")
    require_between("players", len(view.players), game.seats[0], game.seats[-1])
    for seat in (seating.seat, *view.waiting):
        require_between("seat", seat, 0, len(view.players) - 1)
    if view.game != game.name or view.seat != (None if view.result else seating.seat):
        raise MalformedError("wrong_fields")
    return view


def _require_bounded(data: object) -> None:
    """Screens draw an icon for each life or tile, so no count may be absurd."""
    if isinstance(data, dict | list):
        require_between("length", len(data), 0, MOST_EVENTS)
        for item in data.values() if isinstance(data, dict) else data:
            _require_bounded(item)
    elif isinstance(data, int):
        require_between("number", data, 0, limits.ACTIONS)
