"""Own word lists on a fake device: making, keeping, sending and playing with them."""

import json
from pathlib import Path

import pytest

from game.errors import MalformedError
from game.link import ListLink, MatchLink
from game.match import Match
from hanpan.bench.links import word_list
from hanpan.resources import read_asset
from tests.ui.device import Device
from ui.sharing.opening import read_link, write_link
from ui.store.lists import OwnList, OwnLists, format_list
from ui.store.safe_storage import SafeStorage

SAMPLES = Path(__file__).parents[2] / "samples"
SETUP = "#/new/rendezvous"
SNACKS = tuple(f"과자 {chr(0xAC00 + 28 * n)}" for n in range(60))
FEW = ("ice cream", "Washington, D.C.", "<img src=x>", "{name}")


def having(address="#/lists", **lists):
    storage = {f"hanpan:list:{name}": format_list(OwnList(name, words)) for name, words in lists.items()}
    return Device(address, storage)


def kept(device):
    return [(own.name, own.words) for own in OwnLists(SafeStorage(device.storage)).readable().values()]


def dealt(device):
    return {word for board in device.record.setup.boards for word in board.words}


def on_board(device):
    return [card["aria-label"] for card in device.controls("swap")]


def ticked(device):
    boxes = device.tap("words:own").controls("tick")
    device.tap("close")
    return {box["data-arg"] for box in boxes if box["aria-checked"] == "true"}


def opening(device, content, button="open_file"):
    device.sharing.file = content
    return device.tap(button)


def rematch(device):
    return device.go(f"{SETUP}/{device.slot}")


def test_the_preview_counts_and_accounts_and_the_title_names_the_list():
    device = Device("#/lists/new").tap("list_text=Pets\n\n1. cat\n2. Cat\n3. guinea pig")
    assert all(
        part in device.text for part in ("2 words", "Repeated", "A game takes 50", "Is “Pets” a heading?")
    )
    assert "3 words" in device.tap("heading:keep").text
    assert kept(device.tap("heading:drop", "save")) == [("Pets", ("cat", "guinea pig"))]
    assert device.storage.was_asked_to_persist


@pytest.mark.parametrize("words", [FEW, ("word", "cat"), ("shopping list", "cat", "dog")])
def test_editing_renames_a_list_and_keeps_its_words_as_they_are(words):
    device = having("#/lists/a", a=words).tap("list_name=Trip", "save")
    assert kept(device) == [("Trip", words)]
    assert "<img" not in device.html


@pytest.mark.parametrize(
    ("step", "why"),
    [
        ("list_text=", "no words"),
        ("list_text=" + "catdog" * 9, "short enough"),
        ("list_name=" + "a" * 21, "at most 20"),
    ],
)
def test_what_cannot_be_saved_says_why(step, why):
    assert why in having("#/lists/a", a=FEW).tap(step).why_not("save")


def test_a_bad_file_changes_nothing_and_a_good_one_can_be_taken_back():
    device = having("#/lists/a", a=FEW)
    assert "Save it as .xlsx" in opening(device, b"PK\x03\x04 xl/workbook.bin").text
    assert "4 words" in device.text
    assert "60 words" in opening(device, "\r\n".join(SNACKS).encode("cp949")).text
    assert kept(device.tap("put_back", "save")) == [("a", FEW)]


def test_a_long_text_is_read_after_a_pause_or_on_saving():
    words = tuple(f"w{n}" for n in range(2000))
    text = "list_text=" + "\n".join(words)
    device = Device("#/lists/new").tap(text).wait(0).tap(f"{text}\na")
    assert "2000 words" in device.text
    assert "2001 words" in device.wait(400).text
    assert kept(device.tap(f"{text}\nab", "save").wait(400)) == [("My words 1", (*words, "ab"))]


def test_unsaved_changes_wait_until_they_are_discarded():
    device = having("#/lists/a", a=FEW).tap("list_text=cat").go("#/lists")
    assert "Unsaved changes" in device.reload().text
    assert "1 word" in device.go("#/lists/a").text
    assert "Unsaved changes" not in device.tap("discard").go("#/lists").text


def test_a_draft_goes_when_it_is_saved_or_its_list_is_deleted_and_a_huge_one_is_not_stored():
    device = having("#/lists/a", a=FEW).tap("list_text=cat", "save")
    device.go("#/lists/a").tap("list_text=dog").go("#/lists").tap("delete:a").go("#/lists/new")
    assert "Finish the new list" in device.tap("list_text=" + "cat\n" * 13_000).go("#/lists").text
    assert [name for name in device.storage if "deleted" not in name] == []


