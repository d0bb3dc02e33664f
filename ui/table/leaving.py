"""Handing the seat of somebody who is leaving to a bot."""

from collections.abc import Callable
from enum import StrEnum, auto
from functools import partial

import htpy as h
from htpy import Node

from game.protocol import TABLE
from ui.context import Context
from ui.kit.i18n import _
from ui.kit.messages import Msg
from ui.kit.question import Yes, confirm
from ui.kit.widgets import button
from ui.match.host import Host
from ui.table.contract import load_ui
from ui.table.explain import explain_code
from ui.table.hosted import HostedTable
from ui.table.names import name_of


class Tap(StrEnum):
    ASK_TO_HAND_OVER = auto()


def ask_to_hand_over(context: Context, host: Host, seat: int, then: Callable[[], None]) -> None:
    """Offer a bot of each level for a seat: first those that are in play, and then the best."""
    game, players = host.view(TABLE).game, host.view(TABLE).players
    name, titles = name_of(host.view(TABLE), seat), load_ui(game).bot_levels()

    def hand_over(level: str) -> None:
        view = host.view(TABLE)  # the match may have moved on since this was offered
        if (
            why_not := explain_code("game_over")
            if view.result
            else load_ui(game).objection_to_bot(view, seat)
        ):
            context.notify(why_not)
        else:
            host.hand_over(seat, level)
            then()

    answers = [
        Yes(
            _("Hand it over"),
            partial(hand_over, level),
            _("Bot: {level}", level=titles[level]) if len(titles) > 1 else None,
        )
        for level in sorted(titles, key=lambda level: any(one.bot == level for one in players))[::-1]
    ]
    text = _("A bot plays on in {name}’s place, knowing what {name} knew. This cannot be undone.", name=name)
    confirm(context.overlay, _("Hand {name}’s seat to a bot?", name=name), text, *answers)


def view_leavers(table: HostedTable) -> Node:
    ui, view = load_ui(table.game), table.public_view
    people = table.local_seats
    if not ui.bot_levels() or len(people) < 2:
        return None
    buttons = [
        button(
            name_of(view, seat),
            Msg(Tap.ASK_TO_HAND_OVER, str(seat)),
            symbol="bot",
            why=ui.objection_to_bot(view, seat),
        )
        for seat in people
    ]
    return h.div(".setting")[h.h2[_("Somebody leaving? Hand their seat to a bot")], h.div(".wrap")[buttons]]
