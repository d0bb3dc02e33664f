"""The sharp bot's reading of the table: who is what, who holds what, and who is about to win."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from math import prod

from game.towers.bot.beliefs import Table, table_belief
from game.towers.bot.memory import Memory
from game.towers.bot.prospects import (
    can_win,
    chance_of_a_new_kind,
    count_living,
    goal_of,
    kinds_of_gear,
    own_role,
)
from game.towers.model import CAST, GEAR, HAND, PREY, ROLES, TOWERS, Card, Plot, Role, living_after
from game.towers.view import TowersView

_NEARNESS_BY_KINDS = (0.0, 0.1, 0.35, 1.0, 1.0)
_ROUNDS_TO_HALF_ALARM = 3
# How often each position's plot is taken to be this card.
_PLOTTED_BY: Mapping[Card, Mapping[Role, float]] = {
    "siege": {"siege": 0.8},
    "defend": {"guard": 0.7},
    "reflect": {role: 0.1 for role in ROLES if role != "siege"},
}


class Outlook:
    def __init__(self, view: TowersView, seat: int, tells: Table) -> None:
        self.position = position = view.position
        self.seat = seat
        self.role = own_role(position, seat)
        self.goal = goal_of(position, seat)
        self.hand = position.hands[seat] or ()
        self.tells = tells
        self.memory = Memory(view)
        self.onlooker = table_belief(position, self.memory, tells)
        self.belief = self.onlooker.given(seat, self.role)
        self.contenders = [role for role in ROLES if can_win(position, role)]
        self.hunts = [(hunter, prey) for hunter, prey in PREY.items() if hunter in self.contenders]
        self.others_alive = len(living_after(position.lives, seat))
        rounds_left = max(position.rules.rounds - position.round, 0)
        # How near the Guards are to winning, from 0 to 1.
        self.clock = ("guard" in self.contenders) / (1 + rounds_left / _ROUNDS_TO_HALF_ALARM)
        self.is_last_guard = count_living(position, "guard") == 1
        self._unseen = self._count_unseen()

    def _count_unseen(self) -> dict[Card, float]:
        """Each card's share of those that are neither in this hand nor seen to be discarded."""
        # A spelled-out set-up need not match the deck rule, so no count is trusted to reach 0.
        counts = {
            card: max(count - self.memory.discards[card] - self.hand.count(card), 0.1)
            for card, count in self.position.rules.card_counts.items()
        }
        total = sum(counts.values())
        return {card: count / total for card, count in counts.items()}

    def holds(self, seat: int, *cards: Card) -> float:
        """The chance that another seat holds one of these answers."""
        draws = self.memory.draws_since_siege if "siege" in cards else self.memory.draws_since_hit
        return 1 - (1 - sum([self._unseen[card] for card in cards])) ** min(draws[seat], HAND)

    def collection(self, seat: int) -> float:
        """How near a seat would be to winning as the Assassin, from 0 to 1."""
        return _NEARNESS_BY_KINDS[kinds_of_gear(self.position, seat)]

    def completes_collection(self, seat: int) -> float:
        """The chance that the next gear card gives a seat one of each kind."""
        is_one_short = kinds_of_gear(self.position, seat) == len(GEAR) - 1
        return chance_of_a_new_kind(self.position, seat) if is_one_short else 0.0

    def plot_is(self, plot: Plot, card: Card) -> float:
        """The chance that a plot is this siege, defend or reflect card."""
        if plot.card:
            return float(plot.card == card)
        return sum(self.belief.chances[plot.seat][role] * odds for role, odds in _PLOTTED_BY[card].items())

    def strengths(self, strength: int) -> dict[int, float]:
        """The chance of each strength that the plots may leave a siege with."""
        chances = {strength: 1.0}
        for plot in self.position.plots:
            more, less = self.plot_is(plot, "siege"), self.plot_is(plot, "defend")
            before, chances = chances, defaultdict(float)
            for so_far, chance in before.items():
                for step, odds in ((1, more), (-1, less), (0, 1 - more - less)):
                    chances[so_far + step] += chance * odds
        return {left: chance for left, chance in chances.items() if left > 0 and chance}

    def cancels(self, answerers: Iterable[int], strength: int) -> list[float]:
        """The chances that these seats play no siege card against a siege, one, two and so on."""
        reach = self.position.fallen + self.position.rules.towers_struck(strength)
        is_last = reach >= TOWERS and "siege" in self.contenders
        counts = [1.0]
        for seat in answerers:
            chances = self.belief.chances[seat]
            plays = self.holds(seat, "siege") * (1 - chances["siege"] if is_last else chances["guard"])
            pairs = zip([*counts, 0.0], [0.0, *counts], strict=True)
            counts = [as_many * (1 - plays) + one_fewer * plays for as_many, one_fewer in pairs]
        return counts

    def nobody_defends(self, target: int, answerers: Iterable[int]) -> float:
        """The chance that none of these seats is the target's teammate with a defence to give."""
        cast, chances = CAST[len(self.position.lives)], self.belief.chances
        teams = [role for role in ROLES if cast.count(role) > 1]
        return prod(
            1
            - self.holds(seat, "defend")
            * sum([chances[seat][role] * chances[target][role] for role in teams])
            for seat in answerers
        )