def test_a_released_draft_and_seating_still_apply():
    device = opening(Device("#/games"), (SAMPLES / "backup-drafts-1.json").read_bytes(), "import")
    assert "turned" in device.go("#/play/scene").screen
    device.go("#/lists/a").tap("save").go("#/lists/new").tap("save")
    assert kept(device) == [("a", ("cat", "dog")), ("간식", ("떡", "엿"))]


def test_two_tabs_that_edit_one_list_keep_both_versions():
    one = having("#/lists/a", a=FEW)
    other = Device("#/lists/a", one.storage)
    one.tap("list_text=cat", "save")
    assert "Both versions are kept" in other.tap("list_text=dog", "save").text
    assert sorted(kept(one)) == [("a", ("cat",)), ("a", ("dog",))]


def test_deleting_can_be_undone_even_for_a_list_that_cannot_be_read():
    device = having(a=FEW)
    device.storage |= {
        "hanpan:list:b": '{"version":1,"name":"b","words":[" "]}',
        "hanpan:list:c": '{"version":2}',
    }
    before = dict(device.storage)
    assert all(part in device.reload().text for part in ("is damaged", "newer Hanpan"))
    assert not before.keys() & device.tap("delete:a", "delete:b", "delete:c").storage.keys()
    assert device.tap("undelete:a", "undelete:b", "undelete:c").storage == before
    assert "not on this device" in device.go("#/lists/gone").text


@pytest.mark.parametrize(
    "words",
    [
        FEW,
        ("7 Eleven", "21 Guns", "50 Cent"),
        ("[Rec]", "#1 fan", "Pets:", "- a", "R&amp;D"),
        ("word", "배01", "밤02"),
        ("apple 파이", "cheese 케이크"),
        ("1", "2", "3", "go"),
    ],
)
def test_an_exported_list_opens_with_its_name_and_its_words_as_they_were(words):
    (text,) = having("#/lists/Trip", Trip=words).tap("export").sharing.downloads
    assert kept(opening(Device("#/lists/new"), text.encode()).tap("save")) == [("Trip", words)]


def test_a_corrected_list_offers_to_replace_the_old_one():
    link = write_link(ListLink("Trip", (*FEW[1:], "ferry")), read_asset)
    device = having(link, Trip=FEW, Snacks=SNACKS)
    assert "Only in the new one (1) ferry Only in yours (1) ice cream" in " ".join(device.text.split())
    assert kept(device.tap("replace_list:Trip")) == [("Snacks", SNACKS), ("Trip", (*FEW[1:], "ferry"))]
    assert len(kept(having(link, Trip=FEW).tap("keep"))) == 2
    assert not having(link, Snacks=SNACKS).shows("replace_list")


def test_a_link_is_previewed_before_anything_is_stored_and_is_kept_once():
    (message,) = having("#/lists/Trip", Trip=FEW).tap("share", "copy_link").sharing.sent
    device = Device().tap("ask_for_link", f"pasted={message}", "open_pasted")
    assert "Washington, D.C." in device.text
    assert kept(device) == []
    assert "already have" in device.tap("keep").go(message).text
    assert kept(device.tap("keep")) == [("Trip", FEW)]


@pytest.mark.parametrize("count", [3000, 6000])
def test_a_list_that_is_too_long_for_a_link_is_offered_as_a_file(count):
    device = having("#/lists/a", a=tuple(f"word {n}x" for n in range(count))).tap("share")
    assert "too long for a link" in device.text
    assert len(device.tap("save_file").wait(0).sharing.downloads[0].splitlines()) == count + 1


@pytest.mark.parametrize("link", [ListLink("a", ()), ListLink(" ", FEW), ListLink("a", ("x" * 31,))])
def test_a_link_never_holds_what_could_not_be_played(link):
    with pytest.raises(MalformedError):
        write_link(link, read_asset)


def test_frozen_links_open_and_are_still_written_the_same():
    for sample in map(json.loads, (SAMPLES / "list-links.jsonl").read_text(encoding="utf-8").splitlines()):
        link = ListLink(sample["name"], tuple(sample["words"]))
        assert (read_link(sample["link"], read_asset), write_link(link, read_asset)) == (link, sample["link"])


def test_the_frozen_backup_merges_and_its_set_up_still_deals():
    backup = (SAMPLES / "backup-lists-1.json").read_bytes()
    device = having("#/games", snacks=("cat",))
    assert "2 word lists imported" in opening(device, backup, "import").text
    assert "2 word lists were already here" in opening(device, backup, "import").text
    assert kept(device) == [("snacks", ("cat",)), ("Trip", FEW), ("간식", SNACKS)]
    fresh = opening(Device("#/games"), backup, "import")
    assert json.loads(fresh.tap("export").sharing.downloads[0]) == json.loads(backup)
    assert dealt(fresh.go(SETUP).tap("start")) <= {*SNACKS, *FEW}
    assert fresh.record.rules.civilians == 8
    assert fresh.go("#/new/towers").tap("start").record.rules.deck["siege"] == 16


