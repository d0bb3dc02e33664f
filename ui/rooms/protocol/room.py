"""The host's side of a room: it lets people in, takes their moves, and tells each what they may know."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Protocol

from game.errors import HanpanError
from game.protocol import EVERYONE, TABLE, AnyView, Move
from game.record import record_to_data
from game.shapes import to_data
from game.text import parse_name, tidy
from ui.kit.ports import Clock
from ui.rooms.protocol.answers import Answers, Ledger, RunningMatch
from ui.rooms.protocol.chatter import Chatter
from ui.rooms.protocol.lobby import MOST_PEOPLE, Lobby, Person
from ui.rooms.protocol.messages import Dismissal, Pointer, Private, Report, Snapshot
from ui.rooms.protocol.pace import CHATTER, HEARTBEAT, IDLE, RECEIPT, Alarm, Throttle
from ui.rooms.protocol.packing import LONGEST_SHARED, OtherReleaseError, pack_news, unpack_report
from ui.rooms.protocol.post import Letter, Post
from ui.rooms.protocol.presence import Presence
from ui.rooms.protocol.views import view_to_data

HOST_PEER = "host"  # the host's own seat is a guest too, on the same device. No post has such a peer.
_MOST_GONE = 64


@dataclass(frozen=True)
class Device:
    """A device that is or was in the room. Only the host knows it."""

    peer: str
    person: int
    heard: int = 0
    refusal: str | None = None
    is_removed: bool = False
    has_left: bool = False


@dataclass(frozen=True)
class RoomState:
    """All that a room needs to go on after a reload."""

    lobby: Lobby
    devices: tuple[Device, ...] = ()
    ledger: Ledger = field(default_factory=Ledger)
    number: int = 0  # of the last snapshot
    matches: int = 0
    arrivals: int = 0


class Keeper(Protocol):
    """What a room asks of the device that it is on."""

    def save(self, state: RoomState) -> bool:
        """Store the state, before anything is sent. False if the room is no longer this page's."""

    def on_answer(self) -> None:
        """Let the match take whatever answers are due."""

    def on_seats(self) -> None:
        """Take note that other people now play the match's seats."""

    def on_told(self) -> None:
        """Show at this device what the guests have just been sent."""

    def on_other_release(self) -> None: ...


