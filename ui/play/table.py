"""The device on the table: whose eyes are on it, and so which view a game's screens get."""

from collections.abc import Callable
from typing import Any

from game.errors import HanpanError
from game.notes import Note, NoteKind
from game.protocol import EVERYONE, TABLE, AnyView, Move
from game.record import Record
from ui import routes
from ui.context import Context
from ui.explain import explain_code
from ui.i18n import _
from ui.play.any_table import MOST_EFFECTS, SETTLE_MILLISECONDS, AnyTable, Posture
from ui.play.host import Host
from ui.play.log import sentences
from ui.registry import load_ui

_COPIED_NAME = "copied"
_CALL_MILLISECONDS = 1200  # long enough to shout "wait!"
_BEATS = {"slow": 2600, "normal": 1500, "fast": 650}
_UNDO_MILLISECONDS = 2500  # a bot's move would end the chance to take a slip back
_SKIPPED_AT_ONCE = 4  # few enough that the page stays alive


class Table(AnyTable):
    def __init__(self, host: Host, context: Context) -> None:
        super().__init__(host.view(TABLE).game, context)
        self._host = host
        self.on_change: Callable[[], None] = lambda: None
        self.is_skipping = False
        self.has_offered_turn = False  # as a link, which may have been passed on without our knowing
        self._shown = host.header.seen
        self._beats = 0
        self._is_stopped = False

    @property
    def slot(self) -> str:
        return self._host.slot

    @property
    def local_seats(self) -> tuple[int, ...]:
        return self._host.local_seats

    @property
    def own_seat(self) -> int | None:
        return self._host.lone_seat

    @property
    def phone_seats(self) -> tuple[int, ...]:
        return tuple(self._host.phones)

    @property
    def away_seats(self) -> tuple[int, ...]:
        return tuple(seat for seat, phone in sorted(self._host.phones.items()) if phone.is_away)

    @property
    def is_by_link(self) -> bool:
        return self._host.header.mode == "link"

    @property
    def is_sent(self) -> bool:
        return self._host.is_sent

    @property
    def is_held(self) -> bool:
        return self._host.is_held

    @property
    def can_take_back(self) -> bool:
        return self._host.can_take_back

    @property
    def notes(self) -> tuple[Note, ...]:
        return self._host.header.notes

    @property
    def public_view(self) -> AnyView:
        return self._host.view(TABLE)

    @property
    def view(self) -> AnyView:
        if self.public_view.result:
            return self._host.view(EVERYONE)
        seat = {"covered": None, "public": self.own_seat}.get(self.posture, self.seat)
        return self.public_view if seat is None else self._host.view(seat)

    def hindsight(self, seat: int, do: str | None = None) -> tuple[Any, AnyView] | None:
        return self._host.hindsight(seat, do)

    def log(self, since: int, last: int) -> list[str]:
        return sentences(list(self._host.log(since)), self.public_view, last)

    def play(self, *actions: Move) -> None:
        self._host.submit(actions, self.view.index)
        self.carry_on()

    def take_back(self, then: Callable[[], None] = lambda: None) -> None:
        """`then` may change the screen, which would wipe a notice given before it."""
        self._host.take_back()
        self.context.wipe()
        self.carry_on()
        then()
        warning = _("Taken back. If its link has gone out, tell your partner not to use it.")
        self.context.notify(warning if self.has_offered_turn else _("Taken back."))
        self.has_offered_turn = False

    def cover(self, seat: int) -> None:
        """Ask for the tablet to be passed to a seat. Somebody alone with it goes straight on."""
        if self.own_seat is None:
            self._turn("covered", seat)
        else:
            self.look(seat)

    def hand_over(self, seat: int, bot: str) -> None:
        """A phone may have played on since this was offered."""
        view = self.public_view
        objection = load_ui(self.game).objection_to_bot(view, seat)
        if view.result or objection:
            self.context.sheet = None
            self.context.notify(objection or explain_code("game_over"))
            return
        if self.context.pairings and seat in self.phone_seats:
            self.context.pairings.release(self._host, seat)
        self.note("left", seat)
        self._host.hand_over(seat, bot)
        self.context.go(routes.play(self.slot), replace=True)

    def cover_if_just_left(self) -> None:
        """The last person's hand is about to lie open, and the one who is leaving may hold the tablet."""
        view, last = self.public_view, self.notes[-1:]
        has_just_left = any((note.kind, note.index) == ("left", view.index) for note in last)
        if has_just_left and self.own_seat is not None and not view.result:
            self._turn("covered", self.own_seat)

    def note(self, kind: NoteKind, seat: int | None = None, mark: str | None = None) -> None:
        self._host.note(Note(self.public_view.index, kind, seat, mark))

    def look(self, seat: int) -> None:
        self._reveal(seat)
        self._turn("private", seat)

    def peek(self, seat: int) -> None:
        self._reveal(seat)
        self.note("looked", seat)
        self.posture, self.seat = "peeking", seat

    def _reveal(self, seat: int) -> None:
        if seat not in self.local_seats:
            raise HanpanError("not_your_turn")
        if self.own_seat is None and not self._host.is_private_move_of(seat):  # or nothing new is shown
            self._host.seal()

    def seal(self) -> None:
        """Make the last move stand."""
        self._host.seal()

    def hide(self) -> None:
        self._turn("public", None)

    def conceal(self) -> None:
        """Somebody else may be looking now."""
        if self.posture == "private" and self.seat is not None and self.own_seat is None:
            self.cover(self.seat)
        self.stop_peeking()

    def stop_peeking(self) -> None:
        if self.posture == "peeking":
            self.posture, self.seat = "public", None

    def _turn(self, posture: Posture, seat: int | None) -> None:
        self.posture, self.seat = posture, None if posture == "public" else seat
        self.context.wipe()
        self.carry_on()

    def carry_on(self) -> None:
        """After any change: settle, act out what the table has not seen, and give the bots their beat."""
        view = self.public_view
        if view.result:
            self.posture, self.seat = "public", None
        is_open_call = len(view.waiting) > 1 and self.posture == "public" and self.own_seat is None
        self.settle(_CALL_MILLISECONDS if is_open_call else SETTLE_MILLISECONDS)
        self._beats += 1
        self.on_change()
        if self.posture != "public":
            return
        self._act_out(view)
        if self._has_beat:
            beat = _BEATS[self.context.settings.speed]
            if self.can_take_back and self.own_seat is None:
                beat = max(beat, _UNDO_MILLISECONDS)
            self._beat_in(0 if self.is_skipping else beat)

    @property
    def _has_beat(self) -> bool:
        """Whether the next action comes with time, and not from a link or a phone that is yet to answer."""
        if not self.is_held or self.is_by_link:
            return False
        phone = self._host.phones.get(self.public_view.waiting[0])
        return phone is None or phone.held is not None

    def take_answer(self, seat: int) -> None:
        """A phone has answered. Unless it is first in line, nothing here may show that."""
        view = self.public_view
        is_still_dealing = view.index == 0 and self.posture in ("covered", "private")
        if view.waiting[0] == seat and not is_still_dealing:
            self.hurry()

    def _beat_in(self, milliseconds: int) -> None:
        self._beats += 1
        beat = self._beats
        self.context.ports.clock.after(milliseconds, lambda: self._on_beat(beat))

    def _act_out(self, view: AnyView) -> None:
        unseen = [item for item in self._host.log(self._shown) if not isinstance(item, Note)]
        self._shown = view.index
        if self.is_skipping and not view.result:
            return
        if view.result:
            is_won = view.result.winners and self.own_seat in (None, *view.result.winners)
            self.context.cues += ["won" if is_won else "lost"] * bool(unseen)
        else:
            self.context.effects += self._effects_of(unseen)
        self.context.announcements += sentences(unseen, view, MOST_EFFECTS)

    def _on_beat(self, beat: int) -> None:
        if self._is_stopped or beat != self._beats or self._host.is_behind():
            return
        if self.context.sheet or self.posture == "peeking":
            self.context.ports.clock.after(SETTLE_MILLISECONDS, lambda: self._on_beat(beat))
        else:
            self.hurry()

    def hurry(self) -> None:
        """Take the next beat now."""
        self.stop_peeking()
        steps = [self._host.advance() for _step in range(_SKIPPED_AT_ONCE if self.is_skipping else 1)]
        if any(steps):
            self.carry_on()
        elif self._has_beat:
            self._beat_in(0 if self._host.is_thinking else SETTLE_MILLISECONDS)

    def mark_sent(self, record: Record) -> None:
        """A share sheet can outlast its screen, and by then another host has the match."""
        if not self._is_stopped:
            self._host.mark_sent(record)

    def mark_copied(self, record: Record) -> None:
        """Stored, as this page may not last until the player returns from their chat."""
        if not self._is_stopped and record == self._host.export():
            self.context.shelf.write(_COPIED_NAME, self._revision)

    @property
    def may_have_been_sent(self) -> bool:
        return not self.is_sent and self.context.shelf.read(_COPIED_NAME) == self._revision

    @property
    def _revision(self) -> str:
        return f"{self.slot} {self._host.header.revision}"

    def stop(self) -> None:
        self._is_stopped = True
