"""Four Towers in a room's lobby. It shares its remembered choices with the set-up screen."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum, auto
from typing import Any

from htpy import Node

from game.towers.deal import new_setup
from game.towers.model import Rules
from game.towers.presets import PRESET_NAMES, preset
from ui.context import Context, new_seed
from ui.kit.i18n import _
from ui.kit.messages import Handler, Msg, on
from ui.kit.widgets import problem, setting
from ui.table.dealer import Dealer
from ui.table.options import sheet as options
from ui.table.options.house_rules import BaseRules
from ui.towers.options import HOUSE_RULES, preset_titles
from ui.towers.setup_form import Form
from ui.towers.terms import bot_levels


class Tap(StrEnum):
    PRESET = auto()
    LEVEL = auto()


class TowersDealer(Dealer):
    def __init__(self, context: Context) -> None:
        super().__init__("towers", context)
        form = context.settings.setup_of(self.game, Form)
        self._form = form if form.preset in PRESET_NAMES and form.level in bot_levels() else Form()

    @property
    def bot_level(self) -> str:
        return self._form.level

    def _base(self, seats: int) -> BaseRules[Rules]:
        name = self._form.preset
        return BaseRules(HOUSE_RULES, preset_titles()[name], preset(name, seats).rules, seats)

    def _change(self, **changes: Any) -> None:  # noqa: ANN401 - as for `replace`
        self._form = replace(self._form, **changes)
        self.context.settings = self.context.settings.with_setup(self.game, self._form)

    def handlers(self, seats: int, /) -> Iterable[Handler]:
        yield on(Tap, self._update)
        yield on(options.OpenTap, lambda _msg: self._open_options(seats))

    def _update(self, msg: Msg[Tap]) -> None:
        match msg.name:
            case Tap.PRESET:
                self._change(preset=msg.arg)
            case Tap.LEVEL:
                self._change(level=msg.arg)

    def _open_options(self, seats: int) -> None:
        changes = self._form.house_rules
        sheet = options.OptionsSheet(self._base(seats), changes, lambda new: self._change(house_rules=new))
        self.context.overlay.open(sheet)

    def view(self, seats: int, /, *, has_bots: bool) -> Node:
        return [
            setting(_("Rules"), Tap.PRESET, preset_titles(), self._form.preset),
            has_bots and setting(_("Bots"), Tap.LEVEL, bot_levels(), self._form.level),
            options.view_button(self._base(seats), self._form.house_rules),
            problem(self.objection(seats)),
        ]

    def objection(self, seats: int, /) -> str | None:
        return self._base(seats).objection(self._form.house_rules)

    def deal(self, seats: int, /) -> tuple[str, object, object]:
        rules, seed = (
            self._base(seats).changed(self._form.house_rules),
            new_seed(self.context.ports.random_bytes),
        )
        return seed, rules, new_setup(rules, seed, seats)
