"""Whole devices, frozen as the app left them, must open whole and play on for ever.

`storage-released-1.json` was made by playing the first release in every mode. `storage-people-1.json` has
what was added to headers and settings after it.
"""

import json

import pytest

from game.match import Match
from game.record import format_record, parse_record
from game.shapes import to_data
from hanpan.resources import read_asset
from tests.players import TowersParty, rendezvous_guesses, rendezvous_turn
from tests.ui.device import Device
from tests.ui.saved.test_saves import SAMPLES
from ui.sharing.opening import read_link

RELEASED = json.loads((SAMPLES / "storage-released-1.json").read_bytes())
LATER = json.loads((SAMPLES / "storage-people-1.json").read_bytes())
LINKS = RELEASED["links"]
LIST_KEY = next(key for key in RELEASED["storage"] if key.startswith("hanpan:list:"))
WORDS = json.loads(RELEASED["storage"][LIST_KEY])["words"]


def released(address):
    return Device(address, RELEASED["storage"]).wait(0)


def later(address):
    return Device(address, LATER["storage"]).wait(0)


def address_of(name, sample=RELEASED):
    return f"#/play/{sample['slots'][name]}"


def frozen(name, sample=RELEASED):
    header, record = sample["storage"][f"hanpan:match:{sample['slots'][name]}"].split("\n")
    return json.loads(header), json.loads(record)


def move_in_rendezvous(device):
    for step in ("look", "end_recap", "next", "look"):
        if device.wait(3000).shows(step):
            device.tap(step).let_bots_play()
    if Match.replay(device.record).state.phase == "guess":
        rendezvous_guesses(device, "-A")
    else:
        rendezvous_turn(device, "2", "holiday")


def assert_whole(device, header, record):
    """Nothing that was stored has been dropped or changed, though bots may have played on."""
    now = json.loads(format_record(device.record))
    assert now | {"actions": now["actions"][: len(record["actions"])]} == record
    kept = ("mode", "seat", "sent", "offered", "player_ids", "member_ids")
    stored = to_data(device.save.header)
    assert all(stored[field] == header[field] for field in kept if field in header)
    assert all(note in stored["notes"] for note in header["notes"])


@pytest.mark.parametrize("name", RELEASED["slots"])
def test_a_released_save_is_whole_and_plays_on(name):
    header, record = frozen(name)
    device = released(address_of(name))
    assert_whole(device, header, record)
    before, summary = Match.replay(parse_record(json.dumps(record))), header["summary"]
    assert list(before.waiting) == summary["waiting"]
    if before.result:
        assert list(before.result.winners) == summary["winners"]
        assert "ending" in device.screen
        assert device.go(f"#/replay/{device.slot}").offers("step_on")
        rematch = device.go(f"#/new/{record['game']}/{record['id']}").tap("start").record
        assert [player.name for player in rematch.players] == summary["names"]
    elif record["game"] == "towers":
        party = TowersParty(device)
        for _ in range(8):
            party.step()
        assert len(device.record.actions) > before.index
    elif header["seat"] in (None, *before.waiting):
        move_in_rendezvous(device)
        assert len(device.record.actions) > before.index
    else:
        assert "Jun’s turn to guess" in device.text


def test_a_sent_turn_takes_its_reply_and_is_answered():
    device = released(address_of("by link, sent")).go(LINKS["reply"])
    assert (device.address.current, len(device.record.actions)) == (address_of("by link, sent"), 4)
    rendezvous_guesses(device.tap("end_recap"), "-A")
    assert len(device.record.actions) == 5


def test_a_player_who_had_copied_a_turn_is_asked_if_they_sent_it():
    device = released(address_of("by link, copied but not sent"))
    assert "Have you sent the link?" in device.text
    assert not device.tap("mark_sent").reload().is_asking()


