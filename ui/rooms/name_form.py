"""The form in which a player gives a name and picks a face, before a room is opened or joined."""

from collections.abc import Callable
from enum import StrEnum, auto

import htpy as h
from htpy import Node

from game.errors import HanpanError
from game.faces import FACES
from game.text import parse_name, tidy
from ui.context import Context
from ui.kit.faces import face_title, view_face
from ui.kit.i18n import _
from ui.kit.messages import Msg, Receiver, handles
from ui.kit.widgets import choices, problem, text_field
from ui.rooms.keeping import Me, Stay, forget_old_stays, read_me, write_me
from ui.rooms.protocol.messages import Report
from ui.table.explain import explain


class Tap(StrEnum):
    MY_NAME = auto()
    MY_FACE = auto()
    JOIN = auto()


class NameField:
    """A name that is being typed, and what was wrong with it when it was last taken."""

    def __init__(self, text: str = "") -> None:
        self.text = text
        self.trouble: str | None = None

    def take(self) -> str | None:
        """Give the name, or None if it will not do."""
        try:
            return parse_name(tidy(self.text))
        except HanpanError as error:
            self.trouble = _("Type a name first.") if error.code == "name_blank" else explain(error)
            return None


class NameForm(Receiver):
    def __init__(self, context: Context, on_join: Callable[[Me], None]) -> None:
        self._context, self._on_join = context, on_join
        me = read_me(context.storage)
        self._name = NameField(me.name)
        self._face = me.face or FACES[context.ports.random_bytes(1)[0] % len(FACES)]

    @handles(Tap)
    def _update(self, msg: Msg[Tap]) -> None:
        match msg.name:
            case Tap.MY_NAME:
                self._name = NameField(msg.text)
            case Tap.MY_FACE:
                self._face = next(face for face in FACES if face == msg.arg)
            case Tap.JOIN:
                if name := self._name.take():
                    self._join(Me(name, self._face))

    def _join(self, me: Me) -> None:
        write_me(self._context.storage, me)
        forget_old_stays(self._context.storage)
        self._on_join(me)

    def view(self) -> Node:
        faces: dict[str, Node] = {
            face: [view_face(face), h.span(".sr-only")[face_title(face)]] for face in FACES
        }
        return [
            view_name_field(self._name.text),
            problem(self._name.trouble),
            choices(_("Choose a mask"), Tap.MY_FACE, faces, self._face, "masks"),
        ]


def view_name_field(name: str) -> Node:
    return text_field(_("Your name"), Msg(Tap.MY_NAME, "", name), placeholder=_("Your name"), enter=Tap.JOIN)


def new_stay(me: Me, context: Context, earlier: Stay | None = None) -> Stay:
    """Begin a stay. After an earlier one, the key is kept and the count goes on, so the host knows us."""
    report = Report(earlier.report.number if earlier else 0, me.name, me.face)
    return Stay(1, context.ports.clock.now(), report, earlier.secret if earlier else "")
