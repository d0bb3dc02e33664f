"""The reader of own word lists: the same words, however they were saved."""

import csv
import io
import unicodedata
from random import Random

import pytest

from game import limits
from game.errors import MalformedError
from game.protocol import finish
from game.text import fold
from game.word_lists import check_words
from game.word_lists.files import file_tables
from game.word_lists.mixing import mixed_order
from game.word_lists.reading import format_words, read_table
from game.word_lists.texts import text_tables
from hanpan.bench.links import word_list
from tests.workbooks import parts_of, workbook, zipped

AWKWARD = ["똠양꿍", "ice cream", "남아프리카 공화국", "ㅋㅋ", "T-shirt", "rock'n'roll", "R2-D2"]
POOL = list({fold(word): word for word in [*word_list("ko").in_use, *word_list("en").in_use]}.values())
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp949"]
MARKERS = ["", "", "{}. ", "{}.", "{}) ", "({}) ", "{} ", "{} - ", "- ", "-", "* ", "· ", "- [ ] "]


def read_words(source, *choices, **switches):
    tables = finish(file_tables(source) if isinstance(source, bytes) else text_tables(source))
    return finish(read_table(tables[0], *choices, **switches))


def retyped(words):
    return finish(read_table(*finish(text_tables(format_words(words), is_typed=True)))).words


def saved_somehow(words, rng):
    encoding, width = rng.choice(ENCODINGS), rng.choice([1, 1, 2, 5, len(words)])
    marker = rng.choice(MARKERS)
    strays = ["", "", " ", "  "]
    if encoding in ("utf-8", "utf-8-sig", "utf-16"):
        strays += ["\u3000", "\u200b", "\ufeff", "\xa0"]
    cells = [
        rng.choice(strays) + marker.format(number) + word + rng.choice(strays)
        for number, word in enumerate([*words, *(word.upper() for word in rng.sample(words, 3))], 1)
    ]
    rows = [cells[start : start + width] for start in range(0, len(cells), width)]
    if width == 1 and not marker and rng.random() < 0.5:
        rows = [["번호", "단어"], *([number, *row] for number, row in enumerate(rows, 1))]
    elif rng.random() < 0.3:
        rows.insert(0, [rng.choice(["# Party", "My word list", "우리 반 단어 목록", "동물:"])])
    for _ in range(rng.choice([0, 3])):
        rows.insert(rng.randrange(len(rows) + 1), [""] * rng.choice([0, width]))
    before, after = [""] * rng.choice([0, 0, 2]), [""] * rng.choice([0, 0, 1])
    text = io.StringIO()
    csv.writer(
        text,
        delimiter=rng.choice(",;\t"),
        lineterminator=rng.choice(["\n", "\r\n", "\r"]),
        quoting=rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    ).writerows(before + row + after for row in rows)
    form = "NFD" if encoding != "cp949" and rng.random() < 0.3 else "NFC"
    return unicodedata.normalize(form, text.getvalue()).encode(encoding)


def test_a_list_gives_the_same_words_however_it_was_saved():
    for seed in range(400):
        rng = Random(seed)
        words = rng.sample(POOL, 20) + AWKWARD
        rng.shuffle(words)
        assert list(read_words(saved_somehow(words, rng)).words) == words, seed


