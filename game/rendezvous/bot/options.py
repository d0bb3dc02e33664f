"""The best clue for each set of agents, and how a reader is likely to fare with it.

A reader is taken to pick each card in proportion to its lure, which grows with the clue's pull on it.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import nlargest
from math import exp

from game.rendezvous.bot.forms import Fouls
from game.rendezvous.bot.knowledge import Knowledge
from game.rendezvous.bot.reading import open_cards, read_clues
from game.rendezvous.model import AGENT, BLACK_AGENT, OTHER
from game.rendezvous.view import Position
from game.steps import Steps

_WHIM = 2.0  # the lure of any card, for the links that only the person sees
_UNLINKED = 0.8  # of an agent's pull that the table does not vouch for
_LEFT_OVER = 25.0  # the lure of a card that an earlier clue surely meant: about that of a weak link
_BLACK_CAUTION = 5.0  # the clue's lure on it counts this many times more
# A card that is pulled less is a filler, and is never called meant.
_FAIR_PULL, _FAIR_PULL_UNLINKED = 2.5, 3.6
_MOST_MEANT = 4
_CLUES_PER_AGENT = 120
_CLUES_PER_STEP = 60


@dataclass(frozen=True)
class Option:
    word: str
    count: int  # which is more than the cards meant, when the rules ask for a second and there is none
    meant: tuple[int, ...]  # in the order in which a reader would find them
    chances: tuple[float, ...]  # of finding one agent, two, and so on up to the count
    risk: float  # of the black agent, on the way
    blind_risk: float  # of the black agent, in one guess more
    tile: int | None


@dataclass(frozen=True)
class _Lures:
    """One clue's, on the open cards."""

    word: str
    agents: list[tuple[float, int, bool]]  # the strongest first, each with its card and whether it is fair
    black: float
    others: float
    worst: tuple[float, int | None]  # of the others


Options = tuple[list[Option], list[Option]]


def find_options(position: Position, knowledge: Knowledge, fear: float) -> Steps[Options]:
    """Find clues for this turn and for later ones. `fear` is what the black agent costs, in misses."""
    board, rules = position.boards[position.giver], position.rules
    tiles_will_come = not (rules.tile_on_miss or rules.full_clue_is_free or position.double_agent)
    least = min(2, board.agents_left)
    now: dict[frozenset[int], list[Option]] = {}
    later: dict[frozenset[int], list[Option]] = {}
    for number, lures in enumerate((yield from _all_lures(position, knowledge))):
        for option in _options(lures, least, has_tile=board.waiting_tile is not None, is_now=True):
            now.setdefault(frozenset(option.meant), []).append(option)
        for option in _options(lures, 1, has_tile=tiles_will_come, is_now=False):
            later.setdefault(frozenset(option.meant), []).append(option)
        if number % _CLUES_PER_STEP == 0:
            yield
    fouls = Fouls(
        [word for board in position.boards for word in board.words],
        [turn.word for turn in position.turns if turn.word],
    )
    found: Options = ([], [])
    for groups, best in zip((now, later), found, strict=True):
        for rivals in groups.values():
            rivals.sort(key=lambda option: fear * option.risk - option.chances[-1])
            if fair := next((option for option in rivals if not fouls.forbids(option.word)), None):
                best.append(fair)
            yield
    return found


def _all_lures(position: Position, knowledge: Knowledge) -> Steps[list[_Lures]]:
    """Weigh the clues that pull hardest on some agent, but none that the table links to the black agent."""
    board, key = position.boards[position.giver], position.keys[position.giver]
    assert key is not None
    cards = open_cards(board)
    agents, others = ([card for card in cards if key[card] == role] for role in (AGENT, OTHER))
    readings = yield from read_clues(position, knowledge)
    pulls, wanted = {}, set()
    for card in cards:
        pulls[card] = column = knowledge.pulls_on(board.words[card])
        if card in agents:
            wanted.update(nlargest(_CLUES_PER_AGENT, range(len(column)), key=column.__getitem__))
        yield
    black = key.index(BLACK_AGENT)
    places = sorted(wanted - knowledge.links_to(board.words[black]).keys())

    def lures_on(card: int, caution: float = 1.0) -> list[float]:
        base = _WHIM + _LEFT_OVER * max((reading[card] for reading in readings), default=0.0) ** 2
        return [base + caution * exp(pulls[card][place]) for place in places]

    def lures_on_agent(card: int) -> Iterator[tuple[float, int, bool]]:
        links = knowledge.links_to(board.words[card])
        for place in places:
            pull, is_linked = pulls[card][place], place in links
            trusted = pull if is_linked or not links else _UNLINKED * pull
            is_fair = trusted >= (_FAIR_PULL if is_linked else _FAIR_PULL_UNLINKED)
            yield _WHIM + exp(trusted), card, is_fair

    rows = zip(
        places,
        zip(*map(lures_on_agent, agents), strict=True),
        zip(lures_on(black, _BLACK_CAUTION), *map(lures_on, others), strict=True),
        strict=True,
    )
    found = []
    for number, (place, on_agents, (on_black, *on_others)) in enumerate(rows):
        worst = max(zip(on_others, others, strict=True), default=(0.0, None))
        found.append(
            _Lures(knowledge.clues[place], sorted(on_agents, reverse=True), on_black, sum(on_others), worst)
        )
        if number % _CLUES_PER_STEP == 0:
            yield
    return found


def _options(lures: _Lures, least: int, *, has_tile: bool, is_now: bool) -> Iterator[Option]:
    """Offer a clue for its best agent, its best two, and so on. Any other agent counts as a lucky guess."""
    covered, tile = lures.worst if has_tile else (0.0, None)
    astray = lures.black + lures.others - covered
    luck = sum(lure for lure, _, _ in lures.agents) if is_now else 0.0
    for size, (_, _, is_fair) in enumerate(lures.agents[:_MOST_MEANT], 1):
        if not is_fair and (size > least or size == 1):
            return
        chosen = lures.agents[:size]
        right = luck or sum(lure for lure, _, _ in chosen)
        chances, chance, risk = [], 1.0, 0.0
        for lure, _, _ in chosen:
            risk += chance * lures.black / (right + astray)
            chance *= right / (right + astray)
            chances.append(chance)
            right -= lure
        if size >= least:
            meant = tuple(card for _, card, is_meant in chosen if is_meant)
            yield Option(lures.word, size, meant, tuple(chances), risk, lures.black / astray, tile)
