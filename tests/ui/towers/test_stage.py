"""The cast, the banter, the big moments and the story, through the screens."""

import re

import pytest

from game.faces import FACES
from game.towers.model import Action
from game.towers.story.banter import LINES
from hanpan.resources import read_asset
from tests.players import TowersParty
from tests.scenes import scenes
from tests.scenes.props import Scene, towers
from tests.ui.device import Device, Markup
from tests.ui.towers.test_towers import SIX, at
from ui.kit.i18n import _, use_language
from ui.kit.page import render
from ui.towers.voices import VOICES

DEADLY = [Action(0, "attack", 1, ("gloves",))]


def faces(device):
    return [player.face for player in device.record.players]


def bubbles(device):
    return re.findall(r'class="bubble">(.*?)</p>', device.html)


def test_a_chosen_mask_is_swapped_with_its_wearer_and_remembered():
    device = Device("#/new/towers").tap("face:0", "wear:goblin", "start")
    assert faces(device) == ["goblin", "bride", "noble", "granny"]
    assert faces(device.go("#/new/towers").reload().tap("up:1", "start"))[:2] == ["bride", "goblin"]


@pytest.mark.parametrize(("language", "names"), [("en", ["You", "Yeonji"]), ("ko", ["나", "연지"])])
def test_a_lone_player_is_you_and_a_bot_is_named_for_its_mask_in_a_rematch_too(language, names):
    device = Device("#/new/towers", language=language).tap("alone", "start")
    assert [player.name for player in device.record.players[:2]] == names
    device.go(f"#/new/towers/{device.slot}").tap("face:1", "wear:rabbit", "add:person", "start")
    assert not {player.name for player in device.record.players} & set(names)


@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_mask_has_all_its_lines_and_no_two_are_alike(language):
    use_language(language, read_asset)
    assert {face: {mood: len(lines) for mood, lines in VOICES[face].lines.items()} for face in VOICES} == (
        dict.fromkeys(FACES, LINES)
    )
    lines = [_(line) for voice in VOICES.values() for lines in voice.lines.values() for line in lines]
    assert len(set(lines)) == len(lines)


def test_in_korean_nobody_at_a_table_of_bots_takes_an_honorific():
    device = Device.at(scenes("ko")["towers-log"], language="ko")
    assert "내가 " in device.text
    assert not re.search(r"\s님|\(가\)|\(를\)|나가 |타워", device.text)


def test_bots_can_be_silenced_for_good():
    device = Device.at(scenes("en")["towers-banter"])
    assert bubbles(device)
    assert not bubbles(device.tap("menu", "banter:off", "close").reload())


def test_a_fall_is_a_moment_and_stays_on_the_stage_as_a_picture():
    device = at("let_it_happen", "confirm", names=SIX[:5], actions=DEADLY)
    assert [effect.kind for effect in device.effects] == ["strike", "moment"]
    assert Markup(render(device.effects[1].content)).words == ["Guard", "Jun is out!", "Felled by Mina"]
    stage = device.frame.regions["arena"].partition('id="stage"')[2]
    assert "art-position-guard" in stage
    assert "Mina felled Jun! Under the mask: Guard." in stage


def test_a_towers_effect_plays_out_after_its_fall_on_those_whom_it_touches():
    device = at("let_it_happen", actions=[Action(0, "siege")], lives=[4, 2, 3, 4, 0, 4])
    struck = [f"seat-{seat}" for seat in (0, 1, 2, 3, 5)]  # seat 4 is out
    assert [effect.at for effect in device.effects] == ["arena", *struck]


@pytest.mark.parametrize(("seen", "pause"), [(3, 1500), (1, 3400)], ids=["seen before", "acted out"])
def test_a_bot_waits_for_a_big_moment_to_end(seen, pause):
    match = towers(SIX, bots=[2], actions=[*DEADLY, Action(1, "pass"), Action(2, "pass")])
    device = Device.at(Scene([], match, header={"seen": seen}))
    assert len(device.wait(pause - 1).record.actions) == 3
    assert len(device.wait(1).record.actions) == 4


def test_a_seats_history_is_reached_from_its_cover_and_holds_no_secret():
    actions = [Action(0, "siege"), *(Action(seat, "pass") for seat in range(1, 6))]
    sheet = at("seat:2", "deeds:2", actions=actions).frame.sheet
    assert "Played nothing against the siege of tower 2." in sheet
    roles = ["assassin", "guard", "sniper", "siege", "guard", "siege"]
    assert sheet == at("seat:2", "deeds:2", actions=actions, roles=roles).frame.sheet


def test_ones_own_mask_stays_on_in_the_history_that_others_may_see():
    assert "Assassin" not in at("deeds:0", bots=range(1, 6)).frame.sheet


def test_a_fallen_player_bets_and_is_scored_at_the_end():
    device = at("deeds:1", "bets", "bet:0:sniper", "bet:0:assassin", "bet:2:sniper", lives=[4, 0, 3, 4, 1, 4])
    assert not any(one["data-arg"].startswith(("1:", "4:")) for one in device.controls("bet"))
    assert TowersParty(device.reload()).play().result
    assert "Jun 1 of 2 right" in device.text


def test_the_ending_unmasks_the_winners_last_and_names_the_turning_point():
    actions = [Action(0, "siege"), Action(1, "siege"), Action(1, "defend"), Action(2, "siege")]
    device = at("let_it_happen", "confirm", actions=actions, fallen=3)
    cast = [one["class"] for one in device.elements if "revealed" in one.get("class", "")]
    assert ["winner" in classes for classes in cast] == [True, True, False, False, False, False]
    assert "Tower 4 falls!" in device.frame.regions["finale"]
    assert "Jun cancelled Mina’s siege" in device.frame.regions["tale"]
    assert "The turning point" in Device.at(scenes("en")["towers-ending-8"]).frame.regions["tale"]
