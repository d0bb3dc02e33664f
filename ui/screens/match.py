"""The screen of a match: it picks the table for the way of playing, and puts the game's own screen on it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from ui.context import Context
from ui.kit.messages import Handler, Msg, on
from ui.kit.screen import Screen, Wrapper
from ui.match.host import Host
from ui.match.session import Attention, Session, find_controllers
from ui.one_device.shared_tablet import SharedTablet
from ui.one_device.solo import Solo
from ui.store.hosted_room import is_in_room
from ui.store.saves import opening_a_save
from ui.table.contract import load_ui
from ui.table.explain import explain_code
from ui.table.hosted import HostedTable
from ui.table.table import PlayScreen
from ui.table.taps import RoomTap

if TYPE_CHECKING:
    from ui.rooms.hosting import Hosting


def _open_session(slot: str, context: Context) -> Session:
    """Take up the session that is running, unless its save has changed or gone."""
    before, ports = context.session, context.ports
    if before and before.host.slot == slot and context.saves.text(slot) and not before.host.is_behind():
        before.host.reseat()
        return before
    with opening_a_save():
        host = Host(
            slot,
            context.saves,
            ports.clock,
            lambda save: find_controllers(save, context.loaders, ports),
        )
    context.session = Session(host, ports, context.storage)
    context.session.half_made = before.half_made if before else None
    return context.session


def open_match(slot: str, context: Context) -> Screen:
    """Open a saved match. One that is being played in this device's room brings the room back with it."""
    if is_in_room(context.storage, slot):
        from ui.rooms.opening import OwnRoom

        own = context.kept(OwnRoom)
        hosting = own.resume()
        if hosting and hosting.session:
            return own.own_screen() or MatchScreen(hosting.session, context, hosting)
    return MatchScreen(_open_session(slot, context), context)


def _table_for(session: Session, context: Context, hosting: "Hosting | None") -> HostedTable:
    is_shared = session.host.lone_seat is None
    if hosting:
        from ui.rooms.room_tablet import RoomSolo, RoomTablet

        return RoomTablet(hosting, session) if is_shared else RoomSolo(hosting, session)
    if session.host.header.mode == "link":
        from ui.by_link.table import ByLink

        return ByLink(session, context)
    return SharedTablet(session, context) if is_shared else Solo(session, context)


class MatchScreen(Wrapper):
    def __init__(self, session: Session, context: Context, hosting: "Hosting | None" = None) -> None:
        self._session, self._context, self._hosting = session, context, hosting
        self._opened_as = self._session.host.header.seat  # by link, a device can change seats
        self._lay_table()

    def _lay_table(self) -> None:
        session = self._session
        self._table = table = _table_for(session, self._context, self._hosting)
        self._play: PlayScreen[Any] | None = None
        if pause := table.pause_screen():
            self.inner = pause
            self._session.leave(self)
            return
        session.join(self)
        self.inner = self._play = load_ui(table.game).play(table)
        if session.half_made and session.half_made[0] == self._place:
            self._play.model = session.half_made[1]
        session.half_made = None
        table.on_open()

    @property
    def _place(self) -> object:
        """What must be the same for a half-made move to be taken up again."""
        return self._table.slot, self._opened_as, self._session.host.export()

    def _put_aside(self) -> None:
        """Leave a half-made move with the session, for the next screen of this match."""
        if self._play and self._opened_as == self._session.host.header.seat:
            self._play.on_conceal()
            self._session.half_made = self._place, self._play.model

    # As an audience of the session

    @property
    def attention(self) -> Attention:
        return self._table.attention

    def on_change(self) -> None:
        self._table.on_change()

    def on_reseat(self) -> None:
        self._put_aside()
        self._context.overlay.wipe()
        self._lay_table()

    # As a screen

    def handlers(self) -> Iterable[Handler]:
        handlers = [*self._table.handlers(), on(RoomTap, self._on_room), *super().handlers()]
        if self._session.host.is_behind():
            return [Handler(handler.taps, lambda _msg: self.on_storage()) for handler in handlers]
        return handlers

    def _on_room(self, _msg: Msg[RoomTap]) -> None:
        """Open a room round this match. A room's table takes this tap itself."""
        from ui.rooms.host_menu import open_room_sheet
        from ui.rooms.opening import open_room_around

        self._table.conceal()
        self._session.leave(self)
        self._hosting = open_room_around(self._table)
        self._session = self._hosting.session or self._session
        self._lay_table()
        open_room_sheet(self._hosting)

    def on_storage(self) -> None:
        """Catch up, if the match has gone on in another tab."""
        if self._hosting:
            self._hosting.is_still_ours()
        if self._session.host.is_behind() and not self._context.is_moving:
            self._context.notify(explain_code("tab_behind"))
            self._table.reopen()

    def on_conceal(self) -> None:
        self._table.conceal()
        super().on_conceal()
        self.on_storage()

    def on_away(self) -> None:
        self._table.on_away()

    def on_dialog_closed(self) -> None:
        self._session.resume()

    def on_release(self) -> None:
        self._table.stop_peeking()
        super().on_release()

    def on_leave(self) -> None:
        self._put_aside()
        self._session.leave(self)
