"""The clue, and the tile that clears the way for it.

A reader is taken to pick each card in proportion to its lure, which grows with the clue's pull on it.
Every clue of the table is judged roughly, and the best few in full.
"""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from math import exp

from game.rendezvous.bot.forms import Fouls
from game.rendezvous.bot.knowledge import Knowledge
from game.rendezvous.bot.reading import open_cards, read_clues, urgency
from game.rendezvous.model import AGENT, BLACK_AGENT, OTHER, Action
from game.rendezvous.view import Position, RendezvousView

_AGREEMENT = 0.8  # how far a person's pulls follow ours
_WHIM = 2.0  # the lure of any card, for the links that only the person sees
_LEFT_OVER = 25.0  # the lure of a card that an earlier clue surely meant: about that of a weak link
_BLACK_CAUTION = 4.0  # the clue's pull on it counts this many times more
_BLACK_COST, _BLACK_COST_IN_HASTE = 10.0, 6.0  # in agents
_GOING_ON = 0.3  # the chance that a guesser who has found them all tries one more
_LIKELY, _LIKELY_IN_HASTE = 0.8, 0.6  # how sure a third or later card must be to be counted
_PAIR_BONUS = 1.0
_FORESIGHT = 1 + _PAIR_BONUS  # what a later clue loses by finding no pair
_SHORTLIST = 30
_CLUES_PER_PAIR = 4
_MOST_TRIED = 400
_CLUES_PER_STEP = 400

Agents = tuple[int, ...]


@dataclass(frozen=True)
class Plan:
    value: float
    word: str | None
    meant: Agents
    tile: int | None


@dataclass(frozen=True)
class Task:
    """The open cards of the giver's board, and what is at stake."""

    agents: Agents
    black: int
    others: tuple[int, ...]
    base_lures: dict[int, float]
    has_tile: bool
    is_sudden_death: bool
    urgency: float

    @property
    def least_count(self) -> int:
        return min(2, len(self.agents))


def place(view: RendezvousView, knowledge: Knowledge) -> Generator[None, None, Action]:
    plan = yield from _plan(view.position, knowledge)
    return next((action for action in view.legal if action.card == plan.tile), view.legal[0])


def give_clue(view: RendezvousView, knowledge: Knowledge) -> Generator[None, None, Action]:
    position, plan = view.position, None
    if view.events and (last := view.events[-1]).kind == "placed" and not position.rules.tile_on_miss:
        # The bot keeps nothing between moves, so it finds again the clue that it laid this tile for.
        plan = yield from _plan(_before_tile(position, last.card), knowledge)
        plan = plan if plan.tile == last.card else None
    plan = plan or (yield from _plan(position, knowledge))
    return Action(position.giver, "clue", plan.word, len(plan.meant), tuple(sorted(plan.meant)))


def _before_tile(position: Position, card: int | None) -> Position:
    boards = list(position.boards)
    board = boards[position.giver]
    tiled = tuple(other for other in board.tiled if other != card)
    boards[position.giver] = replace(board, tiled=tiled, waiting_tile="civilian")
    return replace(position, boards=tuple(boards))


def _plan(position: Position, knowledge: Knowledge) -> Generator[None, None, Plan]:
    words = position.boards[position.giver].words
    task = yield from _task(position, knowledge)
    fouls = Fouls(
        [word for board in position.boards for word in board.words],
        [turn.word for turn in position.turns if turn.word],
    )
    ranked = yield from _rank_roughly(task, words, knowledge)
    shortlist, pairs = yield from _shortlist(ranked, fouls)
    trouble = _trouble(pairs)
    plans = []
    for clue in shortlist:
        plans.append(_judge(task, clue, knowledge.pulls(clue, words), trouble))
        yield
    # A player's own words can rule out every clue. The rules then still allow a bare number.
    return max(
        plans, key=lambda plan: plan.value, default=Plan(0, None, task.agents[: task.least_count], None)
    )


def _task(position: Position, knowledge: Knowledge) -> Generator[None, None, Task]:
    board, key = position.boards[position.giver], position.keys[position.giver]
    assert key is not None
    cards = open_cards(board)
    readings = yield from read_clues(position, knowledge)
    left_over = {card: max((reading[card] for reading in readings), default=0.0) for card in cards}
    return Task(
        agents=tuple(card for card in cards if key[card] == AGENT),
        black=key.index(BLACK_AGENT),
        others=tuple(card for card in cards if key[card] == OTHER),
        base_lures={card: _WHIM + _LEFT_OVER * left_over[card] ** 2 for card in cards},
        has_tile=board.waiting_tile is not None,
        is_sudden_death=position.double_agent is not None,
        urgency=urgency(position),
    )


