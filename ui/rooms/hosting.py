"""The room that this device hosts. It outlives the screen, and takes up where it was after a reload."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Literal

from game.errors import HanpanError
from game.link import RoomLink
from game.link.pairing import INVITATION_BYTES
from game.notes import Note
from game.protocol import TABLE, AnyView, Move
from game.shapes import format_json, to_data
from ui.context import Context
from ui.kit import routes
from ui.kit.i18n import _
from ui.kit.network import Nostr
from ui.match.controllers import Controller, RemoteSeat
from ui.match.host import Host
from ui.match.session import Attention, Session, find_controllers
from ui.rooms import talk, wording
from ui.rooms.keeping import parse
from ui.rooms.protocol.lobby import Lobby, Seat
from ui.rooms.protocol.paired import PairedHostPost
from ui.rooms.protocol.post import Letter, Listener
from ui.rooms.protocol.room import HOST_PEER, Room, RoomState
from ui.rooms.protocol.sealed import KEY_LENGTH, HostPost
from ui.rooms.relay_line import RelayLine
from ui.store.hosted_room import HOSTED_ROOM
from ui.store.saves import Save, opening_a_save

_AN_EVENING = timedelta(hours=6)


@dataclass(frozen=True)
class StoredRoom:
    version: Literal[1]
    saved: str
    state: RoomState
    uses_relays: bool = False
    secret: str = ""  # these three are made once the relays' library is here
    public: str = ""
    invitation: str = ""

    def is_recent(self, now: str) -> bool:
        return datetime.fromisoformat(now) - datetime.fromisoformat(self.saved) < _AN_EVENING


def read_room(context: Context) -> tuple[str, StoredRoom | None]:
    """Read the stored room, with the slot of its match if one is on."""
    slot, _break, text = (context.storage.read(HOSTED_ROOM) or "").partition("\n")
    return slot, parse(StoredRoom, text)


class _GuestSeat(RemoteSeat):
    def __init__(self, hosting: "Hosting", seat: int) -> None:
        self._hosting, self._seat = hosting, seat

    @property
    def is_expected(self) -> bool:
        return self._hosting.room.answers.due(self._seat) is not None

    def answer(self, _view: AnyView, /) -> Move | None:
        return self._hosting.room.answers.due(self._seat)


class Hosting:
    """Joins the room to the match, to storage and to every line that leads to a guest."""

    attention: Attention = "watching"

    def __init__(self, context: Context, stored: StoredRoom, slot: str = "") -> None:
        self.context, self.stored = context, stored
        self.is_open = True
        self.own_guest: Listener | None = None  # the host's own seat
        self.relay_line: RelayLine | None = None
        self.bubbles = talk.Bubbles(context.ports.clock, context.overlay)
        self._stored_text = context.storage.read(HOSTED_ROOM)
        self._lobby_told = self._seating = stored.state.lobby
        self._has_warned_of_release = False
        self._on_linked: Callable[[RoomLink], None] = lambda _link: None
        self.session = self._resume_match(slot)
        state = stored.state
        if self.session is None:
            state = replace(state, lobby=state.lobby.for_game(state.lobby.game))
        network = context.ports.network()
        match = self.session.host if self.session else None
        self.room = Room(state, match, self, self, context.ports.clock, network.release)
        self.paired = PairedHostPost(self, self.room.on_lost)
        self.bubbles.follow((), state.lobby)
        self._stop_watching = network.watch(self._on_visibility)
        self.save(self.room.state)
        if stored.uses_relays and network.relays:
            self.use_relays()
        if self.session:
            self.session.join(self)
            self.session.after_change()

    @property
    def lobby(self) -> Lobby:
        return self.room.lobby

    @property
    def table(self) -> AnyView | None:
        return self.session.host.view(TABLE) if self.session else None

    @property
    def trouble(self) -> str | None:
        return wording.why_unreachable(self.relay_line.reach) if self.relay_line else None

    def when_linked(self, then: Callable[[RoomLink], None]) -> None:
        """Pass on the room's link, now or once its keys have been made."""
        if self.stored.public:
            then(RoomLink(self.stored.public, self.stored.invitation))
        else:
            self._on_linked = then

    def use_relays(self) -> None:
        if self.relay_line:
            self.relay_line.redial()
            return
        self.stored = replace(self.stored, uses_relays=True)
        self.relay_line = RelayLine(self.context.ports, self._open_post)

    def _open_post(self, nostr: Nostr) -> HostPost:
        ports = self.context.ports
        if not self.stored.secret:
            secret, invitation = nostr.new_secret(), ports.random_bytes(INVITATION_BYTES).hex()
            public = nostr.public_key(secret)
            self.stored = replace(self.stored, secret=secret, public=public, invitation=invitation)
            self.save(self.room.state)
            self.when_linked(self._on_linked)
        stored = self.stored
        return HostPost(stored.secret, stored.invitation, ports.network().relays, nostr, ports.clock, self)

    def _on_visibility(self, is_visible: bool) -> None:
        if is_visible and self.relay_line:
            self.relay_line.redial()
        self.room.set_hidden(is_hidden=not is_visible)

    # Matches

    def _resume_match(self, slot: str) -> Session | None:
        """Open the room's match again, unless its save has gone or no longer fits."""
        lobby = self.stored.state.lobby
        try:
            session = self._open_session(slot) if lobby.is_playing else None
        except HanpanError:
            return None
        fits = session is not None and len(session.host.export().players) == len(lobby.seats)
        return session if fits else None

    def _open_session(self, slot: str) -> Session:
        context = self.context
        with opening_a_save():
            host = Host(slot, context.saves, context.ports.clock, self._find_controllers)
        return Session(host, context.ports, context.storage)

    def _find_controllers(self, save: Save) -> dict[int, Controller]:
        guests: dict[int, Controller] = {seat: _GuestSeat(self, seat) for seat in self._seating.guest_seats}
        return guests | find_controllers(save, self.context.loaders, self.context.ports)

    def play(self, slot: str) -> None:
        """Serve a saved match whose seats are the lobby's."""
        self._seating = self.lobby
        self.session = self._open_session(slot)
        self.session.join(self)
        self.room.play(self.session.host)
        self.session.after_change()

    def catch_up(self) -> None:
        """Read the match again if its save has changed under the room, as it does in an export."""
        if self.session and self.session.host.is_behind():
            with opening_a_save():
                self.session.host.read_save()
            self.session.after_change()

    def prepare(self, game: str) -> None:
        """Go back to the lobby, for a rematch or another game."""
        if self.session:
            self.session.leave(self)
        self.session = None
        self.room.arrange(self.lobby.for_game(game))

    def give_to_bot(self, seat: int, level: str) -> None:
        if self.session:
            host = self.session.host
            host.note(Note(host.view(TABLE).index, "left", seat))
            host.hand_over(seat, level)
            self.room.arrange(self.lobby.with_seat_given(seat, Seat(bot=level)))

    def close(self) -> None:
        """End the room. An unfinished match stays among the saved games."""
        self.room.close()
        self._stop()
        self.context.storage.remove(HOSTED_ROOM)

    def _stop(self) -> None:
        self.is_open = self.context.has_guests = False
        self.room.stop()
        self._stop_watching()
        self.paired.close()
        if self.relay_line:
            self.relay_line.close()
        if self.session:
            self.session.leave(self)

    def is_still_ours(self) -> bool:
        """Whether this tab has the room. If another has taken it up, this one lets go."""
        context = self.context
        if self.is_open and (text := context.storage.read(HOSTED_ROOM)) != self._stored_text:
            self._stop()
            match_address = self.session and routes.play(self.session.host.slot)
            if context.address in (routes.new_room(self.lobby.game), match_address) and not context.is_moving:
                context.go(routes.HOME, replace=True)
                elsewhere = _("The room is now open in another tab.")
                context.notify(elsewhere if text else _("The room has closed"))
        return self.is_open

    # As an audience of the session

    def on_change(self) -> None:
        self.room.follow()

    def on_reseat(self) -> None:
        """Do nothing, as it was the room that moved the seats."""

    # As the room's post, and the listener of every line

    def send(self, own: Mapping[str, str], shared: str = "", /) -> None:
        if self.relay_line:
            self.relay_line.send(own, shared)
        self.paired.send(own, shared)
        if self.own_guest and HOST_PEER in own:
            self.own_guest.on_letter(HOST_PEER, Letter(own[HOST_PEER], shared))

    def on_letter(self, peer: str, letter: Letter) -> None:
        if self.is_still_ours():
            self.catch_up()
            self.room.on_letter(peer, letter)

    def on_reach(self) -> None:
        post = self.relay_line and self.relay_line.post
        has_guests_there = any(len(peer) == KEY_LENGTH for peer in self.room.peers)
        if isinstance(post, HostPost) and not has_guests_there:
            post.announce()
        self.room.on_reach()

    # As the room's keeper

    def save(self, state: RoomState) -> bool:
        if self.is_still_ours():
            self.stored = replace(self.stored, saved=self.context.ports.clock.now(), state=state)
            slot = self.session.host.slot if self.session else ""
            self._stored_text = f"{slot}\n{format_json(to_data(self.stored))}"
            self.context.storage.write(HOSTED_ROOM, self._stored_text)
        return self.is_open

    def on_answer(self) -> None:
        """Hurry only for an answer that is due, so that no other can be told from the pace."""
        first = self.table.waiting[:1] if self.table else ()
        if self.session and first and self.room.answers.due(first[0]):
            self.session.take_answer(first[0])

    def on_seats(self) -> None:
        before, self._seating = self._seating, self.lobby
        if self.session is None or self.table is None:
            return
        had_covers = bool(self.session.host.local_seats)
        self.session.reseat()
        self.session.after_change()
        address = routes.play(self.session.host.slot)
        has_other_screen = self.own_guest is not None and had_covers != bool(self.session.host.local_seats)
        if has_other_screen and self.context.address == address:
            self.context.go(address, replace=True)
        if changes := wording.seat_changes(before, self.lobby, self.table):
            self.context.notify(" ".join(changes))

    def on_told(self) -> None:
        before, lobby = self._lobby_told, self.lobby
        self._lobby_told = lobby
        self.bubbles.follow(self.room.chatter.emotes, lobby)
        self.context.has_guests = any(not (one.is_host or one.is_away) for one in lobby.people)
        for person in lobby.people:
            if not (person.is_host or before.person(person.id)):
                self._greet(person.name)

    def _greet(self, name: str) -> None:
        overlay = self.context.overlay
        overlay.cues.append("good")
        if self.lobby.is_playing:
            overlay.notify(
                _("{name} has come to watch. You can give them a seat under Menu → Room.", name=name)
            )
        else:
            overlay.announcements.append(_("{name} has joined.", name=name))

    def on_other_release(self) -> None:
        if not self._has_warned_of_release:
            self._has_warned_of_release = True
            self.context.notify(
                _("Somebody has another version of Hanpan. Reload: the room and its game are kept.")
            )
