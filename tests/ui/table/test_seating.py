"""A set-up seats the device's people by tapping."""

from game.protocol import Player
from tests.scenes.history_screens import shelf, with_players
from tests.scenes.props import NAMES
from tests.ui.device import Device
from tests.ui.history.test_records import WON

EIGHT = NAMES["en"]


def knowing(names):
    device = Device("#/together/towers").tap(*["add:person"] * (len(names) - 4))
    return device.tap(*(f"name:{key}={name}" for key, name in enumerate(names)), "start")


def picks(*names):
    return [f"person:{name}" for name in names]


def offered(device):
    return [button["data-arg"] for button in device.controls("person")]


def test_people_sit_in_the_order_of_the_taps_and_keep_their_masks():
    device = knowing(EIGHT[:6])
    masks = {player.name: player.face for player in device.record.players}
    device.go("#/together/towers").tap(*picks(*EIGHT[:6]), *picks(*EIGHT[5:0:-1]), "start")
    assert [(one.name, one.face) for one in device.record.players] == [(n, masks[n]) for n in EIGHT[5:0:-1]]
    device.go("#/together/rendezvous").tap(*picks("Taeo", "Jun"), "start")
    assert [(one.name, one.face) for one in device.record.players] == [(n, masks[n]) for n in ("Taeo", "Jun")]


def test_a_mask_that_is_picked_stays_with_its_person():
    device = (
        knowing(EIGHT[:4]).go("#/together/towers").tap("face:1", "wear:rabbit").go("#/together/rendezvous")
    )
    assert device.tap("person:Jun", "start").record.players[0].face == "rabbit"


def test_a_ninth_person_is_told_why_not():
    device = knowing(EIGHT).go("#/together/rendezvous").tap("name:0=Sora", "start")
    assert "Eight" in device.go("#/together/towers").tap("person:Sora").text
    device.go("#/together/rendezvous").tap(*picks(*EIGHT))
    assert "Eight" in device.text


def test_made_up_names_bots_and_hidden_people_are_not_offered():
    device = Device("#/together/towers").tap("name:0=Mina", "name:1=Jun", "add:bot", "start")
    assert offered(device.go("#/together/towers")) == ["Mina", "Jun"]
    device.go("#/people").wait(0).tap("edit:0:jun", "hide")
    assert offered(device.go("#/together/towers")) == ["Mina"]


def test_a_device_with_older_saves_offers_their_people_and_knows_its_owner():
    alone = with_players(WON, Player("Sora"), Player("Echo", "sharp"))
    device = Device("#/together/towers", shelf(alone, WON))
    assert offered(device) == ["Sora", "Mina", "Jun"]
    assert device.go("#/now/towers").record.players[0].name == "Sora"


def test_a_remembered_form_follows_a_rename():
    device = knowing(EIGHT[:4]).go("#/people").wait(0).tap("edit:0:jun", "new_name=Junho", "rename")
    assert device.go("#/together/towers").tap("start").record.players[1].name == "Junho"


def test_the_name_given_for_oneself_by_link_is_the_owner_s():
    device = Device("#/apart/rendezvous").tap("name:0=Mina", "name:1=Jun", "start")
    assert device.go("#/now/towers").record.players[0].name == "Mina"