def _rank_roughly(
    task: Task, words: Sequence[str], knowledge: Knowledge
) -> Generator[None, None, list[tuple[float, str, Agents]]]:
    """Each clue with the chance that its two best agents are picked first, and those agents; best first."""
    columns = []
    for card in (*task.agents, task.black, *task.others):
        base = task.base_lures[card]
        columns.append([base + exp(_AGREEMENT * pull) for pull in knowledge.pulls_on(words[card])])
        yield
    ranked, split, count = [], len(task.agents), task.least_count
    for place, (clue, lures) in enumerate(zip(knowledge.clues, zip(*columns, strict=True), strict=True)):
        others = lures[split + 1 :]
        astray = sum(others) + _BLACK_COST * lures[split]
        if task.has_tile and others:
            astray -= max(others)
        best = sorted(zip(lures, task.agents, strict=False))[-count:]
        chance = 1.0
        for lure, _ in best:
            chance *= lure / (lure + astray)
        ranked.append((chance, clue, (best[0][1], best[-1][1])))
        if place % _CLUES_PER_STEP == 0:
            yield
    return sorted(ranked, key=lambda row: -row[0])


def _shortlist(
    ranked: Sequence[tuple[float, str, Agents]], fouls: Fouls
) -> Generator[None, None, tuple[list[str], dict[frozenset[int], float]]]:
    """The best fair clues, spread over the pairs of agents; and the best chance of each pair."""
    chances: dict[frozenset[int], list[float]] = {}
    clues: list[str] = []
    for place, (chance, clue, agents) in enumerate(ranked):
        if place >= _MOST_TRIED and clues:
            break
        seen = chances.setdefault(frozenset(agents), [])
        is_wanted = len(clues) < _SHORTLIST and len(seen) < max(
            _CLUES_PER_PAIR, _SHORTLIST // len(chances) // 2
        )
        if is_wanted or not seen:
            if not fouls.forbids(clue):
                seen.append(chance)
                clues.append(clue)
            yield
    return clues[:_SHORTLIST], {pair: seen[0] for pair, seen in chances.items() if seen}


def _trouble(pairs: dict[frozenset[int], float]) -> Callable[[frozenset[int]], float]:
    """How many clues are likely to fail if some agents are left for later, paired off as well as can be."""

    @cache
    def trouble(agents: frozenset[int]) -> float:
        if len(agents) <= 1:
            return 0.0
        if len(agents) % 2:  # the last agent may have a clue to itself
            return min(trouble(agents - {last}) for last in agents)
        first = min(agents)
        options = (frozenset((first, other)) for other in agents - {first})
        return min(1 - pairs.get(pair, 0.0) + trouble(agents - pair) for pair in options)

    return trouble


def _judge(task: Task, clue: str, pulls: Sequence[float], trouble: Callable[[frozenset[int]], float]) -> Plan:
    lures = {card: base + exp(_AGREEMENT * pulls[card]) for card, base in task.base_lures.items()}
    tile = max(task.others, key=lures.__getitem__, default=None) if task.has_tile else None
    black = lures[task.black] + _BLACK_CAUTION * max(exp(_AGREEMENT * pulls[task.black]) - 1, 0.0)
    astray = black + sum(lures[card] for card in task.others if card != tile)
    agents = sorted(task.agents, key=lambda card: -lures[card])
    likely = _LIKELY + (_LIKELY_IN_HASTE - _LIKELY) * task.urgency
    reached, risk = [1.0], 0.0  # the chance of getting each number of agents, and of the black agent
    for count, card in enumerate(agents):
        is_forced = count < task.least_count
        if not is_forced and (task.is_sudden_death or lures[card] < likely * (lures[card] + astray)):
            break
        right = sum(lures[agent] for agent in agents[count:])
        risk += reached[-1] * black / (right + astray)
        reached.append(reached[-1] * right / (right + astray))
    meant, everyone = tuple(agents[: len(reached) - 1]), frozenset(agents)
    relief = reached[-1] * (trouble(everyone) - trouble(everyone.difference(meant)))
    if task.is_sudden_death:  # turns are free and any miss loses, so nothing counts but getting through
        value = reached[-1] * exp(-trouble(everyone.difference(meant))) - risk / _BLACK_COST
    else:
        risk += _GOING_ON * reached[-1] * black / (astray + sum(lures[card] for card in agents[len(meant) :]))
        black_cost = _BLACK_COST + (_BLACK_COST_IN_HASTE - _BLACK_COST) * task.urgency
        value = (
            sum(reached) + _PAIR_BONUS * reached[task.least_count] + _FORESIGHT * relief - black_cost * risk
        )
    return Plan(value, clue, meant, tile)
