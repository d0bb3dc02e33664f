"""The page of a set-up, and the parts that every game's has."""

from htpy import Node

from game.protocol import Player
from ui.kit import routes
from ui.kit.i18n import _
from ui.kit.page import Page, lazy
from ui.kit.widgets import fold_away, language_switch, link_button, rules_tool, top_bar
from ui.table.contract import load_info
from ui.table.options import sheet as options
from ui.table.options.house_rules import AnyChosenRules


def view_rules_and_starter(chosen: AnyChosenRules, first: Player | None, settings: Node) -> Node:
    """Fold away a game's settings for its rules and its first player, who is None if lots are drawn."""
    starter = _("First: {name}", name=first.name) if first else _("Draw lots")
    facts = [chosen.preset_name, options.count_house_rules(chosen), starter]
    return fold_away(_("Rules and who starts"), facts, [settings, options.view_button(chosen)])


def setup_page(game: str, regions: dict[str, Node]) -> Page:
    title = load_info(game).title()
    return Page(f"setup {game}", title, {"bar": _view_bar(game), **regions})


@lazy
def _view_bar(game: str) -> Node:
    return top_bar(load_info(game).title(), _("New game"), [rules_tool(game), language_switch()])


def view_room_offer(game: str) -> Node:
    return link_button(_("Everyone on their own phone"), routes.new_room(game), "smartphone")
