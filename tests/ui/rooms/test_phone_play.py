"""Playing with paired phones, on fake devices."""

import json
from dataclasses import replace

import pytest

from game.match import Match
from game.towers.model import Action
from hanpan.bench.growth import long_record
from tests.phone_players import assert_only_own_secrets, finish_towers, play_rendezvous, unguessable
from tests.scenes.props import NAMES, Scene, cards_of, everyone_met, rendezvous, towers
from tests.ui.device import Markup
from tests.ui.room import Room
from tests.ui.test_monkey import SECRET_CLASSES
from ui.rooms.guest_seat import MOST_REFUSALS, REFUSALS_MILLISECONDS
from ui.rooms.messages import MOST_EVENTS

FIVE = NAMES["en"][:5]
ATTACK = [Action(0, "attack", 1)]  # seat 1 is the target, and seat 2 may defend it
SIEGE = [Action(0, "siege")]


def table(*phones, actions=(), **setup):
    return Room(
        Scene([], unguessable(towers(FIVE, actions=actions, **setup)), header=everyone_met(5)), *phones
    )


def has_secrets(device):
    elements = Markup(device.html).elements
    return bool(SECRET_CLASSES & {name for element in elements for name in element.get("class", "").split()})


def answer(room, seat, action, question=None):
    """What a phone of another make might send."""
    seating = next(news["seating"] for news in reversed(room.heard_by(seat)) if "seating" in news)
    text = json.dumps({"question": question or seating.get("question", 0), "action": action})
    room.wires[seat].other.send(text)
    return room.wait().heard_by(seat)[-1].get("code")


@pytest.mark.parametrize(("phones", "bots"), [((0, 1, 3), (4,)), (range(5), ()), ((2,), (0, 1, 3, 4))])
def test_any_mix_finishes_four_towers_and_each_phone_hears_only_its_own_secrets(phones, bots):
    room = table(*phones, bots=bots)
    match = finish_towers(room)
    for seat, phone in room.wait().phones.items():
        assert phone.html.count('class="revealed') == 5
        assert not any(map(phone.shows, ["rematch", "share", "beliefs"]))
        assert "#/replay" not in phone.html
        assert phone.storage == {}
        assert_only_own_secrets(room.wires[seat].sent, seat, match.record)


def test_two_phones_win_rendezvous_and_the_tablet_never_shows_a_key():
    room = Room(Scene([], unguessable(rendezvous("en"))), 0, 1)
    for turn in "3AAAp 2A. 2AAA 3AAAp 2A. 2AAp 1A 2AA".split():  # noqa: SIM905
        assert not has_secrets(room.tablet)
        match = play_rendezvous(room, turn)
    for seat, phone in room.phones.items():
        assert "Contact made!" in phone.text
        assert_only_own_secrets(room.wires[seat].sent, seat, match.record)


def test_a_guesser_with_a_phone_may_guess_on_either_device():
    match = rendezvous("en", "3")
    first, second, third = cards_of(match, 0, "A")[:3]
    room = Room(Scene([], match), 1)
    room.tablet.tap(f"card:{first}")
    room.tap(1, f"card:{second}", "guess").tap(1, f"card:{third}")
    assert not room.tablet.offers("guess")
    room.tablet.tap(f"card:{first}", "guess")
    assert not room.wait().phones[1].offers("guess")
    assert [action.card for action in room.tablet.record.actions[1:]] == [second, first]


def test_a_phone_plays_with_the_computer_partner():
    match = rendezvous("en")
    players = (match.record.players[0], replace(match.record.players[1], bot="sharp"))
    room = Room(Scene([], Match.replay(replace(match.record, players=players))), 0)
    assert "does not know" in room.wait().tap(0, "word=qqqzzz", "clue").phones[0].text
    room.tap(0, "word=animal", "clue")
    assert room.wait(2000).moves[:2] == [(0, "clue"), (1, "guess")]
    assert not has_secrets(room.tablet)


def test_a_phone_can_study_its_key_until_it_must_guess():
    room = Room(Scene([], rendezvous("en")), 1).tap(1, "my_key")
    assert has_secrets(room.phones[1])
    room.tablet.tap("look", "clue")
    assert "Your turn to guess" in room.wait().phones[1].text


def test_the_tablet_follows_the_board_in_play():
    room = Room(Scene([], rendezvous("en")), 0, 1)
    room.tablet.tap("board:1", "board:0")
    play_rendezvous(room, "2AAp 2A")
    assert "Jun’s clue" in room.tablet.text


def test_a_tile_that_a_phone_has_seen_cannot_be_moved():
    match = rendezvous("en", "2AAp 2A.")
    room = Room(Scene([], match), 1)
    room.tablet.tap("look", f"card:{cards_of(match, 0, '.')[0]}", "place")
    assert not room.tablet.shows("take_back")


def test_the_last_seat_at_the_tablet_keeps_its_covers_and_is_never_passed_for():
    room = table(0, 2, 3, 4, actions=ATTACK, hands=[["attack"] * 3, *[["rest"] * 3] * 4]).wait(10_000)
    assert room.moves == [(0, "attack")]
    assert not has_secrets(room.tablet)
    assert "cover" in room.tablet.tap("seat:1").screen


