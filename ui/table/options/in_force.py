"""House rules to read: those of a match, and those that a game offers."""

import htpy as h
from htpy import Node

from game.protocol import AnyView
from ui.kit.i18n import _
from ui.kit.rulebook import chapter, rule
from ui.kit.widgets import icon
from ui.table.contract import load_ui
from ui.table.options.house_rules import AnyHouseRules


def has_house_rules(view: AnyView) -> bool:
    offered = load_ui(view.game).house_rules
    return bool(offered and offered.house_rules(view))


def view_rules_in_force(view: AnyView) -> Node:
    """Say where this match departs from the illustrated rules, if it does."""
    offered = load_ui(view.game).house_rules
    if offered is None:
        return None
    house_rules = offered.house_rules(view)
    sentences = [*offered.preset_rules(view), *house_rules]
    title = _("House rules in this game") if house_rules else _("In this game")
    return (
        bool(sentences)
        and h.section(".in-force")[
            h.h3[icon("sliders-horizontal"), title], h.ul[[h.li[sentence] for sentence in sentences]]
        ]
    )


def view_rules_of(view: AnyView) -> Node:
    """Draw all the rules that a match is played by."""
    ui = load_ui(view.game)
    return ui.other_rules(view) or [view_rules_in_force(view), ui.rules()]


def house_rules_chapter(offered: AnyHouseRules) -> Node:
    first, *others = offered.groups()
    return chapter(
        _("House rules"),
        rule(_("You can change any of these before a game starts.")),
        [h.p[h.strong[option.name], ": ", option.text] for option in first.options],
        [h.p[h.strong[group.title], ": ", _("How many there are of each.")] for group in others],
        picture=icon("sliders-horizontal", "emblem-art"),
    )
