"""The room that this device hosts: it joins the room to its match, its storage, its lines and its screen."""

from dataclasses import replace

from game.errors import HanpanError
from game.protocol import AnyView
from ui.context import Context
from ui.kit import routes
from ui.kit.i18n import _
from ui.match.session import Session
from ui.rooms import wording
from ui.rooms.announcer import Announcer
from ui.rooms.host_lines import HostLines
from ui.rooms.protocol.lobby import Lobby
from ui.rooms.protocol.post import Letter
from ui.rooms.protocol.room import Room, RoomState
from ui.rooms.room_match import RoomMatch
from ui.rooms.stored_room import RoomKeys, RoomStore, StoredRoom


class Hosting:
    """Runs a room. It outlives the screen, and takes up where it was after a reload."""

    def __init__(self, context: Context, stored: StoredRoom, slot: str = "") -> None:
        self.context, self.is_open = context, True
        self._store = RoomStore(context, stored)
        ports, network, state = context.ports, context.ports.network(), stored.state
        self.announcer = Announcer(context, state.lobby)
        self.lines = HostLines(stored.keys, ports, self, self._on_lost, self._on_keys)
        self._match = match = self._resume_match(slot, state.lobby)
        if match is None:
            state = replace(state, lobby=state.lobby.for_game(state.lobby.game))
        self.room = Room(state, match, self.lines, self, ports.clock, network.release)
        self._stop_watching = network.watch(self._on_visibility)
        self.save(self.room.state)
        if stored.uses_relays and network.relays:
            self.lines.use_relays()
        if match:
            match.begin()

    @property
    def lobby(self) -> Lobby:
        return self.room.lobby

    @property
    def session(self) -> Session | None:
        return self._match.session if self._match else None

    @property
    def table(self) -> AnyView | None:
        return self._match.table if self._match else None

    def _resume_match(self, slot: str, lobby: Lobby) -> RoomMatch | None:
        """Open the room's match again, unless its save has gone or no longer fits."""
        try:
            match = RoomMatch(slot, lobby, lambda: self.room, self.context) if lobby.is_playing else None
        except HanpanError:
            return None
        return match if match and len(match.table.players) == len(lobby.seats) else None

    # What the host does

    def play(self, slot: str) -> None:
        """Serve a saved match whose seats are the lobby's."""
        self._match = RoomMatch(slot, self.lobby, lambda: self.room, self.context)
        self.room.play(self._match)
        self._match.begin()

    def catch_up(self) -> None:
        if self._match:
            self._match.catch_up()

    def prepare(self, game: str) -> None:
        """Go back to the lobby, for a rematch or another game."""
        if self._match:
            self._match.end()
        self._match = None
        self.room.arrange(self.lobby.for_game(game))

    def change_link(self) -> None:
        if self.lines.keys:
            self.lines.change_link()
            self.context.notify(_("The link has changed. Send the new one to anybody who has yet to join."))

    def close(self) -> None:
        """End the room. An unfinished match stays among the saved games."""
        self.room.close()
        self._stop()
        self._store.remove()

    def is_still_ours(self) -> bool:
        """Whether this tab has the room. If another has taken it up, this one lets go."""
        context = self.context
        if self.is_open and not self._store.is_ours:
            self._stop()
            match_address = self._match and routes.play(self._match.slot)
            if context.address in (routes.new_room(self.lobby.game), match_address) and not context.is_moving:
                context.go(routes.HOME, replace=True)
                elsewhere = _("The room is now open in another tab.")
                context.notify(_("The room has closed") if self._store.is_gone else elsewhere)
        return self.is_open

    def _stop(self) -> None:
        self.is_open = self.context.has_guests = False
        self.room.stop()
        self._stop_watching()
        self.lines.close()
        if self._match:
            self._match.end()

    def _on_visibility(self, is_visible: bool) -> None:
        if is_visible and self.lines.relays:
            self.lines.relays.redial()
        self.room.set_hidden(is_hidden=not is_visible)

    # What the lines bring

    def on_letter(self, peer: str, letter: Letter) -> None:
        if self.is_still_ours():
            self.catch_up()
            self.room.on_letter(peer, letter)

    def on_reach(self) -> None:
        self.lines.announce(self.room.peers)
        self.room.on_reach()

    def _on_lost(self, peer: str) -> None:
        self.room.on_lost(peer)

    def _on_keys(self, keys: RoomKeys) -> None:
        self._store.room = replace(self._store.room, uses_relays=True, keys=keys)
        self.save(self.room.state)

    # As the room's host side

    def save(self, state: RoomState) -> bool:
        if self.is_still_ours():
            self._store.write(self._match.slot if self._match else "", state)
            self.lines.show_link(state.lobby)
        return self.is_open

    def on_seats(self) -> None:
        match, context = self._match, self.context
        if match is None:
            return
        before, had_covers = match.seating, bool(match.host.local_seats)
        match.reseat(self.lobby)
        has_other_screen = self.lines.own_guest is not None and had_covers != bool(match.host.local_seats)
        if has_other_screen and context.address == routes.play(match.slot):
            context.go(context.address, replace=True)
        if changes := wording.seat_changes(before, self.lobby, match.table):
            context.notify(" ".join(changes))

    def on_told(self) -> None:
        self.context.has_guests = any(not (one.is_host or one.is_away) for one in self.lobby.people)
        self.announcer.follow(self.room, self.table)

    def on_other_release(self) -> None:
        self.announcer.warn_of_other_release()
