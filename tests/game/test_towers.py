"""What the rule cases leave out."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import IllegalError, MalformedError
from game.protocol import TABLE
from game.towers.model import Action, Event
from tests.records import playout, replayed, towers_data

ROLES = ["siege", "guard", "assassin", "sniper"]
SMALL_DECK = {"attack": 14, "defend": 3, "reflect": 2, "siege": 6, "equip": 6, "rest": 1}


def table(hand=("attack", "siege", "rest"), rules=None, **setup):
    hands = [list(hand), *[["defend", "reflect", "siege"]] * 3]
    setup = {"roles": ROLES, "first": 0, "hands": hands, "deck": ["rest"] * 9, "gear_deck": ["hat"], **setup}
    return replayed(towers_data(setup=setup, rules=rules or {}))


def games():
    def play(seats, seed):
        rules = {"deck": SMALL_DECK, "gear_deck": {"hat": 1, "shirt": 2}, "lives": 2, "rounds": 12}
        return list(playout(replayed(towers_data(seats, seed=str(seed), rules=rules)), Random(seed)))

    return st.builds(play, st.integers(4, 8), st.integers(0, 10**6))


@settings(max_examples=40)
@given(games())
def test_cards_and_gear_are_conserved(positions):
    for state in (match.state for match in positions):
        assert Counter(sum(state.hands, state.deck + state.discards)) == SMALL_DECK
        assert Counter(sum(state.gear, state.gear_deck)) == {"gloves": 5, "hat": 1, "shirt": 2, "shoes": 5}
        assert [len(hand) for hand in state.hands] == [3 if lives else 0 for lives in state.lives]
        assert all(0 <= lives <= 2 for lives in state.lives)


@settings(max_examples=40)
@given(games())
def test_events_name_only_the_card_played_and_positions_that_are_public(positions):
    for before, after in pairwise(positions):
        action, public = after.record.actions[-1], after.view(TABLE).position
        assert set(public.hands) == {None}
        for event in after.events[len(before.events) :]:
            assert event.card in (None, action.do)
            if event.kind == "overtime":
                assert not any(
                    n for n, role in zip(public.lives, after.state.roles, strict=True) if role == event.role
                )
            elif event.role:
                assert event.role == public.public_roles[event.target if event.kind == "fall" else event.seat]


@pytest.mark.parametrize(
    ("action", "setup", "code"),
    [
        (Action(0, "attack", 1, ("shoes",)), {}, "shoes_wasted"),
        (Action(0, "rest", gear=("shirt",)), {}, "shirt_wasted"),
        (Action(1, "siege", gear=("hat",)), {"fallen": 4, "first": 1, "lives": [0, 4, 4, 4]}, "hat_wasted"),
        (Action(0, "attack", 1, ("hat",)), {}, "gear_does_not_fit"),
        (Action(0, "attack", 2, ("shoes", "gloves")), {}, "gear_order"),
        (Action(0, "attack", 1, ("gloves", "gloves")), {}, "gear_order"),
        (Action(0, "attack", 0), {}, "no_such_target"),
        (Action(0, "double_siege"), {}, "card_not_held"),
        (Action(0, "pass"), {}, "no_skipping"),
    ],
)
def test_a_refusal_names_its_rule(action, setup, code):
    with pytest.raises(IllegalError, match=code):
        table(gear=[["gloves", "hat", "shirt", "shoes"], ["hat"], [], []], **setup).apply(action)


def test_spent_gear_goes_under_its_deck_before_any_answer():
    match = table(gear=[["shoes", "gloves"], [], [], []]).apply(Action(0, "attack", 2, ("gloves", "shoes")))
    assert match.state.gear_deck == ("hat", "gloves", "shoes")


def test_answers_count_from_the_target_and_then_clockwise_from_the_source():
    match = table(gear=[["shoes"], [], [], []]).apply(Action(0, "attack", 2, ("shoes",)))
    assert match.waiting == (2, 1, 3)
    assert match.apply(Action(2, "reflect")).waiting == (0, 3, 1)


def test_a_round_ends_at_the_first_seat_even_when_it_has_fallen():
    match = table(lives=[1, 4, 4, 4])
    for action in [Action(0, "attack", 1), Action(1, "reflect"), Action(0, "pass"), Action(3, "pass")]:
        match = match.apply(action)
    for seat in (1, 2, 3):
        assert match.state.round == 1
        match = match.apply(Action(seat, "defend"))
    assert (match.state.round, match.waiting) == (2, (1,))


def test_overtime_is_announced_with_its_reason():
    match = table(lives=[4, 0, 4, 4], round=6)
    for action in [Action(0, "rest"), Action(2, "defend"), Action(3, "defend")]:
        match = match.apply(action)
    assert match.events[-2:] == (Event("overtime", role="guard"), Event("round", number=7))


@pytest.mark.parametrize(
    ("setup", "rules", "code"),
    [
        ({"roles": ["siege", "siege", "assassin", "sniper"]}, {}, "wrong_roles"),
        ({"lives": [0, 4, 4, 4]}, {}, "first_has_fallen"),
        ({"lives": [5, 4, 4, 4]}, {}, "out_of_range"),
        ({"hands": [["rest"]] * 4}, {}, "wrong_length"),
        ({"deck": None}, {}, "missing_field"),
        ({"fallen": 4}, {}, "already_won"),
        ({"round": 7}, {}, "already_won"),
        ({"lives": [4, 0, 0, 0]}, {}, "already_won"),
        ({"gear": [[], [], ["gloves", "hat", "shirt", "shoes"], []]}, {}, "already_won"),
        ({"lives": [4, 4, 0, 4]}, {"any_death_counts": True}, "already_won"),
        ({}, {"rounds": 30}, "out_of_range"),
        ({}, {"deck": {"reflect": 21}}, "out_of_range"),
        ({}, {"deck": {"attack": 159}}, "out_of_range"),
        ({}, {"deck": {"attack": 0, "siege": 0, "equip": 4}}, "out_of_range"),
        ({}, {"gear_deck": {"hat": 0}}, "out_of_range"),
    ],
)
def test_an_impossible_start_is_refused(setup, rules, code):
    with pytest.raises(MalformedError, match=code):
        table(rules=rules, **setup)


def test_the_derivation_of_a_deal_is_frozen():
    state = replayed(towers_data()).state
    assert (state.roles, state.first, state.hands[0], state.deck[:2], state.gear_deck[:2]) == (
        ("sniper", "assassin", "siege", "guard"),
        0,
        ("siege", "attack", "siege"),
        ("equip", "attack"),
        ("gloves", "shirt"),
    )
