"""Playing a match from phones, on fake devices."""

from dataclasses import replace

import pytest

from game.match import Match
from game.towers.model import Action
from hanpan.bench.growth import long_record
from tests.phone_players import assert_only_own_secrets, finish_towers, play_rendezvous, unguessable
from tests.scenes.props import NAMES, Scene, cards_of, everyone_met, rendezvous, towers
from tests.ui.device import Markup
from tests.ui.monkey import SECRET_CLASSES
from tests.ui.room import Room
from ui.rooms.protocol import bulletin as protocol
from ui.rooms.protocol.answers import GRACE
from ui.rooms.protocol.pace import AWAY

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


@pytest.mark.parametrize(("phones", "bots"), [((0, 1, 3), (4,)), (range(5), ()), ((2,), (0, 1, 3, 4))])
def test_any_mix_finishes_four_towers_and_each_phone_hears_only_its_own_secrets(phones, bots):
    room = table(*phones, bots=bots)
    match = finish_towers(room)
    for seat, phone in room.wait().phones.items():
        assert phone.html.count('class="revealed') == 5
        assert not any(map(phone.shows, ["next_game", "share"]))
        assert phone.go(f"#/replay/{match.record.match_id}").screen >= {"replay"}
        assert FIVE[seat] in phone.go("#/records").wait(0).text
        assert_only_own_secrets(room.letters_for(phone), seat, match.record)


def test_two_phones_win_rendezvous_and_the_tablet_never_shows_a_key():
    room = Room(Scene([], unguessable(rendezvous("en"))), 0, 1)
    for turn in "3AAAp 2A. 2AAA 3AAAp 2A. 2AAp 1A 2AA".split():  # noqa: SIM905
        assert not has_secrets(room.tablet)
        match = play_rendezvous(room, turn)
    for seat, phone in room.phones.items():
        assert "Contact made!" in phone.text
        assert_only_own_secrets(room.letters_for(phone), seat, match.record)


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
    room.tablet.tap("look", "word=quagga", "clue")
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
    before = room.tablet.html, room.phones[1].html
    room.tap(2, "pick:0", "play").wait(2000)
    assert (room.tablet.html, room.phones[1].html) == before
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
    assert room.phones[4].cues == ["move_wanted"] * 2  # for the deal, and for this call


def test_everyone_is_asked_again_when_a_siege_is_half_cancelled():
    room = table(1, 2, actions=[Action(0, "siege", gear=("hat",))]).tap(2, "decline").tap(1, "pick:2", "play")
    assert room.phones[2].shows("decline")
    assert room.phones[2].cues == ["move_wanted"] * 3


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
    "damage",
    [
        lambda view: view.update(game="go"),
        lambda view: view.update(seat=2),
        lambda view: view.update(players=[]),
        lambda view: view.update(surprise=1),
        lambda view: view["position"].update(lives=[]),
        lambda view: view["position"]["rules"].update(lives=10**9),
    ],
)
def test_a_phone_shows_no_view_that_makes_no_sense(damage, monkeypatch):
    room, honest = table(1), protocol.view_to_data

    def damaged(view):
        damage(data := honest(view))
        return data

    monkeypatch.setattr(protocol, "view_to_data", damaged)
    room.tablet.tap("my_turn", "pick:1", "play")
    assert not room.wait().phones[1].shows("decline")


def test_a_very_long_game_still_fits_the_messages():
    match = Match.replay(long_record())
    room = Room(Scene([], match, header=everyone_met(8)), match.waiting[0])
    room.tap(match.waiting[0], "pick:0", "play")
    room.tablet.tap("menu", "ask_to_end", "confirm")
    assert len(room.moves) == match.index + 1
    assert "ending" in room.wait().phones[match.waiting[0]].screen
    assert max(len(event.content) for relay in room.relays.values() for event in relay.accepted) < 40_000


def test_everybody_sees_that_a_sleeping_phone_is_away_until_it_wakes():
    room = table(1, 3, actions=ATTACK)
    room.phones[1].network.show(False)
    assert all("Away: Jun" in device.text for device in (room.wait(600).tablet, room.phones[3]))
    room.phones[1].network.show(True)
    assert "Away" not in room.wait(1100).tablet.text + room.phones[3].text
    assert room.tap(1, "decline").moves[1:] == [(1, "pass")]


