"""A guest's table: one seat's view or a watcher's, kept up to date by the room."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum, auto
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node
from markupsafe import Markup

from game.notes import Note, NoteKind
from game.protocol import AnyView, Move
from game.record import Record
from ui.kit.i18n import _
from ui.kit.messages import Msg, handles
from ui.kit.question import Yes
from ui.kit.screen import Dialog
from ui.kit.timer import Timer
from ui.kit.widgets import button, icon, sends, tool, truth
from ui.rooms import talk, wording
from ui.rooms.protocol.guest import Standing
from ui.rooms.protocol.notices import log_of
from ui.rooms.protocol.views import Views, is_hushed, is_open_call, is_pass
from ui.table.contract import load_ui
from ui.table.log import sentences
from ui.table.menu import view_awaited, view_replay_button
from ui.table.table import Connection, MenuItems, Table

if TYPE_CHECKING:
    from ui.rooms.visit import Visit

# A pass made in advance waits about as long as a quick thumb, so that nobody can tell the two apart.
_PASS_MILLISECONDS = range(1200, 3200)
_SECOND = 1000


class Tap(StrEnum):
    PASS_IN_ADVANCE = auto()
    SAY = auto()


class VisitTap(StrEnum):
    """The taps that the guest's screen handles, with a match or without."""

    SHOW = auto()
    TO_LOBBY = auto()
    PEOPLE = auto()
    LEAVE_ROOM = auto()
    REDIAL = auto()


