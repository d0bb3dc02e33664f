"""What the table says has happened, and what it says is still to come."""

import pytest

from game.shapes import to_data
from game.towers.model import Action, Rules
from game.towers.presets import RULINGS
from tests.scenes.props import Scene, everyone_met, towers
from tests.ui.device import Device, Markup
from tests.ui.towers.test_rulings import LACKING, SIX, at


def arena(device):
    return " ".join(Markup(device.frame.regions["arena"]).words)


@pytest.mark.parametrize(("do", "target"), [("equip", None), ("siege", None), ("attack", 1)])
def test_the_stage_and_the_log_say_who_paid_for_a_forced_card(do, target):
    device = at(hands=LACKING, actions=[Action(0, do, target, card="rest")])
    assert f"Mina paid 1 life to play {do.title()}." in arena(device)
    assert f"Mina forced {do.title()}, for 1 life and the Rest card." in device.tap("log").frame.sheet


def test_the_life_paid_stays_in_the_headline_until_the_next_turn():
    actions = [Action(0, "siege", card="rest"), Action(1, "siege")]
    assert "Mina paid 1 life to play Siege. Jun cancelled" in arena(at(hands=LACKING, actions=actions))
    assert "paid" not in arena(at(hands=LACKING, actions=[*actions, Action(1, "defend")]))


def test_only_a_fallen_tower_reads_as_having_happened():
    text = arena(at(fallen=2))
    assert all(label in text for label in ("All lose a life", "Would show Siege", "Siege would win"))
    assert not any(label in text for label in ("Would cost lives", "Siege unmasked", "Siege wins"))


@pytest.mark.parametrize(("rules", "rounds"), [(RULINGS, [3, 4, 5]), (Rules(), [])])
def test_supplies_are_announced_a_round_ahead(rules, rounds):
    told = [number for number in range(1, 7) if "Supplies next round" in arena(at(rules=rules, round=number))]
    assert told == rounds


def test_the_turning_point_names_the_position_that_was_wiped_out():
    blow = [Action(0, "attack", 1, ("gloves",)), Action(1, "pass"), Action(2, "pass")]
    siege = [Action(2, "siege"), Action(3, "pass"), Action(0, "pass")]
    match = towers(SIX[:4], actions=blow + siege, fallen=3, gear=[["gloves"], [], [], []])
    assert "No Guard player was left to stand in the way." in Device.at(Scene([], match)).text


def test_in_korean_a_hit_names_who_struck_it():
    actions = [Action(0, "attack", 1, card="rest"), Action(1, "pass"), Action(2, "pass")]
    match = towers(SIX, rules=to_data(RULINGS), hands=LACKING, actions=actions)
    text = arena(Device.at(Scene([], match, header=everyone_met(6)), language="ko")).replace("\u00a0", " ")
    assert "Mina 님의 공격이 Jun 님에게 명중!" in text
    assert "Mina 님이 생명 1개를 내고 공격 강행!" in text


def test_no_line_of_the_log_breaks_before_a_player_s_number():
    match = towers([f"Player {number}" for number in range(1, 5)], actions=[Action(0, "attack", 1)])
    sheet = Device.at(Scene(["log"], match, header=everyone_met(4))).frame.sheet
    assert "Player\u00a01 attacked Player\u00a02" in sheet
