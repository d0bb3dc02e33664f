"""A half-filled set-up is kept, and the names that the app makes up never stand in its way."""

import re
from pathlib import Path

import pytest

from tests.scenes.props import NAMES, Scene, rendezvous, towers
from tests.ui.device import Device

SAMPLES = Path(__file__).parents[2] / "samples"
FILLING = {
    "towers": "name:0=Ann add:bot up:1 first:0 preset:even level:casual options rule_up:lives close",
    "rendezvous": "name:0=Ann mode:link first:1 words:ko swap:3 board:1 options rule_up:civilians close",
}


def filled(game):
    return Device(f"#/new/{game}").tap(*FILLING[game].split())


def skip_the_lesson(device, game):
    device.go(f"#/learn/{game}")
    return device.go(re.search(r'href="(#/new[^"]*)"', device.frame.regions["bar"])[1])


def names(device):
    return [player.name for player in device.tap("start").record.players]


@pytest.mark.parametrize("game", FILLING)
@pytest.mark.parametrize(
    "detour",
    [
        skip_the_lesson,
        lambda device, _game: device.reload(),
        lambda device, game: device.go("#/lists").reload().go(f"#/new/{game}"),
    ],
)
def test_the_whole_form_outlasts_a_detour(game, detour):
    device = filled(game)
    before = device.frame.regions
    assert detour(device, game).frame.regions == before
    assert "Ann" in names(device)
    assert not [name for name in device.storage if "draft" in name]


@pytest.mark.parametrize("match", [towers(NAMES["en"][:5]), rendezvous("en")])
def test_a_rematch_keeps_its_players_over_the_lesson_and_takes_no_other_form_s(match):
    game = match.record.game
    device = Device.at(Scene(["name:0=Ann"], match, address=f"#/new/{game}")).go(f"#/new/{game}/scene")
    assert 'value="Mina"' in skip_the_lesson(device, game).html
    assert names(device.tap("name:1=Bo").reload())[:2] == ["Mina", "Bo"]


def test_two_games_from_one_kept_form_share_their_words_and_not_their_keys():
    device = filled("rendezvous")
    other = Device("#/new/rendezvous", dict(device.storage))
    ours, theirs = (one.tap("start").record.setup.boards[0] for one in (device, other))
    assert ours.words == theirs.words
    assert ours.key != theirs.key


def test_kept_boards_follow_a_change_of_language():
    device = Device("#/new/rendezvous").tap("name:0=Ann").go("#/").send("language", "ko")
    assert device.go("#/new/rendezvous").tap("start").record.setup.language == "ko"


@pytest.mark.parametrize("game", FILLING)
def test_a_stored_form_opens_and_a_damaged_one_is_passed_over(game):
    def opened(text):
        return Device(f"#/new/{game}", {f"hanpan:setup-draft:{game}": text})

    sample = (SAMPLES / f"setup-draft-{game}-1.txt").read_text()
    assert "Ann" in names(opened(sample))
    unfit = sample.replace('"casual"', '"wise"').replace('["Ann",""]', '["Ann"]')
    for text in (sample[:-9], "[]", unfit):
        assert "Ann" not in names(opened(text))


@pytest.mark.parametrize(
    ("language", "fifth", "sixth"), [("en", "Granny Mal", "Stripes"), ("ko", "말순할매", "산군")]
)
def test_a_bot_that_joins_a_rematch_gets_a_name_of_its_own(language, fifth, sixth):
    device = Device("#/new/towers", language=language).tap("add:bot", "remove:1", "start")
    assert names(device.go(f"#/new/towers/{device.slot}").tap("add:bot"))[-2:] == [fifth, sixth]


@pytest.mark.parametrize(
    ("game", "steps", "dealt"),
    [
        ("towers", ["name:3=player 2"], ["Player 1", "Player 4", "Player 3", "player 2"]),
        ("rendezvous", ["name:0=BLUE"], ["BLUE", "Blue 2"]),
        ("rendezvous", ["mode:solo", "name:0=Echo"], ["Echo", "Echo 2"]),
    ],
)
def test_a_made_up_name_gives_way_to_a_typed_one(game, steps, dealt):
    assert names(Device(f"#/new/{game}").tap(*steps)) == dealt


def test_the_daily_mission_has_no_two_echoes():
    device = Device("#/new/rendezvous").tap("mode:solo", "name:0=Echo", "start").go("#/daily")
    assert [player.name for player in device.record.players] == ["Echo", "You"]
