"""Pairing a phone, on fake devices."""

import subprocess
import sys

import pytest

from game.link import PairingLink
from game.link.model import Address
from hanpan.resources import ROOT, read_asset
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


def test_pairing_goes_round_the_people_by_itself_and_is_announced(room):
    tablet = room.tablet
    mina = room.show(room.scan(room.offer(0)))
    assert "Mina paired a phone." in tablet.announced
    assert "Pair Jun’s phone" in tablet.text
    assert "Pair Doyun’s phone" in tablet.tap("next_phone").text
    room.show(room.scan(tablet.sharing.qr_codes[-1]))
    assert "Pass the tablet to Jun" in tablet.wait(500).text
    assert not tablet.is_asking()
    assert tablet.nearby.camera.on_code is None
    assert "Doyun paired a phone." in tablet.tap("log").text
    assert "Paired as Mina" in mina.wait(0).text
    assert "Assassin" not in mina.text


def test_the_list_says_that_it_is_experimental_and_covers_a_private_screen():
    tablet = Room(Scene(["look", "menu", "phones"], rendezvous("en"))).tablet
    assert all(
        words in tablet.text for words in ("Experimental", "one Wi-Fi", "not been tried on real phones")
    )
    assert "cover" in tablet.screen


def test_play_by_link_offers_no_phones():
    scene = Scene(["menu"], rendezvous("en"), header={"mode": "link", "seat": 0})
    assert not Room(scene).tablet.shows("phones")


def test_a_code_works_once(room):
    offer = room.offer(0)
    room.show(room.scan(offer))
    latecomer = room.scan(offer)
    room.tablet.tap("by_text", f"answer={latecomer.sharing.qr_codes[-1]}")
    assert "from an earlier try" in room.tablet.text
    assert "did not read this code in time" in latecomer.wait(180_000).text


def test_the_last_phone_staying_in_view_is_no_error(room):
    room.show(room.show(room.scan(room.offer(0))))
    assert "earlier try" not in room.tablet.text


@pytest.mark.parametrize(
    ("fault", "words"),
    [("refused", "not allowed"), ("missing", "No camera"), ("no_scanner", "internet once")],
)
def test_without_a_camera_the_answer_is_pasted(room, fault, words):
    room.tablet.nearby.camera.fault = fault
    phone = room.scan(room.offer(0)).tap("as_text", "copy_link")
    assert words in room.tablet.text
    assert "Mina paired a phone." in room.tablet.tap(f"answer={phone.sharing.sent[-1]}").text
    assert not phone.wait(0).is_asking()


def test_an_unanswered_prompt_for_the_camera_does_not_block_pasting(room):
    room.tablet.nearby.camera.is_asking = True
    assert "Allow the camera" in room.tablet.tap("menu", "phones", "phone_pair:0").text
    assert room.tablet.tap("by_text").sharing.qr_codes


def test_a_wrong_code_names_its_fault_and_spends_nothing(room):
    offer = room.offer(0)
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
    assert "Mina paired a phone." in room.tablet.text


def test_another_network_ends_in_a_message_and_a_new_try(room):
    phone = room.scan(room.offer(0))
    phone.nearby.network = "mobile data"
    room.show(phone)
    assert "Connecting" in room.tablet.text
    assert "same Wi-Fi" in room.tablet.wait(15_000).text
    room.show(room.scan(room.tablet.tap("offer_again").sharing.qr_codes[-1]))
    assert "Mina paired a phone." in room.tablet.text


@pytest.mark.parametrize(("lack", "words"), [("has_webrtc", "cannot connect"), ("has_network", "no network")])
def test_a_tablet_that_cannot_connect_says_why(room, lack, words):
    setattr(room.tablet.nearby, lack, False)
    assert words in room.tablet.tap("menu", "phones", "phone_pair:0").text


def test_closing_the_sheet_stops_the_camera_and_withdraws_the_offer(room):
    room.offer(0)
    nearby = room.tablet.back().wait(400).nearby
    assert nearby.camera.on_code is None
    assert [wire.is_closed for wire in nearby.wires] == [True]


def test_a_seat_that_goes_back_to_the_tablet_is_announced_and_its_phone_shows_no_more(room):
    phone = room.pair(0)
    room.tablet.tap("menu", "phones", "phone_release:0")
    assert "Mina plays on the tablet again." in room.tablet.tap("log").text
    assert "now played on the tablet" in phone.wait(0).text
    assert "fan" not in phone.html


def test_a_game_without_phones_imports_nothing_of_them():
    script = (
        "import sys, ui.app, ui.screens.match, ui.towers.screens, ui.rendezvous.screens;"
        "print([name for name in sys.modules if name.startswith('ui.rooms')])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).strip() == "[]"