def test_a_lone_player_on_a_phone_is_never_passed_for():
    room = table(1, bots=(0, 2, 3, 4), actions=ATTACK, hands=[["attack"] * 3, *[["rest"] * 3] * 4])
    assert room.wait(10_000).moves == [(0, "attack")]


def test_a_neighbours_quick_tap_neither_shows_nor_takes_the_targets_chance():
    room = table(1, 2, actions=ATTACK).wait(10_000)
    before, heard = room.tablet.html, room.heard_by(1)
    room.tap(2, "pick:0", "play")
    assert (room.tablet.html, room.heard_by(1)) == (before, heard)
    assert "Sent." in room.phones[2].text
    room.tap(1, "pick:1", "play")
    assert room.moves[1:] == [(1, "reflect")]
    assert "your move was not played" in room.phones[2].text
    assert "New" not in room.phones[2].text


@pytest.mark.parametrize("target_has_phone", [True, False])
def test_a_held_answer_counts_once_the_target_has_passed(target_has_phone):
    room = table(2, *[1] * target_has_phone, actions=ATTACK).tap(2, "pick:0", "play")
    if target_has_phone:
        room.tap(1, "decline")
    else:
        room.tablet.tap("let_it_happen")
    assert room.wait(2500).wait().moves[1:] == [(1, "pass"), (2, "defend")]
    assert "not played" not in room.phones[2].text


def test_a_choice_and_a_held_pass_outlast_the_passes_of_others():
    room = (
        table(1, 2, 3, 4, actions=SIEGE)
        .tap(4, "pick:2")
        .tap(3, "decline")
        .tap(1, "decline")
        .tap(2, "decline")
    )
    assert room.tap(4, "play").moves[1:] == [(1, "pass"), (2, "pass"), (3, "pass"), (4, "siege")]
    assert room.phones[4].cues == ["move_wanted"]


def test_everyone_is_asked_again_when_a_siege_is_half_cancelled():
    room = table(1, 2, actions=[Action(0, "siege", gear=("hat",))]).tap(2, "decline").tap(1, "pick:2", "play")
    assert room.phones[2].shows("decline")
    assert room.phones[2].cues == ["move_wanted"] * 2


def test_a_phone_is_prompted_alike_whatever_it_holds():
    def prompt(hand):
        phone = table(1, actions=ATTACK, hands=[["attack"] * 3, *[hand] * 4]).wait(1000).phones[1]
        return phone.cues, {name: html for name, html in phone.frame.regions.items() if name != "hand"}

    assert prompt(["defend", "reflect", "rest"]) == prompt(["rest"] * 3)


def test_a_pass_that_is_taken_back_drops_what_was_held():
    room = table(2, actions=ATTACK).tap(2, "decline")
    room.tablet.tap("let_it_happen", "take_back")
    assert room.wait().phones[2].shows("decline")


def test_the_first_move_waits_until_the_people_at_the_tablet_have_met_their_positions():
    room = Room(Scene([], towers(FIVE, bots=(2, 3, 4))), 0).tap(0, "pick:1", "play")
    assert room.moves == []
    room.tablet.tap("look", "met")
    assert room.wait(1500).moves == [(0, "siege")]


def test_a_move_lands_while_somebody_peeks_and_the_bots_play_on():
    room = table(0, bots=(1,))
    room.tablet.send("peek", "3")
    room.tap(0, "pick:1", "play").tablet.release()
    assert len(room.wait(1500).moves) > 1


@pytest.mark.parametrize(
    ("action", "question", "code"),
    [
        ({"seat": 2, "do": "pass"}, None, "not_your_turn"),
        ({"seat": 1, "do": "pass"}, 99, "stale_action"),
        ({"seat": 1, "do": "attack", "target": 0}, None, "card_not_held"),
        ({"seat": True, "do": "pass"}, None, "wrong_type"),
        ({"seat": 1, "do": "pass", "extra": 1}, None, "unknown_field"),
        ({"seat": 1, "do": "x" * 2000}, None, "too_large"),
        (json.loads("[" * 20 + "]" * 20), None, "too_deep"),
    ],
)
def test_a_bad_answer_is_refused_with_its_cause_and_changes_nothing(action, question, code):
    room = table(1, actions=ATTACK)
    assert answer(room, 1, action, question) == code
    assert room.tap(1, "decline").moves[1:] == [(1, "pass")]


@pytest.mark.parametrize("seat", [1, 2], ids=["played", "held"])
def test_a_repeated_answer_is_refused(seat):
    room = table(1, 2, actions=ATTACK).tap(seat, "decline")
    moves = room.moves
    assert answer(room, seat, {"seat": seat, "do": "defend"}, question=1) == "stale_action"
    assert room.moves == moves


