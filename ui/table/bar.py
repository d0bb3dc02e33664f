"""A play screen's page, with the bar at its top."""

from functools import cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from ui.kit.i18n import _
from ui.kit.messages import AppTap, Msg
from ui.kit.page import Keys, Page, lazy
from ui.kit.widgets import rules_tool, titles_and_tools, tool, top_bar
from ui.table.contract import load_info, load_ui
from ui.table.options.in_force import view_rules_of
from ui.table.table import Table
from ui.table.taps import BarTap, PaceTap, ShareTap


def play_page(
    classes: str, table: Table, subtitle: str, regions: dict[str, Node], own_tool: Markup | None = None
) -> Page:
    """Put a game's regions under the bar. `own_tool` is a button of the game's own for the bar."""
    rules = _view_rules_tool(table.game, has_house_rules=table.has_house_rules)
    bar = _view_bar(
        table.game,
        table.subtitle(subtitle),
        (table.view_tool(), own_tool, rules),
        can_share=table.can_share,
        has_way_home=table.has_way_home,
    )
    if (floating := table.view_floating()) is not None:
        regions = {**regions, "floating": floating}
    return Page(
        f"play {table.game} {classes}",
        load_info(table.game).title(),
        {"bar": bar, **regions},
        keys=_keys(table.game, is_private=table.posture == "private"),
        rules_in_force=lambda: view_rules_of(table.public_view),
        has_sound=True,
        keeps_awake=not table.public_view.result,
    )


@cache
def _keys(game: str, *, is_private: bool) -> Keys:
    own = load_ui(game).keys
    return own._replace(
        usual=(*own.usual, ".play:not(.ending) .main", f"[data-msg={PaceTap.HURRY}]"),
        prompts=(*own.prompts, ".cover-card h2"),
        is_closed=is_private,
    )


@lazy
def _view_rules_tool(game: str, *, has_house_rules: bool) -> Node:
    if not has_house_rules:
        return rules_tool(game)
    return h.span(".house-rules-tool")[tool(_("House rules"), "book-open", Msg(AppTap.RULES, game))]


@lazy
def _view_bar(
    game: str, subtitle: str, first_tools: tuple[Markup | None, ...], *, can_share: bool, has_way_home: bool
) -> Node:
    tools = [
        first_tools,
        tool(_("Log"), "scroll-text", Msg(BarTap.LOG)),
        can_share and tool(_("Share"), "share-2", Msg(ShareTap.SHARE)),
        tool(_("Menu"), "ellipsis", Msg(BarTap.MENU), bare=True),
    ]
    title = load_info(game).title()
    return top_bar(title, subtitle, tools) if has_way_home else titles_and_tools(title, subtitle, tools)
