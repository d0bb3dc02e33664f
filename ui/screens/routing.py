"""Which screen is at each address. All but the home screen are imported on first use."""

from typing import TYPE_CHECKING

from game.errors import HanpanError
from game.registry import GAME_NAMES
from ui.context import Context
from ui.kit import routes
from ui.kit.routes import Way
from ui.kit.screen import Redirect, Screen, StillScreen
from ui.screens.home import Home
from ui.screens.ways import games_played, view_games
from ui.table.contract import load_info, load_ui

if TYPE_CHECKING:
    from ui.table.setup import SetupRequest


def open_screen(context: Context) -> Screen:  # noqa: C901 - one arm for each address
    """Open the screen at the context's address. Raises HanpanError where there is none."""
    if routes.is_link(context.address):
        from ui.screens.links import open_link

        return open_link(context)
    match context.route:
        case [] | [""]:
            return Home(context)
        case ["alone" | "together" | "apart" as way]:
            return StillScreen(lambda: view_games(way))
        case ["new", game] | ["new", game, _] if game in GAME_NAMES:
            return load_ui(game).setup(_request(context, None))
        case ["alone", game] | ["alone", game, _] if game in games_played("alone"):
            return load_ui(game).setup(_request(context, "alone"))
        case ["together", game] if game in games_played("together"):
            return load_ui(game).setup(_request(context, "together"))
        case ["apart", game] if game in GAME_NAMES and load_info(game).plays_by_link:
            return load_ui(game).setup(_request(context, "apart"))
        case ["now", game] if game in GAME_NAMES and (start := load_ui(game).start_alone):
            start(_request(context, "alone"))
            return Redirect()
        case ["print", game] if game in GAME_NAMES and (open_cardboard := load_info(game).open_cardboard):
            return open_cardboard(context)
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
            for game in GAME_NAMES:
                if open_own := load_ui(game).routes.get(context.route[0]):
                    return open_own(context)
            raise HanpanError("no_such_page")


def _request(context: Context, way: Way | None) -> "SetupRequest":
    from ui.table.setup import SetupRequest

    _how, game, *slot = context.route
    return SetupRequest(context, game, way, *slot)