def test_a_move_made_offline_is_played_once_the_phone_is_back():
    room = table(0)
    nostr = room.phones[0].network.nostr
    nostr.is_online = False
    assert "Reconnecting" in room.tap(0, "pick:1", "play").phones[0].text
    assert "Go on without them" in room.wait(AWAY).tablet.text
    nostr.is_online = True
    assert room.wait(16_000).moves == [(0, "siege")]


def test_reloads_in_an_open_call_lose_no_answer_and_need_no_tap():
    room = table(1, 2, actions=ATTACK).tap(2, "pick:0", "play").tap(1, "deeds:0", "mark:guard")
    for device in room.devices:
        device.reload()
    assert "Guard?" in room.wait(600).phones[1].text
    assert "Sent." in room.phones[2].text
    assert not has_secrets(room.tablet)
    assert room.tap(1, "decline").moves[1:] == [(1, "pass"), (2, "defend")]


def test_an_absent_seat_goes_to_the_tablet_to_a_new_phone_or_to_a_bot_and_everybody_is_told():
    room = table(1, 2, actions=ATTACK)
    old, witness = room.phones[1], room.phones[2]
    old.network.show(False)
    room.wait(600).tablet.tap("about_seat:1", "to_this_device")
    assert "Jun’s seat is now played on the host’s device" in room.wait(600).phones[2].text
    assert "cover" in room.tablet.tap("seat:1").screen
    assert not has_secrets(old)
    assert room.seat(1).shows("decline")
    assert "Jun 2 took Jun’s seat" in witness.text
    room.tablet.tap("menu", "phones", f"about_person:{room.id_of('Jun 2')}", "to_bot", "confirm", "close")
    assert room.wait(3000).tablet.record.actions[1].seat == 1
    assert any("A bot took over Jun’s seat" in said for said in witness.announced)
    assert not has_secrets(room.phones[1])


def test_the_match_goes_on_while_the_host_looks_at_another_screen():
    room = table(0, bots=(1,))
    room.tablet.go("#/")
    room.tap(0, "pick:1", "play").wait(2000).tablet.go("#/play/scene")
    assert [seat for seat, _do in room.moves[:2]] == [0, 1]


def test_the_match_goes_on_after_the_host_exports_it_and_every_guest_is_told():
    room = table(1, actions=ATTACK)
    room.tablet.go("#/games").tap("export", "confirm").go("#/play/scene")
    told = room.wait().phones[1].text
    assert room.tap(1, "decline").moves == [(0, "attack"), (1, "pass")]
    assert "exported to a file" in told
    assert "exported to a file" in room.phones[1].tap("log").frame.sheet


def test_a_pass_in_advance_is_offered_and_timed_alike_whatever_the_hand_holds():
    def call(hand):
        room = table(1, 2, 3, 4, hands=[["siege"] * 3, *[hand] * 4])
        for seat in (1, 2, 3):
            room.tap(seat, "pass_in_advance")
        room.tablet.tap("my_turn", "pick:0", "play", "hide")
        return room.wait(GRACE - 1000).moves, room.wait(1000).moves

    expected = [(0, "siege")], [(0, "siege"), (1, "pass"), (2, "pass"), (3, "pass")]
    assert call(["siege"] * 3) == call(["rest"] * 3) == expected


def test_a_pass_in_advance_never_takes_a_blow_that_is_aimed_at_oneself():
    room = table(1).tap(1, "pass_in_advance")
    room.tablet.tap("my_turn", "target:1", "play", "hide")
    assert room.wait(10_000).phones[1].offers("decline")


def test_a_phone_has_a_log_settings_and_suspicions_of_its_own():
    phone = table(1, actions=ATTACK).phones[1]
    assert "Mina attacked you" in phone.tap("log").text
    assert not phone.tap("close", "menu").shows("ask_to_end")
    assert "Guard?" in phone.tap("sound:off", "close", "deeds:0", "mark:guard").text
