"""A guest's side of a room: it keeps the newest snapshot, and repeats itself until the host has heard."""

from dataclasses import dataclass, replace
from typing import Protocol

from game.errors import HanpanError
from game.protocol import Move
from game.shapes import to_data
from ui.kit.ports import Clock
from ui.rooms.protocol.messages import (
    Answer,
    Bet,
    Dismissal,
    Emote,
    EmoteKind,
    Pointer,
    Private,
    Report,
    Snapshot,
)
from ui.rooms.protocol.pace import AWAY, CHATTER, DOUBT, HEARTBEAT, IDLE, RETRIES, Alarm, Throttle
from ui.rooms.protocol.packing import News, OtherReleaseError, pack_report, unpack_news
from ui.rooms.protocol.post import Letter, Post
from ui.rooms.protocol.views import Views, is_pass, read_views

_TRIES_BEFORE_DOUBT = 2


@dataclass(frozen=True)
class Standing:
    """All that a guest knows, as of one snapshot."""

    snapshot: Snapshot
    private: Private
    views: Views | None

    @property
    def seat(self) -> int | None:
        return self.snapshot.lobby.seat_of(self.private.person)


class Follower(Protocol):
    """What a guest asks of the device that it is on."""

    def save(self, report: Report) -> None:
        """Store the report, which is about to be sent."""

    def on_news(self, before: Standing | None) -> None: ...

    def on_unplayed(self, refusal: str | None) -> None:
        """Say that this guest's move was refused with this code, or with None, was overtaken."""


