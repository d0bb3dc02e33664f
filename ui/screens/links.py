"""The screen at a link's address, which depends on what the link holds."""

import htpy as h

from game.errors import HanpanError
from game.link import KeyLink, Link, ListLink, MatchLink, RoomLink
from game.registry import GAME_NAMES
from ui.context import Context
from ui.kit.i18n import _
from ui.kit.messages import AppTap, Msg
from ui.kit.page import Page
from ui.kit.screen import Screen, StillScreen
from ui.kit.widgets import button, cover_card, icon, plain_page, reload_button
from ui.sharing.opening import read_link
from ui.store.hosted_room import HOSTED_ROOM
from ui.table.contract import load_ui
from ui.table.explain import explain


def open_link(context: Context) -> Screen:
    try:
        return _screen_for(read_link(context.address, context.ports.read_asset), context)
    except HanpanError as error:
        cause = error
        return StillScreen(lambda: _view_refusal(cause))


def _screen_for(link: Link, context: Context) -> Screen:
    if isinstance(link, MatchLink):
        from ui.by_link.arrival import Arrival

        return Arrival(link, context)
    if isinstance(link, ListLink):
        from ui.lists.arrival import ListArrival

        return ListArrival(link, context)
    if isinstance(link, KeyLink):
        return next(open_key for game in GAME_NAMES if (open_key := load_ui(game).open_key))(link)
    if isinstance(link, RoomLink):
        return _open_room_link(link, context)
    from ui.rooms.joining import open_pairing_link

    return open_pairing_link(link, context)


def _open_room_link(link: RoomLink, context: Context) -> Screen:
    """Join a room, unless it is this device's own."""
    if link.invitation in (context.storage.read(HOSTED_ROOM) or ""):
        from ui.rooms.opening import return_to_room

        if screen := return_to_room(context):
            return screen
    from ui.rooms.joining import open_room_link

    return open_room_link(link, context)


def _view_refusal(cause: HanpanError) -> Page:
    card = cover_card(
        icon("triangle-alert"),
        _("This link does not open"),
        h.p(role="alert")[explain(cause)],
        h.p(".muted")[_("Your saved games are safe.")],
        cause.code == "newer_format" and reload_button(),
        button(_("Paste the message instead"), Msg(AppTap.ASK_FOR_LINK), kind="main", symbol="link"),
    )
    return plain_page("cover", _("Hanpan"), cover=card)
