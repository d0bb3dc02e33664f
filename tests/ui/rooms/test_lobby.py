"""A room from its opening to its close, on fake devices."""

import json
import re

import pytest

from game.match import Match
from tests.phone_players import assert_only_own_secrets, finish_towers, play_rendezvous
from tests.rooms.fake_nostr import URLS
from tests.scenes.props import Scene, cards_of
from tests.ui.device import Device
from tests.ui.room import Room
from tests.ui.rooms.test_phone_play import has_secrets
from ui.store.backup import export_backup
from ui.store.lists import OwnList, format_list
from ui.store.safe_storage import SafeStorage


def names(room):
    return [player.name for player in room.tablet.record.players]


def dials(room):
    return sum(relay.dials for relay in room.relays.values())


@pytest.mark.parametrize("game", ["towers", "rendezvous"])
def test_nothing_leaves_the_site_until_a_player_has_been_told_and_has_tapped(game):
    room = Room(Scene(address=f"#/new/{game}"))
    assert f'href="#/room/{game}"' in room.tablet.html
    assert "see your IP address" in room.tablet.go(f"#/room/{game}").wait(5000).text
    assert (dials(room), room.tablet.network.loads) == (0, 0)
    room.tablet.tap("as_table")
    phone = room.wait().arrive(room.link).wait(5000)
    assert "see your IP address" in phone.text
    assert "holds the whole game" in phone.text
    assert "Type a name" in phone.tap("join").text
    assert (dials(room), phone.network.loads) == (len(URLS), 0)
    phone.tap("my_name=Jun", "join")
    assert "You are in" in room.wait(600).devices[1].text


def test_a_host_on_a_phone_orders_the_seats_adds_a_bot_and_plays_to_the_end():
    room = Room.open("towers", "Mina", "Jun", "Jun")
    assert room.tablet.why_not("start") == "It takes 1 more player."
    room.tablet.tap("add_bot", "seat_up:1")
    room.start()
    assert names(room) == ["Jun", "Mina", "Jun 2", "Bot 1"]
    room.phones = dict(enumerate([room.devices[1], room.tablet, room.devices[2]]))
    watcher = room.join("Late")
    assert ("Watching" in watcher.text, has_secrets(watcher)) == (True, False)
    match = finish_towers(room)
    assert all("ending" in device.screen for device in room.wait().devices)
    for seat, phone in ((0, room.phones[0]), (2, room.phones[2]), (None, watcher)):
        assert_only_own_secrets(room.letters_for(phone), seat, match.record)


def test_somebody_with_no_phone_shares_the_hosts_device_and_both_get_covers():
    room = Room.open("towers", "Mina", "Jun", "Harin")
    room.tablet.tap("add_phoneless", "their_name=Granny", "seat_them")
    room.start()
    assert "cover" in room.tablet.screen
    assert not has_secrets(room.tablet.tap("look", "met", "look", "met").away())
    assert finish_towers(room).result


def test_the_room_lasts_through_a_rematch_and_a_change_of_game():
    room = Room.open("towers", "Mina", "Jun", "Harin", "Doyun").start()
    late = room.join("Late")
    room.tablet.tap("menu", "ask_to_end", "confirm")
    first = room.wait().tablet.slot
    jun = room.phones[1].go(f"#/replay/{first}")
    room.tablet.tap("next_game")
    assert "You are in" in room.wait(600).phones[2].tap("to_lobby").text
    room.tablet.tap("start")
    assert room.wait(1100).tablet.slot != first
    assert names(room) == ["Mina", "Jun", "Harin", "Doyun", "Late"]
    assert all(device.shows("show") and not has_secrets(device) for device in (jun, late, room.tablet))
    room.tablet.tap("show", "met", "menu", "ask_to_end", "confirm", "next_game", "game:rendezvous", "start")
    assert [one.members for one in room.tablet.record.players] == [
        ("Mina", "Doyun"),
        ("Jun", "Harin", "Late"),
    ]


