import os
import random
import subprocess
import sys
from dataclasses import replace

import pytest

from game.errors import HanpanError
from game.protocol import TABLE
from game.towers.bot import LEVELS, choose, suspicions
from game.towers.bot.outlook import Outlook
from game.towers.bot.weights import TELLS
from game.towers.model import CAST, Action, Event
from game.towers.presets import preset
from hanpan.resources import ROOT
from hanpan.tuning.arena import RANDOM, Lineup, lineup_positions, play_series, policy_at, positions
from hanpan.tuning.reports import is_needless_blow
from tests.records import load_cases, playout, replayed, towers_data, with_state

FOUR = ["siege", "guard", "assassin", "sniper"]
SIX = ["guard", "guard", "siege", "assassin", "siege", "sniper"]
SEVEN = [*SIX, "guard"]  # seat 0 sits between its teammates
IDLE = ["rest", "rest", "rest"]

every_level = pytest.mark.parametrize("level", LEVELS)


def table(roles, hands, *actions, first=0, rules=None, **setup):
    """A match after these actions. Seats that `hands` leaves out hold only rests, as does the deck."""
    hands = [hands.get(seat, IDLE) for seat in range(len(roles))]
    setup = {"roles": roles, "first": first, "hands": hands, "deck": ["rest"] * 30, **setup}
    match = replayed(towers_data(len(roles), setup=setup, rules=rules or {}))
    for action in actions:
        match = match.apply(action)
    return match


def passes(*seats):
    return [Action(seat, "pass") for seat in seats]


def choices(match, seat, level):
    """What the bot does under several random sources."""
    return {choose(match.view(seat), level, random.Random(seed)) for seed in range(8)}


def believed(match, seat):
    return Outlook(match.view(seat), seat, TELLS).belief.chances


def with_other_secrets(match, seat, rng):
    state, known = match.state, match.view(seat).position.roles
    roles = [role for role, seen in zip(state.roles, known, strict=True) if seen is None]
    cards = [*state.deck, *(card for other, hand in enumerate(state.hands) if other != seat for card in hand)]
    rng.shuffle(roles)
    rng.shuffle(cards)
    hands = [own if other == seat else [cards.pop() for _ in own] for other, own in enumerate(state.hands)]
    return with_state(
        replace(match, record=replace(match.record, seed="other", id="other")),
        seed="other",
        roles=tuple(seen or roles.pop() for seen in known),
        hands=tuple(map(tuple, hands)),
        deck=tuple(cards),
        gear_deck=state.gear_deck[::-1],
    )


@every_level
def test_a_bot_chooses_the_same_in_worlds_that_differ_only_in_secrets(level):
    rng = random.Random(1)
    for match in playout(replayed(towers_data(7)), rng):
        for seat in match.waiting:
            other = with_other_secrets(match, seat, rng)
            assert other.state != match.state
            here, there = (choose(world.view(seat), level, random.Random(2)) for world in (match, other))
            assert here == there


def test_games_do_not_depend_on_the_order_of_string_hashes():
    script = (
        "from game.towers.model import Rules; from hanpan.tuning.arena import *;"
        "print([list(lineup_positions(Lineup(8, Rules(), level), 'x'))[-1].record for level in bot.LEVELS])"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script], cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert first == second


@every_level
def test_bots_finish_the_rule_cases_from_wherever_they_stop(level):
    finished = 0
    for case in load_cases("towers")[::3]:
        try:
            match = replayed(case["record"])
        except HanpanError:
            continue
        if not match.result:
            *_, last = positions(match, [policy_at(level)] * len(match.record.players))
            finished += last.result is not None
    assert finished >= 10


