from typing import get_args

import pytest

from game.towers.model import ROLES
from tests.scenes.props import NAMES, Scene, cards_of, everyone_met, rendezvous, towers
from tests.ui.device import Device
from ui.kit.page import Cue
from ui.kit.sounds import SOUNDS


def test_every_cue_has_a_short_sound_whose_buzz_ends_on_a_pulse():
    assert set(SOUNDS) == set(get_args(Cue))
    for sound in SOUNDS.values():
        assert max(tone.start + tone.seconds for tone in sound.tones) < 1.2
        assert not sound.buzz or len(sound.buzz) % 2


@pytest.mark.parametrize(("role", "cues"), [("A", ["good"]), (".", ["bad"]), ("X", ["lost"])])
def test_a_guess_sounds_once_it_is_public(role, cues):
    match = rendezvous("en", "2")
    device = Device.at(Scene([f"card:{cards_of(match, 0, role)[0]}"], match))
    assert device.cues == []
    assert device.tap("guess").cues == cues
    assert device.reload().cues == []


def test_nothing_on_a_key_makes_a_sound():
    match = rendezvous("en", "2Ap 2Ap")
    agent, other = cards_of(match, 0, "A")[0], cards_of(match, 0, ".")[0]
    assert Device.at(Scene(["look", f"card:{other}", "place", f"card:{agent}"], match)).cues == []


@pytest.mark.parametrize("role", ROLES[:4])
def test_a_private_turn_is_silent_until_the_tablet_is_back(role):
    roles = [role, *(other for other in ROLES[:4] if other != role)]
    match = towers(NAMES["en"][:4], roles=roles, gear=[[]] * 4)
    device = Device.at(
        Scene(["my_turn", "role", "pick:0", "target:1", "play"], match, header=everyone_met(4))
    )
    assert device.cues == []
    assert device.tap("hide").cues == ["tap"]