def test_any_text_gives_playable_words_or_a_refusal():
    pieces = [*'ab가ᄒ,;\t\n\n "#:.-1[]<&\u200b\u200d\u3164\0\ud800', "word", "ㅋ" * 31, "2. ", '""']
    for seed in range(500):
        rng = Random(seed)
        text = "".join(rng.choices(pieces, k=rng.randrange(30)))
        for source in (text, text.encode(errors="replace"), rng.randbytes(rng.randrange(12))):
            try:
                words = read_words(source).words
            except MalformedError as error:
                assert error.code.startswith("list_")  # noqa: PT017 - either outcome is right
                continue
            assert len(set(map(fold, words))) == len(words)
            check_words(words or ["none"])
            assert retyped(words) == words


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ('"Washington, D.C.",Rome', ["Washington, D.C.", "Rome"]),
        ("a\tb\nWashington, D.C.\tc\nd\te", ["a", "b", "Washington, D.C.", "c", "d", "e"]),
        ('"ice\ncream"\n12" single\n"say ""cheese"""', ["ice cream", '12" single', 'say "cheese"']),
        ("7 Eleven\n3.1절\n1984\n-5\ne. coli\ncat", ["7 Eleven", "3.1절", "1984", "-5", "e. coli", "cat"]),
        ("1\ncat\n2\ndog\n3\n007", ["cat", "dog", "007"]),
        ("① 사과\n• 배\n\uf0b7\t감\n1.\t귤", ["사과", "배", "감", "귤"]),
        ("사과，배、감", ["사과", "배", "감"]),
        ("Animals: cat, dog\n[Fruit]\nfig", ["cat", "dog", "fig"]),
        ("word, apple, banana", ["word", "apple", "banana"]),
        ("word1\nword2\nword3", ["word1", "word2", "word3"]),
        ("단어1,단어2\ncat,dog", ["cat", "dog"]),
        ("sep=;\nno;word;note\n1;cat;soft\n2;dog;loud", ["cat", "dog"]),
        ("| Word | Meaning |\n|---|---|\n| cat | 고양이 |\n| dog | 개 |", ["cat", "dog"]),
        ("```text\n1. **cat**\n2. “dog”\n```", ["cat", "dog"]),
        ("['cat', \"dog\"]", ["cat", "dog"]),
        ("<b>R&amp;D</b>&nbsp;\nAT&T", ["R&D", "AT&T"]),
        ("👩‍🚀\nＣＡＴ\nc a t", ["👩‍🚀", "ＣＡＴ"]),
        ("it’s\ncafé\nÄrger".encode("cp1252"), ["it’s", "café", "Ärger"]),
        ("똠".encode("cp949"), ["똠"]),
        ("-ing\n1. FC Köln\ncat\ndog", ["-ing", "1. FC Köln", "cat", "dog"]),
        ("1. 1. FC Köln\n2. -ing", ["1. FC Köln", "-ing"]),
        ('"ice cream\ncat', ['"ice cream', "cat"]),
        (b"cat\0\r\n" + b"dog\r\n" * 20 + b"\x1a", ["cat", "dog"]),
    ],
)
def test_what_people_type_and_copy(source, words):
    assert list(read_words(source).words) == words
    assert list(retyped(words)) == words


def test_all_that_is_left_out_is_accounted_for():
    reading = read_words(f"Party words\nno,word,note\n1,cat,soft\n2,Cat\n3,{'a' * 31}\n4,???\n5,d\ufffdg")
    assert reading.words == ("cat",)
    assert reading.dropped == {
        "heading": ["Party words", "no", "word", "note"],
        "other_column": ["1", "soft", "2", "3", "4", "5"],
        "repeat": ["Cat"],
        "too_long": ["a" * 31],
        "not_a_word": ["???"],
        "garbled": ["d\ufffdg"],
    }


@pytest.mark.parametrize(
    ("cells", "switch", "words"),
    [
        (("-ing", "-ed", "-ly"), "numbering", ("ing", "ed", "ly")),
        (("배01", "밤02"), "homonyms", ("배", "밤")),
    ],
)
def test_a_change_is_reported_and_can_be_switched_off(cells, switch, words):
    reading = read_words("\n".join(cells))
    assert (reading.changed, reading.switches) == (list(zip(cells, words, strict=True)), {switch: True})
    assert read_words("\n".join(cells), **{switch: False}).words == cells


def test_only_a_column_that_no_header_names_is_a_guess():
    assert read_words("cat,고양이\ndog,개").is_guess
    assert not read_words("word,뜻\ncat,고양이\ndog,개").is_guess
    chosen = read_words("cat,고양이\ndog,개", None, [1])
    assert (chosen.words, chosen.is_guess) == (("고양이", "개"), False)


@pytest.mark.parametrize(
    ("text", "heading", "is_dropped"),
    [
        ("단어\ncat\ndog", ("단어",), True),
        ("Pets\n1. cat\n2. dog", ("Pets",), True),
        ("순서,동물\n1,cat\n2,dog", ("순서", "동물"), True),
        ("Pets\n\ncat\ndog", ("Pets",), False),
        ("Pets\nby Mina\ncat,dog\nrat,bat", ("Pets", "by Mina"), False),
        ("Pets,Fruit\ncat,fig\ndog,", ("Pets", "Fruit"), False),
    ],
)
def test_a_heading_is_dropped_or_pointed_out_and_the_player_has_the_last_word(text, heading, is_dropped):
    reading = read_words(text)
    assert bool(reading.top) == is_dropped
    assert (heading[-1] in reading.words) != is_dropped
    dropped = read_words(text, reading.heading)
    assert (tuple(dropped.dropped["heading"]), dropped.words[0]) == (heading, "cat")
    assert heading[-1] in read_words(text, 0).words


