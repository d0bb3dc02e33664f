"""The app's addresses. They start with "#/", which a link to a game never does."""

import re
from typing import Literal, get_args

from game.missions import MissionId

Way = Literal["alone", "together", "apart"]
WAYS: tuple[Way, ...] = get_args(Way)

HOME = "#/"
CREDITS = "#/credits"
DAILY = "#/daily"
GAMES = "#/games"
KEYS = "#/keys"
LISTS = "#/lists"
PEOPLE = "#/people"
MISSIONS = "#/missions"
RECORDS = "#/records"
TONIGHT = "#/tonight"


def is_link(fragment: str) -> bool:
    return fragment[1:2] not in ("", "/")


def new_game(game: str) -> str:
    return f"#/new/{game}"


def games_for(way: Way) -> str:
    return f"#/{way}"


def set_up(way: Way, game: str) -> str:
    return f"#/{way}/{game}"


def start_alone(game: str) -> str:
    return f"#/now/{game}"


def lesson(game: str) -> str:
    return f"#/learn/{game}"


def rematch(game: str, slot: str, *, is_alone: bool = False) -> str:
    return f"{set_up('alone', game) if is_alone else new_game(game)}/{slot}"


def play(slot: str) -> str:
    return f"#/play/{slot}"


def replay(slot: str) -> str:
    return f"#/replay/{slot}"


def word_list(list_id: str) -> str:
    return f"#/lists/{list_id}"


def cardboard(game: str) -> str:
    return f"#/print/{game}"


def new_room(game: str) -> str:
    return f"#/room/{game}"


def mission(wanted: MissionId) -> str:
    return f"{DAILY}/{wanted.day.isoformat()}/{wanted.language}"


def mission_in(text: str) -> str | None:
    """Find the address of a daily mission in a pasted message."""
    found = re.search(rf"{DAILY}(/[0-9-]{{10}}/[a-z]+)?", text)
    return found and found[0]