class Guest:
    """One device in a room. It starts from its last saved report, so a move made before a reload counts."""

    def __init__(
        self, report: Report, host: str, post: Post, follower: Follower, clock: Clock, release: str
    ) -> None:
        self.standing: Standing | None = None
        self.dismissal: Dismissal | None = None
        self._report = replace(report, seen=0, presence="here", pointer=None, emote=None)
        self._host, self._post, self._follower, self._release = host, post, follower, release
        self._first_number = report.number + 1
        self._answered_in = self._first_number  # the first report that held the answer
        self._awaited: int | None = self._first_number  # the report for which a receipt is due
        self._tries = 0
        self._is_silent = self._is_stopped = False
        self._next = Alarm(clock, self._repeat)
        self._host_heard = Alarm(clock, self._miss_host)
        self._patience = Alarm(clock, self._next.cancel)
        self._soon = Throttle(clock, CHATTER, self._send)
        self._doubt = Throttle(clock, DOUBT, self.on_reach)

    @property
    def is_host_away(self) -> bool:
        has_said_so = self.standing is not None and self.standing.snapshot.is_host_away
        return has_said_so or self._is_silent or self._tries > _TRIES_BEFORE_DOUBT

    @property
    def is_asked(self) -> bool:
        """Whether a move is wanted here, and none has been made."""
        private = self.standing and self.standing.private
        return bool(private and private.question is not None and not self.has_answered)

    @property
    def has_answered(self) -> bool:
        """Whether a move has been made for this seat that the match has not yet taken."""
        return self._report.answer is not None or bool(self.standing and self.standing.private.is_answered)

    # What the player does

    def answer(self, action: Move) -> None:
        question = self.standing.private.question if self.standing else None
        if question is not None and self.is_asked:
            self._report = replace(self._report, answer=Answer(question, to_data(action)), pointer=None)
            self._answered_in = self._report.number + 1
            self._insist()

    def point(self, action: Move | None) -> None:
        views = self.standing and self.standing.views
        pointer = Pointer(views.table.index, to_data(action)) if views and action else None
        if pointer != self._report.pointer:
            self._report = replace(self._report, pointer=pointer)
            self._soon.ask()

    def emote(self, kind: EmoteKind, target: int | None = None) -> None:
        self._report = replace(self._report, emote=Emote(self._report.number + 1, kind, target=target))
        self._soon.ask()

    def bet(self, mark: str) -> None:
        standing = self.standing
        if standing and standing.seat is not None:
            self._report = replace(self._report, bet=Bet(standing.snapshot.match, standing.seat, mark))
            self._follower.save(self._report)
            self._soon.ask()

    def set_hidden(self, *, is_hidden: bool) -> None:
        """Say that this page has gone to the background, where it may be frozen, or has come back."""
        self._report = replace(self._report, presence="away" if is_hidden else "here")
        if not is_hidden:
            self._report = replace(self._report, seen=0)  # whatever was sent meanwhile is gone
            self._insist()
        elif self._patience.is_running:
            self._send()

    def leave(self) -> None:
        self._report = replace(self._report, presence="left")
        self._send()
        self.stop()

    def stop(self) -> None:
        self._is_stopped = True
        for alarm in (self._next, self._host_heard, self._patience):
            alarm.cancel()

    # What the post brings

    def on_reach(self) -> None:
        if self._report.presence == "here" and not self._is_stopped:
            self._report = replace(self._report, seen=0)
            self._insist()

    def on_letter(self, peer: str, letter: Letter) -> None:
        if peer != self._host or self._is_stopped:
            return
        try:
            if not letter.own:
                self._make_ourselves_known()
            else:
                self._read(unpack_news(letter, self._release))
        except OtherReleaseError as error:
            if self._is_fresh(error.number):
                self._wait_for_same_release()
            elif self.standing and not self.dismissal:
                self._doubt.ask()
        except HanpanError:
            return

    def _make_ourselves_known(self) -> None:
        """Speak to a host who is back, and has no letter for us."""
        if self.standing:
            self._doubt.ask()
        elif self.dismissal is None:
            self._patience.set(IDLE)
            self._soon.ask()

    def _is_fresh(self, heard: int) -> bool:
        """Whether a letter answers a report of this page's that no letter has answered before."""
        return heard > self.standing.private.heard if self.standing else heard >= self._first_number

    def _read(self, news: News) -> None:
        """Take what is newer than all before it.

        An older letter is either late, or from a host who could not save and has reloaded. Only that host can
        answer a new report, so we send one.
        """
        private, snapshot, known = news.private, news.snapshot, self.standing
        if snapshot is None:
            self._take_dismissal(private)
        elif self._is_fresh(private.heard) or (
            known and private.heard == known.private.heard and snapshot.number > known.snapshot.number
        ):
            self._take(Standing(snapshot, private, read_views(news)))
        elif known and snapshot.number != known.snapshot.number:
            self._doubt.ask()

    def _take_dismissal(self, private: Private) -> None:
        is_for_good = private.dismissal in ("removed", "closed")
        is_for_now = private.dismissal in ("full", "old_link") and self._is_fresh(private.heard)
        if is_for_good or is_for_now:
            before, self.standing, self.dismissal = self.standing, None, private.dismissal
            self.stop()
            self._follower.on_news(before)

    def _wait_for_same_release(self) -> None:
        """Go on knocking for a while, as it may be the host who reloads."""
        if self.dismissal is None:
            self.dismissal, self._tries = "other_release", len(RETRIES)
            self._follower.on_news(self.standing)

    def _take(self, standing: Standing) -> None:
        before, self.standing, self.dismissal = self.standing, standing, None
        snapshot, private = standing.snapshot, standing.private
        # Another tab may share this device's key, and have counted further.
        number = max(self._report.number, private.heard)
        self._report = replace(self._report, number=number, seen=snapshot.number)
        if before and before.snapshot.era != snapshot.era:
            self._report = replace(self._report, pointer=None)
        if self._report.bet and self._report.bet.match != snapshot.match:
            self._report = replace(self._report, bet=None)
        was_silent, self._is_silent = not self._patience.is_running, False
        self._host_heard.cancel()
        self._patience.cancel()
        if not snapshot.is_idle:
            self._host_heard.set(AWAY)
            self._patience.set(IDLE)
        self._check_answer(private, snapshot.lobby.game)
        is_heard = self._awaited is not None and private.heard >= self._awaited
        if is_heard and (self._report.answer is None or private.is_answered):
            self._awaited, self._tries = None, 0
            self._plan()
        elif self._awaited is None and (was_silent or snapshot.is_idle):
            self._plan()
        me = snapshot.lobby.person(private.person)
        is_missed = self._awaited is None and me is not None and me.is_away and not snapshot.is_idle
        if self._report.presence == "here" and (is_missed or self._tries > _TRIES_BEFORE_DOUBT):
            self._insist()
        elif self._awaited is not None and not self._next.is_running:
            self._patience.set(IDLE)
            self._plan()
        self._follower.on_news(before)

    def _check_answer(self, private: Private, game: str) -> None:
        answer = self._report.answer
        if answer is None:
            return
        is_refused = private.refusal is not None and private.heard >= self._answered_in
        if answer.question == private.question and not is_refused:
            return
        self._report = replace(self._report, answer=None)
        self._follower.save(self._report)
        if is_refused:
            self._follower.on_unplayed(private.refusal)
        elif private.played != answer.question and not is_pass(game, answer.action["do"]):
            self._follower.on_unplayed(None)

    def _miss_host(self) -> None:
        self._is_silent = True

    # What the guest says

    def _insist(self) -> None:
        """Send a report, and go on doing so until the host has heard it."""
        self._awaited, self._tries = self._report.number + 1, 0
        self._patience.set(IDLE)
        self._send()

    def _repeat(self) -> None:
        if self._awaited is not None:
            self._tries += 1
        self._send()

    def _send(self) -> None:
        if self._is_stopped:
            return
        self._soon.withdraw()
        number, wants_receipt = self._report.number + 1, self._awaited is not None
        self._report = replace(self._report, number=number, wants_receipt=wants_receipt)
        self._follower.save(self._report)
        self._plan()
        self._post.send({self._host: pack_report(self._report, self._release)})

    def _plan(self) -> None:
        """Set the time of the next report. There is none from a hidden page, or in an idle room."""
        if self._report.presence != "here" or not self._patience.is_running:
            self._next.cancel()
        elif self._awaited is None:
            self._next.set(HEARTBEAT)
        else:
            self._next.set(RETRIES[min(self._tries, len(RETRIES) - 1)])
