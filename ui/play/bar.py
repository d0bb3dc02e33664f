"""A play screen's page, with the bar at its top."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from ui.i18n import _
from ui.options.in_force import view_rules_in_force
from ui.page import Msg, Page, lazy
from ui.play.any_table import AnyTable
from ui.play.names import name_of
from ui.registry import load_box
from ui.widgets import listing, rules_tool, tool, top_bar


def play_page(
    name: str, table: AnyTable, subtitle: str, regions: dict[str, Node], own_tool: Markup | None = None
) -> Page:
    subtitle = _subtitle(table, subtitle)
    rules = _view_rules_tool(table.game, has_house_rules=table.has_house_rules)
    # By link there is nothing to share until the turn is over, and an ending has a button of its own.
    has_news = (not table.is_by_link or table.is_held) and not table.public_view.result
    can_share = has_news and table.posture in ("public", "peeking") and not table.is_phone
    bar = _view_bar(table.game, subtitle, (own_tool, rules), can_share=can_share, is_phone=table.is_phone)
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
    return h.span(".house-rules-tool")[tool(_("House rules"), "book-open", Msg("rules", game))]


def _subtitle(table: AnyTable, usual: str) -> str:
    view = table.public_view
    if table.away_seats and not view.result:
        away = _("Phone away: {names}", names=listing(name_of(view, seat) for seat in table.away_seats))
        return " · ".join(filter(None, [usual, away]))
    if table.is_phone and table.posture == "public":
        return " · ".join(filter(None, [name_of(view, table.own_seat), usual]))
    if table.is_by_link and table.own_seat is not None:
        return _("You are {name}", name=name_of(view, table.own_seat))
    return usual


@lazy
def _view_bar(
    game: str, subtitle: str, first_tools: tuple[Markup | None, ...], *, can_share: bool, is_phone: bool
) -> Node:
    tools = [
        first_tools,
        tool(_("Log"), "scroll-text", Msg("log")),
        can_share and tool(_("Share"), "share-2", Msg("share")),
        tool(_("Menu"), "ellipsis", Msg("menu"), bare=True),
    ]
    return (phone_bar if is_phone else top_bar)(load_box(game).title(), subtitle, tools)


def phone_bar(title: str, subtitle: str, tools: Node) -> Node:
    """It has no way home, as a slip would end the pairing."""
    return [h.div(".titles")[h.h1(tabindex=-1)[title], h.p[subtitle]], h.div(".tools")[tools]]
