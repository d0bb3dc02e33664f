"""From a set-up to the first state. What a set-up leaves out comes from the seed; that is frozen."""

from collections import Counter

from game.chance import first_seat, shuffled
from game.errors import MalformedError, require_between, require_length
from game.towers.model import CAST, HAND, LAST_ROUND, STARTING_CARD, TOWERS, Card, Role, Rules, Setup, State
from game.towers.victory import hunt_win, standing_win, time_win

MAX_LIVES = 9
MAX_CARDS = 200
MAX_OF_A_KIND = 20  # of reflect cards, and of each gear
_SPARE_CARDS = 5  # with these in the deck, every chain of reflections ends


def new_setup(rules: Rules, seed: str, seats: int, first: int | None = None) -> Setup:
    """A fresh deal, spelled out in full."""
    state = deal(rules, Setup(first=first), seed, seats)
    return Setup(state.roles, state.first, state.hands, state.deck, state.gear_deck)


def deal(rules: Rules, setup: Setup, seed: str, seats: int) -> State:
    _check_rules(rules, seats)
    roles = shuffled(CAST[seats], seed, "roles") if setup.roles is None else setup.roles
    if sorted(roles) != sorted(CAST[seats]):
        raise MalformedError("wrong_roles", count=seats)
    if setup.hands is not None and setup.deck is not None:
        hands, deck = setup.hands, setup.deck
    elif setup.hands is None and setup.deck is None:
        hands, deck = _deal_hands(rules, roles, seed)
    else:
        raise MalformedError("missing_field", where="setup.hands" if setup.hands is None else "setup.deck")
    lives = (rules.lives,) * seats if setup.lives is None else setup.lives
    gear = ((),) * seats if setup.gear is None else setup.gear
    for name, per_seat in (("hands", hands), ("lives", lives), ("gear", gear)):
        require_length(f"setup.{name}", per_seat, seats)
    first = first_seat(seats, seed) if setup.first is None else setup.first
    gear_deck = setup.gear_deck
    state = State(
        rules=rules,
        seed=seed,
        roles=roles,
        first=first,
        turn=first,
        round=setup.round,
        fallen=setup.fallen,
        lives=lives,
        hands=tuple(hand if lives[seat] else () for seat, hand in enumerate(hands)),
        gear=tuple(tuple(sorted(held)) if lives[seat] else () for seat, held in enumerate(gear)),
        deck=deck,
        gear_deck=shuffled(Counter(rules.gear_counts).elements(), seed, "gear")
        if gear_deck is None
        else gear_deck,
    )
    _check_position(state, seats)
    return state


def _deal_hands(
    rules: Rules, roles: tuple[Role, ...], seed: str
) -> tuple[tuple[tuple[Card, ...], ...], tuple[Card, ...]]:
    """Give each seat's first hand, and the deck that is left."""
    counts = Counter(rules.card_counts)
    hands: list[tuple[Card, ...]] = [() for _ in roles]
    if rules.starting_cards:
        for seat, role in enumerate(roles):
            card = STARTING_CARD[role]
            if counts[card]:
                counts[card] -= 1
                hands[seat] = (card,)
    deck = shuffled(counts.elements(), seed, "deck")
    for seat, hand in enumerate(hands):
        lacking = HAND - len(hand)
        hands[seat], deck = hand + deck[:lacking], deck[lacking:]
    return tuple(hands), deck


def _check_rules(rules: Rules, seats: int) -> None:
    require_between("rules.rounds", rules.rounds, 1, LAST_ROUND - 1)
    require_between("rules.lives", rules.lives, 1, MAX_LIVES)
    require_between("rules.supply_rounds", rules.supply_rounds, 0, LAST_ROUND - 1)
    counts = rules.card_counts
    for card, count in counts.items():
        require_between(f"rules.deck.{card}", count, 0, MAX_OF_A_KIND if card == "reflect" else MAX_CARDS)
    held = HAND + 1 if rules.plots else HAND
    fewest = held * seats + counts["reflect"] + _SPARE_CARDS
    require_between("rules.deck", sum(counts.values()), fewest, MAX_CARDS)
    for gear, count in rules.gear_counts.items():
        require_between(f"rules.gear_deck.{gear}", count, 1, MAX_OF_A_KIND)


def _check_position(state: State, seats: int) -> None:
    require_between("setup.first", state.first, 0, seats - 1)
    require_between("setup.fallen", state.fallen, 0, TOWERS)
    require_between("setup.round", state.round, 1, LAST_ROUND)
    for seat, lives in enumerate(state.lives):
        require_between(f"setup.lives[{seat}]", lives, 0, state.rules.lives)
        if lives:
            require_length(f"setup.hands[{seat}]", state.hands[seat], HAND)
    if not state.lives[state.first]:
        raise MalformedError("first_has_fallen")
    hunts = (hunt_win(state, seat, killer=None) for seat, lives in enumerate(state.lives) if not lives)
    if standing_win(state) or time_win(state, state.round - 1) or any(hunts):
        raise MalformedError("already_won")
