"""The host's side of a room: its state, and how the host's wishes and the guests' reports change it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Protocol

from game.errors import HanpanError
from game.protocol import TABLE, AnyView, Move
from game.shapes import to_data
from game.text import parse_name, tidy
from ui.kit.ports import Clock
from ui.rooms.protocol.answers import AnswerBook, Answers, RunningMatch
from ui.rooms.protocol.bulletin import Bulletin
from ui.rooms.protocol.chatter import Chatter
from ui.rooms.protocol.door import HOST_PEER, Device, Door
from ui.rooms.protocol.lobby import Attendee, Lobby
from ui.rooms.protocol.messages import Notice, Pointer, Report, Snapshot
from ui.rooms.protocol.pacer import Pacer
from ui.rooms.protocol.packing import OtherReleaseError, unpack_report
from ui.rooms.protocol.post import Letter, Post
from ui.rooms.protocol.presence import Presence


@dataclass(frozen=True)
class RoomState:
    """All that a room needs to go on after a reload."""

    lobby: Lobby
    devices: tuple[Device, ...] = ()
    ledger: AnswerBook = field(default_factory=AnswerBook)
    number: int = 0  # of the last snapshot
    matches: int = 0
    arrivals: int = 0


class ServedMatch(Protocol):
    """What a room asks of its match."""

    @property
    def host(self) -> RunningMatch: ...
    @property
    def notices(self) -> tuple[Notice, ...]: ...

    def take_answer(self) -> None:
        """Take whatever answers are due."""

    def keep_bet(self, seat: int, mark: str) -> None:
        """Keep a seat's bets. Every report repeats them."""


class HostSide(Protocol):
    """What a room asks of the device that it is on."""

    def save(self, state: RoomState) -> bool:
        """Store the state, before anything is sent. False if the room is no longer this page's."""

    def on_seats(self) -> None:
        """Take note that other people now play the match's seats."""

    def on_told(self) -> None:
        """Show at this device what the guests have just been sent."""

    def on_other_release(self) -> None: ...


