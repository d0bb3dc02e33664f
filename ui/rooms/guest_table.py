"""A guest's table: one seat's view, and a channel for its moves."""

from collections.abc import Callable
from dataclasses import replace

from htpy import Node

from game.notes import Note, NoteKind
from game.protocol import AnyView, Move
from game.shapes import to_data
from ui.context import Context
from ui.kit import routes
from ui.kit.channel import Channel
from ui.kit.i18n import _
from ui.kit.page import Sheet
from ui.kit.screen import Dialog
from ui.kit.widgets import link_button
from ui.rooms.messages import MOST_EVENTS, Answer, Seating, format_message
from ui.table.log import sentences
from ui.table.menu import view_awaited
from ui.table.names import name_of
from ui.table.preferences import view_preferences
from ui.table.table import MOST_EFFECTS, Table


class GuestTable(Table):
    is_overlooked = True
    has_way_home = False  # a slip would end the pairing

    def __init__(self, context: Context, channel: Channel, seating: Seating, view: AnyView) -> None:
        super().__init__(seating.game, context)
        self._channel, self.seating, self._view = channel, seating, view
        self._notes: dict[tuple[NoteKind, int | None], Note] = {}
        self._sent: Move | None = None
        self._asking: Dialog | None = None

    def follow(self, seating: Seating, view: AnyView) -> bool:
        """Take the tablet's news. True if what was being chosen here no longer applies."""
        before, unseen = self.seating, view.events if seating.adds_events else ()
        if seating.adds_events:
            view = replace(view, events=(self._view.events + unseen)[-MOST_EVENTS:])
        self.seating, self._view = seating, view
        if not view.result:
            # The tablet makes the noise, once for the whole room.
            self.context.overlay.effects += [effect._replace(cue=None) for effect in self._effects_of(unseen)]
        self.context.overlay.announcements += sentences(unseen, view, MOST_EFFECTS)
        if seating.question == before.question:
            return False
        sent, self._sent = self._sent, None
        was_played = sent is not None and seating.played == before.question
        if self.context.overlay.dialog is self._asking:
            self.context.overlay.close()
        if sent and sent.do != "pass" and not was_played:
            self.context.notify(_("The game moved on first, so your move was not played."))
        if not was_played:
            self.hide()
        self.settle()
        return not was_played

    def take_refusal(self) -> None:
        self._sent = None

    @property
    def own_seat(self) -> int:
        return self.seating.seat

    @property
    def local_seats(self) -> tuple[int, ...]:
        return (self.own_seat,)

    @property
    def has_answered(self) -> bool:
        return self._sent is not None or self.seating.is_answered

    @property
    def is_waiting(self) -> bool:
        """Everyone who may answer does so at once. It is the tablet that keeps the order."""
        return self.seating.question is None or self.has_answered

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
        if self.seating.question is not None and not self.has_answered:
            (self._sent,) = actions
            self._channel.send(format_message(Answer(self.seating.question, to_data(self._sent))))

    def note(self, kind: NoteKind, seat: int | None = None, mark: str | None = None) -> None:
        """Whom a player suspects never leaves their phone."""
        self._notes[kind, seat] = Note(self._view.index, kind, seat, mark)

    def ask(self, question: Callable[[], Sheet]) -> None:
        super().ask(question)
        self._asking = self.context.overlay.dialog

    def look(self, seat: int) -> None:
        self.posture, self.seat = "private", seat
        self.settle()

    def hide(self) -> None:
        self.posture, self.seat = "public", None
        self.settle()

    def subtitle(self, usual: str) -> str:
        name = name_of(self._view, self.own_seat)
        return " · ".join(filter(None, [name, usual])) if self.posture == "public" else usual

    def view_waiting(self) -> Node:
        if self.has_answered:
            return view_awaited("check", _("Sent. It counts when your turn in line comes."))
        return view_awaited(
            "users", _("Waiting for {name}.", name=name_of(self._view, self._view.waiting[0]))
        )

    def view_ending_actions(self) -> Node:
        return view_awaited("tablet", _("For a rematch, use the tablet. This phone stays paired."))

    def view_menu(self) -> Node:
        return [view_preferences(self.context), link_button(_("End the pairing"), routes.HOME, "wifi-off")]
