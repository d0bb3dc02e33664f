"""What a game's screens get on a phone in place of the table: one seat's view, and a wire for its moves."""

from collections.abc import Callable
from dataclasses import replace

from game.notes import Note, NoteKind
from game.protocol import AnyView, Move
from game.shapes import to_data
from ui.context import Context
from ui.i18n import _
from ui.page import Sheet
from ui.phones.messages import MOST_EVENTS, Answer, Seating, format_message
from ui.phones.ports import Wire
from ui.play.any_table import MOST_EFFECTS, AnyTable
from ui.play.log import sentences


class RemoteTable(AnyTable):
    def __init__(self, context: Context, wire: Wire, seating: Seating, view: AnyView) -> None:
        super().__init__(seating.game, context)
        self._wire, self.seating, self._view = wire, seating, view
        self._notes: dict[tuple[NoteKind, int | None], Note] = {}
        self._sent: Move | None = None
        self._asking: Callable[[], Sheet] | None = None

    def follow(self, seating: Seating, view: AnyView) -> bool:
        """Take the tablet's news. True if what was being chosen here no longer applies."""
        before, unseen = self.seating, view.events if seating.adds_events else ()
        if seating.adds_events:
            view = replace(view, events=(self._view.events + unseen)[-MOST_EVENTS:])
        self.seating, self._view = seating, view
        if not view.result:
            # The tablet makes the noise, once for the whole room.
            self.context.effects += [effect._replace(cue=None) for effect in self._effects_of(unseen)]
        self.context.announcements += sentences(unseen, view, MOST_EFFECTS)
        if seating.question == before.question:
            return False
        sent, self._sent = self._sent, None
        was_played = sent is not None and seating.played == before.question
        if self.context.sheet is self._asking:
            self.context.sheet = None
        if sent and sent.do != "pass" and not was_played:
            self.context.notify(_("The game moved on first, so your move was not played."))
        if not was_played:
            self.hide()
        self.settle()
        return not was_played

    def take_refusal(self) -> None:
        self._sent = None

    @property
    def is_phone(self) -> bool:
        return True

    @property
    def own_seat(self) -> int:
        return self.seating.seat

    @property
    def local_seats(self) -> tuple[int, ...]:
        return (self.own_seat,)

    @property
    def is_answer_held(self) -> bool:
        return self._sent is not None or self.seating.is_answered

    @property
    def is_held(self) -> bool:
        """Everyone who may answer does so at once. It is the tablet that keeps the order."""
        return self.seating.question is None or self.is_answer_held

    @property
    def notes(self) -> tuple[Note, ...]:
        return tuple(self._notes.values())

    @property
    def view(self) -> AnyView:
        return self._view

    @property
    def public_view(self) -> AnyView:
        return self._view

    def log(self, since: int, last: int) -> list[str]:  # noqa: ARG002 - a phone has only recent events
        return sentences(self._view.events, self._view, last)

    def play(self, *actions: Move) -> None:
        if self.seating.question is not None and not self.is_answer_held:
            (self._sent,) = actions
            self._wire.send(format_message(Answer(self.seating.question, to_data(self._sent))))

    def note(self, kind: NoteKind, seat: int | None = None, mark: str | None = None) -> None:
        """Whom a player suspects never leaves their phone."""
        self._notes[kind, seat] = Note(self._view.index, kind, seat, mark)

    def ask(self, question: Callable[[], Sheet]) -> None:
        self._asking = question
        super().ask(question)

    def look(self, seat: int) -> None:
        self.posture, self.seat = "private", seat
        self.settle()

    def hide(self) -> None:
        self.posture, self.seat = "public", None
        self.settle()