class GuestTable(Table):
    can_speak = is_shared = paces_bots = False
    is_overlooked = True
    has_way_home = False  # a slip would leave the others waiting

    def __init__(self, visit: "Visit", standing: Standing, views: Views) -> None:
        context = visit.context
        super().__init__(views.table.game, context)
        self._visit, self._guest, self._standing, self._views = visit, visit.guest, standing, views
        self._asking: Dialog | None = None
        self._passes_in_advance = False
        self._passing = Timer(context.ports.clock)
        self._seconds_left: int | None = None
        self._tick = Timer(context.ports.clock)
        self._count_down(standing.snapshot.seconds_left)

    def follow(self, standing: Standing, views: Views) -> bool:
        """Take the room's news. True if what was being chosen here no longer applies."""
        before, seen = self._standing, self._views.table
        self._standing, self._views = standing, views
        self._count_down(standing.snapshot.seconds_left)
        if views.table.index > seen.index or (views.table.result and not seen.result):
            # Where a tablet is the table, it makes the noise, once for the whole room.
            is_quiet = standing.snapshot.lobby.host is None
            self._linger(self._act_out(views.table.events[len(seen.events) :], is_quiet=is_quiet))
        if standing.private.question == before.private.question:
            return False
        if self.context.overlay.dialog is self._asking:
            self.context.overlay.close()
        self._on_question()
        was_played = (
            before.private.question is not None and standing.private.played == before.private.question
        )
        if not was_played:
            self.hide()
        self.settle()
        return not was_played

    def _linger(self, _milliseconds: int, /) -> None:
        """Have the bots wait for a scene, where this device sets their pace."""

    def stop(self) -> None:
        self._passing.cancel()
        self._tick.cancel()

    def _count_down(self, seconds: int | None) -> None:
        self._seconds_left = seconds
        self._tick.cancel()
        if seconds:
            self._tick.start(_SECOND, lambda: self._count_down(seconds - 1))

    def _on_question(self) -> None:
        self._passing.cancel()
        if not self._guest.is_asked:
            return
        if not is_open_call(self.public_view):
            self._passes_in_advance = False  # a turn changes the hand
        calls, seat = load_ui(self.game).calls, self.own_seat
        if (
            self._passes_in_advance
            and calls
            and seat is not None
            and calls.is_bystander(self.public_view, seat)
        ):
            chance = int.from_bytes(self.context.ports.random_bytes(2))
            self._passing.start(_PASS_MILLISECONDS[chance % len(_PASS_MILLISECONDS)], self._pass)
        else:
            self.context.overlay.cues.append("move_wanted")

    def _pass(self) -> None:
        self.play(next(action for action in self.view.legal if is_pass(self.game, action.do)))

    # What there is to see

    @property
    def view(self) -> AnyView:
        return self._views.own

    @property
    def public_view(self) -> AnyView:
        return self._views.table

    @property
    def notes(self) -> tuple[Note, ...]:
        """This phone's own notes, and then the host's, which have the last word on the bets."""
        return (*self._visit.stay.notes, *(notice.note for notice in self._standing.snapshot.notices))

    def log(self, last: int) -> list[str]:
        return sentences(log_of(self.view.events, self._standing.snapshot.notices), self.told_view, last)

    @property
    def finished_record(self) -> Record | None:
        return self._views.record

    @property
    def own_seat(self) -> int | None:
        return self._standing.seat

    @property
    def local_seats(self) -> tuple[int, ...]:
        return () if self.own_seat is None else (self.own_seat,)

    @property
    def own_name(self) -> str | None:
        me = self._standing.snapshot.lobby.person(self._standing.private.person)
        return me.name if me else None

    def connection(self, seat: int, /) -> Connection | None:
        is_away = self._standing.snapshot.lobby.is_away(seat)
        return Connection(icon("wifi-off", "away"), _("Away")) if is_away else None

    # Moves

    @property
    def has_answered(self) -> bool:
        return self._guest.has_answered

    @property
    def is_waiting(self) -> bool:
        """Whether no move is wanted here. All who may answer do so at once, and the host keeps the order."""
        return not self._guest.is_asked

    def has_last_word(self, seats: Sequence[int], /) -> bool:
        return all(seat in seats for seat in self.public_view.waiting)

    def play(self, *actions: Move) -> None:
        (action,) = actions
        self._passing.cancel()
        if not is_pass(self.game, action.do):
            self._passes_in_advance = False
        self._guest.answer(action)

    def point(self, action: Move | None, /) -> None:
        self._guest.point(action)

    @property
    def pointed(self) -> tuple[tuple[Move, str], ...]:
        snapshot, me = self._standing.snapshot, self._standing.private.person
        return talk.pointed_moves(snapshot.pointers, snapshot.lobby, self.public_view, me)

    def note(self, kind: NoteKind, seat: int | None = None, mark: str | None = None) -> None:
        """Keep a note on this phone. Only bets go to the host, to be scored for all at the end."""
        others = (note for note in self._visit.stay.notes if (note.kind, note.seat) != (kind, seat))
        self._visit.keep(replace(self._visit.stay, notes=(*others, Note(self.view.index, kind, seat, mark))))
        if kind == "bet":
            self._guest.bet(mark or "")

    def confirm_move(self, title: str, text: str, yes: Yes) -> None:
        super().confirm_move(title, text, yes)
        self._asking = self.context.overlay.dialog

    def look(self, seat: int) -> None:
        self.posture, self.seat = "private", seat
        self.settle()

    def hide(self) -> None:
        self.posture, self.seat = "public", None
        self.settle()

    # What a room adds to a game's screens

    def subtitle(self, usual: str) -> str:
        if self.public_view.result:
            return usual
        watching = _("Watching") if self.own_seat is None else ""
        return wording.with_the_away(
            " · ".join(filter(None, [watching, usual])), self._standing.snapshot.lobby
        )

    def view_tool(self) -> Markup:
        return tool(_("Say something"), "smile", Msg(Tap.SAY), bare=True)

    def view_floating(self) -> Node:
        return talk.view_talk(self._visit.bubbles, self._seconds_left, self._visit.trouble)

    def view_waiting(self) -> Node:
        view, lobby = self.public_view, self._standing.snapshot.lobby
        status = _("Sent.") + " " if self.has_answered else ""
        if view.waiting != self.local_seats:
            status += wording.awaited(view, lobby)
        if not self._may_pass_in_advance:
            return view_awaited("check" if self.has_answered else "users", status)
        is_on = self._passes_in_advance
        return h.button(
            ".button.plain.in-advance",
            sends(Msg(Tap.PASS_IN_ADVANCE), enabled=self.is_ready),
            aria_pressed=truth(is_on),
        )[
            icon("check" if is_on else "fast-forward"),
            h.span(".label")[_("Passing until my turn") if is_on else _("Pass in advance"), h.small[status]],
        ]

    @property
    def _may_pass_in_advance(self) -> bool:
        """Whether to offer it, which follows from what the table sees and never from the hand."""
        calls, seat = load_ui(self.game).calls, self.own_seat
        return calls is not None and seat is not None and calls.can_be_called(self.public_view, seat)

    def view_ending_actions(self) -> Node:
        standing = self._guest.standing
        if standing and standing.views is None:
            onward = button(_("To the next game"), Msg(VisitTap.TO_LOBBY), kind="main", symbol="users")
            return [onward, self._view_replay()]
        return [self._view_replay(), view_awaited("users", _("The host can start another game."))]

    def _view_replay(self) -> Node:
        return view_replay_button(self.finished_record.match_id) if self.finished_record else None

    def menu_items(self) -> MenuItems:
        people = button(_("Who is here"), Msg(VisitTap.PEOPLE), symbol="users")
        return MenuItems(last=[people, view_leave_button()])

    @handles(Tap)
    def _update(self, msg: Msg[Tap]) -> None:
        match msg.name:
            case Tap.PASS_IN_ADVANCE:
                self._passes_in_advance = not self._passes_in_advance
            case Tap.SAY:
                if is_hushed(self.public_view, self.own_seat):
                    self.context.notify(_("Keep a straight face while they guess."))
                else:
                    talk.pick_emote(self.context.overlay, self.public_view, self._suspects, self._guest.emote)

    @property
    def _suspects(self) -> list[int]:
        """The other seats that are still in the game, if it is one in which players turn on each other."""
        calls, view = load_ui(self.game).calls, self.public_view
        others = (seat for seat in range(len(view.players)) if seat != self.own_seat)
        return [seat for seat in others if calls and calls.can_be_called(view, seat) and not view.result]


def view_leave_button() -> Node:
    return button(_("Leave the room"), Msg(VisitTap.LEAVE_ROOM), symbol="log-out")
