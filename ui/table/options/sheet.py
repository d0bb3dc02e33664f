"""The "More options" sheet of a set-up screen."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum, auto
from typing import NamedTuple

import htpy as h
from htpy import Node

from game.text import fold
from ui.kit.i18n import _, ngettext
from ui.kit.messages import AppTap, Handler, Msg, handles, on
from ui.kit.overlay import Overlay
from ui.kit.page import Sheet, lazy
from ui.kit.screen import Dialog
from ui.kit.widgets import button, icon, problem, sends, tool, truth
from ui.table.options.house_rules import AnyChosenRules, Changes, Group, Option

_MOST_DIGITS = 4


class OpenTap(StrEnum):
    OPTIONS = auto()


class Tap(StrEnum):
    RULE = auto()
    RULE_UP = auto()
    RULE_DOWN = auto()
    RULE_SWITCH = auto()
    RULES_RESET = auto()


class _Typing(NamedTuple):
    """The field being typed in. If 50 is refused, the rule is as it was before, and not 5."""

    path: str
    text: str
    before: AnyChosenRules


def handler(overlay: Overlay, chosen: AnyChosenRules, on_change: Callable[[Changes], None]) -> Handler:
    """Have the button of `view_button` open the sheet."""
    return on(OpenTap, lambda _msg: overlay.open(_OptionsSheet(chosen, on_change)))


def count_house_rules(chosen: AnyChosenRules) -> str | None:
    count = len(chosen.offered.differences(chosen.rules, chosen.preset))
    return ngettext("{count} house rule", "{count} house rules", count) if count else None


def view_button(chosen: AnyChosenRules) -> Node:
    note = count_house_rules(chosen)
    return button(_("More options"), Msg(OpenTap.OPTIONS), symbol="sliders-horizontal", note=note)


class _OptionsSheet(Dialog):
    """The sheet of house rules. It reports each change as it is made, so there is nothing to confirm."""

    def __init__(self, chosen: AnyChosenRules, on_change: Callable[[Changes], None]) -> None:
        self._chosen, self._on_change = chosen, on_change
        self._usual = chosen.offered.values(chosen.preset)
        self._typing: _Typing | None = None
        self._refusals: dict[str, str | None] = {}  # why the last change was not made, by its path

    @handles(Tap)
    def _update(self, msg: Msg[Tap]) -> None:
        path, values = msg.arg, self._chosen.offered.values(self._chosen.rules)
        typing, self._typing, self._refusals = self._typing, None, {}
        match msg.name:
            case Tap.RULE:
                self._type(path, msg.text, typing.before if typing and typing.path == path else self._chosen)
            case Tap.RULE_UP:
                self._set(path, values[path] + 1)
            case Tap.RULE_DOWN:
                self._set(path, values[path] - 1)
            case Tap.RULE_SWITCH:
                self._set(path, 1 - values[path])
            case Tap.RULES_RESET:
                self._chosen = replace(self._chosen, changes={})
        self._on_change(self._chosen.changes)

    def _type(self, path: str, text: str, before: AnyChosenRules) -> None:
        self._chosen, self._typing, digits = before, _Typing(path, text, before), fold(text)
        if digits.removeprefix("-").isdecimal():
            self._set(path, int(digits))
        elif digits:
            self._refusals[path] = _("Type a whole number.")

    def _set(self, path: str, value: int) -> None:
        changes = {**self._chosen.changes, path: value}
        if value == self._usual[path]:
            del changes[path]
        wanted = replace(self._chosen, changes=changes)
        refusal, standing = wanted.refusal, self._chosen.refusal
        # A deck that is already too small must be free to grow, one card at a time.
        if refusal is None or (standing and standing.details["where"] == refusal.details["where"]):
            self._chosen = wanted
        else:
            self._refusals[path] = wanted.objection

    def view(self) -> Sheet:
        chosen, usual, typing = self._chosen, self._usual, self._typing
        values, groups = chosen.offered.values(chosen.rules), chosen.offered.groups()

        def row(option: Option) -> Node:
            path = option.path
            text = typing.text if typing and typing.path == path else str(values[path])
            return _view_option(option, values[path], usual[path], text, self._refusals.get(path))

        def section(group: Group) -> Node:
            total = sum(values[option.path] for option in group.options)
            heading = [group.title, " ", group.shows_total and h.small[_("{count} in all", count=total)]]
            return h.section[group.title and h.h3[heading], h.ul(".options")[map(row, group.options)]]

        why = _("Nothing has been changed.") if values == usual else None
        reset = _("Back to {preset}", preset=chosen.preset_name)
        footer = h.div(".sheet-footer")[
            problem(chosen.objection),
            button(reset, Msg(Tap.RULES_RESET), symbol="undo-2", why=why),
            button(_("Done"), Msg(AppTap.CLOSE), kind="main"),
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
        sends(Msg(Tap.RULE_SWITCH, option.path)),
        role="switch",
        aria_checked=truth(is_on),
        aria_label=option.name,
        aria_describedby=about,
    )[h.span[icon("check" if is_on else "x")]]


def _view_stepper(option: Option, about: str, text: str, *, is_refused: bool) -> Node:
    path, name = option.path, option.name
    return h.div(".stepper")[
        tool(_("{option}: one fewer", option=name), "minus", Msg(Tap.RULE_DOWN, path), bare=True),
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
            data_input=Tap.RULE,
            data_arg=path,
        ),
        tool(_("{option}: one more", option=name), "plus", Msg(Tap.RULE_UP, path), bare=True),
        # The focus stays on a button, so the new number would otherwise go unspoken.
        h.span(".sr-only", role="status")[text],
    ]
