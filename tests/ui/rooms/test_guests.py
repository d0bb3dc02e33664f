"""What a guest's own device keeps and is told: the way back, the host's notes, and whose match it was."""

from dataclasses import replace
from unittest.mock import Mock

import pytest

from game.match import Match
from game.notes import Note
from tests.scenes.props import cards_of
from tests.ui.room import Room
from tests.ui.rooms.test_phone_play import ATTACK, FIVE, table
from ui.match.players import seated
from ui.rooms.guest_table import GuestTable
from ui.rooms.protocol.lobby import Attendee, Lobby
from ui.rooms.protocol.notices import log_of, notices_in
from ui.rooms.protocol.packing import unpack_news
from ui.store.people import read_people
from ui.store.safe_storage import SafeStorage
from ui.store.saves import Saves
from ui.store.settings import read_settings

WAY_BACK = "Back to the room"
EXPORTED = "exported to a file"


def test_a_player_is_asked_before_leaving_and_the_home_screen_leads_straight_back():
    room = table(1, actions=ATTACK)
    phone = room.phones[1].tap("menu")
    phone.tap("leave_room", "confirm").reload()
    assert "Away" in room.wait(600).tablet.text
    assert WAY_BACK in phone.text
    assert f'href="{room.link}"' in phone.html
    phone.go(room.link)
    assert "Away" not in room.wait(1200).tablet.text
    assert phone.offers("decline")


@pytest.mark.parametrize("end", ["left", "closed", "removed", "next day"])
def test_the_way_back_goes_with_the_room(end):
    room = Room.open("towers", "Mina", "Jun")
    phone = room.devices[1]
    assert WAY_BACK in phone.go("#/").text
    room.wait(1200)
    if end == "left":
        phone.go(room.link).tap("leave_room")
    elif end == "closed":
        room.tablet.tap("ask_to_close", "confirm")
    elif end == "removed":
        room.tablet.tap(f"about_person:{room.id_of('Jun')}", "remove_person")
    else:
        phone.clock.now = lambda: "2099-01-01T00:00:00+00:00"
        phone.go("#/records").go("#/")
    room.wait(1200)
    assert WAY_BACK not in phone.text


def test_a_guest_wears_the_face_that_they_picked():
    room = Room.open("towers", "Mina")
    taken = room.lobby["people"][0]["face"]
    face = "rabbit" if taken != "rabbit" else "monk"
    room.arrive(room.link).tap("my_name=Jun", f"my_face:{face}", "join")
    assert face in room.wait(1200).tablet.frame.regions["seats"]
    assert room.lobby["people"][1]["face"] == face


def test_a_guest_is_warned_of_words_in_another_language():
    room = Room.open("rendezvous", "Mina", "Jun")
    assert "The words will be in" not in room.devices[1].text
    room.tablet.tap("words:ko")
    assert "The words will be in Korean." in room.wait(1200).devices[1].text


def test_a_guest_can_silence_the_bots():
    phone = table(1, bots=(4,)).phones[1].tap("menu", "banter:off")
    assert not read_settings(SafeStorage(phone.storage)).banter


def test_guests_read_of_a_look_at_the_hosts_device():
    room = table(1)
    room.tablet.tap("seat:2", "look")
    assert f"{FIVE[2]} took a private look." in room.wait(1200).phones[1].tap("log").text


def test_an_export_is_told_to_the_guests_and_the_match_goes_on():
    room = Room.open("rendezvous", "Mina", "Jun").start()
    host, phone = room.devices
    address = host.address.current
    host.go("#/games").tap("export", "confirm").go(address)
    room.wait(1200)
    assert EXPORTED in phone.text
    giver = next(device for device in room.devices if device.shows("clue"))
    giver.tap("word=quagga", "clue")
    assert room.wait(600).moves[0][1] == "clue"
    log = phone.tap("log").html.rpartition('class="log"')[2]
    assert log.index(EXPORTED) < log.index("quagga")


def test_only_notes_about_secrets_are_sent_and_they_keep_their_places():
    look, export = Note(1, "looked", 0), Note(2, "exported")
    log = ["a", look, Note(1, "suspected", 2, "guard"), Note(1, "bet", 1, "x"), "b", export, "c"]
    assert log_of("abc", notices_in(log)) == ["a", look, "b", export, "c"]


@pytest.mark.parametrize(("guests", "sides"), [(["Mina"], [0, 1]), (["Jun", "Mina", "Sora"], [0, 1, 1, 0])])
def test_a_match_counts_for_each_devices_owner_whatever_the_seat_is_called(guests, sides):
    room = Room.open("rendezvous", "Mina", *guests).start()
    room.tablet.tap("menu", "ask_to_end", "confirm")
    for side, device in zip(sides, room.wait(1200).devices, strict=True):
        storage = SafeStorage(device.storage)
        owner = read_people(storage).owner
        seats = seated(Saves(storage).read(room.tablet.record.match_id))
        assert [seat for seat, people in enumerate(seats) for one in people if one.id == owner.id] == [side]


def test_a_shared_side_is_remembered_as_its_people():
    room = Room.open("rendezvous", "Mina", "Jun", "Harin", "Bo").start()
    assert [player.members for player in room.tablet.record.players] == [("Mina", "Bo"), ("Jun", "Harin")]
    known = read_people(SafeStorage(room.tablet.storage)).everyone
    assert {person.name for person in known} == {"Mina", "Jun", "Harin", "Bo"}