@pytest.mark.parametrize(
    ("link", "taps", "name"),
    [
        ("invitation", ["yes"], "by link, sent"),
        ("seat", ["yes"], "by link, sent"),
        ("result", ["go_on"], "Rendezvous on a tablet, lost"),
        ("move", [], "Four Towers, a seat handed to a bot"),
    ],
)
def test_a_released_link_brings_its_match_to_a_new_device(link, taps, name):
    assert to_data(Device().go(LINKS[link]).tap(*taps).record) == frozen(name)[1]


def test_the_released_links_to_a_list_a_key_and_the_mission_open():
    device = Device().go(LINKS["list"]).tap("keep")
    assert RELEASED["storage"][LIST_KEY] in device.storage.values()
    board = frozen("own words, house rules and a half-made clue")[1]["setup"]["boards"][1]
    assert read_link(LINKS["key"], read_asset).key == board["key"]
    assert "Jun’s key" in device.go(LINKS["key"]).text
    assert released("#/").go(LINKS["daily"]).address.current == address_of("the daily mission")


def test_released_drafts_are_still_there():
    assert "half a thought" in released(f"#/lists/{LIST_KEY.removeprefix('hanpan:list:')}").text
    assert "순대" in released("#/lists/new").text
    device = released(address_of("own words, house rules and a half-made clue")).tap("look", "clue")
    assert (device.record.actions[-1].word, device.record.actions[-1].count) == ("half-made", 3)


def test_released_set_ups_deal_as_they_were_left():
    record = released("#/new/rendezvous").tap("start").record
    assert [player.name for player in record.players] == ["민아", "Jun"]
    assert (record.rules.civilians, record.rules.tile_on_miss) == (8, True)
    assert {word for board in record.setup.boards for word in board.words} == set(WORDS)
    device = released("#/new/towers").tap("start")
    assert [bool(player.bot) for player in device.record.players] == [False, False, True, True, True]
    assert (device.record.rules.lives, device.record.rules.card_counts["attack"]) == (3, 22)
    settings = json.loads(device.storage["hanpan:settings"])
    assert (settings["speed"], settings["sound"]) == ("fast", False)


def test_released_games_count_in_the_records_and_the_streak():
    assert "Won 2 of 2 games" in released("#/records").text
    assert "1-day streak" in released("#/").text


@pytest.mark.parametrize("sample", [RELEASED, LATER], ids=["released", "later"])
def test_a_backup_of_it_all_is_imported_whole(sample):
    wanted = {
        key: text
        for key, text in sample["storage"].items()
        if not key.startswith(("hanpan:order", "hanpan:deleted:"))
    }
    items = {key.removeprefix("hanpan:"): text for key, text in wanted.items()}
    device = Device("#/games")
    device.sharing.file = json.dumps({"hanpan_backup": 1, "items": items}).encode()
    device.tap("import")
    assert {key: device.storage.get(key) for key in wanted} == wanted


@pytest.mark.parametrize("name", LATER["slots"])
def test_a_later_save_is_whole(name):
    device = later(address_of(name, LATER))
    assert "play" in device.screen
    assert_whole(device, *frozen(name, LATER))


def test_later_header_fields_keep_their_meaning():
    assert "Have you sent the link?" in later(address_of("handed over", LATER)).text
    assert "If its link has gone out" in later(address_of("shown", LATER)).tap("take_back").text
    assert "(retry)" in later("#/daily").text
    assert all(name in later("#/people").text for name in ("Mina", "Jun", "Harin", "Doyun"))


def test_later_settings_and_forms_for_playing_alone_are_kept():
    device = later("#/now/towers")
    assert {player.bot for player in device.record.players} == {None, "casual"}
    assert json.loads(device.storage["hanpan:settings"])["banter"] is False
    saved = later("#/now/rendezvous").record
    drafted = later("#/alone/rendezvous").tap("start").record
    assert saved.players[1].bot == drafted.players[1].bot == "bold"
    assert saved.rules.civilians < drafted.rules.civilians
