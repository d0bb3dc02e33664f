"""Fresh deals, and the limits of a start, as docs/formats.md and docs/rules.md give them."""

from collections import Counter

import pytest

from game.chance import shuffled
from game.protocol import TABLE
from game.rendezvous import deal as rendezvous
from game.rendezvous import model as rendezvous_model
from game.towers import deal as towers
from game.towers.model import Rules, Setup
from tests.game.refusals import malformed, out_of_range, wrong_length
from tests.records import KEY, rendezvous_data, replayed, towers_data

SEEDS = ["a", "b", "c", "d", "e", "f"]
WORDS = tuple(f"word{number}" for number in range(50))
ROLES = ["siege", "guard", "assassin", "sniper"]
CARDS = Counter(attack=18, defend=7, equip=12, reflect=4, rest=5, siege=14)
NO_CARDS = dict.fromkeys(CARDS, 0)
GEAR = Counter(gloves=5, hat=5, shirt=5, shoes=5)
HAND = ["rest"] * 3


def boards(words=WORDS, key=KEY):
    return [{"words": list(words[:25]), "key": KEY}, {"words": list(words[25:]), "key": key}]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_rendezvous_deal_follows_from_the_seed(seed):
    keys = tuple("".join(shuffled(KEY, seed, label)) for label in ("key0", "key1"))
    first = shuffled([0, 1], seed, "first")[0]
    dealt = tuple(map(rendezvous_model.BoardSetup, (WORDS[:25], WORDS[25:]), keys))
    assert rendezvous.new_setup(seed, [*WORDS, "spare"], "en") == rendezvous_model.Setup(dealt, first, "en")
    bare = {"boards": [{"words": board["words"]} for board in boards()], "language": "en"}
    match = replayed(rendezvous_data(seed=seed, setup=bare)).end_early()
    position = match.view(TABLE).position
    assert (position.keys, position.giver, position.language) == (keys, first, "en")


@pytest.mark.parametrize("seed", SEEDS)
def test_a_towers_deal_follows_from_the_seed(seed):
    cards = shuffled(CARDS.elements(), seed, "deck")
    assert towers.new_setup(Rules(), seed, 4) == Setup(
        roles=shuffled(ROLES, seed, "roles"),
        first=shuffled(range(4), seed, "first")[0],
        hands=(cards[0:3], cards[3:6], cards[6:9], cards[9:12]),
        deck=cards[12:],
        gear_deck=shuffled(GEAR.elements(), seed, "gear"),
    )


@pytest.mark.parametrize("first", [0, 1])
def test_the_players_may_choose_who_starts(first):
    assert rendezvous.new_setup("a", WORDS, "en", first).first == first
    assert towers.new_setup(Rules(), "a", 4, first).first == first


@pytest.mark.parametrize(
    ("fields", "refusal"),
    [
        ({"rules": {"civilians": -1}}, out_of_range("rules.civilians", 0, 11)),
        ({"setup": {"boards": boards()[:1]}}, wrong_length("setup.boards", 2)),
        ({"setup": {"boards": boards(), "first": 2}}, out_of_range("setup.first", 0, 1)),
        ({"setup": {"boards": boards(WORDS[:49])}}, wrong_length("setup.boards[1].words", 25)),
        ({"setup": {"boards": boards(key=KEY[:-1])}}, ("bad_key", {"where": "setup.boards[1].key"})),
        ({"setup": {"boards": boards([*WORDS[:49], " "])}}, ("bad_word", {"limit": 30})),
        ({"setup": {"boards": boards([*WORDS[:49], "Word 0"])}}, ("repeated_word", {"word": "Word 0"})),
    ],
)
def test_a_bad_start_of_rendezvous_is_named_with_its_limits(fields, refusal):
    assert malformed(replayed, rendezvous_data(**fields)) == refusal


@pytest.mark.parametrize(
    ("rules", "refusal"),
    [
        ({"rounds": 0}, out_of_range("rules.rounds", 1, 29)),
        ({"lives": 10}, out_of_range("rules.lives", 1, 9)),
        ({"deck": {"reflect": 21}}, out_of_range("rules.deck.reflect", 0, 20)),
        ({"deck": {"rest": -1}}, out_of_range("rules.deck.rest", 0, 200)),
        ({"deck": NO_CARDS | {"reflect": 2, "rest": 16}}, out_of_range("rules.deck", 3 * 4 + 2 + 5, 200)),
        ({"gear_deck": {"hat": 21}}, out_of_range("rules.gear_deck.hat", 1, 20)),
    ],
)
def test_a_bad_house_rule_of_towers_is_named_with_its_limits(rules, refusal):
    assert malformed(replayed, towers_data(rules=rules)) == refusal


def position(rules=None, **setup):
    return replayed(towers_data(setup={"roles": ROLES, "first": 0, **setup}, rules=rules or {}))


@pytest.mark.parametrize(
    ("setup", "refusal"),
    [
        ({"hands": [HAND] * 4}, ("missing_field", {"where": "setup.deck"})),
        ({"deck": HAND}, ("missing_field", {"where": "setup.hands"})),
        ({"hands": [HAND] * 3, "deck": []}, wrong_length("setup.hands", 4)),
        ({"hands": [HAND, HAND, HAND, []], "deck": []}, wrong_length("setup.hands[3]", 3)),
        ({"lives": [4] * 5}, wrong_length("setup.lives", 4)),
        ({"gear": [[]] * 3}, wrong_length("setup.gear", 4)),
        ({"roles": ROLES[:3]}, ("wrong_roles", {"count": 4})),
        ({"first": 4}, out_of_range("setup.first", 0, 3)),
        ({"fallen": 5}, out_of_range("setup.fallen", 0, 4)),
        ({"round": 0}, out_of_range("setup.round", 1, 30)),
        ({"lives": [4, 5, 4, 4]}, out_of_range("setup.lives[1]", 0, 4)),
        ({"lives": [0, 4, 4, 4]}, ("first_has_fallen", {})),
        ({"round": 7}, ("already_won", {})),
    ],
)
def test_a_bad_position_of_towers_is_named_with_its_limits(setup, refusal):
    assert malformed(position, **setup) == refusal


def test_a_start_is_already_won_only_if_the_prey_has_fallen_and_any_death_counts():
    assert position({"any_death_counts": True}).result is None
    assert position(lives=[4, 4, 0, 4]).result is None
    assert malformed(position, {"any_death_counts": True}, lives=[4, 4, 0, 4]) == ("already_won", {})


def test_the_hand_and_gear_of_a_player_who_starts_fallen_stay_out_of_play():
    summary = position(lives=[4, 0, 4, 4], gear=[["shoes", "hat"], ["hat"], [], []]).summary()
    assert (summary["hands"][1], summary["gear"]) == ([], [["hat", "shoes"], [], [], []])
