"""The sheet that asks before a step that cannot be undone."""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import Literal, NamedTuple

import htpy as h
from htpy import Node

from ui.kit.i18n import _
from ui.kit.messages import AppTap, Msg, handles
from ui.kit.overlay import Overlay
from ui.kit.page import Sheet
from ui.kit.screen import Dialog
from ui.kit.timer import SETTLE_MILLISECONDS, Timer
from ui.kit.widgets import button


class Tap(StrEnum):
    CONFIRM = auto()  # with the answer's place


class Yes(NamedTuple):
    """A way of going ahead."""

    label: str
    then: Callable[[], object]
    note: str | None = None
    kind: Literal["main", "danger"] = "danger"


def confirm(overlay: Overlay, title: str, text: Node, *answers: Yes) -> None:
    """Ask whether to go ahead. The answers are off for a moment, so that a double tap cannot give one."""
    overlay.open(_Question(overlay, title, text, answers))


class _Question(Dialog):
    def __init__(self, overlay: Overlay, title: str, text: Node, answers: tuple[Yes, ...]) -> None:
        self._overlay, self._title, self._text, self._answers = overlay, title, text, answers
        self._settling = Timer(overlay.clock)
        self._settling.start(SETTLE_MILLISECONDS)

    @handles(Tap)
    def _update(self, msg: Msg[Tap]) -> None:
        self._overlay.close()
        self._answers[int(msg.arg)].then()

    def view(self) -> Sheet:
        is_ready = not self._settling.is_running
        answers = [
            button(yes.label, Msg(Tap.CONFIRM, str(place)), kind=yes.kind, note=yes.note, enabled=is_ready)
            for place, yes in enumerate(self._answers)
        ]
        back = button(_("Go back"), Msg(AppTap.CLOSE))
        return Sheet(self._title, h.div(".column")[h.p[self._text], answers, back])
