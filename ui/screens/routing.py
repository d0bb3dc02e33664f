"""Which screen is at each address. All but the home screen are imported on first use."""

from game.errors import HanpanError
from game.registry import GAME_NAMES
from ui.context import Context
from ui.kit import routes
from ui.kit.screen import Redirect, Screen, StillScreen
from ui.screens.home import Home
from ui.screens.ways import games_played, view_games
from ui.table.contract import load_info, load_ui


def open_screen(context: Context) -> Screen:
    """Open the screen at the context's address. Raises HanpanError where there is none."""
    if routes.is_link(context.address):
        from ui.screens.links import open_link

        return open_link(context)
    match context.route:
        case [] | [""]:
            return Home(context)
        case ["new" | "now" | "alone" | "together" | "apart", *_rest]:
            return _open_new_game(context)
        case ["replay" | "records" | "people" | "tonight", *_rest]:
            return _open_history(context)
        case ["play", slot]:
            from ui.screens.match import open_match

            return open_match(slot, context)
        case ["room", game] if game in GAME_NAMES:
            from ui.rooms.opening import open_lobby

            return open_lobby(game, context)
        case ["learn", game] if game in GAME_NAMES:
            from ui.lessons.screen import LessonScreen

            return LessonScreen(game, context)
        case ["lists"]:
            from ui.lists.overview import Overview

            return Overview(context)
        case ["lists", list_id]:
            from ui.lists.editor import Editor

            return Editor(list_id, context)
        case ["games"]:
            from ui.screens.saved_games import SavedGames

            return SavedGames(context)
        case ["credits"]:
            from ui.screens.credits import open_credits

            return open_credits(context)
        case _:
            return _open_screen_of_a_game(context)


def _open_new_game(context: Context) -> Screen:
    match context.route:
        case ["alone" | "together" | "apart" as way]:
            return StillScreen(lambda: view_games(way))
        case ["new", game] | ["new", game, _] if game in GAME_NAMES:
            return load_ui(game).setup(context)
        case ["alone", game] | ["alone", game, _] if game in games_played("alone"):
            return load_ui(game).setup(context)
        case ["together", game] if game in games_played("together"):
            return load_ui(game).setup(context)
        case ["apart", game] if game in GAME_NAMES and load_info(game).plays_by_link:
            return load_ui(game).setup(context)
        case ["now", game] if game in GAME_NAMES and (start := load_ui(game).start_alone):
            start(context)
            return Redirect()
        case _:
            raise HanpanError("no_such_page")


def _open_history(context: Context) -> Screen:
    match context.route:
        case ["replay", slot]:
            from ui.history.replay import Replay

            return Replay(slot, context)
        case ["records"]:
            from ui.history.records import Records

            return Records(context)
        case ["people"]:
            from ui.history.people import PeopleScreen

            return PeopleScreen(context)
        case ["tonight"]:
            from ui.history.tonight import Tonight

            return Tonight(context)
        case _:
            raise HanpanError("no_such_page")


def _open_screen_of_a_game(context: Context) -> Screen:
    for game in GAME_NAMES:
        if context.address == routes.cardboard(game) and (open_cardboard := load_ui(game).open_cardboard):
            return open_cardboard(context)
        if open_it := load_info(game).routes.get(context.route[0]):
            return open_it(context)
    raise HanpanError("no_such_page")
