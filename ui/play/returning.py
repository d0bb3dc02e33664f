"""What a player who comes back to a match by link must be asked, or told, before they play on."""

import htpy as h

from ui import routes
from ui.i18n import _
from ui.page import Msg, Page, Sheet
from ui.play.host import Host
from ui.play.table import Table
from ui.registry import load_box
from ui.widgets import button, cover_card, icon, language_switch, top_bar


def ask_on_return(host: Host, table: Table) -> None:
    context = table.context
    if not table.is_by_link or context.sheet:
        return
    if context.saves.is_superseded(host.slot, host.header):
        current = context.saves.current_slot(host.slot)
        is_over = context.saves.is_finished(current)
        context.sheet = lambda: _view_replaced(current, is_over=is_over)
    elif table.may_have_been_sent:
        table.has_offered_turn = True
        context.sheet = view_whether_sent


def _view_replaced(current: str, *, is_over: bool) -> Sheet:
    way_on = _("See how the game ended") if is_over else _("Go to your current game")
    body = h.div(".column")[
        h.p[_("A move was changed, and the game went on without this version.")],
        h.a(".button.main", href=routes.play(current))[way_on],
        button(_("Stay in this version"), Msg("close")),
    ]
    return Sheet(_("Replaced by another version"), body)


def view_whether_sent() -> Sheet:
    body = h.div(".column")[
        button(_("I have sent it"), Msg("mark_sent"), kind="main"), button(_("Not yet"), Msg("close"))
    ]
    return Sheet(_("Have you sent the link?"), body)


def view_moved(table: Table) -> Page:
    title = load_box(table.game).title()
    card = cover_card(
        icon("tablet"),
        _("This game is paused here"),
        h.p[_("A link was made to move it to another device. Playing on both would make two versions.")],
        button(_("Show the link again"), Msg("share_move"), symbol="link"),
        button(_("Play on here"), Msg("play_here"), kind="main"),
    )
    return Page("cover", title, {"bar": top_bar(title, None, language_switch()), "cover": card})
