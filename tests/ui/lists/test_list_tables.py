"""Opening or pasting a table in the editor of word lists, and choosing its words."""

import html
import json
import re
from itertools import count

import pytest

from game import limits
from tests.ui.device import Device
from tests.ui.lists.test_word_lists import FEW, SAMPLES, having, kept, opening
from tests.workbooks import workbook
from ui.kit import timer

TABLE = "번호\t단어\t뜻\n1\tcat\t고양이, 괭이\n2\tdog\t개\n"


def typed(device):
    return html.unescape(re.search(r"<textarea[^>]*>\n(.*)</textarea>", device.html, re.DOTALL)[1])


def adding(device, text):
    return device.tap(f"list_text={typed(device)}{text}")


def pressed(device, name):
    return [button["data-arg"] for button in device.controls(name) if button.get("aria-pressed") == "true"]


@pytest.fixture(params=["opened", "pasted"])
def device(request):
    device = Device("#/lists/new")
    return opening(device, TABLE.encode()) if request.param == "opened" else adding(device, TABLE)


def test_the_header_and_the_column_are_marked_and_one_tap_changes_either(device):
    assert (typed(device), pressed(device, "header"), pressed(device, "column")) == (
        "cat\ndog\n",
        ["1"],
        ["1"],
    )
    assert "A guess" not in device.text
    assert typed(device.tap("header:1")) == "단어\ncat\ndog\n"
    assert typed(device.tap("header:1", "column:2")) == '"고양이, 괭이"\n개\n'
    assert kept(device.tap("column:all", "save"))[0][1] == ("1", "cat", "고양이, 괭이", "2", "dog", "개")


def test_what_is_typed_or_deleted_stays_so_through_another_choice_and_a_reload(device):
    device.tap("list_text=cat\n").tap("list_text=cat\nrat")
    assert typed(device.tap("header:1")) == "단어\ncat\nrat\n"
    assert kept(device.reload().tap("save")) == [("My words 1", ("단어", "cat", "rat"))]


@pytest.mark.parametrize(
    ("file_name", "content", "name"),
    [
        ("Unit_3 v1.2.csv", TABLE, "Unit 3 v1.2"),
        ("\u1103\u1169\u11bc\u1106\u116e\u11af.csv", TABLE, "동물"),  # as a Mac spells it
        ("Animals of the farm and the forest.csv", TABLE, "Animals of the farm"),
        ("Pets", TABLE, "Pets"),
        ("a.csv", TABLE, "a (2)"),
        ("단어.csv", TABLE, "My words 1"),
        (".csv", TABLE, "My words 1"),
        ("download.txt", "# Pets\ncat\ndog\n", "Pets"),
    ],
)
@pytest.mark.parametrize("is_reloaded", [False, True])
def test_a_list_with_no_title_is_named_after_its_file(file_name, content, name, is_reloaded):
    device = having("#/lists/new", a=FEW)
    device.sharing.file_name = file_name
    opening(device, content.encode())
    if device.controls("column"):
        device.tap("column:2")
    if is_reloaded:
        device.reload()
    assert {listed for listed, _words in kept(device.tap("save"))} == {"a", name}


def test_a_files_name_goes_with_its_words():
    device = Device("#/lists/new")
    device.sharing.file_name = "pets.txt"
    opening(device, b"cat\ndog").reload()
    device.tap("list_text=", "list_text=oak")
    assert kept(device.tap("save")) == [("My words 1", ("oak",))]


def test_a_table_pasted_under_saved_words_adds_its_own_and_can_be_taken_back():
    device = adding(having("#/lists/a", a=FEW), "cat,고양이\ndog,개")
    assert "A guess" in device.text
    assert typed(device).splitlines()[3:] == [FEW[3], "cat", "dog"]
    assert kept(device.tap("put_back", "save")) == [("a", (*FEW, "cat", "고양이", "dog", "개"))]


def test_words_that_are_typed_key_by_key_are_never_taken_for_a_table():
    device = Device("#/lists/new")
    for key in "word, 뜻\ncat, 배01\ndog, 밤02":
        adding(device, key)
    assert kept(device.tap("save"))[0][1] == ("word", "뜻", "cat", "배01", "dog", "밤02")


def test_a_sheet_a_switch_and_a_way_of_splitting_take_one_tap():
    device = opening(Device("#/lists/new"), workbook(Pets=[["Word"], ["cat"]], 국어=[["배01"], ["밤02"]]))
    assert (typed(device), device.libraries.asked) == ("cat\n", ["openpyxl"])
    assert "배01 → 배" in device.tap("sheet:1").text
    assert typed(device.tap("switch:homonyms")) == "배01\n밤02\n"
    assert typed(opening(device, b"cat dog rat bat owl")) == "cat\ndog\nrat\nbat\nowl\n"
    assert typed(device.tap("sheet:1")) == "cat dog rat bat owl\n"


def test_a_reader_that_cannot_be_fetched_changes_nothing_and_pasting_needs_none():
    device = having("#/lists/a", a=FEW)
    device.libraries.is_offline = True
    assert "Check the connection" in opening(device, TABLE.encode()).text
    assert kept(adding(device, TABLE).tap("save")) == [("a", (*FEW, "cat", "dog"))]


def test_a_list_at_the_limit_is_read_between_frames_and_saving_waits_for_it(monkeypatch):
    monkeypatch.setattr(timer, "monotonic", count(step=0.01).__next__)
    words = tuple(f"w{n}" for n in range(limits.LIST_WORDS))
    device = opening(Device("#/lists/new"), "\n".join(words).encode())
    assert "Reading…" in device.text
    assert kept(device.tap("save")) == []
    assert kept(device.wait(0)) == [("My words 1", words)]


def test_frozen_drafts_open_with_their_words():
    for sample in map(json.loads, (SAMPLES / "list-drafts.jsonl").read_text(encoding="utf-8").splitlines()):
        device = Device(f"#/lists/{sample['id']}", sample["storage"])
        name, words = kept(device.tap("save"))[-1]
        assert list(words) == sample["words"], sample["about"]
        assert sample.get("name") in (None, name)


def test_rows_keep_the_numbers_that_the_spreadsheet_gives_them():
    device = opening(Device("#/lists/new"), b"Term two,\n,\nword,meaning\ncat,gato\ndog,perro\nhen,gallina\n")
    (header,) = (one for one in device.controls("header") if one["aria-pressed"] == "true")
    assert header["title"] == "Row 3 is the header"
