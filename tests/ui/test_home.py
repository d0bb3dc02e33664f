"""The home screen leads to each way of playing, and playing alone takes two taps."""

import pytest

from game.registry import GAME_NAMES
from hanpan.resources import read_asset
from tests.ui.device import Device, Markup
from ui.prerender import first_screens


def links(elements):
    return [element["href"] for element in elements if "href" in element]


def follow(device, *addresses):
    for address in addresses:
        assert address in links(device.elements)
        device.go(address)
    return device


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("game", GAME_NAMES)
def test_two_taps_start_a_game_alone(game, language):
    device = follow(Device(language=language), "#/alone", f"#/now/{game}")
    assert device.record.game == game
    assert [player.name for player in device.record.players if not player.bot] in (["You"], ["나"])
    assert device.reload().address.current == f"#/play/{device.record.match_id}"


def test_those_two_taps_are_in_the_page_before_python_starts():
    drawn = links(Markup(first_screens(read_asset)["app"]).elements)
    assert {"#/alone", "#/together", "#/apart", *(f"#/now/{game}" for game in GAME_NAMES)} <= set(drawn)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_game_alone_unseats_nobody_and_keeps_a_half_filled_form(game):
    device = Device(f"#/together/{game}").tap("name:0=Mina", "name:1=Jun", "start")
    device.go(f"#/together/{game}").tap("name:1=Harin").go(f"#/now/{game}")
    assert device.go(f"#/together/{game}").tap("start").save.header.summary.names[:2] == ("Mina", "Harin")


def test_playing_now_keeps_the_options_of_the_last_game_alone():
    device = Device("#/alone/towers").tap("seats:7", "level:casual", "start")
    assert [player.bot for player in device.go("#/now/towers").record.players] == [None, *["casual"] * 6]
    device.go("#/alone/rendezvous").tap("temper:bold", "difficulty:hard", "start")
    first, second = device.record, device.go("#/now/rendezvous").record
    assert (second.players[1].bot, second.rules) == ("bold", first.rules)
    assert not set(first.setup.boards[0].words) & set(second.setup.boards[0].words)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_set_up_alone_and_its_rematch_ask_for_no_name(game):
    device = Device(f"#/alone/{game}")
    assert "<input" not in device.html
    device.tap("start", "menu", "ask_to_end", "confirm", "rematch")
    assert "<input" not in device.html
    assert sum(not player.bot for player in device.tap("start").record.players) == 1


@pytest.mark.parametrize(("way", "mode"), [("together", "table"), ("apart", "link")])
def test_a_way_that_was_chosen_is_not_asked_again(way, mode):
    device = Device("#/new/rendezvous").tap("mode:solo").go("#/")
    assert not follow(device, f"#/{way}", f"#/{way}/rendezvous").shows("mode")
    header, record = device.tap("start").save
    assert (header.mode, record.players[1].bot) == (mode, None)


def test_each_game_can_be_printed():
    assert links(Device().tap("cardboard").elements) == [f"#/print/{game}" for game in GAME_NAMES]


def test_kakaotalk_s_browser_has_a_way_out():
    device = Device()
    assert "kakaotalk:" not in device.html
    device.sharing.in_kakaotalk = True
    way_out = "kakaotalk://web/openExternal?url=https%3A%2F%2Fexample.github.io%2Fhanpan%2F%23%2F"
    assert way_out in links(device.reload().elements)


def test_home_leads_to_the_word_lists():
    device = Device()
    assert "#/lists" in [one.get("href") for one in device.elements]
    assert "New list" in device.go("#/lists").text
