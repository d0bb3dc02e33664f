"""What a hand offers in a turn, and what it says that each move costs, risks and gives away."""

import pytest

from game.shapes import to_data
from game.towers.model import Action
from game.towers.presets import RULINGS
from tests.players import towers_taps
from tests.scenes.props import towers
from tests.ui.towers.test_rulings import LACKING, SIX, at

GUARD_FIRST = ["guard", "guard", "siege", "assassin", "sniper", "siege"]
SIEGE_FIRST = ["siege", "guard", "siege", "assassin", "guard", "sniper"]
ONE_ANSWER = [["attack", "equip", "reflect"]] * 6


@pytest.mark.parametrize("hand", [LACKING[0], ["attack", "siege", "siege"]], ids=" ".join)
def test_every_kind_of_legal_move_can_be_tapped(hand):
    options = {"hands": [hand] * 6, "lives": [3] * 6, "gear": [["hat", "shirt", "shoes"]] * 6}
    match = towers(SIX, rules=to_data(RULINGS), **options)
    kinds = {(one.do, one.cards, one.gear, bool(one.prize)): one for one in match.view(0).legal}
    for action in kinds.values():
        assert at("my_turn", *towers_taps(match, action), **options).record.actions == (action,)


def forcing_offered(device):
    return [card for card in ("Attack", "Equip", "Siege") if f"Force {card}" in device.text]


def test_a_guard_is_not_urged_to_besiege_but_still_may():
    assert forcing_offered(at("my_turn", hands=LACKING, roles=SIEGE_FIRST)) == ["Attack", "Equip", "Siege"]
    device = at("my_turn", hands=LACKING, roles=GUARD_FIRST)
    assert forcing_offered(device) == ["Attack", "Equip"]
    assert "Siege" in forcing_offered(device.tap("pick:1"))


def test_a_move_says_what_it_costs_risks_and_gives_away():
    options = {"hands": ONE_ANSWER, "roles": SIEGE_FIRST, "lives": [2] * 6}
    assert "You will look like the Assassin." in at("my_turn", "pick:1", gear=[[]] * 6, **options).text
    assert "It is your last answer to an attack." in at("my_turn", "pick:2", **options).text
    device = at("my_turn", "target:1", **options)
    assert "A reflection could cost you 1 life." in device.text
    assert "A reflection could knock you out." in device.tap("option:gloves").text


def test_a_shirt_promises_only_the_lives_that_are_missing():
    device = at("my_turn", "pick:1", hands=LACKING, lives=[3] * 6, gear=[["shirt"]] * 6)
    assert "Shirt: +1 life" in device.text


def test_a_lone_answer_to_shoes_is_called_a_waste():
    device = at("seat:1", "look", hands=ONE_ANSWER, actions=[Action(0, "attack", 1, ("shoes",))])
    assert "This card will miss! It is wasted" in device.text


def test_the_table_looks_the_same_whichever_card_was_plotted():
    pages = {at(hands=LACKING, actions=[Action(0, "plot", card=card)]).html for card in LACKING[0]}
    assert len(pages) == 1
    assert "A plot, face down" in pages.pop()


def test_nobody_looks_like_a_position_that_has_been_shown():
    options = {"hands": ONE_ANSWER, "roles": SIEGE_FIRST, "gear": [[]] * 6}
    assert "look like" not in at("my_turn", "pick:1", lives=[2, 2, 2, 0, 2, 2], **options).text


def test_a_move_names_the_gear_that_it_spends():
    device = at("my_turn", "target:1", hands=ONE_ANSWER, gear=[["gloves"]] * 6)
    assert "uses up" not in device.text
    assert "This uses up your Gloves." in device.tap("option:gloves").text