class Room:
    def __init__(
        self,
        state: RoomState,
        match: ServedMatch | None,
        post: Post,
        host_side: HostSide,
        clock: Clock,
        release: str,
    ) -> None:
        self.lobby = state.lobby
        self.chatter = Chatter()
        self.answers = Answers(state.ledger, clock, self._on_due)
        self._match, self._post, self._host_side, self._release = match, post, host_side, release
        self._matches, self._arrivals = state.matches, state.arrivals
        self._door = Door(state.devices, post, clock, release)
        self._presence = Presence(clock, self._on_silent)
        self._pacer = Pacer(state.number, clock, self._send, self._presence.expect_nobody)
        self._catch_up()

    @property
    def state(self) -> RoomState:
        devices, book = self._door.devices, self.answers.book
        return RoomState(self.lobby, devices, book, self._pacer.number, self._matches, self._arrivals)

    @property
    def peers(self) -> Iterable[str]:
        """The peers of those who are in the room."""
        return [device.peer for device in self._door.present(self.lobby)]

    @property
    def _table(self) -> AnyView | None:
        return self._match.host.view(TABLE) if self._match else None

    # What the host does

    def arrange(self, lobby: Lobby) -> None:
        """Change the seats, the timer or the game. Whoever the new lobby lacks is removed for good."""
        for device in self._door.present(self.lobby):
            if not lobby.person(device.person):
                self._door.remove(device)
            elif device.has_left and not lobby.is_playing:
                lobby = lobby.without_person(device.person)
        if not lobby.is_playing:
            self._match = None
        self._change(lobby)

    def play(self, match: ServedMatch) -> None:
        """Start serving a match whose seats are the lobby's."""
        self._match, self._matches = match, self._matches + 1
        self.lobby = replace(self.lobby, is_playing=True)
        self.chatter = Chatter()
        self.answers.begin_era()
        self._catch_up()
        self._pacer.speak()

    def follow(self) -> None:
        """Tell the guests at once if the match has changed."""
        if self._bulletin.is_stale:
            self._catch_up()
            self._pacer.speak()

    def tell_notices(self) -> None:
        self._pacer.speak_soon()

    def point(self, action: Move | None) -> None:
        """Show what is being chosen at the host's table."""
        table = self._table
        pointer = Pointer(table.index, to_data(action)) if table and action else None
        if self.chatter.point(0, action.seat if action else None, pointer, table):
            self._pacer.speak_soon()

    def set_hidden(self, *, is_hidden: bool) -> None:
        """Say that the host's page has gone to the background, where it may be frozen, or has come back."""
        self._pacer.is_hidden = is_hidden
        if not is_hidden:
            self._pacer.stay_awake()
            self._expect_everybody()
        if self._pacer.is_awake:
            self._pacer.speak_soon()

    def close(self) -> None:
        """End the room for everybody."""
        self._door.close(self.lobby)
        self.stop()

    def stop(self) -> None:
        self._pacer.stop()
        self._door.stop()
        self.answers.stop()
        self._presence.expect_nobody()

    # What the post brings

    def on_reach(self) -> None:
        self._pacer.speak_soon()

    def on_lost(self, peer: str) -> None:
        """Count a guest as away at once, where the post can tell."""
        if device := self._door.device(peer):
            self._on_silent(device.person)

    def on_letter(self, peer: str, letter: Letter) -> None:
        if self._pacer.is_stopped:
            return
        try:
            self._hear(peer, letter, unpack_report(letter.own, self._release))
        except OtherReleaseError as error:
            if self._door.is_news(peer, error.number):
                self._door.dismiss(peer, "other_release", error.number)
                self._host_side.on_other_release()
        except HanpanError:
            return

    def _hear(self, peer: str, letter: Letter, report: Report) -> None:
        device = self._door.device(peer)
        person_id = device.person if device else None
        # Only news is counted, or a relay could silence a guest by sending their old reports again.
        if not (self._door.is_news(peer, report.number) and self._presence.admits(person_id)):
            return
        if dismissal := self._door.objection(peer, letter, self.lobby):
            self._door.dismiss(peer, dismissal, report.number)
        elif report.presence == "left":
            self._see_off(Device(peer, person_id or 0, report.number, has_left=True))
        elif person := self.lobby.person(person_id):
            self._take_report(Device(peer, person.id, report.number), person, report)
        else:
            self._admit(peer, report)
        self._door.forget_long_gone(self.lobby)

    def _admit(self, peer: str, report: Report) -> None:
        name = parse_name(tidy(report.name))
        self._arrivals += 1
        person = Attendee(self._arrivals, name, report.face, is_host=peer == HOST_PEER)
        self._door.remember(Device(peer, person.id, report.number))
        self._presence.expect([person.id])
        self._change(self.lobby.with_person(person))

    def _see_off(self, device: Device) -> None:
        """Let somebody go. In a match their seat waits for them, until it is given away or the match ends."""
        self._door.remember(device)
        person = self.lobby.person(device.person)
        if person and self.lobby.is_playing and self.lobby.seat_of(person.id) is not None:
            self._change(self.lobby.with_change(replace(person, is_away=True)))
        elif person:
            self._change(self.lobby.without_person(person.id))

    def _take_report(self, device: Device, person: Attendee, report: Report) -> None:
        seat, is_away = self.lobby.seat_of(person.id), report.presence == "away"
        try:
            has_answered = report.answer is not None and self.answers.hold(person.id, seat, report.answer)
        except HanpanError as error:
            has_answered, device = False, replace(device, refusal=error.code)
        self._door.remember(device)
        self.lobby = self.lobby.with_change(replace(person, is_away=is_away))
        if self._match and report.bet and (report.bet.match, report.bet.seat) == (self._matches, seat):
            self._match.keep_bet(report.bet.seat, report.bet.mark)
        has_spoken = self.chatter.hear(person.id, seat, report, self._table)
        if has_answered or has_spoken:
            self._stir()
        if self._pacer.is_awake:
            self._presence.expect([person.id])
        number = self._pacer.number
        if has_answered:
            self._on_due()
        if self._pacer.number != number:
            return
        if (has_spoken and not has_answered) or is_away != person.is_away:
            self._pacer.speak_soon()
        else:
            self._pacer.acknowledge(report)

    def _on_due(self) -> None:
        if self._match:
            self._match.take_answer()

    def _on_silent(self, person_id: int) -> None:
        person = self.lobby.person(person_id)
        if person and not person.is_away:
            self.lobby = self.lobby.with_change(replace(person, is_away=True))
            self._pacer.speak_soon()

    # What follows from a change

    def _change(self, lobby: Lobby) -> None:
        has_new_seats = lobby.is_playing and lobby.seats != self.lobby.seats
        self.lobby = lobby
        self._catch_up()
        self._host_side.save(self.state)
        if has_new_seats:
            self._host_side.on_seats()
        self._pacer.speak_soon()

    def _catch_up(self) -> None:
        match = self._match.host if self._match else None
        self._bulletin = Bulletin(match, self.answers, self._release)
        self.answers.follow(match, self.lobby.guest_seats, self.lobby.timer)
        self._stir()

    def _stir(self) -> None:
        if not self._pacer.is_awake:
            self._expect_everybody()
        self._pacer.stay_awake()

    def _expect_everybody(self) -> None:
        self._presence.expect(person.id for person in self.lobby.people)

    def _send(self) -> bool:
        """Send everybody the whole state, once it is saved. False if it went to no other device."""
        if not self._host_side.save(self.state):
            return False
        snapshot = Snapshot(
            self._pacer.number,
            self.lobby,
            self.answers.book.era,
            self._matches,
            seconds_left=self.answers.seconds_left,
            pointers=self.chatter.pointers(self._table),
            emotes=self.chatter.emotes,
            is_idle=not self._pacer.is_awake,
            is_host_away=self._pacer.is_hidden,
            notices=self._match.notices if self._match else (),
        )
        devices = self._door.present(self.lobby)
        self._post.send(*self._bulletin.letters(snapshot, devices))
        self._host_side.on_told()
        return any(device.peer != HOST_PEER for device in devices)
