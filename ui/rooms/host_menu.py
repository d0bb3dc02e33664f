"""What the host can do during a match, whether this device is a table or one player's hand."""

from collections.abc import Iterable
from enum import StrEnum, auto

import htpy as h
from htpy import Node

from ui.kit import routes
from ui.kit.i18n import _
from ui.kit.messages import Handler, Msg, on
from ui.kit.page import Sheet
from ui.kit.question import Yes, confirm
from ui.kit.screen import Dialog
from ui.kit.widgets import button
from ui.rooms import seating
from ui.rooms.hosting import Hosting
from ui.rooms.invitation import Invitation
from ui.table import menu
from ui.table.names import name_of
from ui.table.taps import RoomTap


class Tap(StrEnum):
    NEXT_GAME = auto()
    ASK_TO_CLOSE = auto()


def handlers(hosting: Hosting) -> Iterable[Handler]:
    yield on(Tap, lambda msg: _update(msg, hosting))
    yield on(RoomTap, lambda _msg: open_room_sheet(hosting))
    yield seating.handler(hosting, lambda: None)


def _update(msg: Msg[Tap], hosting: Hosting) -> None:
    context = hosting.context
    match msg.name:
        case Tap.NEXT_GAME:
            context.go(routes.new_room(hosting.lobby.game), replace=True)
        case Tap.ASK_TO_CLOSE:
            text = _(
                "Everybody leaves, and the link stops working. An unfinished game stays saved on this device."
            )
            confirm(
                context.overlay, _("Close the room?"), text, Yes(_("Close the room"), lambda: _close(hosting))
            )


def _close(hosting: Hosting) -> None:
    hosting.close()
    hosting.context.go(routes.HOME, replace=True)


def view_close_button() -> Node:
    return button(_("Close the room"), Msg(Tap.ASK_TO_CLOSE), symbol="log-out")


def view_items(hosting: Hosting) -> Node:
    is_on = hosting.table is not None and not hosting.table.result
    return [
        button(_("Room"), Msg(RoomTap.PHONES), symbol="users", note=_("Invite people, and change who plays")),
        is_on and menu.view_end_button(),
        view_close_button(),
    ]


def view_rematch(*, enabled: bool) -> Node:
    note = _("Or another game")
    return button(
        _("Rematch"), Msg(Tap.NEXT_GAME), kind="main", symbol="refresh-cw", note=note, enabled=enabled
    )


def view_help_for_the_away(hosting: Hosting) -> Node:
    """Offer to do something about an awaited seat whose people are away, if there is one."""
    view = hosting.table
    if not (view and (away := hosting.lobby.away_among(view.waiting))):
        return None
    msg, note = Msg(seating.Tap.ABOUT_SEAT, str(away[0])), _("Away: {names}", names=name_of(view, away[0]))
    return button(_("Go on without them"), msg, symbol="users", note=note)


def open_room_sheet(hosting: Hosting) -> None:
    hosting.context.overlay.open(_RoomSheet(hosting))


class _RoomSheet(Dialog):
    is_public = True  # each change of seats has the table laid afresh behind it

    def __init__(self, hosting: Hosting) -> None:
        self._hosting, self._invitation = hosting, Invitation(hosting, self._reopen)

    def handlers(self) -> Iterable[Handler]:
        yield from self._invitation.handlers()
        yield seating.handler(self._hosting, self._reopen)

    def _reopen(self) -> None:
        self._hosting.context.overlay.open(self)

    def view(self) -> Sheet:
        body = h.div(".room-sheet")[
            h.div(".column")[seating.view_seats(self._hosting), seating.view_timer(self._hosting.lobby)],
            self._invitation.view(),
        ]
        return Sheet(_("Room"), body, wide=True)