@pytest.mark.parametrize(
    "text", ["cat\ndog\nrat", "cat\n\ndog\n\nrat\n\nbat", "cat,dog,rat", "cat\nword\ndog"]
)
def test_a_plain_list_has_no_heading(text):
    assert read_words(text).heading == 0


BOOK = workbook(a=[["cat"]])
SHEET = "xl/worksheets/sheet1.xml"


def with_rows(rows):
    parts = parts_of(BOOK)
    return zipped(parts | {SHEET: parts[SHEET].replace(b"</sheetData>", rows + b"</sheetData>")})


OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)
REFUSED = {
    "xlsb": (zipped({"xl/workbook.bin": ""}), "list_is_spreadsheet"),
    "a large xlsx": (BOOK + bytes(limits.LIST_BYTES), "list_too_large"),
    "half an xlsx": (BOOK[: len(BOOK) * 3 // 4], "list_damaged"),
    "a broken sheet": (with_rows(b"<row>"), "list_damaged"),
    "an xlsx that inflates": (with_rows(b"<row/>" * 3_000_000), "list_inflates"),
    "endless strings": (
        zipped(parts_of(BOOK) | {"xl/sharedStrings.xml": b"<si/>" * 600_001}),
        "list_inflates",
    ),
    "a row past the end of any sheet": (with_rows(b'<row r="999999999"/>'), "list_too_long"),
    "half of some JSON": (b'{"words": ["cat", "do', "list_damaged"),
    "deep JSON": (b"[" * 7000, "list_damaged"),
    "xls": (OLD_OFFICE + "Workbook".encode("utf-16-le"), "list_is_spreadsheet"),
    "hwp": (OLD_OFFICE + b"HWP Document File", "list_is_document"),
    "docx": (zipped({"word/document.xml": ""}), "list_is_document"),
    "pdf": (b"%PDF-1.7\n", "list_is_document"),
    "rtf": (b"{\\rtf1\\ansi cat}", "list_is_document"),
    "a web page": (b"<!DOCTYPE html><p>cat", "list_is_document"),
    "zip": (zipped({"words.txt": "cat"}), "list_is_archive"),
    "png": (b"\x89PNG\r\n\x1a\n", "list_is_picture"),
    "jpeg": (b"\xff\xd8\xff\xe0", "list_is_picture"),
    "heic": (b"\0\0\0\x18ftypheic", "list_is_picture"),
    "noise": (Random(0).randbytes(3000), "list_encoding"),
    "cut in a syllable": ("사과\n바나나".encode("utf-8-sig")[:-1], "list_encoding"),
    "too large": (b"a\n" * (limits.LIST_BYTES // 2) + b"a", "list_too_large"),
    "too much pasted": ("a" * (limits.LIST_BYTES + 1), "list_too_large"),
    "too many": ("\n".join(f"w{n}" for n in range(limits.LIST_WORDS + 1)), "list_too_long"),
    "a million cells": (b"a," * (limits.LIST_BYTES // 2), "list_too_long"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_names_its_cause(name):
    source, code = REFUSED[name]
    with pytest.raises(MalformedError) as refusal:
        read_words(source)
    assert refusal.value.code == code


def test_a_numbered_list_at_the_limit_is_read():
    assert (
        len(read_words("".join(f"{n},w{n}\n" for n in range(limits.LIST_WORDS))).words) == limits.LIST_WORDS
    )


def test_lists_take_turns_merge_by_equality_and_put_recent_words_last():
    own, built_in = [f"own{n}" for n in range(10)], POOL[:200]
    order = mixed_order([[*own, f" {built_in[0]}"], built_in], "seed", built_in[:100], 50)
    assert len(order) == len(set(map(fold, order))) == 210
    assert set(own) <= set(order[:50])
    assert not set(built_in[:100]) & set(order[:50])
