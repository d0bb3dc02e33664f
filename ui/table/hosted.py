"""What the tables of a device that holds the whole match have in common."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from game.errors import HanpanError
from game.notes import Note, NoteKind
from game.protocol import EVERYONE, TABLE, AnyView, Move
from game.record import Record
from ui.context import Context
from ui.kit import routes
from ui.kit.i18n import _
from ui.kit.messages import Handler, Msg, handles, on
from ui.kit.screen import Screen
from ui.match.session import Attention, Session
from ui.table import menu
from ui.table.log import sentences
from ui.table.table import Posture, Table
from ui.table.taps import PaceTap, RematchTap

_ACTIONS_TO_A_LINE = 8  # at most, as passes go untold


class HostedTable(Table):
    """A table that is one audience of a session, and acts out each change that it is told of."""

    def __init__(self, session: Session, context: Context) -> None:
        super().__init__(session.host.view(TABLE).game, context)
        self.session, self.host = session, session.host
        self._shown = self.host.header.seen

    @property
    def view(self) -> AnyView:
        if self.public_view.result:
            return self.host.view(EVERYONE)
        seat = {"covered": None, "public": self.own_seat}.get(self.posture, self.seat)
        return self.public_view if seat is None else self.host.view(seat)

    @property
    def public_view(self) -> AnyView:
        return self.host.view(TABLE)

    @property
    def notes(self) -> tuple[Note, ...]:
        return self.host.header.notes

    def log(self, last: int) -> list[str]:
        since = self.public_view.index - last * _ACTIONS_TO_A_LINE
        return sentences(list(self.host.log(since)), self.told_view, last)

    @property
    def finished_record(self) -> Record | None:
        return self.host.export() if self.public_view.result else None

    @property
    def slot(self) -> str:
        return self.host.slot

    @property
    def local_seats(self) -> tuple[int, ...]:
        return self.host.local_seats

    @property
    def own_seat(self) -> int | None:
        return self.host.lone_seat

    def has_met(self, seat: int) -> bool:
        return self.public_view.index > 0 or super().has_met(seat)

    @property
    def is_waiting(self) -> bool:
        return self.host.is_waiting

    @property
    def is_skipping(self) -> bool:
        return self.session.is_skipping

    def play(self, *actions: Move) -> None:
        self.session.play(actions, self.view.index)

    def note(self, kind: NoteKind, seat: int | None = None, mark: str | None = None) -> None:
        self.host.note(Note(self.public_view.index, kind, seat, mark))

    @property
    def _undo_point(self) -> int | None:
        """How many actions a take-back would leave."""
        return self.host.header.undo_to

    @property
    def can_take_back(self) -> bool:
        return self.host.can_undo_to(self._undo_point)

    def take_back(self, then: Callable[[], None] = lambda: None, /) -> None:
        self.host.undo_to(self._undo_point)
        self.context.overlay.wipe()
        self.session.after_change()
        then()
        self.context.notify(_("Taken back."))

    def forbid_undo(self) -> None:
        if self.can_take_back:
            self.host.amend(replace(self.host.header, undo_to=self.public_view.index))

    def look(self, seat: int) -> None:
        self._before_showing(seat)
        self._turn("private", seat)

    def _before_showing(self, seat: int) -> None:
        if seat not in self.local_seats:
            raise HanpanError("not_your_turn")

    def hide(self) -> None:
        self._turn("public", None)

    def _turn(self, posture: Posture, seat: int | None) -> None:
        self.posture, self.seat = posture, seat
        self.context.overlay.wipe()
        self.session.after_change()

    # What the match screen passes on

    def on_open(self) -> None:
        """Begin, once the game's screen is ready."""
        self.session.after_change()

    def on_away(self) -> None:
        """Note that the player has gone to another app or tab, or come back."""

    def pause_screen(self) -> Screen | None:
        """Give what stands in place of the game's screen, while the match must stand still here."""
        return None

    @property
    def attention(self) -> Attention:
        if self.posture in ("covered", "private"):
            return "in_private"
        return "busy" if self.context.overlay.dialog or self.posture == "peeking" else "watching"

    def on_change(self) -> None:
        """Settle, and act out what the table has not seen."""
        if self.public_view.result or self.posture == "peeking":
            self.posture, self.seat = "public", None
        self.settle()
        if self.posture == "public":
            unseen = [item for item in self.host.log(self._shown) if not isinstance(item, Note)]
            self._shown = self.public_view.index
            if self.public_view.result or not self.is_skipping:
                self.session.linger(self._act_out(unseen))

    @property
    def rematch_address(self) -> str:
        return routes.rematch(self.game, self.slot)

    def reopen(self) -> None:
        """Open the match's screen afresh."""
        self.context.go(routes.play(self.slot), replace=True)

    def handlers(self) -> Iterable[Handler]:
        yield from super().handlers()
        yield on(RematchTap, lambda _msg: self.context.go(self.rematch_address, replace=True))
        yield menu.ending_handler(self.context.overlay, self._end_early)

    @handles(PaceTap)
    def _on_pace(self, msg: Msg[PaceTap]) -> None:
        self.session.is_skipping = msg.name is PaceTap.SKIP
        self.session.hurry()

    def _end_early(self) -> None:
        self.host.end_early()
        self.hide()