def test_a_team_is_told_whose_clue_it_is_and_anybody_in_it_may_step_in():
    room = Room.open("rendezvous", "Mina", "Jun", "Harin", "Bo").start()
    assert [player.name for player in room.tablet.record.players] == ["Red team", "Blue team"]
    giver, teammate = (device for device in room.devices if device.shows("clue"))
    name = read_people(SafeStorage(giver.storage)).owner.name
    assert f"Give it for {name}" in teammate.text
    assert "Give it for" not in giver.text
    teammate.tap("word=quagga", "clue")
    assert room.wait(600).moves[0][1] == "clue"


def test_a_guest_sees_on_a_seat_that_its_player_is_away():
    room = table(1, 2)
    assert "wifi-off" not in room.phones[1].frame.regions["arena"]
    room.phones[2].go("#/")
    assert room.wait(1200).phones[1].frame.regions["arena"].count("wifi-off") == 1


def test_the_host_can_set_a_timer_in_the_middle_of_a_call():
    room = table(1, actions=ATTACK)
    room.tablet.tap("menu", "phones", "timer:10", "close")
    assert "countdown" in room.wait(600).phones[1].frame.regions["floating"]


def test_a_side_may_hold_more_people_than_a_record_names():
    people = tuple(Attendee(number, f"P{number}") for number in range(10))
    lobby = replace(Lobby("towers"), people=people).for_game("rendezvous")
    assert [(len(lobby.people_at(side)), len(lobby.players[side].members)) for side in (0, 1)] == [(5, 4)] * 2


def test_a_teammate_is_told_when_their_pass_comes_too_late():
    room = Room.open("rendezvous", "Mina", "Jun", "Harin", "Bo").start()
    giver = next(device for device in room.devices if device.shows("clue"))
    giver.tap("word=quagga", "clue")
    first, second = (device for device in room.wait(1200).devices if device.shows("guess"))
    agents = cards_of(Match.replay(room.tablet.record), room.moves[0][0], "A")
    first.tap(f"card:{agents[0]}", "guess")
    room.wait(1200)
    first.tap(f"card:{agents[1]}", "guess")
    second.network.nostr.is_online = False
    room.wait(1200)
    second.tap("pass").network.nostr.is_online = True
    assert any("was not played" in text for text in room.wait(6000) and second.announced)


def test_sides_are_even_without_those_who_are_away_and_the_host_is_told_of_them():
    people = tuple(Attendee(number, f"P{number}", is_away=number in (3, 5)) for number in range(1, 7))
    lobby = replace(Lobby("towers"), people=people).for_game("rendezvous")
    assert [sum(not one.is_away for one in lobby.people_at(side)) for side in (0, 1)] == [2, 2]
    room = Room.open("rendezvous", "Mina", "Jun")
    room.devices[1].go("#/")
    assert "Away: Jun" in room.wait(1200).tablet.frame.regions["actions"]


def test_guests_follow_at_once_a_host_who_reloads_with_storage_full():
    room = table(0, 1)
    room.tablet.storage.is_full = True
    for _ in range(3):
        room.phones[1].tap("say", "emote:cheer")
        room.wait(1000)
    latecomer = room.join("Late")
    room.tablet.reload()
    room.wait(1500).tablet.tap("menu", "ask_to_end", "confirm")
    room.wait(600)
    assert all("ending" in phone.screen for phone in (*room.phones.values(), latecomer))


def test_the_bots_play_on_while_the_host_stays_on_saved_games_after_an_export():
    room = table(0, bots=(1,))
    room.tablet.go("#/games")
    room.tap(0, "pick:1", "play").tablet.tap("export", "confirm")
    room.wait(3500)
    assert Saves(SafeStorage(room.tablet.storage)).read("scene").record.actions[-1].seat == 1


def test_bets_from_any_device_are_kept_from_the_others_until_the_end_and_then_scored_on_all():
    room = table(1, 2, lives=[4, 0, 3, 0, 1])
    room.tap(1, "bets", "bet:0:assassin", "bet:2:assassin", "close").wait(1000)
    room.tablet.tap("deeds:3", "bets", "bet:0:assassin", "close").reload()
    room.wait(1500)
    letters = room.letters_for(room.phones[2])
    assert not any(unpack_news(letter, "r1").snapshot.notices for letter in letters)
    room.tablet.tap("menu", "ask_to_end", "confirm")
    for device in room.wait(1000).devices:
        assert f"{FIVE[1]} 1 of 2 right" in device.text
        assert f"{FIVE[3]} 1 of 1 right" in device.text


def test_an_accusation_names_its_player_on_every_device():
    room = table(1, 2)
    assert [one["data-arg"] for one in room.phones[1].tap("say").controls("accuse")] == list("0234")
    room.tap(1, "accuse:3").wait(600)
    assert all(f"I suspect {FIVE[3]}!" in device.frame.regions["floating"] for device in room.devices)


def test_coming_back_to_a_match_does_not_say_that_it_begins():
    room = table(actions=ATTACK)
    assert "Four Towers is under way" in room.invite(1).text


@pytest.mark.parametrize(("part", "tap"), [("subtitle", "menu"), ("log", "log")], ids=["page", "sheet"])
def test_a_view_that_cannot_be_drawn_gets_a_message(monkeypatch, part, tap):
    phone = Room.open("rendezvous", None, "Mina", "Jun").start().phones[0]
    monkeypatch.setattr(GuestTable, part, Mock(side_effect=IndexError))
    assert "Lost the thread" in phone.tap(tap).text


def test_a_guests_position_shows_only_while_it_is_held():
    phone = table(1).phones[1]
    assert 'class="character' in phone.send("hold_role").html
    assert 'class="character' not in phone.release().html
