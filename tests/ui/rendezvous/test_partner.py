from pathlib import Path

import pytest

from hanpan.resources import read_asset
from tests.players import play_with_partner
from tests.scenes.partner_screens import UNKNOWN, with_partner
from tests.scenes.props import Scene, cards_of, rendezvous
from tests.ui.device import Device, Markup
from ui.kit.built_in_words import themed_words
from ui.lists.sources import THEMES
from ui.rendezvous.partner import CIVILIANS


def solo(turns="", language="en"):
    return Device.at(Scene([], with_partner(rendezvous(language, turns))), language=language)


@pytest.mark.parametrize("language", ["ko", "en"])
def test_one_person_plays_a_whole_game_with_no_cover_and_never_sees_the_partners_key(language):
    device = Device("#/new/rendezvous", language=language, seed=1).tap("mode:solo", "start")
    seen = []
    result = play_with_partner(device, lambda: seen.append((device.screen, device.html))).result
    assert result.reason == "all_found"
    playing = [(screen, html) for screen, html in seen if "ending" not in screen]
    assert not any("cover" in screen for screen, _html in playing)
    classes = [
        set(one.get("class", "").split()) for _screen, html in playing for one in Markup(html).elements
    ]
    assert {"blue" in names for names in classes if "keyed" in names} == {False}
    words = device.record.setup.boards[1].words
    for clue in (action for action in device.record.actions if action.seat == 1 and action.do == "clue"):
        assert ", ".join(words[card] for card in clue.meant) in device.text


@pytest.mark.parametrize(("language", "meant"), [("en", "elephant"), ("ko", "고양이")])
def test_an_unknown_word_is_not_spent_and_near_spellings_are_offered(language, meant):
    device = solo(language=language).tap(f"word={UNKNOWN[language]}", "clue")
    assert device.record.actions == ()
    assert UNKNOWN[language] in device.why_not("clue")
    assert device.tap(f"spelling:{meant}", "clue").record.actions[0].word == meant


def test_the_partner_needs_the_clue_typed():
    assert "cannot hear" in solo().wait(0).why_not("clue")


def test_nothing_is_fetched_until_a_game_needs_it_and_then_only_once():
    device = Device("#/new/rendezvous").tap("mode:solo").wait(5000)
    assert device.downloads.asked == []
    assert "learning its words" in device.tap("start").text
    device.wait(0).go("#/new/rendezvous").tap("start").wait(0)
    assert device.downloads.asked == ["packs/en.pack", "clues/en"]


def test_a_failed_download_says_so_and_can_be_tried_again():
    device = solo("2")
    device.downloads.is_offline = True
    assert "could not be loaded" in device.wait(10_000).text
    assert len(device.record.actions) == 1
    device.downloads.is_offline = False
    assert device.tap("retry_knowledge").wait(2000).record.actions[1].do == "guess"


def test_how_my_clue_went_stays_up_until_i_ask_for_the_next():
    device = solo("2AAp").wait(60_000)
    assert device.record.actions[-1].do == "clue"
    assert "2 of 2 found!" in device.text
    assert not device.offers("card")
    assert device.tap("end_recap", "menu", "close").offers("card")


@pytest.mark.parametrize("difficulty", CIVILIANS)
def test_the_difficulty_sets_the_civilians_and_is_kept_by_a_rematch(difficulty):
    device = Device("#/new/rendezvous").tap("mode:solo", f"difficulty:{difficulty}", "name:0=Sam", "start")
    before = device.record
    assert before.rules.civilians == CIVILIANS[difficulty]
    after = device.tap("menu", "ask_to_end", "confirm", "rematch", "start").record
    assert (after.rules, after.players) == (before.rules, before.players)
    assert device.go("#/new/rendezvous").tap("mode:table", "start").record.rules.civilians == 7


def test_a_leaver_s_seat_goes_to_the_partner_but_not_under_a_spoken_clue():
    match = rendezvous("en")
    device = Device.at(Scene(["look", "clue", "menu"], match))
    assert "spoken clue" in device.why_not("ask_to_hand_over:1")
    device.tap(
        "close", f"card:{cards_of(match, 0, '.')[0]}", "guess", "menu", "ask_to_hand_over:1", "confirm"
    )
    assert "cover" in device.screen
    assert device.tap("look").wait(3000).record.actions[-1].word


@pytest.mark.parametrize("temper", ["careful", "bold"])
def test_the_partners_style_is_chosen_and_kept_by_a_rematch(temper):
    device = Device("#/new/rendezvous").tap("mode:solo", f"temper:{temper}", "start")
    assert device.record.players[1].bot == temper
    assert ("owl-feather" in device.html) == (temper == "bold")
    del device.storage["hanpan:settings"]
    assert device.tap("menu", "ask_to_end", "confirm", "rematch", "start").record.players[1].bot == temper


def test_the_partner_reacts_to_the_turn_that_is_shown():
    assert 'data-look="thrilled"' in solo("2AAp 2").html
    assert 'data-look="sad"' in solo("2A. 2").html
    assert 'data-look="sad"' not in solo("2A. 2").tap("end_recap").html
    assert "owl" not in Device.at(Scene([], rendezvous("en", "2A"))).html


def test_after_the_game_the_partner_tells_what_it_nearly_chose():
    device = Device("#/daily").wait(0)
    assert not device.shows("afterthoughts")
    play_with_partner(device)
    assert "I nearly said" in device.tap("afterthoughts").wait(0).frame.sheet


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_takes_the_built_in_lists_place_and_the_partner_knows_it(theme):
    device = Device("#/new/rendezvous").tap("mode:solo", "words:own", f"tick:{theme}", "close")
    assert device.wait(0).downloads.asked == []  # as there is no unknown word to look for
    setup, (language, name) = device.tap("start").record.setup, THEMES[theme]
    assert setup.language == language
    assert {*setup.boards[0].words, *setup.boards[1].words} < set(themed_words(language, name, read_asset))


def test_frozen_settings_and_games_with_the_partner_open_whole():
    device = Device("#/games")
    device.sharing.file = (Path(__file__).parents[2] / "samples/backup-partner-1.json").read_bytes()
    assert "2 games imported" in device.tap("import").text
    old = device.go("#/daily").record
    assert (len(old.setup.boards), old.actions[0].seat) == (2, 1)
    assert 'data-arg="off" aria-pressed="true"' in device.tap("menu").frame.sheet
    record = device.go("#/new/rendezvous").tap("start").record
    assert (record.players[0].name, record.players[1].bot, record.rules.civilians) == ("민아", "careful", 11)


def test_the_partner_stops_cheering_while_the_player_writes_a_clue():
    device = solo("2AAp 2AAp")
    assert 'data-look="thrilled"' in device.frame.regions["agents"]
    assert "Ready when you are." in device.tap("next").text