@pytest.mark.parametrize("seats", CAST)
def test_the_true_deal_is_never_struck_out_however_others_play(seats):
    rules = {"rounds": 12, "lives": 2, "fallen_can_win": seats == 7, "any_death_counts": seats == 6}
    for match in playout(replayed(towers_data(seats, rules=rules)), random.Random(seats)):
        for seat in match.waiting[:1]:
            chances = believed(match, seat)
            assert all(chances[other][role] > 0 for other, role in enumerate(match.state.roles))
            assert choose(match.view(seat), "sharp", random.Random(0)) in match.view(seat).legal


@every_level
def test_no_bot_attacks_a_shown_teammate_while_it_has_another_card(level):
    match = table(SEVEN, {0: ["attack", "attack", "reflect"]})
    assert is_needless_blow(match, Action(0, "attack", 1))
    assert choices(match, 0, level) == {Action(0, "reflect")}


@every_level
def test_a_forced_blow_goes_barehanded_to_the_teammate_who_can_bear_it(level):
    match = table(SEVEN, {0: ["attack"] * 3}, lives=[4, 1, 4, 4, 4, 4, 3], gear=[["gloves"], *[[]] * 6])
    assert choices(match, 0, level) == {Action(0, "attack", 6)}


@every_level
@pytest.mark.parametrize(("lives", "answer"), [(2, "pass"), (1, "reflect")])
def test_a_teammates_blow_is_sent_back_only_to_stay_alive(level, lives, answer):
    hands = {0: ["attack"] * 3, 1: ["reflect", "rest", "rest"]}
    match = table(SIX, hands, Action(0, "attack", 1), lives=[4, lives, 4, 4, 4, 4])
    assert choices(match, 1, level) == {Action(1, answer)}


@every_level
def test_a_guard_saves_a_teammate_from_falling(level):
    hands = {0: ["defend", "rest", "rest"], 2: ["attack"] * 3}
    match = table(SIX, hands, Action(2, "attack", 1), *passes(1), first=2, lives=[4, 1, 4, 4, 4, 4])
    assert choices(match, 0, level) == {Action(0, "defend")}


@every_level
@pytest.mark.parametrize(("seat", "answer"), [(0, "siege"), (3, "siege"), (5, "siege"), (4, "pass")])
def test_all_but_siege_save_the_last_tower(level, seat, answer):
    hands = {each: ["siege", "rest", "rest"] for each in (2, seat)}
    match = table(SIX, hands, Action(2, "siege"), first=2, fallen=3)
    assert choices(match, seat, level) == {Action(seat, answer)}


@every_level
def test_the_assassin_keeps_the_collection_and_adds_to_it(level):
    gear = [[], [], ["gloves", "hat", "shoes"], []]
    collecting = table(FOUR, {2: ["attack", "equip", "siege"]}, first=2, gear=gear)
    assert choices(collecting, 2, level) == {Action(2, "equip")}
    fighting = table(FOUR, {2: ["attack"] * 3}, first=2, gear=gear)
    assert not any(action.gear for action in choices(fighting, 2, level))


def test_a_seat_with_all_the_gear_is_not_the_assassin_even_after_spending_some():
    hands = {0: ["equip", "equip", "equip"]}
    turns = [
        action for _ in range(4) for action in (Action(0, "equip"), *(Action(s, "rest") for s in (1, 2, 3)))
    ]
    deck = ["equip", "rest", "rest", "rest", "attack", *["rest"] * 20]
    gear_deck = ["gloves", "hat", "shirt", "shoes"]
    match = table(FOUR, hands, *turns, Action(0, "attack", 1, ("gloves",)), deck=deck, gear_deck=gear_deck)
    assert believed(match, 1)[0]["assassin"] == 0


def test_whoever_fells_the_assassin_without_winning_is_not_the_sniper():
    match = table(
        FOUR, {1: ["attack"] * 3}, Action(1, "attack", 2), *passes(2, 3), first=1, lives=[4, 4, 1, 4]
    )
    found = {(each.seat, each.role, each.percent) for each in suspicions(match.view(0), "sharp")}
    assert found == {(1, "guard", 100), (3, "sniper", 100)}


