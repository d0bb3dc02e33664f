"""Pairing a phone, on fake devices."""

import subprocess
import sys

import pytest

from game.link import PairingLink
from game.link.model import Address
from hanpan.resources import ROOT, read_asset
from tests.phone_players import play_rendezvous
from tests.scenes.props import NAMES, Scene, rendezvous, towers
from tests.ui.room import Room
from ui.rooms.sdp import description_from, link_from
from ui.sharing.opening import read_link, write_link

SAFARI_LIKE = f"""v=0
a=candidate:1 1 udp 2113939711 FD00::A1B:70 50001 typ host generation 0
a=candidate:2 1 UDP 2113937151 1F4712DB-EA17-4BCF-A596-105139DFD8BF.local 50002 typ host
a=candidate:3 1 tcp 1518280447 192.168.0.17 9 typ host tcptype active
a=candidate:4 1 udp 2113937151 192.168.0.17 50003 typ host
a=candidate:5 1 udp 2113937151 fe80::1%en0 50004 typ host
a=ice-ufrag:aB+/
a=ice-pwd:0123456789abcdefGHIJKL+/
a=fingerprint:sha-256 {":".join(["0F"] * 32)}
""".replace("\n", "\r\n")


@pytest.fixture
def room():
    return Room(Scene([], towers(NAMES["en"][:4], bots=[2])))


def test_a_description_survives_a_link():
    link = link_from(SAFARI_LIKE, 7, is_answer=False)
    addresses = (
        Address("1f4712db-ea17-4bcf-a596-105139dfd8bf.local", 50002),
        Address("192.168.0.17", 50003),
        Address("fd00:0000:0000:0000:0000:0000:0a1b:0070", 50001),
    )
    assert link == PairingLink(7, "aB+/", "0123456789abcdefGHIJKL+/", "0f" * 32, addresses)
    received = read_link(write_link(link, read_asset), read_asset)
    assert link_from(description_from(received), 7, is_answer=False) == link


def paired(room, name, phone=None):
    offer = "#" + room.offer().partition("#")[2]
    phone = room.show(phone.go(offer).wait(0) if phone else room.scan(offer)).tap(f"my_name={name}", "join")
    room.tablet.send("close")
    room.wait(600)
    return phone


def test_paired_phones_join_the_same_lobby_and_play_with_no_relay():
    room = Room(Scene(["connection:paired", "as_table"], address="#/room/rendezvous"))
    assert "You are in" in paired(room, "Mina").text
    paired(room, "Jun")
    assert play_rendezvous(room.start(), "4AAAAp 4AAAA. 4AAAA 4AAAA").result.winners
    assert all("ending" in device.screen for device in room.wait().devices)
    assert not any(relay.dials for relay in room.relays.values())


def test_a_phone_that_is_paired_again_gets_its_seat_back():
    room = Room(Scene(["connection:paired", "my_name=Mina", "join"], address="#/room/rendezvous"))
    phone = paired(room, "Jun")
    room.start()
    assert "Not paired" in phone.reload().text
    assert "Away: Jun" in room.wait(600).tablet.text
    assert paired(room, "Jun", phone).shows("show")
    assert "Away" not in room.tablet.text
    room.tablet.reload()
    assert "No longer paired" in room.wait().devices[1].text


def test_letting_phones_in_covers_a_private_screen_and_uses_no_relay_unasked():
    room = Room(Scene(["look", "menu", "phones"], rendezvous("en"))).wait(1000)
    assert "cover" in room.tablet.screen
    assert "see your IP address" in room.tablet.text
    assert not any(relay.dials for relay in room.relays.values())


def test_play_by_link_offers_no_phones():
    scene = Scene(["menu"], rendezvous("en"), header={"mode": "link", "seat": 0})
    assert not Room(scene).tablet.shows("phones")


def test_a_code_works_once(room):
    offer = room.offer()
    room.show(room.scan(offer))
    latecomer = room.scan(offer)
    room.tablet.tap("by_text", f"answer={latecomer.sharing.qr_codes[-1]}")
    assert "from an earlier try" in room.tablet.text
    assert "did not read this code in time" in latecomer.wait(180_000).text


def test_the_last_phone_staying_in_view_is_no_error(room):
    room.show(room.show(room.scan(room.offer())))
    assert "earlier try" not in room.tablet.text


@pytest.mark.parametrize(
    ("fault", "words"),
    [("refused", "not allowed"), ("missing", "No camera"), ("no_scanner", "internet once")],
)
def test_without_a_camera_the_answer_is_pasted(room, fault, words):
    room.tablet.nearby.camera.fault = fault
    phone = room.scan(room.offer()).tap("as_text", "copy_link")
    assert words in room.tablet.text
    assert "Paired." in room.tablet.tap(f"answer={phone.sharing.sent[-1]}").text
    assert not phone.wait(0).is_asking()


def test_an_unanswered_prompt_for_the_camera_does_not_block_pasting(room):
    room.tablet.nearby.camera.is_asking = True
    assert "Allow the camera" in room.tablet.tap("menu", "phones", "pair").text
    assert room.tablet.tap("by_text").sharing.qr_codes


def test_a_wrong_code_names_its_fault_and_spends_nothing(room):
    offer = room.offer()
    phone = room.scan(offer)
    answer = phone.sharing.qr_codes[-1]
    for text, words in {
        "hello": "no Hanpan link",
        offer: "not a phone’s code",
        answer[:-5]: "cut short",
    }.items():
        room.tablet.nearby.camera.see(text)
        assert words in room.tablet.wait(0).text
    room.show(phone)
    assert "Paired." in room.tablet.text


def test_another_network_ends_in_a_message_and_a_new_try(room):
    phone = room.scan(room.offer())
    phone.nearby.network = "mobile data"
    room.show(phone)
    assert "Connecting" in room.tablet.text
    assert "same Wi-Fi" in room.tablet.wait(15_000).text
    room.show(room.scan(room.tablet.tap("offer_again").sharing.qr_codes[-1]))
    assert "Paired." in room.tablet.text


@pytest.mark.parametrize(("lack", "words"), [("has_webrtc", "cannot connect"), ("has_network", "no network")])
def test_a_tablet_that_cannot_connect_says_why(room, lack, words):
    setattr(room.tablet.nearby, lack, False)
    assert words in room.tablet.tap("menu", "phones", "pair").text


def test_closing_the_sheet_stops_the_camera_and_withdraws_the_offer(room):
    room.offer()
    nearby = room.tablet.back().wait(400).nearby
    assert nearby.camera.on_code is None
    assert [wire.is_closed for wire in nearby.wires] == [True]


def test_a_game_without_phones_imports_nothing_of_them():
    script = (
        "import sys, ui.app, ui.screens.match, ui.towers.screens, ui.rendezvous.screens;"
        "print([name for name in sys.modules if name.startswith('ui.rooms')])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).strip() == "[]"
