import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.match import Match
from tests.players import rendezvous_guesses
from tests.scenes.props import Scene, cards_of, rendezvous, stored
from tests.ui.device import Device

SAMPLES = Path(__file__).parents[2] / "samples"
KEY = "hanpan:match:scene"


def playing(turns="3A"):
    return Device.at(Scene([], rendezvous("en", turns)))


def importing(device, content):
    device.go("#/games").sharing.file = content
    return device.tap("import")


def exported(device):
    if device.go("#/games").tap("export").is_asking():
        device.tap("confirm")
    return device.sharing.downloads[-1].encode()


def listed(device):
    return [
        e["href"].removeprefix("#/play/") for e in device.elements if e.get("href", "").startswith("#/play/")
    ]


def many(count):
    match = rendezvous("en", "2A")
    texts = [stored(match.end_early()), stored(match)]
    return {
        f"hanpan:match:g{n}": texts[n % 2].replace("2026-12-25", f"{2000 + n}-01-01") for n in range(count)
    }


@pytest.mark.parametrize("failure", ["is_full", "is_blocked"])
def test_play_goes_on_unsaved_and_the_last_good_save_survives(failure):
    device = playing()
    good, card = device.storage[KEY], cards_of(Match.replay(device.record), 0, "A")[0]
    setattr(device.storage, failure, True)
    device.tap(f"card:{card}", "guess")
    assert "Not being saved" in device.text
    assert "2 of 3 found" in device.go("#/").go("#/play/scene").text
    assert device.storage[KEY] == good
    setattr(device.storage, failure, False)
    assert "Not being saved" not in device.tap("pass").text
    assert len(device.record.actions) == 4


def test_a_tab_that_is_behind_says_so_and_never_overwrites():
    ahead = playing()
    behind = Device("#/play/scene", ahead.storage)
    rendezvous_guesses(ahead, "3A")
    newer = ahead.record
    assert "another tab" in behind.tap("pass").text
    assert (behind.record, "2 of 3 found" in behind.text) == (newer, True)
    behind.tap("pass")
    assert "Pass this to Jun" in ahead.stored(KEY).text


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:40], "damaged"),
        (lambda text: text[:-9], "damaged"),
        (lambda text: text.replace('"do":"guess"', '"do":"place"'), "damaged"),
        (lambda text: text.replace('"seat":null', '"seat":7'), "damaged"),
        (lambda text: text.replace('"saved":"2026', '"saved":"x'), "damaged"),
        (lambda text: text.replace("2026-12-25T20:15:00+09:00", "0001-01-01T00:00:00"), "damaged"),
        (lambda text: text.replace('"notes":[]', '"notes":[{"index":-3,"kind":"met"}]'), "damaged"),
        (lambda text: text.replace('"version":1', '"version":2,"new":[]'), "newer Hanpan"),
        (lambda text: text.replace('"format":1', '"format":2'), "newer Hanpan"),
    ],
)
def test_what_cannot_be_read_is_explained_kept_and_exported(damage, cause):
    text = damage(stored(rendezvous("en", "3A")))
    device = Device("#/play/scene", {KEY: text})
    assert "home" in device.screen
    assert cause in device.text
    assert device.go("#/games").offers("delete")
    assert importing(Device(), exported(device)).storage[KEY] == device.storage[KEY] == text


def test_unreadable_settings_are_kept_aside_when_new_ones_are_written():
    device = Device(storage={"hanpan:settings": '{"version": 2}'}).tap("language:ko")
    assert device.storage["hanpan:unreadable-settings"] == '{"version": 2}'


def test_other_sites_on_the_origin_are_left_alone():
    device = playing()
    device.storage["other:match:x"] = "theirs"
    assert b"theirs" not in exported(device)
    assert device.tap("delete:scene").storage["other:match:x"] == "theirs"


def test_the_list_has_unfinished_games_first_and_the_latest_first():
    device = Device("#/games", many(12))
    assert listed(device) == [f"g{n}" for n in (11, 9, 7, 5, 3, 1, 10, 8, 6, 4)]
    assert listed(device.tap("more"))[-2:] == ["g2", "g0"]
    device.go("#/play/g3").tap("pass")
    assert listed(device.go("#/")) == ["g3", "g11"]


@pytest.mark.parametrize("address", ["#/", "#/games"])
def test_500_games_take_no_more_reads_than_20(address):
    def reads(count):
        device = Device(address, many(count))
        device.storage.reads = 0
        return device.reload().storage.reads

    assert reads(500) == reads(20)


