import re

import pytest

from game.registry import GAME_NAMES
from tests.ui.device import Device


def lit_taps(device):
    found = re.findall(r'data-msg="(\w+)"\](?:\[data-arg="(\w+)")?', device.frame.page.spotlight)
    return [f"{name}:{arg}" if arg else name for name, arg in found]


def follow(device, check=lambda: None):
    """Does as the coach says, and solves a riddle by trying each card."""
    taps = 0
    while "ending" not in device.screen:
        assert device.clock.time < 120_000, device.text
        check()
        if steps := ["next_step"] * device.offers("next_step") or lit_taps(device):
            device.tap(steps[-1])
            taps += 1
        elif "watching" in device.html:
            device.wait(500)
        else:
            cards = (f"card:{card['data-arg']}" for card in device.controls("card"))
            assert any(lit_taps(device.tap(card)) for card in list(cards))
            taps += 1
    return taps


@pytest.mark.parametrize("language", ["ko", "en"])
@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_lesson_leads_to_a_win_and_leaves_no_save(game, language):
    device = Device(f"#/learn/{game}", language=language)
    assert 15 <= follow(device) <= 45
    assert device.cues[-1] == "won"
    assert list(device.storage) == ["hanpan:settings"]
    assert f'href="#/new/{game}"' in device.frame.regions["actions"]
    assert language == "en" or not re.findall("[A-Za-z]+", device.text)


def test_a_tap_that_the_coach_did_not_ask_for_changes_nothing():
    device = Device("#/learn/towers").tap("met", "next_step")
    hand = device.frame.regions["hand"]
    assert "Tap what is lit up" in device.send("pick", "2").text
    assert device.frame.regions["hand"] == hand


def test_the_towers_lesson_offers_no_tap_that_it_would_refuse_and_teaches_the_shared_tablet():
    device, screens = Device("#/learn/towers"), set()

    def check():
        screens.update(device.screen)
        if "watching" not in device.html:
            device.wait(1300)  # until every button has settled
        unchosen = [one for one in device.controls() if one.get("aria-pressed") != "true"]
        offered = {":".join(filter(None, [one["data-msg"], one.get("data-arg")])) for one in unchosen}
        free = ("deeds", "role", "next_step", "hurry")
        assert {tap for tap in offered if not tap.startswith(free)} == set(lit_taps(device))

    follow(device, check)
    assert {"public", "cover", "hand", "alone"} <= screens


def test_the_others_wait_for_the_coach():
    device = Device("#/learn/towers").tap("met", "next_step", "pick:0", "play").wait(60_000)
    assert "Could she be the Guard?" in device.text
    assert "attacks" not in device.text


@pytest.mark.parametrize("way", ["decline", "learn", "play"])
def test_the_lessons_are_offered_once(way):
    device = Device()
    assert device.offers("no_lesson")
    if way == "decline":
        device.tap("no_lesson")
    elif way == "learn":
        device.go("#/learn/towers")
    else:
        device.go("#/new/towers").tap("start")
    assert not device.go("#/").reload().offers("no_lesson")
    assert 'href="#/learn/towers"' in device.go("#/alone").tap("rules:towers").frame.sheet
