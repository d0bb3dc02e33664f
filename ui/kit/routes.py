"""The app's addresses. They start with "#/", which a link to a game never does."""

import re

from game.missions import MissionId

HOME = "#/"
CREDITS = "#/credits"
DAILY = "#/daily"
GAMES = "#/games"
LISTS = "#/lists"
MISSIONS = "#/missions"
RECORDS = "#/records"


def is_link(fragment: str) -> bool:
    return fragment[1:2] not in ("", "/")


def new_game(game: str) -> str:
    return f"#/new/{game}"


def new_room(game: str) -> str:
    return f"#/room/{game}"


def lesson(game: str) -> str:
    return f"#/learn/{game}"


def rematch(game: str, slot: str) -> str:
    return f"#/new/{game}/{slot}"


def play(slot: str) -> str:
    return f"#/play/{slot}"


def replay(slot: str) -> str:
    return f"#/replay/{slot}"


def word_list(list_id: str) -> str:
    return f"#/lists/{list_id}"


def mission(wanted: MissionId) -> str:
    return f"{DAILY}/{wanted.day.isoformat()}/{wanted.language}"


def mission_in(text: str) -> str | None:
    """Find the address of a daily mission in a pasted message."""
    found = re.search(rf"{DAILY}(/[0-9-]{{10}}/[a-z]+)?", text)
    return found and found[0]
