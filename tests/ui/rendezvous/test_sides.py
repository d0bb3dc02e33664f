"""Three to eight people play Rendezvous on one tablet, as two sides whose givers take turns."""

import json
import re
from pathlib import Path

import pytest

from game.errors import MalformedError
from game.link import MatchLink
from game.match import Match
from game.protocol import Player
from game.record import parse_record
from hanpan.resources import ASSETS, read_asset
from tests.scenes.history_screens import WON_WITH_6, with_players
from tests.scenes.people_screens import evening
from tests.scenes.props import Scene, cards_of, rendezvous
from tests.ui.device import Device
from tests.ui.history.test_records import cards
from tests.ui.history.test_tonight import lines
from ui.sharing.opening import write_link

SAMPLE = Path(__file__).parents[2] / "samples" / "record-sides-1.json"
RED, BLUE = ("Mina", "Harin", "Seoyeon"), ("Jun", "Doyun")
SIDES = Player("Red team", members=RED), Player("Blue team", members=BLUE)
FILLING = "name:0=Mina name:1=Jun add:0 name:2=Harin add:1 name:3=Doyun add:0 name:4=Seoyeon first:0"


def five_people():
    return Device("#/together/rendezvous").tap(*FILLING.split())


def play_a_turn(device):
    """Give a clue for two, and find one. It returns who was asked for the clue."""
    giver = re.search(r"I am (\w+)", device.text)[1]
    match = Match.replay(device.tap("look").record)
    seat = match.state.giver
    if match.state.phase == "place":
        device.tap(f"card:{cards_of(match, seat, '.')[0]}", "place")
    device.tap("count:2", "clue")
    assert f"{giver}’s clue" in device.text
    device.tap(f"card:{cards_of(match, seat, 'A')[0]}", "guess", "pass")
    next_up = device.text
    device.tap("next")
    return giver, next_up


def test_givers_take_turns_even_across_a_reload():
    device = five_people().tap("start")
    assert device.record.players == SIDES
    assert "Blue team, look away" in device.text
    turns = [play_a_turn(device.reload()) for _ in range(7)]
    givers = ["Mina", "Jun", "Harin", "Doyun", "Seoyeon", "Jun", "Mina", "Doyun"]
    assert [giver for giver, _text in turns] == givers[:-1]
    assert all(f"Next: {name}" in text for name, (_giver, text) in zip(givers[1:], turns, strict=True))


def test_sides_outlast_a_reload_of_the_form_and_a_rematch():
    device = five_people().reload().tap("start", "menu", "ask_to_end", "confirm")
    del device.storage["hanpan:settings"]
    assert device.tap("rematch", "start").record.players == SIDES


def test_a_side_has_one_to_four_people_with_different_names():
    device = five_people().tap("add:0", "remove:1")
    assert "four" in device.why_not("add:0")
    assert "Two players are called" in device.tap("name:6=mina").why_not("start")
    red, blue = device.tap("name:6=", "start").record.players
    assert (red.members, blue.name, blue.members) == ((*RED, "Red 4"), "Doyun", ())


def test_teammates_stay_out_of_a_game_by_link():
    players = five_people().go("#/apart/rendezvous").tap("start").record.players
    assert [(one.name, one.members) for one in players] == [("Mina", ()), ("Jun", ())]


def test_every_member_wins_and_the_best_clue_is_its_giver_s():
    won = with_players(rendezvous("en", "2AAp 2AAp 4AAAAp 3AAAp 2AA 3AAA"), *SIDES)
    device = Device("#/tonight", evening(won)).wait(0)
    assert lines(device, "scores") == [f"1 {name} Won 1 of 1 game" for name in RED + BLUE]
    assert lines(device, "prizes")[0].startswith("The Best Clue Harin “journey”: 4")
    assert "Mina · Harin · Seoyeon · Jun · Doyun Won 1 of 1" in cards(device.go("#/records").wait(0))[0]


def test_a_link_carries_the_sides():
    record = with_players(rendezvous("en", WON_WITH_6), *SIDES).record
    assert Device(write_link(MatchLink("move", record), read_asset)).record == record


def test_korean_gives_a_team_no_honorific():
    sides = Player("빨강 팀", members=("민아", "하린")), Player("파랑 팀", members=("준", "도윤"))
    device = Device.at(Scene(["log"], with_players(rendezvous("ko", "2AAp 2A"), *sides)), language="ko")
    assert "빨강 팀이" in device.text
    assert not re.search(r"팀\s님", device.text)


def test_a_stored_record_with_sides_opens():
    assert Match.replay(parse_record(SAMPLE.read_text("utf-8"))).record.players == SIDES


@pytest.mark.parametrize("members", [["A"] * 5, [" "], ["x" * 21], "Mina"])
def test_bad_members_are_refused(members):
    data = json.loads(SAMPLE.read_text("utf-8"))
    data["players"][0]["members"] = members
    with pytest.raises(MalformedError):
        parse_record(json.dumps(data))


def test_the_log_names_the_member_who_gave_each_clue_even_when_the_clues_are_equal():
    device = five_people().tap("start")
    givers = [play_a_turn(device)[0] for _ in range(5)]
    for shown in (device.tap("log").text, device.reload().tap("log").text):
        assert re.findall(r"(\w+) gave a spoken clue for 2", shown)[-5:] == givers


def test_no_sentence_gives_a_side_a_verb_that_suits_only_one_person():
    catalogues = (ASSETS / f"locale/ko/{part}.po" for part in ("rendezvous", "rooms", "table"))
    text = "".join(path.read_text(encoding="utf-8") for path in catalogues)
    about_a_bot_or_one_guest = {"is thinking", "does not", "has joined", "has come", "invites you"}
    assert set(re.findall(r"\{names?\} (?:now )?([a-z]+s \w+)", text)) <= about_a_bot_or_one_guest
