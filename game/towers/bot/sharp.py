"""The sharp bot: it plays the action whose expected effects are worth most to its goal."""

import random
from collections.abc import Mapping, Sequence

from game.towers.bot.beliefs import Table
from game.towers.bot.effects import effects_of
from game.towers.bot.outlook import Outlook
from game.towers.bot.prospects import Goal
from game.towers.bot.weights import TELLS, VALUES
from game.towers.model import ROLES, Action
from game.towers.view import TowersView

GOALS: tuple[Goal, ...] = (*ROLES, "survivor")
_WHIM = 3.0  # close choices go either way, so that a person cannot read the bot like a table


def choose(view: TowersView, actions: Sequence[Action], rng: random.Random) -> Action:
    outlook = Outlook(view, actions[0].seat, TELLS)
    return max(
        actions,
        key=lambda action: worth(effects_of(outlook, action), outlook.goal, VALUES) + _WHIM * rng.random(),
    )


def worth(effects: Mapping[str, float], goal: Goal, values: Table) -> float:
    column = GOALS.index(goal)
    return sum([amount * values[name][column] for name, amount in effects.items()])
