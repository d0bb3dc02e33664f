"""Where one feature meets another."""

import re

import pytest

from game.towers.model import Action
from tests.players import rendezvous_guesses
from tests.scenes import scenes
from tests.scenes.props import NAMES, Scene, everyone_met, rendezvous, towers
from tests.ui.device import Device
from tests.ui.room import Room

LEAVE = ("menu", "ask_to_hand_over:1", "confirm")
LAST_LIVES = {"lives": [1] * 4, "hands": [["attack", "rest", "rest"]] * 4}


def test_a_friend_s_result_stays_out_of_my_records_and_is_not_mine_to_share():
    friend = Device.at(Scene(["share", "copy_link"], rendezvous("en", "2X")))
    device = Device().go(friend.sharing.sent[0]).tap("go_on")
    assert "ending" in device.screen
    assert "Mina" not in device.go("#/records").wait(0).text
    assert "Mina" in friend.go("#/records").wait(0).text


def test_a_daily_mission_that_moved_to_another_device_is_resumed_there():
    first = Device("#/daily").tap("share", "share_move", "copy_link")
    second = Device().go(first.sharing.sent[0])
    assert second.go("#/").go("#/daily").slot == first.slot


def test_renaming_a_list_leaves_its_words_alone():
    device = Device("#/lists/new").tap("list_text=1. 7 Eleven\n2. 21 Guns\n3. 50 Cent\n4. 3:", "save")
    (name,) = (name for name in device.storage if name.startswith("hanpan:list:"))
    words = device.storage[name].partition('"words"')[2]
    assert "7 Eleven" in words
    device.go("#/lists/" + name.rpartition(":")[2]).tap("list_name=Names", "save")
    assert "Names" in device.storage[name]
    assert device.storage[name].endswith(words)


def test_whoever_leaves_never_sees_the_last_player_s_secrets():
    device = Device.at(Scene(["hide", *LEAVE], rendezvous("en", "3AAAp")))
    assert "cover" in device.screen
    assert not device.shows("hide")
    two_people = towers(NAMES["en"][:4], bots=[2, 3])
    assert "cover" in Device.at(Scene([*LEAVE], two_people, header=everyone_met(2))).reload().screen


def test_a_rematch_after_a_hand_over_asks_the_leaver_back():
    device = Device.at(Scene(["hide", *LEAVE, "menu", "ask_to_end", "confirm"], rendezvous("en", "3AAAp")))
    assert [(p.name, p.bot) for p in device.tap("rematch", "start").record.players] == [
        ("Mina", None),
        ("Jun", None),
    ]


def test_losing_to_bots_gets_no_fanfare():
    sniper = towers(NAMES["en"][:4], bots=[1, 2, 3], round=6, hands=[["rest"] * 3] * 4, deck=["rest"] * 20)
    device = Device.at(Scene(["pick:0", "play"], sniper, header=everyone_met(1))).wait(20_000)
    assert device.save.header.summary.winners == (1,)
    assert device.cues[-1] == "lost"


def test_a_share_that_ends_after_its_screen_does_not_look_like_another_tab():
    device = Device.at(Scene([], rendezvous("en", "2"), header={"mode": "link", "seat": 0}))
    late = []
    device.sharing.copy = lambda _text, done: late.append(done)
    device.tap("send").go("#/").go("#/play/scene")
    late[0]("copied")
    assert "another tab" not in device.tap("menu").text


def test_a_damaged_pack_says_so():
    device = Device("#/daily")
    rendezvous_guesses(device, "-.")
    device.reload().downloads.fetch = lambda _names, _progress, done: done((b"not a pack", b""))
    assert "could not be loaded" in device.wait(1000).text


def test_face_to_face_the_screen_turns_for_the_far_player_alone():
    device = Device.at(Scene(["turn_round"], rendezvous("en", "2A")))
    assert "turned" in device.screen
    assert "turned" in device.reload().screen
    assert "Side by side" in device.tap("menu").text
    device.tap("close")
    assert "turned" in device.tap("pass", "next", "look").screen
    assert "turned" not in device.tap("clue").screen


def test_back_on_a_paired_phone_keeps_the_pairing():
    room = Room(Scene([], towers(NAMES["en"][:4]), header=everyone_met(4)), 1)
    assert "phone" in room.phones[1].back().screen
    assert "Away" not in room.wait(10_000).tablet.text


def test_a_phone_shows_its_owner_s_position_only_when_asked():
    phone = Room(Scene([], towers(NAMES["en"][:4]), header=everyone_met(4)), 0).phones[0]
    assert "Assassin" not in phone.text
    assert "Assassin" in phone.tap("role").text


def test_a_phone_warns_of_a_hunter_s_win_alike_whoever_holds_it():
    def arena(*roles):
        match = towers(
            NAMES["en"][:4], actions=[Action(2, "attack", 3)], roles=list(roles), first=2, **LAST_LIVES
        )
        return Room(Scene([], match, header=everyone_met(4)), 0).phones[0].frame.regions["arena"]

    as_the_assassin = arena("assassin", "guard", "sniper", "siege")
    assert "a win for the Sniper" in as_the_assassin
    assert as_the_assassin == arena("siege", "guard", "sniper", "assassin")


def test_a_phone_says_when_its_key_is_in_view_and_offers_it_only_when_it_is_not():
    phone = Room(Scene([], rendezvous("en", "2Ap")), 0).phones[0]
    assert ("keyed" in phone.html, "key is showing" in phone.text, phone.shows("my_key")) == (
        True,
        True,
        False,
    )
    phone = Room(Scene([], rendezvous("en", "2Ap 2Ap")), 0).phones[0]
    assert ("keyed" in phone.html, "key is showing" in phone.text) == (False, False)


@pytest.mark.parametrize(("language", "misfit"), [("ko", r"\b나\s님"), ("en", r"[a-z] You\b|You’s")])
def test_no_screen_takes_a_lone_player_s_you_for_a_name(language, misfit):
    devices = [Device.at(scene, language=language) for scene in scenes(language).values()]
    devices.append(Device("#/new/towers", language=language).tap("alone"))
    pages = [device.html + (device.frame.sheet or "") for device in devices]
    assert [found for page in pages for found in re.findall(f".{{0,20}}(?:{misfit})", page)] == []
