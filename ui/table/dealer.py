"""A game's part of a room's lobby: its choices of rules, and the deal. The room supplies the players."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Generic, TypeVar

from htpy import Node

from game.record import Start
from ui.context import Context, new_seed
from ui.kit.i18n import _, current_language
from ui.kit.messages import Handler
from ui.kit.widgets import problem
from ui.table.contract import load_ui
from ui.table.options import sheet as options
from ui.table.options.house_rules import AnyChosenRules

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

FormT = TypeVar("FormT", bound="DataclassInstance")


class Dealer:
    """Deals a game by its defaults. A game that has choices to offer gives a subclass."""

    def __init__(self, game: str, context: Context) -> None:
        self.game, self.context = game, context

    @property
    def bot_level(self) -> str | None:
        """The level that has been chosen for the bots, if there is a choice."""
        return None

    @property
    def language(self) -> str | None:
        """The language of the words that would be dealt, if any."""
        return None

    def bot_name(self, number: int, /) -> str:
        return _("Bot {number}", number=number)

    def team_name(self, seat: int, /) -> str:
        """Name a seat that several people share."""
        return _("Team {number}", number=seat + 1)

    def handlers(self, _seats: int, /) -> Iterable[Handler]:
        return ()

    def view(self, _seats: int, /, *, has_bots: bool) -> Node:  # noqa: ARG002 - for subclasses
        return None

    def objection(self, _seats: int, /) -> str | None:
        """Say why a game cannot be dealt as chosen."""
        return None

    def deal(self, seats: int, /) -> Start:
        """Give a new match's seed, rules and set-up."""
        ports = self.context.ports
        seed = new_seed(ports.random_bytes)
        _names, start = load_ui(self.game).default_start(seed, seats, current_language(), ports.read_asset)
        return start


class FormDealer(Dealer, ABC, Generic[FormT]):
    """Offers house rules, and remembers its choices in the form of the game's own set-up screen."""

    def __init__(self, game: str, context: Context, form: FormT) -> None:
        super().__init__(game, context)
        self.form = form

    @abstractmethod
    def chosen_rules(self, seats: int, /) -> AnyChosenRules: ...

    @abstractmethod
    def view_choices(self, *, has_bots: bool) -> Node: ...

    def change(self, **changes: object) -> None:
        self.form = replace(self.form, **changes)
        self.context.settings = self.context.settings.with_setup(self.game, self.form)

    def handlers(self, seats: int, /) -> Iterable[Handler]:
        overlay, chosen = self.context.overlay, self.chosen_rules(seats)
        yield options.handler(overlay, chosen, lambda changes: self.change(house_rules=changes))

    def view(self, seats: int, /, *, has_bots: bool) -> Node:
        more = options.view_button(self.chosen_rules(seats))
        return [self.view_choices(has_bots=has_bots), more, problem(self.objection(seats))]

    def objection(self, seats: int, /) -> str | None:
        return self.chosen_rules(seats).objection


def dealer_for(game: str, context: Context) -> Dealer:
    own = load_ui(game).dealer
    return own(context) if own else Dealer(game, context)
