"""What the screens say follows the rules of the match, house rules and all."""

from dataclasses import replace

import pytest

from game.match import Match
from game.rendezvous.model import Action as Say
from game.towers.model import Action
from tests.scenes.props import NAMES, Scene, cards_of, everyone_met, rendezvous, towers
from tests.ui.device import Device

SIX = NAMES["en"][:6]  # Assassin, Guard, Siege, Sniper, Guard, Siege
NO_SIEGE_ALIVE = [4, 4, 0, 4, 4, 0]
FALLEN, ANY_DEATH = {"fallen_can_win": True}, {"any_death_counts": True}


def under(rules, match, *actions):
    record = match.record
    return Match.replay(
        replace(record, rules=replace(record.rules, **rules), actions=(*record.actions, *actions))
    )


def at(rules, *taps, actions=(), names=SIX, **setup):
    match = under(rules, towers(names, **setup), *actions)
    return Device.at(Scene(list(taps), match, header=everyone_met(len(names))))


@pytest.mark.parametrize(
    ("rules", "lives", "words"),
    [
        (FALLEN, NO_SIEGE_ALIVE, "If the last tower falls, Siege wins!"),
        ({}, [4] * 6, "If the last tower falls, Siege wins!"),
        ({}, NO_SIEGE_ALIVE, "No Siege player is alive, so play goes on."),
    ],
)
def test_a_siege_on_the_last_tower_says_what_its_fall_would_do(rules, lives, words):
    assert words in at(rules, "my_turn", "pick:1", lives=lives, fallen=3).text


def test_with_one_life_each_the_second_tower_threatens_nothing():
    device = at({"lives": 1}, actions=[Action(0, "siege")], lives=[1] * 6)
    assert "If it falls: No effect" in device.text
    assert "All lose a life" not in device.text
    assert "Would cost lives" not in device.text


@pytest.mark.parametrize(
    ("round_", "label"), [(3, "Round 3 · overtime"), (6, "Round 6 · overtime"), (30, "Round 30, the last")]
)
def test_once_the_towers_are_down_only_round_30_is_the_last(round_, label):
    fall = [Action(0, "siege"), *(Action(seat, "pass") for seat in (1, 3, 4))]
    lives = NO_SIEGE_ALIVE if round_ < 30 else [4, 0, 4, 4, 0, 4]
    device = at({}, actions=fall if round_ < 30 else (), lives=lives, fallen=3, round=round_)
    assert label in device.frame.regions["bar"]


@pytest.mark.parametrize(("seat", "prey"), [(3, "Assassin"), (7, "Sniper")])
def test_a_hunter_s_card_follows_any_death_counts(seat, prey):
    taps = f"seat:{seat}", "look", "role"
    assert f"Win by killing the {prey}." in at({}, *taps, names=NAMES["en"]).text
    text = at(ANY_DEATH, *taps, names=NAMES["en"]).text
    assert f"Win when anybody kills the {prey}." in text
    assert "save your blow" not in text


def test_the_set_up_lists_the_goals_of_its_house_rules():
    device = Device("#/new/towers").tap("options", "rule_switch:any_death_counts", "close")
    assert "Win when anybody kills the Assassin." in device.text


@pytest.mark.parametrize(("killer", "is_explained"), [("guard", True), ("sniper", False)])
def test_the_ending_says_why_a_hunter_won_by_another_s_blow(killer, is_explained):
    roles = [killer, "assassin", "siege", *{"guard", "sniper"} - {killer}, "guard", "siege"]
    blow = [Action(0, "attack", 1, ("gloves",)), Action(1, "pass"), Action(2, "pass")]
    text = at(ANY_DEATH, actions=blow, roles=roles).text
    assert "Sniper wins!" in text
    assert ("Any death counts, so the Sniper takes the win." in text) == is_explained


@pytest.mark.parametrize(
    ("rules", "role", "dead", "can_win"),
    [
        (FALLEN, "assassin", [], False),
        (FALLEN, "sniper", [], False),
        (ANY_DEATH, "sniper", [], False),
        (FALLEN | ANY_DEATH, "sniper", [], True),
        (FALLEN, "siege", ["siege"], True),
        (FALLEN, "guard", ["guard"], True),
        ({}, "guard", ["guard"], False),
    ],
)
def test_the_fallen_are_told_whether_these_rules_leave_them_a_way_to_win(rules, role, dead, can_win):
    others = ["assassin", "sniper", "guard", "guard", "siege", "siege"]
    others.remove(role)
    lives = [0, *(0 if other in dead else 4 for other in others)]
    device = at(rules, bots=range(1, 6), roles=[role, *others], lives=lives, first=1, gear=[[]] * 6)
    assert ("can no longer win" in device.text, "still win" in device.text) == (not can_win, can_win)


@pytest.mark.parametrize(
    ("seat", "lacking", "shown", "gone"),
    [
        (2, ["siege"], "no Siege cards", "Besiege when"),
        (1, ["siege"], "a tower still stands", "Keep siege cards"),
        (3, ["attack"], "no Attack cards", "save your blow"),
        (0, ["equip"], "no Equip cards", "Gear lies face up"),
        (0, ["defend", "reflect"], "all four kinds", "Keep a defence"),
    ],
)
def test_advice_counts_on_no_card_that_the_deck_lacks(seat, lacking, shown, gone):
    rules = {"deck": dict.fromkeys(lacking, 0)}
    text = at(rules, f"seat:{seat}", "look", "role", hands=[["rest"] * 3] * 6, deck=["rest"] * 36).text
    assert (shown in text, gone in text) == (True, False)


def test_the_first_tower_promises_no_more_gear_than_there_is():
    assert "while the gear lasts" in at({}, "my_turn", "pick:1", fallen=0, gear_deck=["hat"]).text


def test_a_free_clue_with_no_civilian_left_names_the_price_of_a_miss():
    match = under({"full_clue_is_free": True}, rendezvous("en", "2AA", civilians=0))
    assert "A miss brings out the double agent." in Device.at(Scene([], match)).text


def test_a_tile_that_went_on_a_miss_does_not_skip_the_news_of_that_turn():
    match = under({"tile_on_miss": True}, rendezvous("en", "2AAp 8AAAAAAAA 2A"))
    match = match.apply(Say(1, "guess", card=cards_of(match, 0, ".")[0]))
    device = Device.at(Scene([], match, header={"mode": "link", "seat": 0}))
    assert "1 found, then a miss" in device.text