def test_people_who_share_a_side_see_its_key_and_each_others_choices_and_the_first_guess_counts():
    room = Room.open("rendezvous", "Mina", "Jun", "Harin").start()
    mina, jun, harin = room.devices
    if Match.replay(room.tablet.record).state.giver == 1:
        play_rendezvous(room, "2AAp")
    match = Match.replay(room.tablet.record)
    if match.index:
        mina.tap("next")
    assert mina.why_not("clue") == "Type your clue, so that the others can read it."
    mina.tap("word=quagga", "count:3", "clue")
    first, second = cards_of(match, 0, "A")[:2]
    room.wait().devices[1].tap(f"card:{first}")
    assert all('<small class="pointers">Jun</small>' in device.html for device in room.wait(600).devices[::2])
    assert "straight face" in mina.tap("say").text
    jun.tap("guess")
    harin.tap(f"card:{second}", "guess")
    assert [action.card for action in room.wait(600).tablet.record.actions[match.index + 1 :]] == [first]
    assert "your move was not played" in harin.text
    assert "pointers" not in mina.html


def test_an_emote_shows_once_on_every_device():
    room = Room.open("towers", None, "Mina", "Jun", "Harin", "Doyun").start()
    room.tap(1, "say", "emote:suspect")
    assert all("Suspicious…" in device.frame.regions["floating"] for device in room.wait(600).devices)
    room.phones[2].reload()
    assert not any("Suspicious…" in device.text for device in room.wait(4000).devices)


def test_the_timer_counts_down_on_every_device_and_then_passes_for_all():
    room = Room.open("towers", None, "Mina", "Jun", "Harin", "Doyun")
    room.tablet.tap("timer:10")
    match = finish_towers(room.start(), until=lambda match: match.state.call)
    assert all("seconds" in device.frame.regions["floating"] for device in room.devices)
    assert len(room.wait(8000).moves) == match.index
    assert room.wait(3000).moves[match.index :] == [(seat, "pass") for seat in match.waiting]


def test_a_removed_guest_stays_out_and_one_who_left_can_come_back():
    room = Room.open("towers", "Mina", "Jun", "Harin")
    _, jun, harin = room.devices
    room.tablet.tap(f"about_person:{room.id_of('Jun')}", "remove_person")
    harin.tap("leave_room")
    jun.reload()
    assert "The host has removed you" in room.wait(2000).devices[1].text
    assert ("Jun" in room.tablet.text, "Harin" in room.tablet.text) == (False, False)
    harin.go(room.link).tap("join")
    assert "Harin" in room.wait(600).tablet.text


def test_closing_the_room_tells_the_guests_and_keeps_the_game():
    room = Room.open("rendezvous", "Mina", "Jun").start()
    address = room.tablet.address.current
    room.tablet.tap("menu", "ask_to_close", "confirm")
    assert "The room has closed" in room.wait().devices[1].text
    assert "cover" in room.tablet.go(address).screen
    assert not [socket for relay in room.relays.values() for socket in relay.sockets]


def test_a_guest_who_knocks_while_the_host_is_in_another_app_gets_in_when_the_host_is_back():
    room = Room.open("towers", "Mina")
    room.tablet.network.nostr.is_online = False
    room.tablet.network.show(False)
    phone = room.join("Jun")
    assert "Waiting for the host" in room.wait(20_000).devices[1].text
    room.tablet.network.nostr.is_online = True
    room.tablet.network.show(True)
    room.wait(1100)
    assert "You are in" in phone.text


@pytest.mark.parametrize("fault", ["answers", "is_up", "has_library"])
def test_with_no_relay_in_reach_both_sides_say_so_within_ten_seconds_and_offer_other_ways(fault):
    link = Room.open("towers").link
    host, guest = Device("#/room/towers"), Device(link)
    for device in (host, guest):
        for part in (device.network, *device.network.nostr.relays.values()):
            setattr(part, fault, False)
        assert "No relay can be reached" in device.tap("my_name=Mina", "join").wait(9900).text
    assert host.offers("pair")
    assert 'href="#/new/towers"' in host.html


def test_a_site_with_no_relays_offers_only_pairing():
    host = Device("#/room/towers", relays={})
    assert "relays" not in host.text
    assert host.tap("as_table").offers("pair")
    assert (host.shows("use_relays"), host.network.loads) == (False, 0)


def test_another_release_is_explained_at_both_ends():
    room = Room.open("towers", "Mina")
    phone = room.arrive(room.link)
    phone.network.release = "r2"
    phone.tap("my_name=Jun", "join")
    assert "another version" in room.wait(600).tablet.text
    assert "another version" in phone.text


