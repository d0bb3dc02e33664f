"""Full storage, deleting, exporting and importing: nothing is lost, and what the app says is so."""

import json
import unicodedata
from dataclasses import replace

import pytest

from game import record as record_module
from game.errors import MalformedError
from game.match import Match
from game.notes import Note
from game.protocol import finish
from game.rendezvous.clues import word_objection
from game.text import check_word, compose, fold, parse_name, tidy
from game.word_lists.reading import read_table
from game.word_lists.texts import text_tables
from tests.players import play_with_partner
from tests.scenes.props import NAMES, NOW, Scene, cards_of, rendezvous, stored, towers
from tests.ui.device import Device, FakeStorage
from tests.ui.saved.test_saves import KEY, SAMPLES, exported, importing, listed, many, playing
from ui.store import saves as saves_module
from ui.store.safe_storage import SafeStorage
from ui.store.saves import Saves, parse_header

LIST = '{"version":1,"name":"Pets","words":["cat","dog"]}'


def backup_of(items):
    items = {name.removeprefix("hanpan:"): text for name, text in items.items()}
    return json.dumps({"hanpan_backup": 1, "items": items}).encode()


def slots(device):
    return {name.removeprefix("hanpan:match:") for name in device.storage if name.startswith("hanpan:match:")}


def filled(device, room=0):
    device.storage.quota = device.storage.size + room
    return device


def not_saving(count):
    """A game with a move that did not fit, beside so many others."""
    device = Device("#/", many(count) | {KEY: stored(rendezvous("en", "3A"))}).go("#/play/scene")
    assert "Not being saved" in filled(device).tap("pass").text
    return device


def test_an_export_warns_of_secrets_first_and_each_unfinished_game_notes_it():
    items = many(4) | {KEY: stored(towers(NAMES["en"][:4]))}
    device = Device("#/games", items)
    order = listed(device)
    assert "every secret of 3 unfinished games" in device.tap("export").text
    assert not device.tap("close").sharing.downloads
    assert items.items() <= device.storage.items()
    exported(device)
    for holder in (device, importing(Device(), exported(device))):
        notes = {slot: parse_header(holder.storage[f"hanpan:match:{slot}"]).notes for slot in slots(holder)}
        midway = (Note(2, "exported"),)
        assert notes == {"g0": (), "g1": midway, "g2": (), "g3": midway, "scene": (Note(0, "exported"),)}
        assert listed(holder) == order


def test_an_export_shows_in_the_log_and_ends_the_chance_to_take_back():
    device = playing().tap("pass")
    assert device.save.header.undo_to == 2
    exported(device)
    assert device.go("#/play/scene").save.header.undo_to == 3
    assert "export" in device.tap("log").frame.sheet


def test_an_import_into_full_storage_says_what_fitted_and_keeps_the_unfinished_first():
    items, device = many(20), Device()
    device.storage.quota = FakeStorage(items).size * 3 // 4
    text = importing(device, backup_of(items)).wait(60_000).text
    kept = slots(device.reload())
    assert {f"g{n}" for n in (*range(1, 20, 2), 18)} < kept
    assert f"{len(kept)} games imported. {20 - len(kept)} games did not fit." in text
    device.storage.quota = None
    assert f"{len(kept)} games were already here" in importing(device, backup_of(items)).text
    assert len(slots(device)) == 20


def test_a_list_or_a_single_record_that_does_not_fit_is_not_called_imported():
    record = stored(rendezvous("en", "3A")).partition("\n")[2].encode()
    for content, said in ((record, "1 game did"), (backup_of({"list:a": LIST}), "1 word list did")):
        text = importing(filled(Device()), content).text
        assert (f"{said} not fit" in text, "imported" in text) == (True, False)


def test_delete_then_undo_in_nearly_full_storage_keeps_the_game():
    device = filled(Device("#/games", many(4)), room=2000)
    before = dict(device.storage)
    assert filled(device.tap("delete:g1")).tap("undelete:g1").reload().storage == before


def test_deleting_asks_first_when_no_copy_can_be_kept():
    device = not_saving(4).go("#/games").tap("delete:g0")
    assert "cannot be undone" in device.text
    assert "g0" in slots(device.tap("close"))
    device.tap("delete:g0", "confirm")
    assert ("g0" in slots(device), device.offers("undelete"), "Not being saved" in device.text) == (
        False,
    ) * 3


def test_storage_that_refuses_every_write_costs_no_deleted_game():
    device = Device("#/games", many(2)).tap("delete:g0")
    device.storage.is_full = True
    assert "could not be restored" in device.tap("undelete:g0").text
    device.tap("language:ko").storage.is_full = False
    assert slots(device.reload().tap("restore")) == {"g0", "g1"}


