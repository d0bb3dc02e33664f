"""The daily mission, through its screens."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.link import MatchLink
from game.match import Match
from hanpan.resources import ROOT, read_asset
from tests.players import play_with_partner, rendezvous_guesses
from tests.scenes.partner_screens import scenes
from tests.ui.device import SITE, Device
from ui.sharing.opening import write_link


def on_day(device, day, time="09:00"):
    device.clock.now = lambda: f"2026-12-{day:02}T{time}:00+09:00"
    return device


def lose(device):
    rendezvous_guesses(device, "-AX")
    return device


def shared(device):
    return device.tap("daily_result", "copy_link", "close").sharing.sent[-1].split("\n")


def test_everybody_gets_one_board_and_one_opening_clue_before_anything_is_downloaded():
    one, other = Device("#/daily"), Device("#/daily")
    assert (one.record.setup, one.record.actions) == (other.record.setup, other.record.actions)
    assert one.record.match_id != other.record.match_id
    assert len(one.controls("card")) == 25
    assert "keyed" not in one.html
    slot = one.slot
    assert one.go("#/").go("#/daily").slot == slot
    assert on_day(one, 26).go("#/daily").record.setup != other.record.setup


def test_the_other_languages_mission_has_another_title():
    device = Device("#/daily")
    assert "Daily mission #25 · English words" in device.text
    assert "오늘의 임무 #25 · 한국어 단어" in device.go("#/").tap("language").go("#/daily").text


def test_the_result_gives_nothing_away_and_its_link_opens_the_same_puzzle_anywhere():
    device = Device("#/daily")
    match = play_with_partner(device)
    assert not device.shows("share")  # whose message and link would
    title, score, *grid, url = shared(device)
    assert title == "[Rendezvous] Daily mission #25 · English words"
    assert re.fullmatch(rf"[★☆]{{5}} {len(match.state.turns)} clues, .* par", score)
    assert grid == ["🟩" * len(turn.guesses) for turn in match.state.turns]
    assert url == f"{SITE}#/daily/2026-12-25/en"
    behind = on_day(Device(language="ko"), 24).go(url)
    pasted = on_day(Device(), 28).tap("ask_for_link", f"pasted={title}\n{url}", "open_pasted")
    assert behind.record.setup == pasted.record.setup == match.record.setup


def test_a_miss_counts_against_par():
    assert shared(Device.at(scenes("en")["daily-won"]))[1:4] == [
        "★★★☆☆ 4 clues + 1 miss, 1 over par",
        "🟩🟩🟩",
        "🟩⬜",
    ]


def test_a_mission_that_was_called_off_is_not_shared_as_failed():
    assert shared(lose(Device("#/daily")))[1:3] == ["Mission failed · 1 of 8 agents", "🟩💀"]
    called_off = Device("#/daily").tap("menu", "ask_to_end", "confirm")
    assert shared(called_off)[1] == "Mission called off · 0 of 8 agents"
    assert "streak" not in called_off.go("#/").text


def test_the_tile_follows_the_mission():
    device = Device()
    assert re.search(r"#25 +New today", device.text)
    assert "Under way" in device.go("#/daily").go("#/").text
    assert "Failed" in lose(device.go("#/daily")).go("#/").text
    assert re.search(r"#26 +New today +1-day streak", on_day(device, 26).go("#/").text)


def test_after_midnight_the_ending_leads_to_the_new_mission():
    device = lose(Device("#/daily"))
    assert "Next mission: 26\u00a0Dec" in device.text
    on_day(device, 26, "00:01").away()
    assert "Next mission" not in device.text
    assert 'href="#/daily/2026-12-26/en"' in device.frame.regions["actions"]


def test_a_streak_needs_each_day_in_time_and_outlives_deleted_saves():
    device = Device()
    for day in (20, 22, 23, 24):
        lose(on_day(device, day).go("#/daily"))
    slot = device.slot
    assert shared(device)[-2] == "🔥 3-day streak"
    lose(device.go("#/daily/2026-12-21/ko"))  # too late to close the gap
    assert "3-day streak" in device.go("#/games").tap(f"delete:{slot}").go("#/missions").text
    assert "Start a streak" in on_day(device, 26).go("#/").go("#/missions").text


def test_the_calendar_offers_every_past_day_and_shows_how_each_went():
    device = Device("#/daily/2026-12-03/en")
    play_with_partner(device)
    days = [one for one in device.go("#/missions").elements if "day" in one.get("class", "").split()]
    assert ["href" in day for day in days] == [True] * 25 + [False] * 6
    assert re.search(r"#3, Accomplished, [1-5] of 5 stars", device.text)
    assert not device.offers("month")
    assert "#/daily/2026-12-03/ko" in device.tap("words:ko").html


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("2027-01-05/en", "opens on 5"),
        ("2025-01-05/en", "no mission on 5"),
        ("2026-02-31/en", "no page"),
        ("2026-12-05/fr", "no page"),
        ("2026-12-05", "no page"),
    ],
)
def test_a_mission_that_is_not_there_says_why_and_saves_nothing(address, cause):
    device = Device(f"#/daily/{address}")
    assert cause in device.text
    assert not any("match:" in name for name in device.storage)


def test_a_friend_s_daily_game_does_not_stand_in_for_mine():
    friend = Device("#/daily").tap("menu", "ask_to_end", "confirm")
    device = Device().go(write_link(MatchLink("show", friend.record), read_asset))
    assert "ending" in device.screen
    assert not Match.replay(device.go("#/daily").record).result


def test_an_earlier_versions_mission_keeps_its_two_boards_and_claims_no_number():
    device = Device.at(scenes("en")["daily-of-two-boards"])
    title, *_rest, url = shared(device)
    assert ("#25" not in title, url) == (True, f"{SITE}#/daily")
    assert len(device.go("#/daily").record.setup.boards) == 2
    assert len(device.go("#/daily/2026-12-25/en").record.setup.boards) == 1


def test_a_mission_can_be_replayed_to_its_end():
    device = lose(Device("#/daily"))
    assert "black agent" in device.go(f"#/replay/{device.slot}").tap("to_end").text


def test_a_missions_rules_are_told_and_are_no_house_rules():
    device = Device("#/daily")
    assert "House rules" not in device.text
    assert "Par is 4" in device.tap("rules").text
    assert "16" not in device.frame.sheet  # agents, as there are on two boards


def test_only_the_first_mission_opens_with_advice_and_lists_tell_missions_apart():
    device = Device("#/daily")
    assert "Find the 8 agents" in device.frame.notices
    assert not device.go("#/daily/2026-12-24/en").frame.notices
    assert re.findall(r"Mission #(\d+)", device.go("#/games").text).count("24") == 1


def test_a_week_without_a_gap_is_celebrated_and_the_weekend_is_marked_as_hard():
    device = Device()
    for day in range(19, 26):
        assert "whole week" not in device.text
        lose(on_day(device, day).go("#/daily"))
    assert "A whole week without a gap!" in device.text
    for day, is_hard in (("08", False), ("09", True)):
        device.clock.now = lambda day=day: f"2027-01-{day}T09:00:00+09:00"
        assert ("A hard one" in device.go("#/").text) == is_hard


def test_a_frozen_mission_and_the_choice_of_partner_and_theme_open_whole():
    device = Device("#/games")
    device.sharing.file = (Path(__file__).parents[2] / "samples/backup-mission-1.json").read_bytes()
    resumed = device.tap("import").go("#/daily").record
    assert resumed.setup == Device("#/daily").record.setup
    assert [action.do for action in resumed.actions] == ["clue", "guess"]
    record = device.go("#/new/rendezvous").tap("start").record
    assert (record.players[1].bot, record.setup.language) == ("bold", "ko")


def test_the_home_screen_draws_the_tile_without_loading_the_game():
    program = (
        "import sys, ui.prerender, hanpan.resources as resources\n"
        "assert 'daily-tile' in ui.prerender.first_screens(resources.read_asset)['app']\n"
        "assert not {'game.rendezvous', 'ui.rendezvous.screens'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", program], check=True, cwd=ROOT)


def test_only_today_s_mission_is_called_today_s():
    past = Device("#/daily/2026-12-24/ko", language="ko")
    assert ("임무 #24" in past.text, "오늘의 임무" in past.text) == (True, False)
    assert past.go("#/missions").text.count("오늘의 임무") == 1


def test_the_calendar_turns_between_the_first_month_and_this_one():
    device = Device()
    device.clock.now = lambda: "2027-02-02T09:00:00+09:00"
    assert [one["data-arg"] for one in device.go("#/missions").controls("month")] == ["2027-01-01"]
    assert 'href="#/daily/2027-01-31/en"' in device.tap("month:2027-01-01").html
    assert 'href="#/daily/2026-12-01/en"' in device.tap("month:2026-12-01").html
    assert [one["data-arg"] for one in device.controls("month")] == ["2027-01-01"]