def test_deleting_can_be_undone():
    device = Device("#/games", many(3))
    before, order = dict(device.storage), listed(device)
    assert "hanpan:match:g2" not in device.tap("delete:g2", "delete:g1").storage
    assert (device.tap("undelete:g2", "undelete:g1").storage, listed(device)) == (before, order)


@pytest.mark.parametrize(
    ("ours", "theirs", "kept", "report"),
    [
        ("3A", "3A", ["3A"], "1 game was already here."),
        ("3AA", "3A", ["3AA"], "1 game was already here."),
        ("3A", "3AA", ["3AA"], "1 game imported."),
        ("3A", "2A", ["3A", "2A"], "1 game imported."),
    ],
)
def test_importing_merges_and_never_loses_a_move(ours, theirs, kept, report):
    backup = exported(playing(theirs))
    device = importing(playing(ours), backup)
    assert report in device.text
    slots = sorted(listed(importing(device, backup)))
    assert [device.go(f"#/play/{slot}").record for slot in slots] == [
        rendezvous("en", t).record for t in kept
    ]


def test_a_deleted_game_that_is_imported_again_is_listed_again():
    device = playing()
    device.sharing.file = exported(device)
    assert listed(device.tap("delete:scene", "import")) == ["scene"]


def test_an_import_that_breaks_the_rules_does_not_replace_a_good_save():
    device, match = playing(), rendezvous("en", "3AA")
    broken = replace(
        match, record=replace(match.record, actions=(*match.record.actions, match.record.actions[-1]))
    )
    good = device.storage[KEY]
    importing(device, json.dumps({"hanpan_backup": 1, "items": {"match:scene": stored(broken)}}).encode())
    assert device.storage[KEY] == good


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_backup_that_notepad_saved_again_still_opens(encoding):
    assert "1 game imported" in importing(Device(), exported(playing()).decode().encode(encoding)).text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a file that Hanpan exported"),
        (b"PK\x03\x04\xff", "not a file that Hanpan exported"),
        (b"[" * 7000, "not a file that Hanpan exported"),
        (b'{"hanpan_backup": 1, "items": {"match:a": "x", "match:\\"><": "x"}}', "not a file"),
        (b'{"hanpan_backup": 2}', "newer Hanpan"),
        (b" " * 20_000_001, "larger than the limit"),
    ],
    ids=range(6),
)
def test_a_bad_file_names_the_cause_and_changes_nothing(content, cause):
    device = importing(Device(), content)
    assert cause in device.text
    assert device.storage == {}


def test_what_the_first_release_stored_and_exported_still_opens_whole():
    backup = (SAMPLES / "backup-1.json").read_bytes()
    items = json.loads(backup)["items"]
    for device in (
        importing(Device(), backup),
        Device(storage={f"hanpan:{k}": text for k, text in items.items()}),
    ):
        assert 'value="민아"' in device.reload().go("#/new/rendezvous").html
        assert 'value="도윤"' in device.go("#/new/towers").html
        assert device.frame.language == "ko"
        for slot, expected in json.loads((SAMPLES / "summaries-1.json").read_bytes()).items():
            assert "play" in device.go(f"#/play/{slot}").screen
            assert Match.replay(device.record).summary() == expected


def test_unsaved_moves_are_stored_as_soon_as_there_is_room_and_survive_another_tab():
    for is_overtaken in (False, True):
        device = playing()
        other = Device("#/play/scene", device.storage)
        device.storage.is_full = True
        device.tap("pass").storage.is_full = False
        if is_overtaken:
            other.tap("menu", "my_key:0", "look")
        device.stored(KEY) if is_overtaken else device.away()
        assert device.record.actions[-1].do == "pass"


def test_a_save_that_cannot_be_played_does_not_block_a_good_copy():
    damaged = stored(rendezvous("en", "3A")).removesuffix("]}") + ',{"seat":0,"do":"pass"}]}'
    device = importing(Device(storage={KEY: damaged}), exported(playing()))
    assert (device.storage[KEY], device.go("#/play/scene~2").shows("guess")) == (damaged, True)


def test_a_game_that_comes_back_finished_is_not_offered_to_continue():
    device = playing().go("#/games").tap("delete:scene")
    assert listed(importing(device, exported(playing("3X"))).go("#/")) == []
