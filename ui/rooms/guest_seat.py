"""A paired phone, as the tablet sees it: what it is asked, has answered, and has been told."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from game.errors import HanpanError
from game.protocol import EVERYONE, TABLE, Move
from game.record import Record
from game.shapes import to_data
from ui.kit.channel import Channel, Signal
from ui.kit.ports import Clock
from ui.match.controllers import RemoteSeat
from ui.match.host import Host
from ui.match.players import player_ids
from ui.rooms.messages import MOST_EVENTS, News, Seating, format_message, parse_answer
from ui.store.saves import Save

Change = Literal["answered", "away", "back", "cut_off"]

MOST_REFUSALS = 10
REFUSALS_MILLISECONDS = 3000


class GuestSeat(RemoteSeat):
    """An accepted answer needs a question, so limiting refusals limits the rate of everything."""

    def __init__(
        self,
        channel: Channel,
        save: Save,
        seat: int,
        clock: Clock,
        report: "Callable[[GuestSeat, Change], None]",
    ) -> None:
        super().__init__()
        self._channel, self._clock, self._report = channel, clock, report
        channel.on_signal = self._on_signal
        self.name, self._player_id = save.record.players[seat].name, player_ids(save.header)[seat]
        self.seat, self._record = seat, save.record
        self._host: Host | None = None  # while its match is on the screen
        self._is_gone = False
        self._matches = self._questions = self._refusals = 0
        self._question: int | None = None
        self._played: int | None = None
        self._told: object = None
        self._events_told: tuple[object, ...] | None = None

    def seat_in(self, save: Save) -> int | None:
        """Find this player's seat. A pairing follows them from match to match while the connection lasts."""
        ids = player_ids(save.header)
        if self._player_id not in ids or (self._is_gone and not self.has_played(save.record)):
            return None
        seat = ids.index(self._player_id)
        return None if save.record.players[seat].bot else seat

    def has_played(self, record: Record) -> bool:
        return record.match_id == self._record.match_id

    def follow(self, host: Host, seat: int) -> None:
        """A question, and the answer held to it, stand for as long as the others merely pass."""
        record, before = host.export(), self._record.actions
        is_same_match = self.has_played(record) and seat == self.seat
        has_gone_on = is_same_match and record.actions[: len(before)] == before
        since = record.actions[len(before) :] if has_gone_on else ()
        is_wanted = seat in host.view(TABLE).waiting
        only_passes = has_gone_on and all(action.do == "pass" and action.seat != seat for action in since)
        if self.held in since:
            self._played = self._question
        if not (is_wanted and only_passes and self._question):
            self._questions += is_wanted
            self._question, self.held = self._questions if is_wanted else None, None
        if not is_same_match:
            self._matches, self._events_told = self._matches + 1, None
        self._host, self.seat, self._record = host, seat, record

    def stand_by(self) -> None:
        self._host = None

    def tell(self) -> None:
        """Send what has changed: this seat's view, and once the match is over, everyone's."""
        state = self._host and (self._record, self._question, self.held)
        if state == self._told or self._is_gone:
            return
        self._told = state
        self._send(News("seated", self._seating(self._host)) if self._host else News("idle"))

    def _seating(self, host: Host) -> Seating:
        view = host.view(EVERYONE if host.view(TABLE).result else self.seat)
        told, self._events_told = self._events_told, view.events
        adds = told is not None and view.events[: len(told)] == told
        events = view.events[len(told) :] if told and adds else view.events
        data = to_data(replace(view, events=events[-MOST_EVENTS:]))
        is_answered = self.held is not None
        return Seating(
            view.game, self._matches, self.seat, data, adds, self._question, is_answered, self._played
        )

    def release(self) -> None:
        self._send(News("released"))
        self._hang_up()

    def _hang_up(self) -> None:
        self._channel.close()
        self._is_gone = self.is_away = True

    def _send(self, news: News) -> None:
        if not self._is_gone:
            self._channel.send(format_message(news))

    def _on_signal(self, signal: Signal) -> None:
        if signal.kind == "text":
            self._receive(signal.text)
            return
        was_away, self.is_away = self.is_away, signal.kind != "heard"
        self._is_gone = signal.kind == "closed"
        if self.is_away != was_away:
            self._report(self, "away" if self.is_away else "back")

    def _receive(self, text: str) -> None:
        try:
            self.held = self._check(text)
        except HanpanError as error:
            self._refuse(error.code)
        else:
            self._report(self, "answered")

    def _check(self, text: str) -> Move:
        question, action = parse_answer(text, self._record.game)
        if action.seat != self.seat:
            raise HanpanError("not_your_turn")
        if not self._host or question != self._question or self.held:
            raise HanpanError("stale_action")
        if code := self._host.objection(action):
            raise HanpanError(code)
        return action

    def _refuse(self, code: str) -> None:
        if not self._refusals:
            self._clock.after(REFUSALS_MILLISECONDS, self._forgive)
        self._refusals += 1
        if self._refusals <= MOST_REFUSALS:
            self._send(News("refused", code=code))
        else:
            self._hang_up()
            self._report(self, "cut_off")

    def _forgive(self) -> None:
        self._refusals = 0
