"""The parts that every game's play screens have in common."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from game.protocol import AnyView
from ui import routes
from ui.i18n import _
from ui.options.in_force import view_rules_in_force
from ui.page import Msg, Page, Sheet, lazy
from ui.play.any_table import AnyTable
from ui.play.table import Table
from ui.registry import load_box
from ui.widgets import avatar, button, icon, link_button, listing, rules_tool, tool, top_bar


def play_page(
    name: str, table: AnyTable, subtitle: str, regions: dict[str, Node], own_tool: Markup | None = None
) -> Page:
    subtitle = _subtitle(table, subtitle)
    rules = _view_rules_tool(table.game, has_house_rules=table.has_house_rules)
    if not isinstance(table, Table):
        bar = _view_phone_bar(table.game, subtitle, rules)
    else:
        # By link there is nothing to share until the turn is over.
        has_news = not table.is_by_link or table.is_held or table.public_view.result is not None
        can_share = has_news and table.posture in ("public", "peeking")
        bar = _view_bar(table.game, subtitle, (own_tool, rules), can_share=can_share)
    return Page(
        f"play {table.game} {name}",
        load_box(table.game).title(),
        {"bar": bar, **regions},
        rules_in_force=lambda: view_rules_in_force(table.public_view),
    )


@lazy
def _view_rules_tool(game: str, *, has_house_rules: bool) -> Node:
    if not has_house_rules:
        return rules_tool(game)
    return h.span(".house-rules-tool")[tool(_("House rules"), "sliders-horizontal", Msg("rules", game))]


def _subtitle(table: AnyTable, usual: str) -> str:
    view = table.public_view
    if isinstance(table, Table) and table.away_seats and not view.result:
        return _("Phone away: {names}", names=listing(name_of(view, seat) for seat in table.away_seats))
    if table.is_phone and table.posture == "public":
        return " · ".join(filter(None, [name_of(view, table.own_seat), usual]))
    if table.is_by_link and table.own_seat is not None:
        return _("You are {name}", name=name_of(view, table.own_seat))
    return usual


@lazy
def _view_bar(game: str, subtitle: str, first_tools: tuple[Markup | None, ...], *, can_share: bool) -> Node:
    tools = [
        first_tools,
        tool(_("Log"), "scroll-text", Msg("log")),
        can_share and tool(_("Share"), "share-2", Msg("share")),
        tool(_("Menu"), "ellipsis", Msg("menu"), bare=True),
    ]
    return top_bar(load_box(game).title(), subtitle, tools)


@lazy
def _view_phone_bar(game: str, subtitle: str, rules: Markup) -> Node:
    tools = [
        rules,
        tool(_("Log"), "scroll-text", Msg("log")),
        tool(_("Menu"), "ellipsis", Msg("menu"), bare=True),
    ]
    return phone_bar(load_box(game).title(), subtitle, tools)


def phone_bar(title: str, subtitle: str, tools: Node) -> Node:
    """It has no way home, as a slip would end the pairing."""
    return [h.div(".titles")[h.h1(tabindex=-1)[title], h.p[subtitle]], h.div(".tools")[tools]]


def name_of(view: AnyView, seat: int | None) -> str:
    return "" if seat is None else view.players[seat].name


def for_your_eyes(view: AnyView) -> str:
    return _("For {name}’s eyes only", name=name_of(view, view.seat))


def cover_page(table: AnyTable, *, colour: str = "", story: str | None, opens: str, back: str | None) -> Page:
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


def view_question(table: AnyTable, title: str, text: str, yes: str, msg: Msg) -> Sheet:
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


def view_wait_by_phone(table: AnyTable) -> Node:
    """On a phone that has no move to make, or on the tablet while a phone is first in line. Else None."""
    seat = table.public_view.waiting[0]
    name = name_of(table.public_view, seat)
    if table.is_answer_held:
        return _view_awaited("check", _("Sent. It counts when your turn in line comes."))
    if not isinstance(table, Table):
        return _view_awaited("users", _("Waiting for {name}.", name=name))
    if seat not in table.away_seats:
        is_on_phone = seat in table.phone_seats
        return (
            _view_awaited("smartphone", _("Waiting for {name}’s phone.", name=name)) if is_on_phone else None
        )
    return [
        button(_("Pair again"), Msg("phone_pair", str(seat)), symbol="qr-code", enabled=table.is_ready),
        button(
            _("Play on the tablet"),
            Msg("phone_release", str(seat)),
            kind="main",
            note=_("{name}’s phone is away.", name=name),
            enabled=table.is_ready,
        ),
    ]


def _view_awaited(symbol: str, text: str) -> Node:
    return h.p(".status.awaited")[icon(symbol), text]


def replay_button(table: Table) -> Node:
    return link_button(_("Replay"), routes.replay(table.slot), "history")


def ending_actions(table: AnyTable) -> Node:
    if not isinstance(table, Table):
        return _view_awaited("tablet", _("For a rematch, use the tablet. This phone stays paired."))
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
