"""Printing a set of Four Towers, for a number of players and their rules."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto

from htpy import Node

from game.match import Match
from game.protocol import TABLE, Player
from game.record import Start, new_record
from game.towers.model import CAST, GUARDS_SHOWN_FROM, HAND, Rules, Setup
from game.towers.presets import PRESET_NAMES
from ui.context import Context
from ui.kit.i18n import _
from ui.kit.messages import Handler, Msg, handles
from ui.kit.widgets import setting
from ui.printing.layout import Part
from ui.printing.paper import view_steps
from ui.printing.screen import PrintScreen
from ui.table.options import sheet as options
from ui.table.options.house_rules import Changes, ChosenRules
from ui.table.options.in_force import view_rules_in_force
from ui.towers.house_rules import chosen_rules, preset_titles
from ui.towers.pieces import lives_label
from ui.towers.printed_pieces import tracks_wounds, whole_set


class Tap(StrEnum):
    SEATS = auto()
    PRESET = auto()


@dataclass
class _Order:
    seats: int = 6
    preset: str = PRESET_NAMES[0]
    house_rules: Changes = field(default_factory=dict)


def _first_order(_context: Context) -> _Order:
    return _Order()


class Cardboard(PrintScreen):
    def __init__(self, context: Context) -> None:
        super().__init__("towers", context)
        self._order = context.kept(_first_order)

    @property
    def _chosen(self) -> ChosenRules[Rules]:
        return chosen_rules(self._order.preset, self._order.seats, self._order.house_rules)

    @property
    def _rules(self) -> Rules:
        """The chosen rules, or the preset's for as long as those cannot be played."""
        return self._chosen.preset if self.objection() else self._chosen.rules

    def handlers(self) -> Iterable[Handler]:
        return [*super().handlers(), options.handler(self.context.overlay, self._chosen, self._change_rules)]

    @handles(Tap)
    def _on_order(self, msg: Msg[Tap]) -> None:
        match msg.name:
            case Tap.SEATS:
                self._order.seats = int(msg.arg)
            case Tap.PRESET:
                self._order.preset = msg.arg

    def _change_rules(self, house_rules: Changes) -> None:
        self._order.house_rules = house_rules

    def objection(self) -> str | None:
        return self._chosen.objection

    def parts(self) -> Sequence[Part]:
        return whole_set(self._rules, self._order.seats)

    def credit(self) -> str:
        return _("A game by screat100.")

    def view_choices(self) -> Node:
        order = self._order
        return [
            setting(_("Players"), Tap.SEATS, {str(seats): seats for seats in CAST}, str(order.seats)),
            setting(_("Rules"), Tap.PRESET, preset_titles(), order.preset),
            options.view_button(self._chosen),
        ]

    def view_preparation(self) -> Node:
        rules, seats = self._rules, self._order.seats
        title = _("On the table: {count} players, {rules} rules", count=seats, rules=self._chosen.preset_name)
        players = [Player(str(seat)) for seat in range(seats)]
        trial = Match.replay(new_record(self.game, None, players, Start("cardboard", rules, Setup())))
        return [view_steps(title, *_steps(rules, seats)), view_rules_in_force(trial.view(TABLE))]


def _steps(rules: Rules, seats: int) -> Iterator[str]:
    if rules.starting_cards:
        yield _(
            "Pair each position card with the action card that it names. Mix the pairs face down, and give "
            "each player one."
        )
    else:
        yield _("Deal one position card to each player, face down.")
    if seats >= GUARDS_SHOWN_FROM:
        yield _("The Guards show their position cards.")
    yield _(
        "Shuffle the action cards and the gear cards, as two decks. Fill every hand to {count} action "
        "cards. Each player takes {lives} and a reference card.",
        count=HAND,
        lives=lives_label(rules.lives),
    )
    if tracks_wounds(rules, seats):
        yield _(
            "Each takes the wound tokens with the mask on their reference card. The first time you wound a "
            "player, put one in front of them."
        )
    yield _("Put both decks and the four towers in the middle. Turn a tower over when it falls.")
    yield _(
        "Choose a first player, and play clockwise. They lay the round tokens in a row, and turn one over "
        "whenever play comes back to their seat."
    )
