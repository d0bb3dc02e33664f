import re
from pathlib import Path

import pytest

from game.link import MatchLink
from game.match import Match
from hanpan.resources import read_asset
from tests.players import play_with_partner
from tests.scenes.partner_screens import UNKNOWN, with_partner
from tests.scenes.props import Scene, cards_of, rendezvous
from tests.ui.device import Device, Markup
from ui.rendezvous.partner import CIVILIANS
from ui.sharing.opening import write_link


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
    after = device.tap("menu", "ask_to_end", "end_early", "rematch", "start").record
    assert (after.rules, after.players) == (before.rules, before.players)
    assert device.go("#/new/rendezvous").tap("mode:table", "start").record.rules.civilians == 7


def test_a_leaver_s_seat_goes_to_the_partner_but_not_under_a_spoken_clue():
    match = rendezvous("en")
    device = Device.at(Scene(["look", "clue", "menu"], match))
    assert "spoken clue" in device.why_not("ask_to_hand_over:1")
    device.tap(
        "close", f"card:{cards_of(match, 0, '.')[0]}", "guess", "menu", "ask_to_hand_over:1", "hand_over"
    )
    assert "cover" in device.screen
    assert device.tap("look").wait(3000).record.actions[-1].word


def test_the_daily_mission_is_the_same_for_everybody_and_is_played_once():
    one, other = Device("#/daily"), Device("#/daily")
    assert one.record.setup == other.record.setup != Device("#/daily", language="ko").record.setup
    assert one.record.match_id != other.record.match_id
    slot = one.slot
    assert one.go("#/").go("#/daily").slot == slot
    one.clock.now = lambda: "2026-12-26T00:00:01+09:00"
    assert one.go("#/daily").record.setup.boards != other.record.setup.boards


def test_the_daily_deal_of_a_date_never_changes():
    board = Device("#/daily").record.setup.boards[0]
    assert (board.words[:3], board.key) == (("dance", "grape", "noodle"), "A.X...A.AA...AA...A....A.")


def test_the_daily_result_gives_nothing_away():
    device = Device("#/daily")
    match = play_with_partner(device)
    assert not device.shows("share")  # whose message and link would
    (message,) = device.tap("daily_result", "copy_link").sharing.sent
    title, score, marks, url = message.split("\n")
    assert title == "[Rendezvous] Daily mission 2026-12-25"
    assert re.fullmatch(r"Contact made! · 16 of 16 agents · \d+ tiles used", score)
    assert re.fullmatch("[●○ ]+", marks)
    assert (marks.count("●"), len(marks.split())) == (16, len(match.state.turns))
    assert url.endswith("/#/daily")


def test_a_friend_s_daily_game_does_not_stand_in_for_mine():
    friend = Device("#/daily").tap("menu", "ask_to_end", "end_early")
    device = Device().go(write_link(MatchLink("show", friend.record), read_asset))
    assert "ending" in device.screen
    assert not Match.replay(device.go("#/daily").record).result


def test_frozen_settings_and_games_with_the_partner_open_whole():
    device = Device("#/games")
    device.sharing.file = (Path(__file__).parents[2] / "samples/backup-partner-1.json").read_bytes()
    assert "2 games imported" in device.tap("import").text
    assert device.go("#/daily").record.actions[0].word
    assert 'data-arg="off" aria-pressed="true"' in device.tap("menu").frame.sheet
    record = device.go("#/new/rendezvous").tap("start").record
    assert (record.players[0].name, record.players[1].bot, record.rules.civilians) == ("민아", "sharp", 11)
