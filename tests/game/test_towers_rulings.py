"""The rulings that the presets switch on: forcing, strong gear, supplies, loot, wounds and the deal."""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from game.errors import MalformedError
from game.link import MatchLink, format_link, parse_link
from game.link.base62 import format_bits
from game.link.body import parse_body
from game.link.codes import SMALL
from game.match import Match
from game.protocol import TABLE, Result
from game.record import record_from_data
from game.shapes import to_data
from game.towers.deal import deal
from game.towers.model import CAST, Action, Event, Setup
from game.towers.presets import RULINGS, preset
from game.towers.story.chronicle import chronicle
from hanpan.bench.links import word_list
from hanpan.tuning.arena import RANDOM, Lineup, lineup_positions
from tests.game.test_towers_turns import EQUIPPED, HAT, NO_SIEGE, after, passes

FORCED_SIEGE = Action(0, "siege", card="rest")
SHOES = Action(0, "attack", 1, ("shoes",))
IDLE = {"hand": ["rest", "rest", "defend"]}
SAMPLES = [
    json.loads(line)
    for name in ("rulings-links.jsonl", "plots-links.jsonl")
    for line in (Path(__file__).parents[1] / "samples" / name).read_text(encoding="utf-8").splitlines()
]


def ruled(*actions, rules=None, **changes):
    return after(*actions, rules=to_data(RULINGS) | (rules or {}), **changes)


def test_forcing_costs_a_life_and_the_card_played_even_if_it_is_stopped():
    match = ruled(FORCED_SIEGE, Action(1, "siege"), hand=["rest", "defend", "reflect"], deck=["equip"] * 9)
    assert match.events[0] == Event("siege", 0, card="rest", number=1)
    assert (match.state.lives[0], match.state.fallen) == (3, 0)
    assert (match.state.hands[0], match.state.discards) == (("defend", "reflect", "equip"), ("rest", "siege"))


def test_a_forced_card_takes_gear_as_the_real_one_does():
    match = ruled(Action(0, "attack", 1, ("gloves",), "rest"), *passes(1, 2), **IDLE, **EQUIPPED)
    assert match.state.lives == (3, 2, 4, 4)


@pytest.mark.parametrize(
    ("before", "action", "changes", "code"),
    [
        ([], FORCED_SIEGE, IDLE, None),
        ([], FORCED_SIEGE, IDLE | {"lives": [2, 4, 4, 4]}, None),
        ([], FORCED_SIEGE, IDLE | {"lives": [1, 4, 4, 4]}, "forcing_last_life"),
        ([], FORCED_SIEGE, IDLE | {"rules": {"forcing": False}}, "cannot_force"),
        ([], FORCED_SIEGE, {}, "forcing_needless"),
        ([], FORCED_SIEGE, IDLE | NO_SIEGE | {"fallen": 4}, "forcing_wasted"),
        ([], Action(0, "equip", card="rest"), {"gear_deck": []}, "forcing_wasted"),
        ([], Action(0, "equip", card="reflect"), {}, "card_not_held"),
        ([], Action(0, "defend", card="rest"), {}, "cannot_force"),
        ([Action(0, "siege")], Action(1, "siege", card="defend"), {}, "cannot_force"),
        ([], SHOES, EQUIPPED, None),
        ([], SHOES, EQUIPPED | {"rules": {"strong_gear": False}}, "shoes_wasted"),
    ],
)
def test_what_is_refused(before, action, changes, code):
    assert ruled(*before, **changes).objection(action) == code


@pytest.mark.parametrize(
    ("fallen", "cancels", "left"),
    [(0, 0, 2), (0, 1, 3), (0, 2, 4), (2, 0, 0), (2, 1, 1), (3, 1, 0), (3, 2, 1)],
)
def test_each_siege_card_saves_one_of_the_hats_two_towers(fallen, cancels, left):
    answers = [Action(seat, "siege") for seat in (1, 2)[:cancels]]
    match = ruled(HAT, *answers, *(passes(1, 2, 3) if cancels < 2 else ()), fallen=fallen, **EQUIPPED)
    assert 4 - match.state.fallen == left
    assert match.result == (None if left else Result((0,), "towers_fell"))


def test_both_of_the_hats_towers_take_effect():
    state = ruled(HAT, *passes(1, 2, 3), **EQUIPPED).state
    assert (state.lives, state.gear[1]) == ((3, 3, 3, 3), ("shoes",))


@pytest.mark.parametrize(
    ("answers", "lives"),
    [
        ([Action(1, "defend"), *passes(1, 2)], (4, 3, 4, 4)),
        ([Action(1, "reflect"), *passes(1, 2)], (4, 3, 4, 4)),
        ([Action(1, "reflect"), Action(2, "defend")], (4, 4, 4, 4)),
        ([*passes(1), Action(2, "defend"), Action(1, "reflect"), *passes(0, 3)], (3, 4, 4, 4)),
    ],
)
def test_shoes_slip_past_the_first_answer_only(answers, lives):
    state = ruled(SHOES, *answers, **EQUIPPED).state
    assert (state.lives, state.call) == (lives, None)