def test_too_few_words_are_refused_with_the_count_and_are_fine_in_a_mix():
    device = having(SETUP, a=FEW, b=("ICE CREAM", "cat")).tap(
        "words:own", "tick:a", "tick:b", "tick:en", "close"
    )
    assert "there are only 5" in device.why_not("start")
    assert set(FEW[1:]) <= dealt(device.tap("words:own", "tick:en", "close", "start"))
    assert ticked(device.go(SETUP)) == {"a", "b", "en"}
    assert ticked(device.tap("words:ko")) == {"ko"}


def test_exactly_fifty_words_leave_none_to_swap_in():
    device = having(SETUP, a=SNACKS[:50]).tap("words:own", "tick:a", "tick:en", "close", "swap:0")
    assert "Every word is on the boards" in device.text
    assert dealt(device.tap("start")) == set(SNACKS[:50])


def test_a_half_filled_set_up_survives_a_visit_to_the_lists():
    device = having(SETUP, a=FEW).tap("name:0=Mina", "swap:3", "options", "rule_up:civilians", "close")
    board = on_board(device)
    assert f'href="{SETUP}"' in device.tap("words:own", "to_lists").go("#/lists").html
    assert on_board(device.go(SETUP)) == board
    device.tap("words:own", "to_lists:new", "list_text=" + "\n".join(SNACKS), "save").tap("start")
    assert dealt(device) <= set(SNACKS)
    record = device.record
    assert (record.players[0].name, record.rules.civilians, record.setup.language) == ("Mina", 8, "ko")


def test_a_new_short_list_is_mixed_in_and_a_deleted_one_is_forgotten():
    device = Device(SETUP).tap("words:own", "to_lists:new", "list_text=Busan", "save")
    assert "Busan" in dealt(device.tap("start"))
    assert ticked(device.go("#/lists").tap("delete").go(SETUP)) == {"en"}


def test_the_computer_says_which_own_words_it_does_not_know():
    device = having(SETUP, a=("zzyzx", "cat")).tap("mode:solo", "words:own", "tick:a", "close").wait(60_000)
    assert "Tap them to swap them: zzyzx " in device.text


def test_a_rematch_deals_from_the_lists_of_its_own_game():
    device = having(SETUP, a=SNACKS, b=word_list("en").in_use[:9])
    first = device.tap("words:own", "tick:a", "close", "start").slot
    device.go(SETUP).tap("words:own", "tick:a", "tick:b", "close", "start")
    assert ticked(rematch(device)) == {"b", "en"}
    assert ticked(device.go(f"{SETUP}/{first}")) == {"a", "en"}


def test_a_game_of_own_words_travels_without_its_list_and_can_be_played_again():
    host = having(SETUP, a=SNACKS).tap("words:own", "tick:a", "tick:en", "close", "start")
    link = write_link(MatchLink("move", host.record), read_asset)
    assert len(link) < 800
    guest = Device(link)
    assert Match.replay(guest.record).state == Match.replay(host.record).state
    assert dealt(rematch(guest).tap("start")) == dealt(host)


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("6학년 2학기 필수 영단어 (Lesson 7~9)", "6학년 2학기 필수 영단어"),
        ("Words for the summer term", "Words for the summer"),
        ("Words for the coming-out party", "Words for the"),
        ("가" * 25, "가" * 20),
    ],
)
def test_a_long_title_names_its_list_without_a_broken_word(title, name):
    device = Device("#/lists/new").tap(f"list_text={title}\n\n1. cat\n2. dog\n3. hen", "save")
    assert kept(device) == [(name, ("cat", "dog", "hen"))]


def test_a_lists_row_plays_or_prints_that_list_alone():
    first, second = (tuple(f"{letter}{number}x" for number in range(60)) for letter in "ab")
    device = having(a=first, b=second)
    for list_id, words in (("a", first), ("b", second)):
        boards = device.go("#/lists").tap(f"play_list:{list_id}", "start").record.setup.boards
        assert {word for board in boards for word in board.words} <= set(words)
    printed = device.go("#/lists").tap("print_list:a").text
    assert ("a7x" in printed, "b7x" in printed) == (True, False)


def test_two_lists_under_one_title_get_two_names_and_are_not_mixed_unasked():
    device = Device()
    for letter in "ab":
        text = "# Words of the second term\n" + "\n".join(f"{letter}{number}x" for number in range(60))
        device.go("#/lists/new").tap(f"list_text={text}", "save")
    assert {name for name, _words in kept(device)} == {"Words of the second", "Words of the (2)"}
    boards = device.go("#/new/rendezvous").tap("start").record.setup.boards
    assert {word[0] for board in boards for word in board.words} == {"b"}
