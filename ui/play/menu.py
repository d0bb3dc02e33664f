"""The menu of a match."""

from dataclasses import replace

import htpy as h
from htpy import Node

from ui import routes
from ui.context import Context
from ui.i18n import LANGUAGES, _, current_language
from ui.page import Msg, Sheet
from ui.play.cover import view_question
from ui.play.names import name_of
from ui.play.table import Table
from ui.registry import load_ui
from ui.widgets import button, link_button, setting


def view_menu(table: Table) -> Sheet:
    view = table.public_view
    speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast")}
    is_playing = not view.result and not (table.is_by_link and table.own_seat is None)
    return Sheet(
        _("Menu"),
        h.div(".column")[
            table.is_by_link and button(_("Open a link"), Msg("ask_for_link"), symbol="link"),
            is_playing and load_ui(table.game).menu_items(table),
            is_playing
            and not table.is_by_link
            and button(_("Use my phone"), Msg("phones"), symbol="smartphone"),
            not view.result
            and view.index > 0
            and link_button(_("Replay so far"), routes.replay(table.slot), "history"),
            view_preferences(table.context),
            any(player.bot for player in view.players)
            and setting(_("Speed of the bots"), "speed", speeds, table.context.settings.speed),
            is_playing and _view_leavers(table),
            table.is_by_link and not view.result and _view_seat_choices(table),
            is_playing and button(_("End this game early"), Msg("ask_to_end"), symbol="flag"),
        ],
    )


def view_preferences(context: Context) -> Node:
    switch = {"on": _("On"), "off": _("Off")}
    return [
        setting(_("Language"), "language", LANGUAGES, current_language()),
        setting(_("Sound and vibration"), "sound", switch, "on" if context.settings.sound else "off"),
    ]


def change_sound(context: Context, switch: str) -> None:
    context.settings = replace(context.settings, sound=switch == "on")
    context.cues.append("good")


def _view_leavers(table: Table) -> Node:
    ui = load_ui(table.game)
    people = sorted(table.local_seats + table.phone_seats)
    if not ui.bot_levels() or len(people) < 2:
        return None
    return h.div(".setting")[
        h.h2[_("Somebody leaving? Hand their seat to a bot")],
        h.div(".wrap")[
            [
                button(
                    name_of(table.public_view, seat),
                    Msg("ask_to_hand_over", str(seat)),
                    symbol="bot",
                    why=ui.objection_to_bot(table.public_view, seat),
                )
                for seat in people
            ]
        ],
    ]


def _view_seat_choices(table: Table) -> Node:
    others = {
        seat: player.name for seat, player in enumerate(table.public_view.players) if seat != table.own_seat
    }
    return [
        table.own_seat is not None
        and button(_("Continue on another device"), Msg("share_seat"), symbol="tablet"),
        [
            button(_("Wrong seat? I am {name}", name=name), Msg("ask_for_seat", str(seat)), symbol="user")
            for seat, name in others.items()
        ],
    ]


def view_taking_seat(table: Table, seat: int) -> Sheet:
    name = name_of(table.public_view, seat)
    text = _("This device will play {name}’s seat, and show {name}’s secrets.", name=name)
    text += " " + _("The other player is told of this with your next link.")
    yes = _("Yes, I am {name}", name=name)
    return view_question(table, _("Are you {name}?", name=name), text, yes, Msg("take_seat", str(seat)))


def view_ending_early(table: Table) -> Sheet:
    text = _("Nobody wins, and every secret is shown. This cannot be undone.")
    return view_question(
        table, _("End this game early?"), text, _("End it and show the secrets"), Msg("end_early")
    )


def view_handing_over(table: Table, seat: int) -> Sheet:
    name = name_of(table.public_view, seat)
    text = _("A bot plays on in {name}’s place, knowing what {name} knew. This cannot be undone.", name=name)
    titles = load_ui(table.game).bot_levels()
    at_table = {player.bot for player in table.public_view.players}
    answers = [
        button(
            _("Hand it over"),
            Msg("hand_over", f"{seat}:{level}"),
            kind="danger",
            note=_("Bot: {level}", level=titles[level]) if len(titles) > 1 else None,
            enabled=table.is_ready,
        )
        for level in sorted(titles, key=lambda level: level in at_table)[::-1]  # those in play, then the best
    ]
    body = h.div(".column")[h.p[text], answers, button(_("Go back"), Msg("close"))]
    return Sheet(_("Hand {name}’s seat to a bot?", name=name), body)
