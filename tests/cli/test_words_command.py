"""`hanpan words` on files: what it prints where, and how it exits."""

import pytest

from hanpan.cli.main import main
from tests.workbooks import workbook


@pytest.fixture
def words(tmp_path, capsys):
    def run(content, *options):
        path = tmp_path / "words.csv"
        if content is not None:
            path.write_bytes(content)
        status = main(["words", *options, str(path)])
        out, err = capsys.readouterr()
        return status, out.splitlines(), err

    return run


def test_what_was_dropped_and_a_shortage_go_to_standard_error(words):
    status, out, err = words("단어\r\n똠양꿍\r\nice cream\r\nIce Cream\r\n".encode("cp949"))
    assert (status, out) == (0, ["똠양꿍", "ice cream"])
    assert err.splitlines()[:2] == ["dropped (title or heading): 단어", "dropped (repeated): Ice Cream"]
    assert "there are only 2" in err


def test_a_doubtful_title_is_kept_and_pointed_out_until_the_option_decides(words):
    _status, out, err = words(b"Pets\n\ncat\ndog")
    assert out[0] == "Pets"
    assert "--heading drop" in err
    assert words(b"Pets\n\ncat\ndog", "--heading", "drop")[1] == ["cat", "dog"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"PK\x03\x04 xl/workbook.bin", "Save it as .xlsx"), (b"", "no words"), (None, "No such file")],
)
def test_a_file_that_gives_no_words_fails_with_its_cause(words, content, cause):
    status, out, err = words(content)
    assert (status, out) == (1, [])
    assert cause in err


TABLE = "Beast,뜻,Note\ncat,고양이,soft\ndog,개,loud".encode()


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ([], ["cat", "dog"]),
        (["--column", "뜻"], ["고양이", "개"]),
        (["--column", "2"], ["고양이", "개"]),
        (["--column", "c"], ["soft", "loud"]),
        (["--column", "a", "--column", "3"], ["cat", "soft", "dog", "loud"]),
        (["--column", "all"], ["cat", "고양이", "soft", "dog", "개", "loud"]),
        (["--column", "A", "--heading", "keep"], ["Beast", "cat", "dog"]),
    ],
)
def test_a_column_is_chosen_by_header_letter_or_number(words, options, expected):
    status, out, err = words(TABLE, *options)
    assert (status, out) == (0, expected)
    assert ("guessed" in err) == (not options)


def test_a_sheet_is_chosen_by_name_and_a_wrong_name_lists_the_right_ones(words):
    book = workbook(Pets=[["Word"], ["cat"]], Fruit=[["fig"]])
    assert words(book)[1] == ["cat"]
    assert words(book, "--sheet", "fruit")[1] == ["fig"]
    assert "It has: Pets, Fruit." in words(book, "--sheet", "Toys")[2]
    status, out, err = words(TABLE, "--column", "Z")
    assert (status, out) == (1, [])
    assert "It has: A (Beast), B (뜻), C (Note)." in err


def test_a_change_and_a_way_of_splitting_are_reported_and_can_be_refused(words):
    homonyms, pairs = "배01\n밤02".encode(), b"Alien: Romulus\nDune: Part Two"
    assert "changed: 배01 → 배" in words(homonyms)[2]
    assert words(homonyms, "--homonyms", "keep")[1] == ["배01", "밤02"]
    assert "--split separators" in words(pairs)[2]
    assert words(pairs, "--split", "separators")[1] == pairs.decode().splitlines()
