"""Banter, a seat's history, the turning point and bets."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from game.notes import Note, with_notes
from game.protocol import TABLE
from game.shapes import to_data
from game.towers.bot import choose
from game.towers.model import Action
from game.towers.presets import PRESET_NAMES, RULINGS, preset
from game.towers.story.banter import LINES, accusation, remark_in_the_air, remarks
from game.towers.story.bets import Score, bets_of, format_bets, may_bet, scores
from game.towers.story.chapters import story
from game.towers.story.chronicle import chronicle, deeds_of
from tests.game.test_towers_bot import FOUR, passes, table, with_other_secrets
from tests.records import replayed, towers_data


@cache
def game_of_bots(seats):
    """Every position of one game."""
    players = [{"name": f"Bot {seat}", "bot": "sharp"} for seat in range(seats)]
    rules = to_data(preset(PRESET_NAMES[0], seats).rules)
    matches, rng = [replayed(towers_data(seats, players=players, rules=rules))], random.Random(seats)
    while not (match := matches[-1]).result:
        matches.append(match.apply(choose(match.view(match.waiting[0]), "sharp", rng)))
    return matches


def heard(view):
    remark = remark_in_the_air(view)
    is_accusation = remark and remark.accused is not None
    return remark, accusation(view, remark.accused, remark.place) if is_accusation else None


@pytest.mark.parametrize("seats", [5, 8])
def test_bots_say_the_same_to_every_viewer_in_worlds_that_differ_only_in_secrets(seats):
    rng, accusations = random.Random(1), 0
    for match in game_of_bots(seats)[:-1]:
        other = with_other_secrets(match, TABLE, rng)
        assert other.state.hands != match.state.hands
        said = heard(match.view(TABLE))
        speaker = said[0].seat if said[0] else 0
        assert said == heard(other.view(TABLE)) == heard(other.view(speaker)) == heard(match.view(speaker))
        accusations += said[1] is not None
    assert accusations


@pytest.mark.parametrize("seats", [4, 6, 8])
def test_bots_speak_now_and_then_and_never_repeat_or_unsay_anything(seats):
    views = [match.view(TABLE) for match in game_of_bots(seats)[:-1]]
    said = remarks(views[-1])
    assert all(remarks(view) == said[: len(remarks(view))] for view in views)
    assert max(Counter((one.seat, one.mood, one.line) for one in said).values()) == 1
    assert all(one.line < LINES[one.mood] for one in said)
    turns = list(chronicle(views[-1]))[-1].turn
    assert turns / 5 < len(said) < turns


def test_an_accusation_does_not_change_while_it_is_heard():
    told = {heard(match.view(TABLE)) for match in game_of_bots(8)}
    assert len(told) == len({remark for remark, _role in told})


def test_people_are_given_no_words():
    view = game_of_bots(6)[-2].view(TABLE)
    players = tuple(replace(one, bot=None) if seat else one for seat, one in enumerate(view.players))
    assert {remark.seat for remark in remarks(replace(view, players=players))} == {0}


@pytest.mark.parametrize("seats", [4, 5, 6, 8])
def test_the_chronicle_knows_the_lives_and_the_round_before_every_action(seats):
    matches = game_of_bots(seats)
    entries = list(chronicle(matches[-1].view(TABLE)))
    for match in matches[:-1]:
        entry = entries[len(match.events)]
        assert (entry.lives, entry.round) == (match.state.lives, match.state.round)


def test_a_history_has_what_a_seat_did_and_what_it_let_happen_to_others():
    hands = {0: ["siege", "rest", "rest"], 1: ["attack", "rest", "rest"]}
    match = table(FOUR, hands, Action(0, "siege"), *passes(1, 2, 3), Action(1, "attack", 2), *passes(2, 3))
    view = match.view(TABLE)
    told = {seat: [entry.event.kind for entry in deeds_of(view, seat)] for seat in range(4)}
    assert told[0] == ["siege", "tower", "gear"]
    assert told[2] == ["pass", "gear"]  # taking one's own blow tells nothing
    assert told[3] == ["pass", "gear", "pass"]


def turning_point(match):
    (found,) = [(one.turn, one.entry.event.kind) for one in story(match.view(TABLE)) if one.turn]
    return found


def test_saving_the_last_tower_is_the_turning_point_of_a_guards_win():
    hands = {0: ["siege", "rest", "rest"], 1: ["siege", "rest", "rest"]}
    actions = [Action(0, "siege"), Action(1, "siege"), *(Action(seat, "rest") for seat in (1, 2, 3))]
    match = table(FOUR, hands, *actions, fallen=3, round=6)
    assert (match.result.reason, turning_point(match)) == ("towers_held", ("last_tower", "cancel"))


def test_a_hunter_denied_is_the_turning_point_and_the_winning_blow_is_not():
    hands = {3: ["attack", "rest", "rest"], 2: ["defend", "rest", "rest"], 0: ["siege", "rest", "rest"]}
    actions = [Action(3, "attack", 2), Action(2, "defend"), Action(0, "siege"), *passes(1, 2, 3)]
    match = table(FOUR, hands, *actions, first=3, fallen=3, rules={"lives": 1})
    assert (match.result.reason, turning_point(match)) == ("towers_fell", ("denied", "defend"))
    assert [one.entry.event.kind for one in story(match.view(TABLE))] == ["defend", "tower"]


def test_the_fall_of_the_last_guard_outweighs_that_of_the_first():
    roles = ["guard", "siege", "guard", "siege", "assassin"]
    hands = {1: ["attack", "siege", "rest"], 3: ["attack", "rest", "rest"]}
    actions = [
        Action(1, "attack", 0),
        *passes(0, 4),
        Action(2, "rest"),
        Action(3, "attack", 2),
        *passes(2, 1),
    ]
    actions += [Action(4, "rest"), Action(1, "siege"), *passes(3, 4)]
    view = table(roles, hands, *actions, first=1, fallen=3, rules={"lives": 1}).view(TABLE)
    assert [(one.entry.event.target, one.turn) for one in story(view)[:2]] == [(0, None), (2, "rivals_gone")]


def test_the_fall_of_somebody_elses_hunter_decides_nothing_for_the_guards():
    hands = {0: ["siege", "rest", "rest"], 1: ["siege", "rest", "rest"], 2: ["attack", "rest", "rest"]}
    actions = [
        Action(0, "siege"),
        Action(1, "siege"),
        Action(1, "rest"),
        Action(2, "attack", 3),
        *passes(3, 0),
    ]
    match = table(FOUR, hands, *actions, round=6, rules={"lives": 1})
    assert (match.result.reason, turning_point(match)) == ("towers_held", ("held", "cancel"))


def test_a_game_that_nobody_won_has_no_turning_point():
    chapters = story(
        table(FOUR, {0: ["siege", "rest", "rest"]}, Action(0, "siege"), *passes(1, 2, 3))
        .end_early()
        .view(TABLE)
    )
    assert chapters
    assert not any(one.turn for one in chapters)


def test_only_the_fallen_bet_and_only_on_masks():
    view = table(FOUR, {}, lives=[4, 0, 4, 4]).view(TABLE)
    assert [may_bet(view, 1, seat) for seat in range(4)] == [True, False, True, True]
    assert not may_bet(view, 0, 2)


def test_the_latest_bets_are_scored_however_often_others_change_theirs():
    def bet(bettor, bets):
        return Note(0, "bet", bettor, format_bets(bets, 4))

    notes = with_notes(
        [bet(1, {0: "guard"}), bet(1, {0: "siege", 2: "sniper"})], [bet(3, {0: "siege"}) for _ in range(99)]
    )
    assert bets_of(notes, 1) == {0: "siege", 2: "sniper"}
    assert scores(table(FOUR, {}).end_early().view(TABLE), notes) == [Score(3, 1, 1), Score(1, 1, 2)]


def ruled(hands, *actions, **setup):
    return table(FOUR, hands, *actions, rules=to_data(RULINGS) | {"supply_rounds": 0}, **setup)


def rests(*seats):
    return [Action(seat, "rest") for seat in seats]


def test_an_assassins_story_has_every_kind_that_it_came_by_and_the_winning_snatch():
    hands = {2: ["equip", "attack", "rest"]}
    actions = [Action(2, "equip"), *rests(3, 0, 1), Action(2, "attack", 3, prize="hat"), *passes(3, 0)]
    match = ruled(hands, *actions, first=2, gear=[[], [], ["gloves", "shoes"], ["hat"]], gear_deck=["shirt"])
    assert [one.entry.event.kind for one in story(match.view(TABLE))] == ["gear", "theft"]
    assert turning_point(match) == ("gear", "gear")


@pytest.mark.parametrize(("answers", "turn"), [([], "plotted"), ([1, 1], None)])
def test_a_plot_is_the_turning_point_only_if_it_felled_a_tower(answers, turn):
    hands = {0: ["siege"] * 3, 1: ["siege", "siege", "rest"]}
    actions = [Action(0, "plot", card="siege"), *rests(1, 2, 3), Action(0, "siege")]
    actions += [Action(seat, "siege") for seat in answers] or passes(1, 2, 3)
    actions += [*rests(1, 2, 3), Action(0, "siege"), *passes(1, 2, 3)]
    match = ruled(hands, *actions, fallen=3 if answers else 1)
    assert match.result.reason == "towers_fell"
    assert next((one.turn for one in story(match.view(TABLE)) if one.turn), None) == turn


@pytest.mark.parametrize(
    ("gloves", "used", "turn"), [(1, ("gloves",), "kept"), (2, ("gloves",), None), (1, (), None)]
)
def test_saving_gear_is_the_turning_point_only_if_it_was_the_one_piece_that_the_win_used(gloves, used, turn):
    second = Action(3, "equip") if gloves > 1 else Action(3, "plot", card="equip")
    hands = {0: ["attack", "rest", "rest"], 3: ["equip", "defend", "attack"]}
    actions = [Action(3, "equip"), *rests(0, 1, 2), second]
    actions += [Action(0, "attack", 3, prize="gloves"), Action(3, "defend"), *rests(1, 2)]
    actions += [Action(3, "attack", 2, used), *passes(2, 1)]
    deck = ["equip", *["rest"] * 30]
    match = ruled(hands, *actions, first=3, lives=[4, 4, 1, 4], deck=deck, gear_deck=["gloves"] * 2)
    assert match.result.reason == "hunt"
    assert next((one.turn for one in story(match.view(TABLE)) if one.turn), None) == turn


def test_a_plotted_defend_can_save_the_last_tower():
    hands = {0: ["siege", "rest", "rest"], 1: ["defend", "rest", "rest"]}
    actions = [Action(1, "plot", card="defend"), *rests(2, 3), Action(0, "siege")]
    assert turning_point(ruled(hands, *actions, first=1, fallen=3, round=6)) == ("last_tower", "uncover")


def test_a_history_tells_once_of_a_siege_that_was_let_go_twice():
    hands = {0: ["siege", "rest", "rest"], 2: ["siege", "rest", "rest"]}
    actions = [Action(0, "siege", gear=("hat",)), *passes(1), Action(2, "siege"), *passes(1)]
    view = ruled(hands, *actions, gear=[["hat"], [], [], []]).view(TABLE)
    assert [entry.event.kind for entry in deeds_of(view, 1)] == ["pass"]


@pytest.mark.parametrize("seats", [4, 5, 6, 8])
def test_the_chronicle_knows_the_gear_before_every_action(seats):
    matches = game_of_bots(seats)
    entries = list(chronicle(matches[-1].view(TABLE)))
    for match in matches[:-1]:
        assert tuple(tuple(sorted(held)) for held in entries[len(match.events)].gear) == match.state.gear