def test_a_siege_and_its_cancellation_are_the_evidence_against_their_seats():
    hands = {0: ["siege"] * 3, 1: ["siege"] * 3}
    match = table(FOUR, hands, Action(0, "siege"), Action(1, "siege"))
    found = suspicions(match.view(2), "sharp")
    reasons = {each.seat: (each.role, each.evidence) for each in found}
    assert reasons[0] == ("siege", Event("siege", 0, number=1))
    assert reasons[1] == ("guard", Event("cancel", 1, 0, number=1))
    assert sorted(reasons) == [0, 1, 3]
    assert [each.percent for each in found] == sorted((each.percent for each in found), reverse=True)


def test_taking_gear_is_evidence_of_an_assassin_and_of_nobody_else():
    hands = {0: ["siege"] * 3, 1: ["equip"] * 3}
    match = table(FOUR, hands, Action(0, "siege"), *passes(1, 2, 3), Action(1, "equip"))

    def reason(viewer):
        return next(
            (one.role, one.evidence) for one in suspicions(match.view(viewer), "sharp") if one.seat == 1
        )

    assert reason(3) == ("assassin", Event("equip", 1))
    assert reason(2) == ("guard", None)  # as the Assassin sees it


def test_there_are_no_suspicions_without_beliefs_or_secrets():
    history = list(lineup_positions(Lineup(6, preset("classic", 6).rules), "1"))
    assert {each.seat for each in suspicions(history[0].view(0), "sharp")} == {
        seat for seat, role in enumerate(history[0].state.roles) if seat and role != "guard"
    }
    assert suspicions(history[0].view(0), "casual") == ()
    assert suspicions(history[0].view(TABLE), "sharp") == ()
    assert suspicions(history[-1].view(0), "sharp") == ()


def test_sharp_counts_cards_and_remembers_who_had_no_answer():
    hands = {0: ["attack", "rest", "rest"], 1: ["defend", "rest", "rest"]}
    rules = {"deck": {"defend": 1}}
    attacked = table(FOUR, hands, Action(0, "attack", 1), rules=rules)

    def holds_defend(match, seat):
        return Outlook(match.view(0), 0, TELLS).holds(seat, "defend")

    assert holds_defend(attacked.apply(Action(1, "defend")), 2) < holds_defend(attacked, 2) / 5
    assert holds_defend(attacked.apply(Action(1, "pass")), 1) == 0


def test_the_sniper_crosses_the_table_to_finish_a_known_assassin():
    roles = ["sniper", "guard", "siege", "assassin", "siege", "guard"]
    gear = [["gloves", "shoes"], *[[]] * 5]
    match = table(roles, {0: ["attack", "equip", "rest"]}, fallen=3, lives=[4, 1, 4, 2, 4, 1], gear=gear)
    assert choices(match, 0, "sharp") == {Action(0, "attack", 3, ("gloves", "shoes"))}


def test_sharp_turns_on_the_last_guard_as_time_runs_out():
    roles = ["siege", "guard", "assassin", "siege", "guard", "sniper"]
    match = table(roles, {2: ["attack", "equip", "rest"]}, first=2, round=6, lives=[4, 1, 4, 1, 0, 4])
    assert choices(match, 2, "sharp") == {Action(2, "attack", 1)}


def test_a_guard_with_no_tower_left_plays_to_survive():
    match = table(FOUR, {}, first=1, fallen=4, lives=[0, 4, 4, 4])
    assert [Outlook(match.view(seat), seat, TELLS).goal for seat in (1, 2)] == ["survivor", "assassin"]


@every_level
def test_each_level_outplays_chance(level):
    field = Lineup(4, preset("even", 4).rules, RANDOM)
    baseline, stronger = (
        sum(game.winner == "assassin" for game in play_series(lineup, "test", 40))
        for lineup in (field, replace(field, exceptions={"assassin": level}))
    )
    assert stronger > 2 * baseline
