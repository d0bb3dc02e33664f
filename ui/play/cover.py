"""What stands before a private screen or a step that cannot be undone."""

import htpy as h

from ui.i18n import _
from ui.page import Msg, Page, Sheet
from ui.play.any_table import AnyTable
from ui.play.bar import play_page
from ui.play.names import name_of
from ui.widgets import avatar, button, cover_card, icon


def cover_page(table: AnyTable, *, colour: str = "", story: str | None, opens: str, back: str | None) -> Page:
    """Its one main button is in the middle, where no other screen has one."""
    name = name_of(table.public_view, table.seat)
    card = cover_card(
        [avatar(name, colour), icon("eye-off")],
        _("Pass the tablet to {name}", name=name),
        h.p[story or _("Everyone else, look away.")],
        button(_("I am {name}", name=name), Msg("look"), kind="main", note=opens, enabled=table.is_ready),
        colour=colour,
    )
    actions = back and button(back, Msg("hide"), symbol="arrow-left", enabled=table.is_ready)
    return play_page(f"cover seat-{table.seat}", table, "", {"cover": card, "actions": actions})


def view_question(table: AnyTable, title: str, text: str, yes: str, msg: Msg) -> Sheet:
    answers = [button(yes, msg, kind="danger", enabled=table.is_ready), button(_("Go back"), Msg("close"))]
    return Sheet(title, h.div(".column")[h.p[text], answers])