class Room:
    def __init__(
        self,
        state: RoomState,
        match: RunningMatch | None,
        post: Post,
        keeper: Keeper,
        clock: Clock,
        release: str,
    ) -> None:
        self.lobby = state.lobby
        self.chatter = Chatter()
        self.answers = Answers(state.ledger, clock, keeper.on_answer)
        self._match, self._post, self._keeper, self._release = match, post, keeper, release
        self._devices = {device.peer: device for device in state.devices}
        self._number, self._matches, self._arrivals = state.number, state.matches, state.arrivals
        self._last_news = state.number  # the last snapshot that was more than a heartbeat
        self._presence = Presence(clock, self._on_silent)
        self._soon = Throttle(clock, CHATTER, self._tell)
        self._receipts = Alarm(clock, self._tell)
        self._heartbeat = Alarm(clock, self._beat)
        self._awake = Alarm(clock, self._fall_silent)
        self._turning_away = Throttle(clock, RECEIPT, self._turn_away)
        self._unwelcome: dict[str, Private] = {}
        self._told: object = None  # the record as the guests last got it
        self._view_data: dict[int | None, object] = {}
        self._is_hidden = self._is_stopped = False
        self._catch_up()
        self._stir()

    @property
    def state(self) -> RoomState:
        devices = tuple(self._devices.values())
        return RoomState(
            self.lobby, devices, self.answers.ledger, self._number, self._matches, self._arrivals
        )

    @property
    def peers(self) -> Iterable[str]:
        """The peers of those who are in the room."""
        return self._present().keys()

    @property
    def _table(self) -> AnyView | None:
        return self._match.view(TABLE) if self._match else None

    # What the host does

    def arrange(self, lobby: Lobby) -> None:
        """Change the seats, the timer or the game. Whoever the new lobby lacks is removed for good."""
        for device in list(self._devices.values()):
            if self.lobby.person(device.person) and not lobby.person(device.person):
                self._devices[device.peer] = replace(device, is_removed=device.peer != HOST_PEER)
                self._dismiss(device.peer, "removed", device.heard)
        if not lobby.is_playing:
            self._match = None
            for device in self._devices.values():
                if device.has_left:
                    lobby = lobby.without_person(device.person)
        self._change(lobby)

    def play(self, match: RunningMatch) -> None:
        """Start serving a match whose seats are the lobby's."""
        self._match, self._matches = match, self._matches + 1
        self.lobby = replace(self.lobby, is_playing=True)
        self.chatter = Chatter()
        self.answers.begin_era()
        self.follow()

    def follow(self) -> None:
        """Tell the guests at once if the match has changed."""
        if self._match and self._match.export() is not self._told:
            self._catch_up()
            self._stir()
            self._tell()

    def point(self, action: Move | None) -> None:
        """Show what is being chosen at the host's table."""
        table = self._table
        pointer = Pointer(table.index, to_data(action)) if table and action else None
        if self.chatter.point(0, action.seat if action else None, pointer, table):
            self._soon.ask()

    def set_hidden(self, *, is_hidden: bool) -> None:
        """Say that the host's page has gone to the background, where it may be frozen, or has come back."""
        self._is_hidden = is_hidden
        if not is_hidden:
            self._presence.expect_nobody()
            self._awake.cancel()
            self._stir()
        if self._awake.is_running:
            self._soon.ask()

    def close(self) -> None:
        """End the room for everybody."""
        dismissals = {
            peer: Private(0, one.heard, dismissal="closed") for peer, one in self._present().items()
        }
        self._post.send(*pack_news(dismissals, None, (), self._release))
        self.stop()

    def stop(self) -> None:
        self._is_stopped = True
        self.answers.stop()
        self._presence.expect_nobody()
        for alarm in (self._receipts, self._heartbeat, self._awake):
            alarm.cancel()

    # What the post brings

    def on_reach(self) -> None:
        self._soon.ask()

    def on_lost(self, peer: str) -> None:
        """Count a guest as away at once, where the post can tell."""
        if device := self._devices.get(peer):
            self._on_silent(device.person)

    def on_letter(self, peer: str, letter: Letter) -> None:
        if self._is_stopped:
            return
        device = self._devices.get(peer)
        try:
            report = unpack_report(letter.own, self._release)
            # Only news is counted, or a relay could silence a guest by sending their old reports again.
            is_news = device is None or report.number > device.heard
            if is_news and self._presence.admits(device.person if device else None):
                self._hear(peer, device, report)
        except OtherReleaseError:
            self._dismiss(peer, "other_release", 0)
            self._keeper.on_other_release()
        except HanpanError:
            return

    def _hear(self, peer: str, device: Device | None, report: Report) -> None:
        person = self.lobby.person(device.person) if device else None
        if device and device.is_removed:
            self._dismiss(peer, "removed", report.number)
        elif report.presence == "left":
            self._see_off(Device(peer, device.person if device else 0, report.number, has_left=True))
        elif person:
            self._take_report(Device(peer, person.id, report.number), person, report)
        elif len(self.lobby.people) >= MOST_PEOPLE:
            self._dismiss(peer, "full", report.number)
        else:
            self._admit(peer, report)

    def _admit(self, peer: str, report: Report) -> None:
        name = parse_name(tidy(report.name))
        self._arrivals += 1
        person = Person(self._arrivals, name, report.face, is_host=peer == HOST_PEER)
        self._remember(Device(peer, person.id, report.number))
        self._presence.expect([person.id])
        self._change(self.lobby.with_person(person))

    def _see_off(self, device: Device) -> None:
        """Let somebody go. In a match their seat waits for them, until it is given away or the match ends."""
        self._remember(device)
        person = self.lobby.person(device.person)
        if person and self.lobby.is_playing and self.lobby.seat_of(person.id) is not None:
            self._change(self.lobby.with_change(replace(person, is_away=True)))
        elif person:
            self._change(self.lobby.without_person(person.id))

    def _remember(self, device: Device) -> None:
        """Remember a device, even one that has gone, so that an old report cannot bring it back."""
        self._devices[device.peer] = device
        gone = [peer for peer, one in self._devices.items() if not self.lobby.person(one.person)]
        for peer in gone[:-_MOST_GONE]:
            del self._devices[peer]

    def _take_report(self, device: Device, person: Person, report: Report) -> None:
        seat, is_away = self.lobby.seat_of(person.id), report.presence == "away"
        try:
            has_answered = report.answer is not None and self.answers.hold(person.id, seat, report.answer)
        except HanpanError as error:
            has_answered, device = False, replace(device, refusal=error.code)
        self._devices[device.peer] = device
        self.lobby = self.lobby.with_change(replace(person, is_away=is_away))
        has_spoken = self.chatter.hear(person.id, seat, report, self._table)
        if has_answered or has_spoken:
            self._stir()
        if self._awake.is_running:
            self._presence.expect([person.id])
        number = self._number
        if has_answered:
            self._keeper.on_answer()
        if self._number != number:
            return
        if (has_spoken and not has_answered) or is_away != person.is_away or not report.seen:
            self._soon.ask()
        elif (report.wants_receipt or report.seen < self._last_news) and not self._receipts.is_running:
            self._receipts.set(RECEIPT)

    def _on_silent(self, person_id: int) -> None:
        person = self.lobby.person(person_id)
        if person and not person.is_away:
            self.lobby = self.lobby.with_change(replace(person, is_away=True))
            self._soon.ask()

    # What the room says

    def _change(self, lobby: Lobby) -> None:
        has_new_seats = lobby.is_playing and lobby.seats != self.lobby.seats
        self.lobby = lobby
        self._catch_up()
        self._stir()
        self._keeper.save(self.state)
        if has_new_seats:
            self._keeper.on_seats()
        self._soon.ask()

    def _catch_up(self) -> None:
        self._told = self._match.export() if self._match else None
        self._view_data.clear()
        self.answers.follow(self._match, self.lobby.guest_seats, self.lobby.timer)

    def _stir(self) -> None:
        if not self._awake.is_running:
            self._presence.expect(person.id for person in self.lobby.people)
        self._awake.set(IDLE)

    def _fall_silent(self) -> None:
        self._presence.expect_nobody()
        if not self._is_hidden:
            self._tell()

    def _present(self) -> dict[str, Device]:
        return {peer: one for peer, one in self._devices.items() if self.lobby.person(one.person)}

    def _beat(self) -> None:
        last_news = self._last_news
        self._tell()
        self._last_news = last_news

    def _tell(self) -> None:
        """Send everybody the whole state, once it is saved."""
        self._soon.withdraw()
        self._receipts.cancel()
        self._heartbeat.cancel()
        if self._is_stopped:
            return
        self._number = self._last_news = self._number + 1
        if not self._keeper.save(self.state):
            return
        privates = {peer: self._private(device) for peer, device in self._present().items()}
        if self._awake.is_running and not self._is_hidden and privates.keys() - {HOST_PEER}:
            self._heartbeat.set(HEARTBEAT)
        self._post.send(*self._pack(privates))
        self._keeper.on_told()

    def _pack(self, privates: dict[str, Private]) -> tuple[dict[str, str], str]:
        table = self._table
        snapshot = Snapshot(
            self._number,
            self.lobby,
            self.answers.ledger.era,
            self._matches,
            seconds_left=self.answers.seconds_left,
            pointers=self.chatter.pointers(table),
            emotes=self.chatter.emotes,
            is_idle=not self._awake.is_running,
            is_host_away=self._is_hidden,
            is_exported=self._match is not None and self._match.is_exported,
        )
        if not (self._match and table):
            return pack_news(privates, snapshot, (), self._release)
        if not table.result:
            return pack_news(
                privates, replace(snapshot, view=self._data_of(None)), table.events, self._release
            )
        record = record_to_data(self._match.export())
        own, shared = pack_news(privates, replace(snapshot, record=record), (), self._release)
        if len(shared) <= LONGEST_SHARED:
            return own, shared
        ending = view_to_data(self._match.view(EVERYONE))  # thousands of moves: guests get no replay
        return pack_news(privates, replace(snapshot, view=ending), table.events, self._release)

    def _private(self, device: Device) -> Private:
        seat, table = self.lobby.seat_of(device.person), self._table
        return Private(
            device.person,
            device.heard,
            view=self._data_of(seat) if table and not table.result and seat is not None else None,
            question=self.answers.question(seat),
            is_answered=self.answers.is_answered(seat),
            played=self.answers.last_played(device.person),
            refusal=device.refusal,
        )

    def _data_of(self, seat: int | None) -> object:
        if self._match and seat not in self._view_data:
            self._view_data[seat] = view_to_data(self._match.view(TABLE if seat is None else seat))
        return self._view_data.get(seat)

    def _dismiss(self, peer: str, dismissal: Dismissal, heard: int) -> None:
        if len(self._unwelcome) < MOST_PEOPLE:
            self._unwelcome[peer] = Private(0, heard, dismissal=dismissal)
            self._turning_away.ask()

    def _turn_away(self) -> None:
        """Send the dismissals, with no snapshot, so that they tell nothing more of the room."""
        unwelcome, self._unwelcome = self._unwelcome, {}
        if not self._is_stopped:
            self._post.send(*pack_news(unwelcome, None, (), self._release))