def test_the_bar_leads_to_exporting_and_then_clearing_old_finished_games():
    device = not_saving(12)
    assert 'href="#/games"' in device.frame.notices
    assert device.go("#/games").tap("make_room").why_not("clear_old") == "Export first."
    before = slots(device)
    assert "Not being saved" not in device.tap("export_secrets", "clear_old").text
    assert before - slots(device) == {"g0", "g2", "g4"}
    assert device.reload().go("#/play/scene").record.actions[-1].do == "pass"
    assert slots(importing(Device(), device.sharing.downloads[0].encode())) == before


@pytest.mark.parametrize(("address", "name"), [("#/games", "match:a"), ("#/lists", "list:a")])
@pytest.mark.parametrize(("day", "is_kept"), [("2027-01-23", True), ("2027-01-25", False)])
def test_what_is_deleted_can_be_restored_for_30_days(address, name, day, is_kept):
    items = {"hanpan:match:a": stored(rendezvous("en", "3A")), "hanpan:list:a": LIST}
    device = Device(address, items).tap("delete:a")
    assert name.encode() not in exported(device)
    assert device.reload().go(address).offers("restore")
    device.clock.now = lambda: NOW.replace("2026-12-25", day)
    assert device.go(address).offers("restore") == is_kept
    if is_kept:
        assert device.tap("restore").storage[f"hanpan:{name}"] == items[f"hanpan:{name}"]
    assert not any("deleted" in key for key in device.storage)


def test_deleted_games_give_way_to_a_move_and_the_oldest_goes_first():
    device = Device("#/games", many(2) | {KEY: stored(rendezvous("en", "3A"))}).tap("delete:g1")
    device.clock.now = lambda: NOW.replace("20:15", "20:16")
    filled(device.tap("delete:g0").go("#/play/scene")).tap("pass")
    assert device.record.actions[-1].do == "pass"
    assert not device.go("#/games").tap("restore").offers("restore")
    assert slots(device) == {"scene", "g0"}


def test_restoring_a_game_that_has_come_back_meanwhile_loses_no_move():
    device = playing("3AA").go("#/games").tap("delete:scene")
    importing(device, exported(playing("3A"))).tap("restore")
    assert (slots(device), device.go("#/play/scene").record) == ({"scene"}, rendezvous("en", "3AA").record)


def test_a_game_that_ends_while_storage_is_full_is_still_unfinished_after_a_reload():
    device = Device("#/", {KEY: stored(rendezvous("en", "3A"))}).go("#/play/scene")
    card = cards_of(Match.replay(device.record), 0, "X")[0]
    assert "Finished" in filled(device).tap(f"card:{card}", "guess").go("#/games").text
    assert "Finished" not in device.reload().text
    assert listed(device.go("#/")) == ["scene"]


def test_an_order_that_has_a_game_in_the_wrong_list_is_mended():
    device = Device("#/games", Scene([], rendezvous("en", "3A")).storage() | {"hanpan:order": "\nscene"})
    assert "Finished" not in device.text


def test_a_save_moves_in_the_order_only_as_far_as_its_date_does():
    saves = Saves(SafeStorage(FakeStorage(many(6))))
    before, (header, record) = saves.ordered(), saves.read("g0")
    saves.write("g0", saves_module.Save(replace(header, sent=3), record))
    assert saves.ordered() == before
    saves.write("g0", saves_module.Save(replace(header, saved="2003-01-01T00:00:00+09:00"), record))
    assert saves.ordered()[1] == ["g4", "g0", "g2"]


def test_an_import_brings_the_settings_that_were_not_chosen_here():
    theirs = {"version": 1, "language": "en", "speed": "fast", "sound": False}
    device = Device().tap("no_lesson", "language:ko")
    importing(device, backup_of({"settings": json.dumps(theirs)}))
    assert json.loads(device.storage["hanpan:settings"]) == theirs | {"language": "ko", "was_welcomed": True}


def lost_daily():
    device = Device("#/daily").wait(0)
    black = cards_of(Match.replay(device.record), 0, "X")[0]
    return device.tap(f"card:{black}", "guess").wait(5000)


