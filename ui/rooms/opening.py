"""Opens this device's room, or takes it up again, and says which of its screens is at an address."""

from game.protocol import TABLE
from ui.context import Context
from ui.kit import routes
from ui.kit.dates import is_tonight
from ui.kit.i18n import _
from ui.kit.screen import Redirect, Screen
from ui.rooms.hosting import Hosting
from ui.rooms.keeping import Me, read_stay
from ui.rooms.lobby_screen import LobbyScreen, OpeningScreen
from ui.rooms.name_form import new_stay
from ui.rooms.own_seat import OwnScreen, OwnVisit
from ui.rooms.protocol.door import HOST_PEER
from ui.rooms.protocol.lobby import Lobby, Seat
from ui.rooms.protocol.room import RoomState
from ui.rooms.stored_room import StoredRoom, read_room
from ui.store.hosted_room import HOSTED_ROOM
from ui.table.hosted import HostedTable


class OwnRoom:
    """The one room that this page hosts, and the host's own seat in it."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._hosting: Hosting | None = None
        self._visit: OwnVisit | None = None

    @property
    def hosting(self) -> Hosting | None:
        return self._hosting if self._hosting and self._hosting.is_still_ours() else None

    def resume(self) -> Hosting | None:
        """Give the room that is open, taking up the stored one if need be."""
        slot, stored = read_room(self._context)
        if self.hosting is None and stored is not None:
            hosting = self._begin(stored, slot)
            stay = read_stay(self._context.storage, HOST_PEER)
            if stay and hosting.lobby.host:
                self._visit = OwnVisit(hosting, stay)
        if self.hosting:
            self.hosting.catch_up()
        return self.hosting

    def open(self, lobby: Lobby, me: Me | None, *, uses_relays: bool) -> Hosting:
        """Open a new room in place of any other."""
        context = self._context
        if self.hosting:
            self.hosting.close()
        context.storage.remove(HOSTED_ROOM)
        hosting = self._begin(StoredRoom(1, context.ports.clock.now(), RoomState(lobby), uses_relays), "")
        if me:
            self._visit = OwnVisit(hosting, new_stay(me, context))
        return hosting

    def _begin(self, stored: StoredRoom, slot: str) -> Hosting:
        if self._visit:
            self._visit.end()
        self._visit, self._hosting = None, Hosting(self._context, stored, slot)
        return self._hosting

    def own_screen(self) -> Screen | None:
        """Give the host's own hand, if nobody else plays on this device."""
        hosting = self.hosting
        if hosting and self._visit and hosting.session and not hosting.session.host.local_seats:
            return OwnScreen(self._visit)
        return None


def open_lobby(game: str, context: Context) -> Screen:
    """Open the screen at a room's address. A room that was left long ago is not taken up again unasked."""
    own = context.kept(OwnRoom)
    _slot, stored = read_room(context)
    is_wanted = stored is not None and is_tonight(stored.saved, context.ports.clock.now())
    hosting = own.resume() if is_wanted else own.hosting
    if hosting is None:

        def open_room(me: Me | None, uses_relays: bool) -> None:
            own.open(Lobby(game), me, uses_relays=uses_relays)
            context.go(routes.new_room(game), replace=True)

        return OpeningScreen(game, context, open_room)
    session = hosting.session
    if session and not session.host.view(TABLE).result and context.saves.text(session.host.slot):
        context.notify(_("A game is on in your room. End it, or close the room, to set up another."))
        return _lead_back(hosting)
    hosting.prepare(game)
    return LobbyScreen(hosting)


def return_to_room(context: Context) -> Screen | None:
    """Lead the host to whatever is going on in their room."""
    hosting = context.kept(OwnRoom).resume()
    return _lead_back(hosting) if hosting else None


def _lead_back(hosting: Hosting) -> Screen:
    session = hosting.session
    address = routes.play(session.host.slot) if session else routes.new_room(hosting.lobby.game)
    hosting.context.go(address, replace=True)
    return Redirect()


def open_room_around(table: HostedTable) -> Hosting:
    """Let phones into a match that began on one device. No relay is used until the host asks for a link."""
    context = table.context
    seats = tuple(Seat(name=player.name, bot=player.bot) for player in table.public_view.players)
    hosting = context.kept(OwnRoom).open(Lobby(table.game, seats=seats), None, uses_relays=False)
    hosting.play(table.slot)
    return hosting
