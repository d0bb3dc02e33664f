"""Handing the seat of somebody who is leaving to a bot."""

from enum import StrEnum, auto

import htpy as h
from htpy import Node

from ui.kit.i18n import _
from ui.kit.messages import AppTap, Msg
from ui.kit.page import Sheet
from ui.kit.widgets import button
from ui.table.contract import load_ui
from ui.table.explain import explain_code
from ui.table.hosted import HostedTable
from ui.table.names import name_of


class Tap(StrEnum):
    ASK_TO_HAND_OVER = auto()
    HAND_OVER = auto()


def update(msg: Msg[Tap], table: HostedTable) -> None:
    seat, _colon, level = msg.arg.partition(":")
    match msg.name:
        case Tap.ASK_TO_HAND_OVER:
            table.ask(lambda: _view_question(table, int(seat)))
        case Tap.HAND_OVER:
            _hand_over(table, int(seat), level)


def _hand_over(table: HostedTable, seat: int, level: str) -> None:
    """Give a seat to a bot. If the match has moved on since this was offered, say why not instead."""
    context, view = table.context, table.public_view
    objection = load_ui(table.game).objection_to_bot(view, seat)
    if view.result or objection:
        context.overlay.close()
        context.notify(objection or explain_code("game_over"))
        return
    table.note("left", seat)
    table.host.hand_over(seat, level)
    table.reopen()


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


def _view_question(table: HostedTable, seat: int) -> Sheet:
    name = name_of(table.public_view, seat)
    text = _("A bot plays on in {name}’s place, knowing what {name} knew. This cannot be undone.", name=name)
    titles = load_ui(table.game).bot_levels()
    at_table = {player.bot for player in table.public_view.players}
    answers = [
        button(
            _("Hand it over"),
            Msg(Tap.HAND_OVER, f"{seat}:{level}"),
            kind="danger",
            note=_("Bot: {level}", level=titles[level]) if len(titles) > 1 else None,
            enabled=table.is_ready,
        )
        for level in sorted(titles, key=lambda level: level in at_table)[::-1]  # those in play, then the best
    ]
    body = h.div(".column")[h.p[text], answers, button(_("Go back"), Msg(AppTap.CLOSE))]
    return Sheet(_("Hand {name}’s seat to a bot?", name=name), body)
