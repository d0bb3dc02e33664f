"""A tablet that several people see: a cover stands before every private screen."""

import htpy as h
from htpy import Node

from ui.kit import routes
from ui.kit.i18n import _
from ui.kit.widgets import icon
from ui.one_device.table import OneDevice

_CALL_MILLISECONDS = 1200  # long enough to shout "wait!"


class SharedTablet(OneDevice):
    def cover(self, seat: int) -> None:
        self._turn("covered", seat)

    def peek(self, seat: int, /) -> None:
        self._before_showing(seat)
        self.note("looked", seat)
        self.posture, self.seat = "peeking", seat

    def stop_peeking(self) -> None:
        super().stop_peeking()
        self.session.resume()

    def _before_showing(self, seat: int) -> None:
        super()._before_showing(seat)
        if not self.host.is_private_move_of(seat):  # or nothing new is shown
            self.forbid_undo()

    def conceal(self) -> None:
        if self.posture == "private" and self.seat is not None:
            self.cover(self.seat)
        self.stop_peeking()

    def view_ending_actions(self) -> Node:
        scoreboard = h.a(".button.plain.if-wide", href=routes.TONIGHT)[icon("trophy"), _("Scoreboard")]
        return [super().view_ending_actions(), scoreboard]

    def on_change(self) -> None:
        super().on_change()
        if self.posture == "public" and len(self.public_view.waiting) > 1:
            self.settle(_CALL_MILLISECONDS)
