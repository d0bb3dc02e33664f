"""The "More options" sheet of a set-up screen."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from game.text import fold
from ui.context import Context
from ui.i18n import _, ngettext
from ui.options.house_rules import AnyPreset, Changes, Group, Option
from ui.page import Msg, Sheet, lazy
from ui.widgets import button, icon, problem, sends, tool, truth

MESSAGES = ("options", "rule_up", "rule_down", "rule_switch", "rule", "rules_reset")
_MOST_DIGITS = 4


class Typing(NamedTuple):
    """The field being typed in. If 50 is refused, the rule is as it was before, and not 5."""

    path: str
    text: str
    before: Changes


class _Refused(NamedTuple):
    path: str
    reason: str


def update(
    preset: AnyPreset, changes: Changes, typing: Typing | None, msg: Msg, context: Context
) -> tuple[Changes, Typing | None]:
    """Take one of MESSAGES, and show the sheet."""
    values = preset.table.values(preset.changed(changes))
    path, refused, wanted = msg.arg, None, None
    if msg.name == "rule":
        changes = typing.before if typing and typing.path == path else changes
        typing, digits = Typing(path, msg.text, changes), fold(msg.text)
        if digits.removeprefix("-").isdecimal():
            wanted = int(digits)
        elif digits:
            refused = _Refused(path, _("Type a whole number."))
    else:
        typing = None
        if msg.name == "rules_reset":
            changes = {}
        elif path in values:
            value = values[path]
            wanted = {"rule_up": value + 1, "rule_down": value - 1, "rule_switch": 1 - value}[msg.name]
    if wanted is not None:
        changes, refused = _attempt(preset, changes, path, wanted)
    context.sheet = lambda: _view(preset, changes, typing, refused)
    return changes, typing


def _attempt(preset: AnyPreset, changes: Changes, path: str, value: int) -> tuple[Changes, _Refused | None]:
    usual = preset.table.values(preset.rules)[path]
    wanted = {one: held for one, held in {**changes, path: value}.items() if one != path or value != usual}
    refusal, standing = preset.refusal(wanted), preset.refusal(changes)
    # A deck that is already too small must be free to grow, one card at a time.
    if refusal is None or (standing and standing.details["where"] == refusal.details["where"]):
        return wanted, None
    return changes, _Refused(path, preset.reason(refusal))


def view_button(preset: AnyPreset, changes: Changes) -> Node:
    count = len(preset.table.differences(preset.changed(changes), preset.rules))
    note = ngettext("{count} house rule", "{count} house rules", count) if count else None
    return button(_("More options"), Msg("options"), symbol="sliders-horizontal", note=note)


def _view(preset: AnyPreset, changes: Changes, typing: Typing | None, refused: _Refused | None) -> Sheet:
    usual, values = preset.table.values(preset.rules), preset.table.values(preset.changed(changes))

    def row(option: Option) -> Node:
        path = option.path
        text = typing.text if typing and typing.path == path else str(values[path])
        reason = refused.reason if refused and refused.path == path else None
        return _view_option(option, values[path], usual[path], text, reason)

    def section(group: Group) -> Node:
        total = sum(values[option.path] for option in group.options)
        heading = [group.title, " ", group.shows_total and h.small[_("{count} in all", count=total)]]
        return h.section[group.title and h.h3[heading], h.ul(".options")[map(row, group.options)]]

    groups = preset.table.groups()
    footer = h.div(".sheet-footer")[
        problem(preset.objection(changes)),
        button(
            _("Back to {preset}", preset=preset.name),
            Msg("rules_reset"),
            symbol="undo-2",
            why=_("Nothing has been changed.") if values == usual else None,
        ),
        button(_("Done"), Msg("close"), kind="main"),
    ]
    return Sheet(_("House rules"), [map(section, groups), footer], wide=len(groups) > 1)


@lazy
def _view_option(option: Option, value: int, usual: int, text: str, reason: str | None) -> Node:
    about = f"about-{option.path}"
    was = _("Changed") if option.is_switch else _("Usually {count}", count=usual)
    return h.li(".option", id=f"option-{option.path}")[
        option.symbol and icon(option.symbol),
        h.div(".option-text")[
            h.strong[option.name],
            " ",
            value != usual and h.span(".tag")[was],
            h.small(id=about)[option.text],
        ],
        _view_switch(option, about, is_on=bool(value))
        if option.is_switch
        else _view_stepper(option, about, text, is_refused=bool(reason)),
        problem(reason),
    ]


def _view_switch(option: Option, about: str, *, is_on: bool) -> Node:
    return h.button(
        ".rule-switch",
        sends(Msg("rule_switch", option.path)),
        role="switch",
        aria_checked=truth(is_on),
        aria_label=option.name,
        aria_describedby=about,
    )[h.span[icon("check" if is_on else "x")]]


def _view_stepper(option: Option, about: str, text: str, *, is_refused: bool) -> Node:
    path, name = option.path, option.name
    return h.div(".stepper")[
        tool(_("{option}: one fewer", option=name), "minus", Msg("rule_down", path), bare=True),
        h.input(
            id=f"field-rule{path}",
            type="text",
            value=text,
            inputmode="numeric",
            maxlength=_MOST_DIGITS,
            autocomplete="off",
            aria_label=name,
            aria_describedby=about,
            aria_invalid=truth(is_refused),
            data_input="rule",
            data_arg=path,
        ),
        tool(_("{option}: one more", option=name), "plus", Msg("rule_up", path), bare=True),
        # The focus stays on a button, so the new number would otherwise go unspoken.
        h.span(".sr-only", role="status")[text],
    ]
