"""The presets' rulings, through the buttons."""

from dataclasses import replace

import pytest

from game.shapes import to_data
from game.towers.model import CAST, Action, Rules
from game.towers.presets import PRESET_NAMES, RULINGS, preset, retired_presets
from tests.scenes.props import NAMES, Scene, everyone_met, towers
from tests.ui.device import Device
from ui.towers.house_rules import HOUSE_RULES, nearest_preset

SIX = NAMES["en"][:6]
LACKING = [["defend", "rest", "reflect"], *[["defend", "reflect", "siege"]] * 5]


def at(*taps, rules=RULINGS, **options):
    return Device.at(Scene(list(taps), towers(SIX, rules=to_data(rules), **options), header=everyone_met(6)))


def alone(*taps, **setup):
    match = towers(SIX, range(1, 6), rules=to_data(RULINGS), **setup)
    return Device.at(Scene(list(taps), match, header=everyone_met(1)))


def test_forcing_offers_the_least_useful_card_and_says_what_it_costs():
    device = at("my_turn", "force:siege", hands=LACKING)
    assert "You pay 1 life and your Rest card." in device.text
    device.tap("pick:0", "option:hat")
    assert "You pay 1 life and your Defend card." in device.text
    assert device.tap("play").record.actions == (Action(0, "siege", gear=("hat",), card="defend"),)


def test_forcing_is_given_up_by_tapping_it_again():
    device = at("my_turn", "force:equip", "force:equip", "pick:1", "play", hands=LACKING)
    assert device.record.actions == (Action(0, "plot", card="rest"),)


def test_forcing_is_offered_only_by_its_rule_and_not_for_the_last_life():
    assert not at("my_turn", hands=LACKING, rules=Rules()).shows("force")
    assert "last life" in at("my_turn", hands=LACKING, lives=[1, 4, 4, 4, 4, 4]).why_not("force")


@pytest.mark.parametrize(("rules", "label"), [(RULINGS, "Hat: two towers"), (Rules(), "Hat: two to cancel")])
def test_gear_says_what_it_does_in_this_game(rules, label):
    assert label in at("my_turn", "pick:1", rules=rules).text


def test_the_table_is_asked_again_before_a_hat_fells_the_last_two_towers():
    device = at(actions=[Action(0, "siege", gear=("hat",))], fallen=2)
    assert "besieges 2 towers" in device.text
    assert device.tap("let_it_happen").is_asking()


def test_a_last_blow_names_the_strangers_who_would_share_the_kill():
    wound = [Action(3, "attack", 2), Action(2, "pass"), Action(1, "pass")]
    idles = [Action(4, "defend"), Action(5, "defend")]
    hands = [["attack", "rest", "defend"]] * 6
    device = at("my_turn", "target:2", "option:gloves", hands=hands, first=3, round=1, actions=wound + idles)
    assert f"The kill would also count for: {SIX[3]}." in device.text


@pytest.mark.parametrize("name", PRESET_NAMES)
@pytest.mark.parametrize("seats", CAST)
@pytest.mark.parametrize("release", [0, 1])
def test_a_rematch_of_a_retired_preset_keeps_only_its_house_rules(name, seats, release):
    rules = replace(retired_presets(name, seats)[release], lives=5)
    assert nearest_preset(rules, seats) == (name, {"lives": 5})


@pytest.mark.parametrize("seats", CAST)
def test_a_table_that_switched_every_ruling_off_keeps_it_so(seats):
    usual = preset("classic", seats).rules
    bare = Rules(deck=usual.deck, gear_deck=usual.gear_deck)
    assert nearest_preset(bare, seats) == ("classic", HOUSE_RULES.differences(bare, usual))


def test_an_old_game_tells_which_of_the_rules_page_it_lacks():
    text = at("rules", rules=retired_presets("classic", 6)[0]).text
    assert "Played without: Forcing, Strong gear" in text
    assert "it takes two cards to cancel" in text
    assert "House rules in this game" not in text