@pytest.mark.parametrize(("before", "healed"), [(1, 3), (2, 4), (3, 4)])
def test_a_shirt_restores_two_lives_up_to_the_starting_number(before, healed):
    match = ruled(Action(0, "rest", gear=("shirt",)), lives=[before, 4, 4, 4], **EQUIPPED)
    assert (match.state.lives[0], match.events[0].number) == (healed, healed - before)


def a_round(**changes):
    idles = [Action(0, "rest"), *(Action(seat, "defend") for seat in (1, 2, 3))]
    return ruled(*idles, gear_deck=["hat", "shoes", "shirt", "gloves"], **changes)


@pytest.mark.parametrize(("ending", "is_supplied"), [(2, False), (3, True), (5, True), (6, False)])
def test_the_last_three_rounds_begin_with_gear_for_all(ending, is_supplied):
    supplied = (("hat",), ("shoes",), ("shirt",), ("gloves",))
    assert a_round(round=ending).state.gear == (supplied if is_supplied else ((),) * 4)


def test_supplies_can_complete_the_collection():
    match = a_round(round=3, gear=[[], [], ["gloves", "hat", "shoes"], []])
    assert match.result == Result((2,), "collection")


def test_the_killer_takes_the_gear_even_by_a_reflection_and_may_win_by_it():
    gear = [[], ["hat", "shirt"], ["gloves", "shoes"], []]
    hands = [["rest"] * 3, ["attack"] * 3, ["reflect"] * 3, ["rest"] * 3]
    blows = Action(1, "attack", 2), Action(2, "reflect"), *passes(1, 0)
    match = ruled(*blows, first=1, hands=hands, gear=gear, lives=[4, 1, 4, 4], rules={"loot": True})
    assert match.events[-1] == Event("loot", 2, 1, gear=("hat", "shirt"))
    assert (match.result, match.state.gear[1]) == (Result((2,), "collection"), ())


@pytest.mark.parametrize(
    ("answer", "wounds_count", "winners"),
    [(passes(2, 1), True, (3,)), (passes(2, 1), False, None), ([Action(2, "defend")], True, None)],
)
def test_a_hunter_who_drew_blood_wins_whoever_strikes_last(answer, wounds_count, winners):
    hands = [["rest"] * 3, ["attack"] * 3, ["defend"] * 3, ["attack"] * 3]
    last_blow = Action(1, "attack", 2, ("gloves",)), *passes(2, 3)
    match = ruled(
        *(Action(3, "attack", 2), *answer, Action(0, "rest"), *last_blow),
        rules={"wounds_count": wounds_count},
        first=3,
        hands=hands,
        gear=[[], ["gloves"], [], []],
        lives=[4, 4, 2, 4],
    )
    assert match.state.lives[2] == 0
    assert match.result == (winners and Result(winners, "hunt"))


def test_a_fallen_hunters_wounds_win_nothing():
    hands = [["attack"] * 3, ["attack"] * 3, ["rest"] * 3, ["attack"] * 3]
    wound, revenge = (Action(3, "attack", 2), *passes(2, 1)), (Action(0, "attack", 3), *passes(3, 2))
    match = ruled(
        *wound, *revenge, Action(1, "attack", 2), *passes(2, 0), first=3, hands=hands, lives=[4, 4, 2, 1]
    )
    assert (match.state.lives, match.result) == ((4, 4, 0, 0), None)


@pytest.mark.parametrize("seats", CAST)
def test_each_position_is_dealt_its_card_out_of_the_deck(seats):
    needs = {"siege": "siege", "guard": "defend", "assassin": "equip"}
    rules = preset("classic", seats).rules
    for seed in "abcdef":
        state = deal(rules, Setup(), seed, seats)
        assert all(
            needs.get(role, "attack") in hand for role, hand in zip(state.roles, state.hands, strict=True)
        )
        assert Counter(sum(state.hands, state.deck)) == rules.deck


def test_a_starting_card_that_the_deck_lacks_is_not_made_up():
    state = deal(replace(RULINGS, deck={"siege": 1}), Setup(), "a", 8)
    assert sum(state.hands, state.deck).count("siege") == 1


@pytest.mark.parametrize("seats", CAST)
def test_the_events_account_for_every_life_and_the_game_fits_a_short_link(seats):
    *_, match = lineup_positions(Lineup(seats, preset("classic", seats).rules, RANDOM), "rulings")
    assert any(action.card for action in match.record.actions)
    view = match.view(TABLE)
    *_, last = chronicle(replace(view, events=(*view.events, Event("reshuffle"))))
    assert last.lives == match.state.lives
    link = MatchLink("show", match.record)
    assert parse_link(format_link(link, word_list), word_list) == link
    assert len(format_link(link, word_list)) < 400


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["name"])
def test_a_frozen_link_opens_is_written_the_same_and_ends_the_same(sample):
    link = MatchLink("show", record_from_data(sample["record"]))
    assert parse_link(sample["link"], word_list) == link
    assert format_link(link, word_list) == sample["link"]
    assert Match.replay(link.record).summary() == sample["summary"]


@pytest.mark.parametrize("form", [16, 19, 50])
def test_an_unknown_edition_is_a_newer_format(form):
    with pytest.raises(MalformedError) as refusal:
        parse_body(format_bits(SMALL.write(1) + SMALL.write(form)), word_list)
    assert refusal.value.code == "newer_format"
