"""What stands before a private screen."""

import htpy as h
from htpy import Node

from ui.kit.faces import face_of, view_face
from ui.kit.i18n import _
from ui.kit.messages import Msg
from ui.kit.page import Page
from ui.kit.widgets import button, cover_card, icon
from ui.table.bar import play_page
from ui.table.names import name_of
from ui.table.table import Table
from ui.table.taps import CoverTap


def cover_page(
    table: Table,
    *,
    name: str = "",
    colour: str = "",
    story: str | None,
    opens: str,
    back: str | None,
    aside: Node = None,
) -> Page:
    """Draw a cover. Its one main button is in the middle, where no other screen has one."""
    name = name or name_of(table.public_view, table.seat)
    card = cover_card(
        [view_face(face_of(table.public_view, table.seat or 0)), icon("eye-off")],
        _("Pass this to {name}", name=name),
        h.p[story or _("Everyone else, look away.")],
        button(
            _("I am {name}", name=name), Msg(CoverTap.LOOK), kind="main", note=opens, enabled=table.is_ready
        ),
        colour=colour,
    )
    actions = back and button(back, Msg(CoverTap.HIDE), symbol="arrow-left", enabled=table.is_ready)
    return play_page(f"cover seat-{table.seat}", table, "", {"cover": card, "actions": [actions, aside]})
