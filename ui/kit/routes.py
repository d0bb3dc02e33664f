"""The app's addresses. They start with "#/", which a link to a game never does."""

HOME = "#/"
CREDITS = "#/credits"
DAILY = "#/daily"
GAMES = "#/games"
LISTS = "#/lists"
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