def test_no_key_goes_into_a_backup():
    room = Room.open("rendezvous", "Mina", "Jun").start()
    for device in room.devices:
        kept = "".join(text for name, text in device.storage.items() if ":room:" in name)
        assert '"secret"' in kept
        backup = export_backup(SafeStorage(device.storage))
        assert not [name for name in json.loads(backup)["items"] if "room" in name]


def test_the_hosts_own_link_leads_to_the_room_and_a_second_tab_takes_it_over():
    room = Room.open("rendezvous", "Mina", "Jun")
    first, link = room.tablet, room.link
    room.tablet = Device(link, first.storage, relays=room.relays)
    room.devices.append(room.tablet)
    assert "another tab" in first.stored("hanpan:room:hosted").text
    room.wait(600).tablet.tap("start")
    assert room.wait(600).devices[1].shows("show")


def test_the_host_swaps_a_word_in_the_lobby_and_it_is_dealt():
    room = Room.open("rendezvous", "Mina", "Jun")
    before = room.tablet.tap("see_words", "board:1").frame.sheet
    after = room.tablet.tap("swap:28").frame.sheet
    room.tablet.tap("close")
    word = room.start().tablet.record.setup.boards[1].words[3]
    assert (f">{word}<" in before, f">{word}<" in after) == (False, True)


def among_bots(host):
    room = Room.open("towers", host, "Jun")
    room.tablet.tap("add_bot", "add_bot", "add_bot", "level:casual")
    return room


def test_one_player_at_the_table_among_bots_is_still_in_the_room():
    room = among_bots(None)
    room.tablet.tap(f"about_person:{room.id_of('Jun')}", "to_watch")
    room.tablet.tap("add_phoneless", "their_name=Mina", "seat_them", "start", "met")
    assert has_secrets(room.tablet.away())
    assert not room.tablet.shows("share")
    assert room.tablet.tap("menu").offers("ask_to_close")


def test_a_seat_goes_to_a_bot_of_the_level_that_is_in_play():
    room = among_bots("Mina").start()
    seat = [player.name for player in room.tablet.record.players].index("Jun")
    room.tablet.tap("menu", "phones", f"about_person:{room.id_of('Jun')}", "to_bot", "confirm")
    assert room.tablet.record.players[seat].bot == "casual"
    assert "A bot took over Jun’s seat." in room.wait(1200).devices[1].tap("log").text


def test_only_the_host_sets_the_speed_of_the_bots():
    host, guest = among_bots("Mina").start().devices
    assert (host.tap("menu").offers("speed"), guest.tap("menu").offers("speed")) == (True, False)


def test_a_stored_room_with_a_bad_date_is_not_taken_up():
    device = Room.open("towers", "Mina").tablet
    stored = device.storage["hanpan:room:hosted"]
    device.storage["hanpan:room:hosted"] = re.sub(r'"saved":"[^"]*"', '"saved":"soon"', stored)
    assert device.reload().offers("as_table")


def test_the_lobby_names_the_words_that_a_computer_partner_does_not_know():
    words = [f"qzx{first}{second}" for first in "bcdfghjk" for second in "bcdfghjk"]
    room = Room.open("rendezvous", "Mina")
    room.tablet.storage["hanpan:list:odd"] = format_list(OwnList("Odd", tuple(words)))
    host = room.tablet.reload().tap("words:odd")
    assert "may not know" not in host.text
    assert "may not know" in host.tap("add_bot").text
    assert "Tap them to swap them: qzx" in host.tap("check_words").wait(0).text


def test_a_guest_who_could_not_reach_a_relay_gets_in_by_trying_again():
    room = Room.open("towers", "Mina")
    phone = room.arrive(room.link)
    phone.network.nostr.is_online = False
    phone.tap("my_name=Jun", "join")
    assert "Could not join" in room.wait(10_000).devices[1].text
    phone.network.nostr.is_online = True
    phone.tap("redial")
    assert [one["name"] for one in room.wait(50).lobby["people"]] == ["Mina", "Jun"]


def test_the_partner_in_a_room_has_the_chosen_temper():
    room = Room.open("rendezvous", "Mina")
    room.tablet.tap("add_bot", "temper:bold")
    assert [player.bot for player in room.start().tablet.record.players] == [None, "bold"]


def test_setting_up_another_room_leads_back_to_the_game_that_is_on():
    room = Room.open("rendezvous", "Mina", "Jun").start()
    game = room.tablet.address.current
    assert "A game is on in your room." in room.tablet.go("#/room/towers").text
    assert room.tablet.address.current == game
