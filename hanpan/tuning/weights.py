"""Tunes the sharp bot's two tables by self-play, starting from those that it has.

VALUES follow the policy gradient (REINFORCE): a learner draws its actions from a softmax of their worth,
and what it chose counts for more if it then wins more often than its position usually does.
TELLS follow the gradient of the log-probability that an onlooker gives to the true deal.
"""

import random
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import partial
from math import exp, sqrt

from game.protocol import TABLE
from game.towers.bot.beliefs import Table, table_belief
from game.towers.bot.effects import effects_of
from game.towers.bot.manners import decent_actions
from game.towers.bot.memory import Memory
from game.towers.bot.outlook import Outlook
from game.towers.bot.sharp import GOALS, worth
from game.towers.bot.weights import TELLS, VALUES
from game.towers.model import CAST, ROLES, Action, Role
from game.towers.presets import PRESET_NAMES, preset
from game.towers.view import TowersView
from hanpan.tuning.arena import deal_seeds, map_games, new_match, outcome_of, policy_at, positions, roles_in

Cell = tuple[str, int]  # a row and a column of a table
Gradient = dict[Cell, float]

# Casual seats keep the bot from learning tricks that work only on itself.
_SHARES_OF_CASUAL_SEATS = (0.1, 0.65)
_VALUE_RATE, _TELL_RATE = 0.2, 0.05
_VALUE_LIMIT = 20.0
_TELL_LIMIT = 2.0  # people are less regular than bots, so no single deed may settle a belief
_TELL_SHRINKAGE = 0.01  # for each game: a deed must keep telling the same to keep its weight
_FIXED_VALUES = ("win", "lose")


@dataclass
class _Learner:
    values: Table
    tells: Table
    gradient: Gradient = field(default_factory=lambda: defaultdict(float))

    def __call__(self, view: TowersView, rng: random.Random) -> Action:
        actions = decent_actions(view)
        if len(actions) == 1:
            return actions[0]
        outlook = Outlook(view, actions[0].seat, self.tells)
        options = [effects_of(outlook, action) for action in actions]
        worths = [worth(effects, outlook.goal, self.values) for effects in options]
        odds = [exp(each - max(worths)) for each in worths]
        (chosen,) = rng.choices(range(len(actions)), odds)
        column = GOALS.index(outlook.goal)
        for index, effects in enumerate(options):
            surprise = (index == chosen) - odds[index] / sum(odds)
            for name, amount in effects.items():
                self.gradient[name, column] += surprise * amount
        return actions[chosen]


@dataclass(frozen=True)
class _Lesson:
    table: tuple[str, int]
    winner: Role | None
    choices: list[tuple[Role, Gradient]]
    tells: Gradient


class _Adam:
    """Steps each number by its gradient's running mean over its running size, so rare effects learn too."""

    def __init__(self, table: Table, limit: float, fixed: tuple[str, ...] = ()) -> None:
        self.table = {name: list(row) for name, row in table.items()}
        self._limit, self._fixed = limit, fixed
        self._mean: Gradient = defaultdict(float)
        self._square: Gradient = defaultdict(float)
        self._steps = 0

    def step(self, gradient: Gradient, rate: float) -> None:
        self._steps += 1
        for cell, slope in gradient.items():
            name, column = cell
            if name in self._fixed:
                continue
            self._mean[cell] += 0.2 * (slope - self._mean[cell])
            self._square[cell] += 0.05 * (slope**2 - self._square[cell])
            size = sqrt(self._square[cell] / (1 - 0.95**self._steps))
            moved = self.table[name][column] + rate * self._mean[cell] / (size + 0.05)
            self.table[name][column] = max(-self._limit, min(moved, self._limit))


def tune(series: str, steps: int, games: int, jobs: int) -> str:
    """The source of game/towers/bot/weights.py after this many steps, of so many games each."""
    values, tells = _Adam(VALUES, _VALUE_LIMIT, _FIXED_VALUES), _Adam(TELLS, _TELL_LIMIT)
    for step in range(steps):
        seeds = deal_seeds(f"{series}-{step}", games)
        lessons = map_games(partial(_study, values.table, tells.table), seeds, jobs)
        cooling = 1 - step / steps
        values.step(_value_gradient(lessons), _VALUE_RATE * cooling)
        tells.step(_total([(1.0, lesson.tells) for lesson in lessons]), _TELL_RATE * cooling)
    return _source(values.table, tells.table)


def _study(values: Table, tells: Table, seed: str) -> _Lesson:
    rng = random.Random(seed)
    name, seats = rng.choice(PRESET_NAMES), rng.choice(list(CAST))
    start = new_match(seats, preset(name, seats).rules, seed)
    roles, casual_share = roles_in(start), rng.choice(_SHARES_OF_CASUAL_SEATS)
    learners = {seat: _Learner(values, tells) for seat in range(seats) if rng.random() > casual_share}
    history = list(positions(start, [learners.get(seat) or policy_at("casual") for seat in range(seats)]))
    return _Lesson(
        table=(name, seats),
        winner=outcome_of(history).winner,
        choices=[(roles[seat], learner.gradient) for seat, learner in learners.items()],
        tells=_tell_gradient(rng.choice(history[:-1]).view(TABLE), roles, tells),
    )


def _tell_gradient(view: TowersView, roles: tuple[Role, ...], tells: Table) -> Gradient:
    memory = Memory(view)
    chances = table_belief(view.position, memory, tells).chances
    gradient = {
        (tell, column): -_TELL_SHRINKAGE * weight
        for tell, row in tells.items()
        for column, weight in enumerate(row)
    }
    for deed in memory.deeds:
        for column, role in enumerate(ROLES):
            gradient[deed.tell, column] += (roles[deed.seat] == role) - chances[deed.seat][role]
    return gradient


def _value_gradient(lessons: list[_Lesson]) -> Gradient:
    played = Counter(lesson.table for lesson in lessons)
    won = Counter((lesson.table, lesson.winner) for lesson in lessons)
    return _total(
        [
            ((lesson.winner == role) - won[lesson.table, role] / played[lesson.table], gradient)
            for lesson in lessons
            for role, gradient in lesson.choices
        ]
    )


def _total(weighted: list[tuple[float, Gradient]]) -> Gradient:
    total: Gradient = defaultdict(float)
    for weight, gradient in weighted:
        for cell, slope in gradient.items():
            total[cell] += weight * slope
    return total


def _source(values: Table, tells: Table) -> str:
    return "\n".join(
        [
            '"""The sharp bot\'s numbers, as `python -m hanpan.tuning weights` writes them."""',
            "",
            f"# What an effect is worth to each goal: {', '.join(GOALS)}.",
            _table_source("VALUES", values),
            "",
            f"# What a deed adds to the log-odds of each position: {', '.join(ROLES)}.",
            _table_source("TELLS", tells),
            "",
        ]
    )


def _table_source(name: str, table: Table) -> str:
    rows = (f'    "{key}": {tuple(round(cell, 2) + 0.0 for cell in row)},' for key, row in table.items())
    return "\n".join([f"{name}: dict[str, tuple[float, ...]] = {{", *rows, "}"])
