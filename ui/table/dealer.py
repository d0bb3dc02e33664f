"""A game's part of a room's lobby: its choices of rules, and the deal. The room supplies the players."""

from collections.abc import Iterable

from htpy import Node

from ui.context import Context, new_seed
from ui.kit.i18n import _, current_language
from ui.kit.messages import Handler
from ui.table.contract import load_ui


class Dealer:
    """Deals a game by its defaults. A game that has choices to offer gives a subclass."""

    def __init__(self, game: str, context: Context) -> None:
        self.game, self.context = game, context

    @property
    def bot_level(self) -> str | None:
        """The level that has been chosen for the bots, if there is a choice."""
        return None

    def bot_name(self, number: int, /) -> str:
        return _("Bot {number}", number=number)

    def handlers(self, _seats: int, /) -> Iterable[Handler]:
        return ()

    def view(self, _seats: int, /, *, has_bots: bool) -> Node:  # noqa: ARG002 - for subclasses
        return None

    def objection(self, _seats: int, /) -> str | None:
        """Say why a game cannot be dealt as chosen."""
        return None

    def deal(self, seats: int, /) -> tuple[str, object, object]:
        """Give a new match's seed, rules and set-up."""
        ports = self.context.ports
        seed = new_seed(ports.random_bytes)
        _names, rules, setup = load_ui(self.game).default_start(
            seed, seats, current_language(), ports.read_asset
        )
        return seed, rules, setup


def dealer_for(game: str, context: Context) -> Dealer:
    own = load_ui(game).dealer
    return own(context) if own else Dealer(game, context)
