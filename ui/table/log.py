"""The log: events and notes as plain sentences, the same for everyone."""

from collections.abc import Sequence
from itertools import islice
from typing import Self

import htpy as h
from htpy import Node
from markupsafe import Markup

from game.notes import Note
from game.protocol import AnyView
from ui.kit.i18n import _
from ui.kit.page import Sheet, lazy, render
from ui.table.contract import load_ui
from ui.table.names import name_of

LINES_SHOWN = 200
ON_PHONE, ON_TABLET = "phone", "tablet"  # marks of a look that lasts: where a seat's secrets now show


class Heading(str):
    """A sentence that opens a part of the log."""


class Illustrated(str):
    """A sentence with pictures that tell the same."""

    pictures: Node

    def __new__(cls, text: str, pictures: Node) -> Self:
        line = super().__new__(cls, text)
        line.pictures = pictures
        return line


def sentences(items: Sequence[object], view: AnyView, last: int) -> list[str]:
    """Tell the last so many events and notes, and the verdict if there is one."""
    ui = load_ui(view.game)
    said = (
        describe(item, view) if isinstance(item, Note) else ui.narrate(item, view) for item in reversed(items)
    )
    return list(islice(filter(None, said), last))[::-1] + ([ui.verdict(view)] if view.result else [])


def describe(note: Note, view: AnyView) -> str | None:
    if note.kind == "shared":
        return _("A link to this game was made. It holds every secret.")
    if note.kind == "exported":
        return _("This game was exported to a file. It holds every secret.")
    if note.kind == "exposed" and note.seat is None:
        return _("Another version of this game was ended on one device, and every secret was shown there.")
    if note.kind == "exposed" and note.seat is not None:
        return _("A device took {name}’s seat, and showed its secrets.", name=name_of(view, note.seat))
    if note.kind == "left" and note.seat is not None:
        return _("A bot took over {name}’s seat.", name=name_of(view, note.seat))
    if note.kind == "looked" and note.seat is not None:
        name = name_of(view, note.seat)
        if note.mark == ON_PHONE:
            return _("{name} paired a phone.", name=name)
        if note.mark == ON_TABLET:
            return _("{name} went back to the tablet.", name=name)
        return _("{name} took a private look.", name=name)
    return None


def view_log(lines: list[str]) -> Sheet:
    if not lines:
        return Sheet(_("Log"), h.p(".muted")[_("Nothing has happened yet.")])
    return Sheet(_("Log"), h.ol(".log")[map(view_line, lines)])


def view_line(line: str) -> Node:
    if isinstance(line, Illustrated):
        return _view_illustrated(line, render(line.pictures))
    return h.li(class_={"heading": isinstance(line, Heading)})[line]


@lazy
def _view_illustrated(text: str, pictures: Markup) -> Node:
    return h.li[pictures, h.span[text]]
