"""What needs no second device. tests/browser/test_phones.py checks the screens of a paired phone."""

from dataclasses import replace

from game.link import PairingLink
from hanpan.resources import read_asset
from tests.scenes.props import LONG_NAMES, NAMES, Scene, everyone_met, towers
from ui.sharing.opening import write_link

OFFER = PairingLink(1, "name", "p" * 24, "a7" * 32, addresses=())


def scenes(language):
    four, met = towers(NAMES[language][:4]), everyone_met(8)
    pair = ["menu", "phones", "phone_pair:0"]
    return {
        "phones-roster": Scene(["menu", "phones"], towers(LONG_NAMES[language]), header=met),
        "phones-pairing": Scene(pair, four),
        "phones-paste": Scene([*pair, "by_text", "answer=안녕"], four),
        "phones-answer": Scene(address=write_link(OFFER, read_asset)),
        "phones-reloaded": Scene(address=write_link(replace(OFFER, is_answer=True), read_asset)),
    }
