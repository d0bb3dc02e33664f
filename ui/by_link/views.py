"""The buttons and questions that play by link adds to a game's screens."""

from collections.abc import Callable
from enum import StrEnum, auto

import htpy as h
from htpy import Node

from ui.kit import routes
from ui.kit.i18n import _
from ui.kit.messages import AppTap, Msg
from ui.kit.page import Sheet
from ui.kit.question import Yes, confirm
from ui.kit.widgets import button, icon
from ui.store.rematches import next_rematch
from ui.table import menu
from ui.table.hosted import HostedTable
from ui.table.names import name_of
from ui.table.table import MenuItems
from ui.table.taps import RematchTap

_PASTE = Msg(AppTap.ASK_FOR_LINK, "clipboard")


class Tap(StrEnum):
    SEND = auto()
    MARK_SENT = auto()
    SHARE_SEAT = auto()
    ASK_TO_REMATCH = auto()
    ASK_FOR_SEAT = auto()


def _view_send_button(table: HostedTable, label: str, note: str | None = None) -> Node:
    return button(label, Msg(Tap.SEND), kind="main", note=note, symbol="send", enabled=table.is_ready)


def view_waiting(table: HostedTable, *, is_sent: bool) -> Node:
    seat = table.public_view.waiting[0]
    name = name_of(table.public_view, seat)
    if table.own_seat is None:
        return [
            h.p(".status")[_("Waiting for {name}. You are only watching.", name=name)],
            button(_("I am {name}", name=name), Msg(Tap.ASK_FOR_SEAT, str(seat))),
        ]
    if is_sent:
        return [
            button(_("Send again"), Msg(Tap.SEND), symbol="send"),
            button(_("Paste {name}’s reply", name=name), _PASTE, kind="main", symbol="link"),
        ]
    return _view_send_button(table, _("Send to {name}", name=name), _("Not sent yet"))


def view_ending_actions(table: HostedTable, *, is_sent: bool) -> Node:
    saves, seat = table.context.saves, table.own_seat
    replay = menu.view_replay_button(table.slot)
    if seat is not None and not is_sent:
        send = _view_send_button(table, _("Send the result"), _("Not sent yet"))
        return [_view_rematch(table, Msg(Tap.ASK_TO_REMATCH), is_main=False), replay, send]
    # A result may be opened after the same two have begun again.
    if seat is not None and saves.header(rematch := next_rematch(saves, table.slot)):
        onward = h.a(".button.main", href=routes.play(rematch))
        return [onward[_("Go to your current game"), icon("arrow-right")], replay, menu.view_share_button()]
    starts_it = seat in (None, 0)  # or both would start one
    return [
        _view_rematch(table, Msg(RematchTap.REMATCH), is_main=starts_it),
        replay,
        menu.view_share_button(),
        not starts_it and button(_("Paste a rematch link"), _PASTE, kind="main", symbol="link"),
    ]


def _view_rematch(table: HostedTable, msg: Msg[StrEnum], *, is_main: bool) -> Node:
    if table.own_seat is None:
        note = None
    elif table.own_seat == 0:
        note = _("You start it and send the link")
    else:
        note = _("{name} usually starts it, and sends you the link", name=name_of(table.public_view, 0))
    return button(
        _("Rematch"),
        msg,
        kind="main" if is_main else "plain",
        note=note,
        symbol="refresh-cw",
        enabled=table.is_ready,
    )


def menu_items(table: HostedTable) -> MenuItems:
    view = table.public_view
    is_playing = not view.result and table.own_seat is not None
    other_seats = [
        button(
            _("Wrong seat? I am {name}", name=player.name), Msg(Tap.ASK_FOR_SEAT, str(seat)), symbol="user"
        )
        for seat, player in enumerate(view.players)
        if seat != table.own_seat and not view.result
    ]
    last = [
        is_playing and button(_("Continue on another device"), Msg(Tap.SHARE_SEAT), symbol="tablet"),
        other_seats,
        is_playing and menu.view_end_button(),
    ]
    return MenuItems(button(_("Open a link"), Msg(AppTap.ASK_FOR_LINK), symbol="link"), last)


def ask_for_seat(table: HostedTable, seat: int, take_it: Callable[[], None]) -> None:
    name = name_of(table.public_view, seat)
    text = _("This device will play {name}’s seat, and show {name}’s secrets.", name=name)
    text += " " + _("The other player is told of this with your next link.")
    yes = Yes(_("Yes, I am {name}", name=name), take_it)
    confirm(table.context.overlay, _("Are you {name}?", name=name), text, yes)


def view_unsent_result(table: HostedTable) -> Sheet:
    partner = name_of(table.public_view, 0 if table.own_seat else 1)
    body = h.div(".column")[
        h.p[_("{name} is still waiting to hear how this game ended.", name=partner)],
        _view_send_button(table, _("Send the result")),
        button(_("Rematch without sending it"), Msg(RematchTap.REMATCH), enabled=table.is_ready),
    ]
    return Sheet(_("Send the result first?"), body)


def view_replaced(current: str, *, is_over: bool) -> Sheet:
    way_on = _("See how the game ended") if is_over else _("Go to your current game")
    body = h.div(".column")[
        h.p[_("A move was changed, and the game went on without this version.")],
        h.a(".button.main", href=routes.play(current))[way_on],
        button(_("Stay in this version"), Msg(AppTap.CLOSE)),
    ]
    return Sheet(_("Replaced by another version"), body)


def view_whether_sent() -> Sheet:
    body = h.div(".column")[
        button(_("I have sent it"), Msg(Tap.MARK_SENT), kind="main"), button(_("Not yet"), Msg(AppTap.CLOSE))
    ]
    return Sheet(_("Have you sent the link?"), body)
