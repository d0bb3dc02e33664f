"""A tablet that several people see: a cover stands before every private screen."""

from htpy import Node

from ui.kit.i18n import _
from ui.kit.messages import Msg
from ui.kit.widgets import button, listing
from ui.one_device.table import OneDevice
from ui.table.menu import view_awaited
from ui.table.names import name_of
from ui.table.taps import RoomTap

_CALL_MILLISECONDS = 1200  # long enough to shout "wait!"


class SharedTablet(OneDevice):
    """Some of its seats may be played on phones."""

    @property
    def remote_seats(self) -> tuple[int, ...]:
        return tuple(self.host.remote_seats)

    @property
    def away_seats(self) -> tuple[int, ...]:
        return tuple(seat for seat, remote in sorted(self.host.remote_seats.items()) if remote.is_away)

    def cover(self, seat: int) -> None:
        self._turn("covered", seat)

    def peek(self, seat: int, /) -> None:
        self._before_showing(seat)
        self.note("looked", seat)
        self.posture, self.seat = "peeking", seat

    def _before_showing(self, seat: int) -> None:
        super()._before_showing(seat)
        if not self.host.is_private_move_of(seat):  # or nothing new is shown
            self.forbid_undo()

    def conceal(self) -> None:
        if self.posture == "private" and self.seat is not None:
            self.cover(self.seat)
        self.stop_peeking()

    def on_change(self) -> None:
        super().on_change()
        if self.posture == "public" and len(self.public_view.waiting) > 1:
            self.settle(_CALL_MILLISECONDS)

    def subtitle(self, usual: str) -> str:
        view = self.public_view
        if view.result or not self.away_seats:
            return usual
        away = _("Phone away: {names}", names=listing(name_of(view, seat) for seat in self.away_seats))
        return " · ".join(filter(None, [usual, away]))

    def view_waiting(self) -> Node:
        seat = self.public_view.waiting[0]
        name = name_of(self.public_view, seat)
        if seat not in self.remote_seats:
            return None
        if seat not in self.away_seats:
            return view_awaited("smartphone", _("Waiting for {name}’s phone.", name=name))
        return [
            button(
                _("Pair again"), Msg(RoomTap.PHONE_PAIR, str(seat)), symbol="qr-code", enabled=self.is_ready
            ),
            button(
                _("Play on the tablet"),
                Msg(RoomTap.PHONE_RELEASE, str(seat)),
                kind="main",
                note=_("{name}’s phone is away.", name=name),
                enabled=self.is_ready,
            ),
        ]
