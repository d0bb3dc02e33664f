"""The screens of a room that need no second device. tests/browser/test_rooms.py checks the others."""

from dataclasses import replace

from game.link import PairingLink, RoomLink
from hanpan.resources import read_asset
from tests.scenes.props import LONG_NAMES, Scene, everyone_met, towers
from ui.sharing.opening import write_link

OFFER = PairingLink(1, "name", "p" * 24, "a7" * 32, addresses=())
# The public key is the curve's own generator, so it is a valid one.
ROOM = RoomLink("79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798", "0" * 24)


def scenes(language):
    lobby = ["connection:paired", f"my_name={LONG_NAMES[language][0]}", "join"]
    invitation = replace(ROOM, game="towers", name=LONG_NAMES[language][0])
    return {
        "room-opening": Scene(address="#/room/towers"),
        "room-joining": Scene(["join"], address=write_link(invitation, read_asset)),
        "room-lobby": Scene([*lobby, "add_bot"], address="#/room/towers"),
        "room-sheet": Scene(["menu", "phones"], towers(LONG_NAMES[language]), header=everyone_met(8)),
        "phones-pairing": Scene([*lobby, "pair"], address="#/room/rendezvous"),
        "phones-paste": Scene([*lobby, "pair", "by_text", "answer=안녕"], address="#/room/rendezvous"),
        "phones-answer": Scene(address=write_link(OFFER, read_asset)),
        "phones-reloaded": Scene(address=write_link(replace(OFFER, is_answer=True), read_asset)),
    }
