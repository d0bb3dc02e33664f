"""Which card comes off the deck, at the deal and in play."""

from collections import Counter

from game.chance import shuffled
from game.towers.model import HAND, STARTING_CARD, Card, Role, Rules

Cards = tuple[Card, ...]


def draw(rules: Rules, hand: Cards, deck: Cards) -> tuple[Cards, Cards]:
    """Give the hand and the deck after one draw. Cards that are passed over go under the deck, unseen."""
    place = 0
    if rules.mixed_hands:
        place = next((place for place, card in enumerate(deck) if hand.count(card) < HAND - 1), 0)
    return (*hand, deck[place]), deck[place + 1 :] + deck[:place]


def deal_hands(rules: Rules, roles: tuple[Role, ...], seed: str) -> tuple[tuple[Cards, ...], Cards]:
    """Give each seat's first hand, and the deck that is left."""
    counts = Counter(rules.card_counts)
    hands: list[Cards] = [() for _ in roles]
    if rules.starting_cards:
        for seat, role in enumerate(roles):
            card = STARTING_CARD[role]
            if counts[card]:
                counts[card] -= 1
                hands[seat] = (card,)
    deck = shuffled(counts.elements(), seed, "deck")
    for seat in range(len(hands)):
        while len(hands[seat]) < HAND:
            hands[seat], deck = draw(rules, hands[seat], deck)
    return tuple(hands), deck
