"""Whoever waits is told for what, and the table sees what came of it."""

import pytest

from game.towers.model import Action
from tests.scenes.props import NAMES, Scene, cards_of, everyone_met, rendezvous, towers
from tests.ui.device import Device
from tests.ui.room import Room
from tests.ui.towers.test_towers import ATTACK, at

FIVE = NAMES["en"][:5]
SIEGE = [Action(0, "siege")]


@pytest.mark.parametrize("actions", [ATTACK, SIEGE])
def test_a_person_who_answers_after_a_bot_is_told_so(actions):
    device = at("seat:2", "look", bots=[1], actions=actions)
    assert "Jun answers first. Hide your hand, and then you may answer." in device.text
    assert "nothing for you to play" in at("seat:3", "look", bots=[1], actions=ATTACK).text


def test_passing_promises_no_outcome_that_a_bot_may_still_stop():
    assert "Tower 2 falls" in at(actions=SIEGE).text
    text = at(bots=[5], actions=SIEGE).text
    assert ("Tower 2 falls" in text, "The bots still may" in text) == (False, True)
    assert "Jun may lose 1 life" in at(bots=[2], actions=ATTACK).text


@pytest.mark.parametrize(
    ("actions", "news", "effect"),
    [
        ([*SIEGE, *(Action(seat, "pass") for seat in range(2, 6))], "brought down tower 2!", "moment"),
        ([*ATTACK, Action(2, "pass")], "Mina hit Jun", "strike"),
    ],
)
def test_the_table_sees_the_outcome_when_the_last_to_pass_plays_next(actions, news, effect):
    device = at("seat:1", "look", "decline", actions=actions)
    assert "public" in device.screen
    assert news in device.frame.regions["arena"]
    assert effect in [one.kind for one in device.effects]


def test_a_phone_whose_move_waits_for_the_deal_is_not_told_that_it_is_its_turn():
    room = Room(Scene([], towers(FIVE)), 0)
    assert "Your turn" in room.phones[0].text
    phone = room.tap(0, "pick:1", "play").phones[0]
    assert (room.moves, "Sent" in phone.text, "Your turn" in phone.text) == ([], True, False)


def test_a_phone_whose_guess_is_on_its_way_is_not_told_that_it_is_its_turn():
    match = rendezvous("en", "3")
    phone = Room(Scene([], match), 1).phones[1].tap(f"card:{cards_of(match, 0, 'A')[0]}", "guess")
    assert ("Sent" in phone.text, "Your turn" in phone.text) == (True, False)


@pytest.mark.parametrize(("turns", "seat"), [("2", 1), ("2Ap", 1), ("", 0)])
def test_a_bot_that_takes_a_seat_plays_as_soon_as_the_other_player_has_the_tablet(turns, seat):
    match = rendezvous("en", turns)
    device = Device.at(Scene(["menu", f"ask_to_hand_over:{seat}", "confirm"], match))
    assert "Show my key" not in device.text
    assert device.tap("look").wait(10_000).record.actions[match.index].seat == seat


def test_a_phone_s_list_of_suspects_does_not_give_its_own_position_away():
    room = Room(Scene([], towers(FIVE, first=1), header=everyone_met(5)), 0)
    assert "Assassin" in room.tap(0, "deeds:2").phones[0].frame.sheet


def test_a_late_phone_is_not_told_that_it_is_a_shown_guard():
    room = Room(Scene([], towers(FIVE, fallen=3), header=everyone_met(5)))
    phone = room.invite(2)
    assert "Everyone knows it by now." in phone.wait(50).tap("show").text


@pytest.mark.parametrize("distraction", ["menu", "peek"])
def test_a_bot_waits_with_no_timer_while_the_table_is_busy_and_then_moves(distraction):
    device = at(bots=[1], actions=ATTACK).send(distraction, "0").wait(10_000)
    assert (len(device.record.actions), device.clock.timers) == (len(ATTACK), [])
    device.tap("close") if distraction == "menu" else device.release()
    assert len(device.wait(500).record.actions) > len(ATTACK)
