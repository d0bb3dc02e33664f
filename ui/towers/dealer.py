"""Four Towers in a room's lobby. It shares its remembered choices with the set-up screen."""

from collections.abc import Iterable
from enum import StrEnum, auto

from htpy import Node

from game.record import Start
from game.towers.deal import new_setup
from game.towers.model import Rules
from game.towers.presets import PRESET_NAMES
from ui.context import Context, new_seed
from ui.kit.i18n import _
from ui.kit.messages import Handler, Msg, on
from ui.kit.widgets import setting
from ui.table.dealer import FormDealer
from ui.table.options.house_rules import ChosenRules
from ui.towers.house_rules import chosen_rules, preset_titles
from ui.towers.setup_form import Form
from ui.towers.terms import bot_levels


class Tap(StrEnum):
    PRESET = auto()
    LEVEL = auto()


class TowersDealer(FormDealer[Form]):
    def __init__(self, context: Context) -> None:
        form = context.settings.setup_of("towers", Form)
        is_usable = form.preset in PRESET_NAMES and form.level in bot_levels()
        super().__init__("towers", context, form if is_usable else Form())

    @property
    def bot_level(self) -> str:
        return self.form.level

    def chosen_rules(self, seats: int, /) -> ChosenRules[Rules]:
        return chosen_rules(self.form.preset, seats, self.form.house_rules)

    def handlers(self, seats: int, /) -> Iterable[Handler]:
        return [*super().handlers(seats), on(Tap, self._update)]

    def _update(self, msg: Msg[Tap]) -> None:
        match msg.name:
            case Tap.PRESET:
                self.change(preset=msg.arg)
            case Tap.LEVEL:
                self.change(level=msg.arg)

    def view_choices(self, *, has_bots: bool) -> Node:
        return [
            setting(_("Rules"), Tap.PRESET, preset_titles(), self.form.preset),
            has_bots and setting(_("Bots"), Tap.LEVEL, bot_levels(), self.form.level),
        ]

    def deal(self, seats: int, /) -> Start:
        rules, seed = self.chosen_rules(seats).rules, new_seed(self.context.ports.random_bytes)
        return Start(seed, rules, new_setup(rules, seed, seats))
