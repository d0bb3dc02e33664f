"""What a hand offers in a turn, and what it says that each move costs, risks and gives away."""

import pytest

from game.shapes import to_data
from game.towers.model import Action
from game.towers.presets import RULINGS
from tests.players import towers_taps
from tests.scenes.props import Scene, everyone_met, towers
from tests.ui.device import Device
from tests.ui.towers.test_rulings import LACKING, SIX, alone, at

GUARD_FIRST = ["guard", "guard", "siege", "assassin", "sniper", "siege"]
SIEGE_FIRST = ["siege", "guard", "siege", "assassin", "guard", "sniper"]
ONE_ANSWER = [["attack", "equip", "reflect"]] * 6


@pytest.mark.parametrize("hand", [LACKING[0], ["attack", "siege", "siege"], ["attack"] * 3], ids=" ".join)
@pytest.mark.parametrize("roles", [GUARD_FIRST, SIEGE_FIRST], ids=["guard", "siege"])
@pytest.mark.parametrize("lives", [[3] * 6, [3, 0, 0, 3, 0, 0]], ids=["six alive", "two alive"])
def test_every_kind_of_legal_move_can_be_tapped(hand, roles, lives):
    options = {
        "hands": [hand if alive else [] for alive in lives],
        "gear": [["gloves", "hat", "shirt", "shoes"], *[["gloves", "hat", "shoes"]] * 5],
        "lives": lives,
        "roles": roles,
    }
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


def test_a_neighbour_is_told_that_the_target_could_finish_an_answer_to_shoes():
    actions = [Action(0, "attack", 1, ("shoes",)), Action(1, "pass")]
    device = at("seat:2", "look", hands=[["attack", "equip", "defend"]] * 6, actions=actions)
    assert f"but {SIX[1]} could then stop the attack with one more." in device.text


def test_a_sure_draw_is_not_given_as_a_chance():
    assert "a kind of gear that you lack." in at("my_turn", "pick:1", hands=ONE_ANSWER, gear=[[]] * 6).text
    assert "The chance of a new kind is" in at("my_turn", "pick:1", hands=ONE_ANSWER, gear=[["hat"]] * 6).text


@pytest.mark.parametrize(
    ("roles", "lives", "target", "is_warned"),
    [
        (SIEGE_FIRST, [4, 4, 4, 4, 4, 1], 5, True),  # for all that the table knows
        (SIEGE_FIRST, [4, 4, 4, 4, 4, 2], 5, False),
        (SIEGE_FIRST, [4, 1, 4, 4, 4, 4], 1, False),  # a Guard is shown, and is nobody's prey
        (GUARD_FIRST, [4, 4, 4, 4, 4, 1], 5, False),  # nor is a Guard a hunter
        (SIEGE_FIRST, [4, 0, 1, 4, 4, 0], 2, False),  # the Sniper is out
    ],
)
def test_the_table_is_warned_of_a_blow_that_could_win_for_a_hunter(roles, lives, target, is_warned):
    device = at(roles=roles, lives=lives, actions=[Action(0, "attack", target)])
    assert ("This blow could be a win for the Sniper." in device.text) == is_warned


def test_a_player_alone_is_spared_a_warning_that_their_own_position_rules_out():
    def is_warned(*roles):
        blow = [Action(2, "attack", 3), Action(3, "pass")]
        setup = {"roles": list(roles), "hands": ONE_ANSWER[:4], "first": 2, "lives": [1] * 4}
        match = towers(SIX[:4], range(1, 4), blow, **setup)
        return "a win for the Sniper" in Device.at(Scene([], match, header=everyone_met(1))).text

    assert is_warned("siege", "guard", "sniper", "assassin")
    assert not is_warned("assassin", "guard", "sniper", "siege")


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


def test_a_plain_attack_card_can_pay_for_forcing():
    device = at("my_turn", "pick:0", hands=[["attack", "equip", "attack"]] * 6, gear=[[]] * 6)
    assert forcing_offered(device) == ["Siege"]
    assert "You pay 1 life and your Attack card." in device.tap("force:siege").text


LOST = "The Sniper can now win only by outliving the rest."
SNIPER_FIRST = ["sniper", "guard", "siege", "assassin", "guard", "siege"]


@pytest.mark.parametrize(("roles", "is_told_alone"), [(SNIPER_FIRST, True), (SIEGE_FIRST, False)])
def test_a_lost_goal_is_told_to_its_owner_alone_and_at_a_table_to_every_mask_alike(roles, is_told_alone):
    no_assassin = [4, 4, 4, 0, 4, 4]
    assert (LOST in alone(roles=roles, lives=no_assassin).text) == is_told_alone
    assert LOST in at("my_turn", roles=roles, lives=no_assassin).text
    assert LOST not in at("my_turn", roles=roles).text


@pytest.mark.parametrize(("roles", "is_asked"), [(SNIPER_FIRST, True), (SIEGE_FIRST, False)])
def test_siege_is_not_asked_to_think_again_about_its_own_win(roles, is_asked):
    siege = [Action(2, "siege"), *(Action(seat, "pass") for seat in (3, 4, 5))]
    device = alone("decline", roles=roles, actions=siege, first=2, fallen=3)
    assert device.is_asking() == is_asked