def test_a_flood_of_bad_answers_cuts_the_phone_off():
    room = table(1, actions=ATTACK)
    for _ in range(MOST_REFUSALS):
        answer(room, 1, None)
    room.wait(REFUSALS_MILLISECONDS)
    for _ in range(MOST_REFUSALS):
        answer(room, 1, None)
    assert not room.tablet.shows("phone_release")
    answer(room, 1, None)
    assert "was cut off" in room.tablet.text
    assert room.tablet.shows("phone_release")


@pytest.mark.parametrize(
    "damage",
    [
        lambda seating: seating.update(game="go"),
        lambda seating: seating.update(seat=7),
        lambda seating: seating["view"].update(seat=2),
        lambda seating: seating["view"].update(players=[]),
        lambda seating: seating["view"].update(surprise=1),
        lambda seating: seating["view"].update(events=[{"kind": "hit", "seat": 70}]),
        lambda seating: seating["view"]["position"].update(lives=[]),
        lambda seating: seating["view"]["position"]["rules"].update(lives=10**9),
        lambda seating: seating["view"]["players"][0].update(name="x" * 70_000),
    ],
)
def test_a_phone_refuses_news_that_makes_no_sense(damage):
    room = table(1, actions=ATTACK)
    news = room.heard_by(1)[-1]
    damage(news["seating"])
    room.wires[1].other.signal("text", json.dumps(news))
    assert "cannot read" in room.wait().phones[1].text
    assert room.wait().tablet.shows("phone_release")


def test_a_long_game_fits_the_messages():
    match = Match.replay(long_record())
    room = Room(Scene([], match, header=everyone_met(8)), match.waiting[0])
    room.tap(match.waiting[0], "pick:0", "play")
    first, *_, last = (news["seating"]["view"]["events"] for news in room.heard_by(match.waiting[0]))
    assert len(match.events) > len(first) == MOST_EVENTS
    assert len(last) == 1


def test_a_phone_that_sleeps_is_away_until_it_wakes():
    room = table(1, actions=ATTACK)
    room.wires[1].signal("silent")
    assert "Phone away: Jun" in room.wait(10_000).tablet.text
    room.wires[1].signal("heard")
    assert "Phone away" not in room.wait().tablet.text
    assert room.tap(1, "decline").moves[1:] == [(1, "pass")]


def test_a_phone_shows_no_move_while_the_tablet_is_silent():
    room = table(1, actions=ATTACK)
    room.wires[1].other.signal("silent")
    assert "The tablet does not answer" in room.wait().phones[1].text
    room.wires[1].other.signal("heard")
    assert room.wait().phones[1].shows("decline")


def test_a_phone_that_is_reloaded_in_an_open_call_goes_on_under_a_cover():
    room = table(1, 2, actions=ATTACK).tap(2, "decline")
    assert "Not paired" in room.phones.pop(1).reload().text
    room.wait().tablet.tap("phone_release:1")
    assert not has_secrets(room.tablet)
    room.tablet.tap("seat:1", "look", "decline")
    assert room.wait(2500).moves[1:] == [(1, "pass"), (2, "pass")]
    assert finish_towers(room).result


def test_a_phone_that_has_left_can_pair_again():
    room = table(1, actions=ATTACK)
    room.phones[1].go("#/")
    room.wait().pair(1)
    assert room.tap(1, "decline").moves[1:] == [(1, "pass")]


def test_reloading_the_tablet_loses_no_move_and_tells_the_phones():
    room = table(0, 1).tap(0, "pick:0", "target:1", "play")
    room.tablet.reload()
    assert room.moves == [(0, "attack")]
    assert "The game is saved on the tablet" in room.wait().phones[1].text
    assert not has_secrets(room.tablet)
    assert not has_secrets(room.phones[1])


def test_pairings_follow_their_players_through_a_rematch():
    room = table(0, 1, 2)
    room.phones.pop(2).reload()
    room.wait().tablet.tap("menu", "ask_to_end", "end_early", "rematch")
    assert "ending" in room.wait().phones[0].screen
    room.tablet.tap("name:0=Jun", "name:1=Mina", "start")
    assert "Playing by phone: Mina, Jun" in room.tablet.text
    assert "Phone away" not in room.tablet.text
    assert not has_secrets(room.wait().phones[0])
    assert [room.heard_by(seat)[-1]["seating"]["seat"] for seat in (0, 1)] == [1, 0]


def test_a_phone_waits_while_the_tablet_is_elsewhere():
    room = table(0)
    room.tablet.go("#/")
    assert "Waiting for the tablet" in room.wait().phones[0].text
    assert answer(room, 0, {"seat": 0, "do": "siege"}, question=1) == "stale_action"
    room.tablet.go("#/play/scene")
    assert room.wait().tap(0, "pick:1", "play").moves == [(0, "siege")]


def test_a_phone_has_a_log_settings_and_suspicions_of_its_own():
    phone = (room := table(1, actions=ATTACK)).phones[1]
    assert "Mina attacked you" in phone.tap("log").text
    assert not phone.tap("close", "menu").shows("ask_to_end")
    assert "Sniper?" not in phone.tap("sound:off", "close").text
    assert "Guard?" in phone.tap("deeds:0", "mark:guard").text
    assert room.wires[1].other.sent == []
