"""Moves that would end the game say so, to whoever may be told."""

from dataclasses import replace

import pytest

from game.towers.model import Action
from game.towers.presets import RULINGS
from tests.ui.towers.test_choices import GUARD_FIRST, SIEGE_FIRST
from tests.ui.towers.test_rulings import LACKING, SIX, alone, at

SNATCH = "pick:0", "target:1", "snatch:shirt"
SNIPER_FIRST = ["sniper", "assassin", "siege", "guard", "guard", "siege"]
PLOTTED = [Action(4, "plot", card="siege"), Action(5, "plot", card="defend")]


def test_the_assassin_is_told_of_a_winning_snatch_and_warned_of_shoes_that_spoil_it():
    device = alone(*SNATCH)
    assert "If it gets through, you win!" in device.text
    device.tap("option:shoes")
    assert "without your Shoes, your set is spoilt" in device.text
    assert "you win" not in device.text


def test_spare_shoes_spoil_nothing():
    gear = [["gloves", "hat", "shoes", "shoes"], ["shirt"], *[[]] * 4]
    assert "you win!" in alone(*SNATCH, "option:shoes", gear=gear).text


def test_four_kinds_are_promised_as_a_win_to_no_other_position():
    text = alone(*SNATCH, roles=SIEGE_FIRST).text
    assert not any(words in text for words in ("you win", "a win"))


@pytest.mark.parametrize(
    ("roles", "gear", "words"),
    [
        (SIEGE_FIRST, ["option:hat"], "you win!"),
        (GUARD_FIRST, ["option:hat"], "Siege wins!"),
        (SIEGE_FIRST, [], None),
    ],
)
def test_a_siege_that_reaches_the_last_tower_says_who_would_win(roles, gear, words):
    text = alone("pick:1", *gear, roles=roles, fallen=2).text
    assert f"If the last tower falls, {words}" in text if words else "If the last tower" not in text


def test_a_hunter_is_told_what_a_last_blow_may_win():
    device = alone("pick:0", "target:1", roles=SNIPER_FIRST)
    assert "you win" not in device.text
    assert "If Jun is the Assassin, you win!" in device.tap("option:gloves").text


def test_a_shared_tablet_words_a_winning_move_alike_for_every_hidden_position():
    prompts = {
        at("my_turn", *SNATCH, roles=roles).frame.regions["prompt"]
        for roles in (SIEGE_FIRST, ["assassin", "guard", "siege", "siege", "guard", "sniper"])
    }
    assert len(prompts) == 1
    assert "a win, for the Assassin" in prompts.pop()


def test_the_table_is_warned_and_asked_again_before_a_snatch_completes_a_set():
    device = at(actions=[Action(0, "attack", 1, prize="shirt")])
    assert "a win, for the Assassin" in device.text
    assert device.tap("let_it_happen").is_asking()
    assert not at("let_it_happen", actions=[Action(0, "attack", 5, prize="hat")]).is_asking()


def test_a_second_call_says_whose_answer_brought_it():
    actions = [Action(0, "siege", gear=("hat",)), Action(1, "pass"), Action(2, "siege")]
    for taps in ((), ("seat:1", "look")):
        assert f"{SIX[2]} answered, but it takes more." in at(*taps, actions=actions).text


def test_plots_are_allowed_for_before_a_siege_and_added_up_after_it():
    device = at("my_turn", "pick:1", first=4, actions=PLOTTED)
    assert "turns up 2 plots, which may strengthen the siege or stop it" in device.text
    text = at(first=4, actions=[*PLOTTED, Action(0, "siege")]).text.replace("\u00a0", " ")
    assert "Defend (−1), Siege (+1)" in text


def test_without_strong_gear_a_plotted_siege_promises_no_second_tower():
    text = at("my_turn", rules=replace(RULINGS, strong_gear=False)).text
    assert "takes one more card to cancel" in text
    assert "one more tower" not in text


def test_a_stopped_snatch_is_told_as_one():
    assert (
        "Jun held on to the Shirt!"
        in at(actions=[Action(0, "attack", 1, prize="shirt"), Action(1, "defend")]).text
    )


def test_a_saved_tower_is_shown_to_the_table_even_if_its_saviour_plays_next():
    device = at("seat:1", "look", "play", actions=[Action(0, "siege")])
    assert "public" in device.screen
    assert "Jun cancelled" in device.text


def test_a_chosen_card_is_put_back_by_a_second_tap():
    device = at("my_turn", "pick:1", "pick:1", hands=LACKING)
    assert "Choose a card" in device.text
