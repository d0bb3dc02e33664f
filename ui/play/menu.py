"""The menu of a match."""

import htpy as h
from htpy import Node

from ui.i18n import LANGUAGES, _, current_language
from ui.page import Msg, Sheet
from ui.play.chrome import name_of, view_question
from ui.play.table import Table
from ui.registry import load_ui
from ui.widgets import button, setting


def view_menu(table: Table) -> Sheet:
    view = table.public_view
    speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast")}
    is_playing = not view.result and not (table.is_by_link and table.own_seat is None)
    return Sheet(
        _("Menu"),
        h.div(".column")[
            is_playing
            and [button(*item, symbol="eye") for item in load_ui(table.game).menu_items(table).items()],
            setting(_("Language"), "language", LANGUAGES, current_language()),
            any(player.bot for player in view.players)
            and setting(_("Speed of the bots"), "speed", speeds, table.context.settings.speed),
            is_playing and _view_leavers(table),
            is_playing and button(_("End this game early"), Msg("ask_to_end"), symbol="flag"),
        ],
    )


def _view_leavers(table: Table) -> Node:
    if not load_ui(table.game).bot_levels() or len(table.local_seats) < 2:
        return None
    return h.div(".setting")[
        h.h2[_("Somebody leaving? Hand their seat to a bot")],
        h.div(".wrap")[
            [
                button(name_of(table.public_view, seat), Msg("ask_to_hand_over", str(seat)), symbol="bot")
                for seat in table.local_seats
            ]
        ],
    ]


def view_ending_early(table: Table) -> Sheet:
    text = _("Nobody wins, and every secret is shown. This cannot be undone.")
    return view_question(
        table, _("End this game early?"), text, _("End it and show the secrets"), Msg("end_early")
    )


def view_handing_over(table: Table, seat: int) -> Sheet:
    name = name_of(table.public_view, seat)
    text = _("A bot plays on with {name}’s cards and goal. This cannot be undone.", name=name)
    return view_question(
        table, _("Hand this seat to a bot?"), text, _("Hand it over"), Msg("hand_over", str(seat))
    )