def test_the_first_attempt_at_a_mission_stands_and_a_retry_is_marked():
    device = lost_daily()
    first = device.slot
    device.go("#/games").tap(f"delete:{first}").reload().tap("ask_to_erase", "confirm").go("#/daily")
    assert "Daily mission #25 (retry)" in device.text
    assert play_with_partner(device).result.winners
    assert "(retry)" in device.text
    assert "(retry)" in device.tap("daily_result", "copy_link").sharing.sent[0]
    assert "Mission #25 (retry)" in device.go("#/games").text
    for holder in (device, importing(Device(), exported(device))):
        assert "Won 0 of 1 game" in holder.go("#/records").wait(0).text


def test_a_first_attempt_that_is_finished_after_a_retry_showed_the_keys_does_not_count():
    device = Device("#/daily")
    first = device.slot
    device.go("#/games").tap(f"delete:{first}").go("#/daily").tap("menu", "ask_to_end", "confirm")
    retry = device.slot
    device.go("#/games").tap(f"delete:{retry}", "restore").clock.now = lambda: NOW.replace("20:15", "20:16")
    assert play_with_partner(device.go(f"#/play/{first}")).result.winners
    assert "Won 1" not in device.go("#/records").wait(0).text


def test_a_restored_attempt_and_one_from_another_device_count_once():
    device = lost_daily()
    first = device.slot
    device.go("#/games").tap(f"delete:{first}", f"undelete:{first}")
    assert "Won 0 of 1 game" in importing(device, exported(lost_daily())).go("#/records").wait(0).text


def test_the_frozen_deleted_items_attempt_and_export_note_still_apply():
    device = Device("#/records", json.loads((SAMPLES / "storage-deleted-1.json").read_bytes())).wait(0)
    assert "Won 0 of 1 game" in device.text
    assert "(retry)" in device.go("#/daily").text
    assert "Pets" in device.go("#/lists").tap("restore").go("#/lists/a").html
    assert device.go("#/play/scene").save.header.notes == (Note(2, "exported"),)


@pytest.mark.parametrize("quota", [None, 9000], ids=["with room", "full"])
def test_importing_does_no_more_for_each_game_when_there_are_more(quota):
    def work(count):
        match, device = rendezvous("en", "3A"), Device()
        games = [replace(match, record=replace(match.record, id=f"g{n}")) for n in range(count)]
        device.storage |= {f"hanpan:match:g{n}": stored(games[n], seen=0) for n in range(0, count, 2)}
        device.storage.quota = quota and device.storage.size + quota
        device.go("#/games").storage.reads = device.storage.listings = 0
        writes, write = [], device.storage.write
        device.storage.write = lambda name, text: (writes.append(name), write(name, text))
        importing(device, backup_of({f"match:g{n}": stored(games[n]) for n in range(count)}))
        return device.storage.listings, len(writes) / count, device.storage.reads / count

    for large, small in zip(work(200), work(20), strict=True):
        assert large <= small * 1.2


def test_versions_of_one_match_are_not_each_read_and_replayed_for_each_other(monkeypatch):
    match = rendezvous("en", "3A")
    clue, guess = match.record.actions
    texts = [
        stored(replace(match, record=replace(match.record, actions=(replace(clue, word=f"clue{n}"), guess))))
        for n in range(30)
    ]
    device, calls = playing(), []
    for owner, name in ((Match, "replay"), (record_module, "parse_record")):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda given, real=real: (calls.append(1), real(given))[1])
    importing(device, backup_of({f"match:scene~{n + 2}": text for n, text in enumerate(texts)}))
    assert len(slots(device)) == 31
    assert len(calls) <= 4 * 31


def test_a_pile_of_marks_is_never_composed(monkeypatch):
    board, real, lengths = rendezvous("en").state.boards[0], unicodedata.normalize, []
    monkeypatch.setattr(
        unicodedata, "normalize", lambda f, text: (lengths.append(len(text)), real(f, text))[1]
    )
    pile = "a" + "\u0301\u0316" * 2000
    for check in (parse_name, check_word):
        with pytest.raises(MalformedError):
            check(pile)
    assert word_objection(board, pile) == "clue_too_long"
    (table,) = finish(text_tables(f"cat\n{pile}\ndog"))
    assert finish(read_table(table)).words == ("cat", "dog")
    assert len(tidy(pile)) == len(fold("a" + "\uff9e\u0301" * 2000)) == 4001
    assert max(lengths) < 200


def test_the_longest_decomposed_name_and_word_are_still_accepted():
    assert parse_name(unicodedata.normalize("NFD", "ᾂ" * 20)) == "ᾂ" * 20
    assert compose(unicodedata.normalize("NFD", "한ᾂ" * 200)) == "한ᾂ" * 200
    check_word(unicodedata.normalize("NFD", "ᾂ" * 30))
