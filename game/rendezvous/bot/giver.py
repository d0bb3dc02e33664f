"""The clue, and the tile that clears the way for it.

Each set of agents gets its best clue, from `options.py`. The giver works out the cheapest way to clear the
board with those, and says the first. So it deals with awkward agents while they still have company.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache

from game.rendezvous.bot.knowledge import Knowledge
from game.rendezvous.bot.options import Option, find_options
from game.rendezvous.bot.reading import urgency
from game.rendezvous.bot.temper import Temper
from game.rendezvous.model import AGENT, Action
from game.rendezvous.view import Position, RendezvousView
from game.steps import Steps

_LAST_FEW = 3  # agents, after whose clue there is hardly a turn in which to make up for a miss
_PLENTY = 7  # agents, among which a guesser may fairly expect a true pair
_GLARING_MISS = 2.0  # times any other
_FUTURE = 0.95  # a plan may come to nothing, so of two good clues the better is said first
_UNPLANNED = 4.0  # turns, for an agent that no clue reaches


@dataclass(frozen=True)
class Stakes:
    """What things cost, in turns."""

    turn: float
    miss: float
    black: float
    dare: float


_SUDDEN_DEATH = Stakes(turn=0.1, miss=5.0, black=0.0, dare=0.0)  # turns are free, and any miss loses


def place(view: RendezvousView, temper: Temper, knowledge: Knowledge) -> Steps[Action]:
    plans = yield from rank_clues(view.position, temper, knowledge)
    tiles = [plan.tile for plan in plans[:1]]
    return next((action for action in view.legal if action.card in tiles), view.legal[0])


def give_clue(view: RendezvousView, temper: Temper, knowledge: Knowledge) -> Steps[Action]:
    position = view.position
    plans: list[Option] = []
    if view.events and (last := view.events[-1]).kind == "placed" and not position.rules.tile_on_miss:
        # The bot keeps nothing between moves, so it finds again the clue that it laid this tile for.
        earlier = yield from rank_clues(_before_tile(position, last.card), temper, knowledge)
        plans = [plan for plan in earlier[:1] if plan.tile == last.card]
    plans = plans or (yield from rank_clues(position, temper, knowledge))
    if not plans:  # a player's own words can rule out every clue, but the rules still allow a bare number
        return Action(position.giver, "clue", count=min(2, position.boards[position.giver].agents_left))
    best = plans[0]
    return Action(position.giver, "clue", best.word, best.count, tuple(sorted(best.meant)))


def _before_tile(position: Position, card: int | None) -> Position:
    boards = list(position.boards)
    board = boards[position.giver]
    tiled = tuple(other for other in board.tiled if other != card)
    boards[position.giver] = replace(board, tiled=tiled, waiting_tile="civilian")
    return replace(position, boards=tuple(boards))


def rank_clues(position: Position, temper: Temper, knowledge: Knowledge) -> Steps[list[Option]]:
    """Rank the clues worth giving from the giver's own position, best first."""
    key, board = position.keys[position.giver], position.boards[position.giver]
    assert key is not None
    agents = frozenset(card for card, role in enumerate(key) if role == AGENT) - set(board.found)
    stakes = _stakes(position, temper)
    now, later = yield from find_options(position, knowledge, stakes.black / stakes.miss)
    cost_of_clearing = _planner(later, stakes)
    costs = []
    for option in now:
        thrill = stakes.dare * option.chances[-1] * max(len(option.meant) - 2, 0)
        costs.append(_cost(option, agents, stakes, cost_of_clearing) - thrill)
        yield
    return [option for _, option in sorted(zip(costs, now, strict=True), key=lambda pair: pair[0])]


def _stakes(position: Position, temper: Temper) -> Stakes:
    """Weigh a turn saved against each risk. It is worth more when the pair is behind."""
    if position.double_agent:
        return _SUDDEN_DEATH
    haste = urgency(position)
    return Stakes(1 + temper.haste * haste, temper.miss, temper.black, temper.dare + temper.gamble * haste)


def _planner(options: Sequence[Option], stakes: Stakes) -> Callable[[frozenset[int]], float]:
    """Make a function for the expected cost of finding some agents by the best series of these options."""
    covers = [(frozenset(option.meant), option) for option in options]

    @cache
    def cost_of_clearing(agents: frozenset[int]) -> float:
        costs = (
            _cost(option, agents, stakes, cost_of_clearing) for cards, option in covers if cards <= agents
        )
        return _FUTURE * min(costs, default=_UNPLANNED * len(agents))

    return cost_of_clearing


def _cost(
    option: Option,
    agents: frozenset[int],
    stakes: Stakes,
    cost_of_clearing: Callable[[frozenset[int]], float],
) -> float:
    """Price a clue and all that must follow it. One that finds nothing is as good as said again."""
    chances = option.chances[: len(option.meant)]
    is_short = len(chances) < min(2, len(agents))  # the number must promise a card that the word does not
    success = 0.0 if is_short else chances[-1]
    is_glaring = len(agents) <= _LAST_FEW or (is_short and len(agents) >= _PLENTY)
    miss = stakes.miss * (_GLARING_MISS if is_glaring else 1.0)
    risk = option.risk + (option.blind_risk if is_short else 0.0)
    cost = stakes.turn + miss * (1 - success) + stakes.black * risk
    for card, chance, further in zip(option.meant, chances, (*chances[1:], 0.0), strict=True):
        agents -= {card}
        cost += (chance - further) * cost_of_clearing(agents)
    return cost / chances[0]
