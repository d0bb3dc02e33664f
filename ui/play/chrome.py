"""The parts that every game's play screens have in common."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from game.protocol import AnyView
from ui import routes
from ui.i18n import _
from ui.page import Msg, Page, Sheet, lazy
from ui.play.table import Table
from ui.registry import load_box
from ui.widgets import avatar, button, icon, link_button, rules_tool, tool, top_bar


def play_page(
    name: str, table: Table, subtitle: str, regions: dict[str, Node], own_tool: Markup | None = None
) -> Page:
    # By link there is nothing to share until the turn is over.
    has_news = not table.is_by_link or table.is_held or table.public_view.result is not None
    if table.is_by_link and table.own_seat is not None:
        subtitle = _("You are {name}", name=name_of(table.public_view, table.own_seat))
    bar = _view_bar(
        table.game, subtitle, own_tool, can_share=has_news and table.posture in ("public", "peeking")
    )
    return Page(f"play {table.game} {name}", load_box(table.game).title(), {"bar": bar, **regions})


@lazy
def _view_bar(game: str, subtitle: str, own_tool: Markup | None, *, can_share: bool) -> Node:
    tools = [
        own_tool,
        rules_tool(game),
        tool(_("Log"), "scroll-text", Msg("log")),
        can_share and tool(_("Share"), "share-2", Msg("share")),
        tool(_("Menu"), "ellipsis", Msg("menu"), bare=True),
    ]
    return top_bar(load_box(game).title(), subtitle, tools)


def name_of(view: AnyView, seat: int | None) -> str:
    return "" if seat is None else view.players[seat].name


def for_your_eyes(view: AnyView) -> str:
    return _("For {name}’s eyes only", name=name_of(view, view.seat))


def cover_page(table: Table, *, colour: str = "", story: str | None, opens: str, back: str | None) -> Page:
    """Its one main button is in the middle, where no other screen has one."""
    name = name_of(table.public_view, table.seat)
    card = h.div(class_=["cover-card", colour])[
        h.div(".cover-seal")[avatar(name, colour), icon("eye-off")],
        h.h2(tabindex=-1, data_focus=True)[_("Pass the tablet to {name}", name=name)],
        h.p[story or _("Everyone else, look away.")],
        button(_("I am {name}", name=name), Msg("look"), kind="main", note=opens, enabled=table.is_ready),
    ]
    actions = back and button(back, Msg("hide"), symbol="arrow-left", enabled=table.is_ready)
    return play_page(f"cover seat-{table.seat}", table, "", {"cover": card, "actions": actions})


def view_question(table: Table, title: str, text: str, yes: str, msg: Msg) -> Sheet:
    answers = [button(yes, msg, kind="danger", enabled=table.is_ready), button(_("Go back"), Msg("close"))]
    return Sheet(title, h.div(".column")[h.p[text], answers])


def send_button(table: Table) -> Node:
    """The end of a turn in play by link."""
    name = name_of(table.public_view, table.public_view.waiting[0])
    if table.own_seat is None:
        return [
            h.p(".status")[_("Waiting for {name}. You are only watching.", name=name)],
            button(_("I am {name}", name=name), Msg("ask_for_seat", str(table.public_view.waiting[0]))),
        ]
    if table.is_sent:
        return [
            button(_("Send again"), Msg("send"), symbol="send"),
            button(_("Open {name}’s reply", name=name), Msg("ask_for_link"), kind="main", symbol="link"),
        ]
    label = _("Send the turn to {name}", name=name)
    return button(
        label, Msg("send"), kind="main", note=_("Not sent yet"), symbol="send", enabled=table.is_ready
    )


def replay_button(table: Table) -> Node:
    return link_button(_("Replay"), routes.replay(table.slot), "history")


def ending_actions(table: Table) -> Node:
    is_unsent = table.is_by_link and table.own_seat is not None and not table.is_sent
    return [
        button(
            _("Rematch"),
            Msg("rematch"),
            kind="plain" if is_unsent else "main",
            symbol="refresh-cw",
            enabled=table.is_ready,
        ),
        replay_button(table),
        button(
            _("Send the result"),
            Msg("send"),
            kind="main",
            note=_("Not sent yet"),
            symbol="send",
            enabled=table.is_ready,
        )
        if is_unsent
        else button(_("Share"), Msg("share"), symbol="share-2"),
    ]
