"""The sharp bot's reading of the table: who is what, who holds what, and who is about to win."""

from collections.abc import Iterable
from math import prod

from game.towers.bot.beliefs import Table, table_belief
from game.towers.bot.memory import Memory
from game.towers.bot.prospects import can_win, count_living, goal_of, kinds_of_gear, own_role
from game.towers.model import CAST, GEAR, HAND, PREY, ROLES, TOWERS, Card, living_after
from game.towers.view import TowersView

_NEARNESS_BY_KINDS = (0.0, 0.1, 0.35, 1.0, 1.0)
_ROUNDS_TO_HALF_ALARM = 3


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
        position = self.position
        missing = [gear for gear in GEAR if gear not in position.gear[seat]]
        if len(missing) != 1 or not position.gear_in_deck:
            return 0.0
        left = position.rules.gear_counts[missing[0]] - sum(held.count(missing[0]) for held in position.gear)
        return min(max(left, 0) / position.gear_in_deck, 1)

    def siege_stands(self, answerers: Iterable[int], strength: int) -> tuple[float, float]:
        """The chances that these seats leave some of a siege uncancelled, and that they leave all of it."""
        reach = self.position.fallen + self.position.rules.towers_struck(strength)
        is_last = reach >= TOWERS and "siege" in self.contenders
        none, one = 1.0, 0.0
        for seat in answerers:
            chances = self.belief.chances[seat]
            cancels = self.holds(seat, "siege") * (1 - chances["siege"] if is_last else chances["guard"])
            none, one = none * (1 - cancels), one * (1 - cancels) + none * cancels
        return (none + one if strength > 1 else none), none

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
