"""`hanpan words` on files: what it prints where, and how it exits."""

import pytest

from hanpan.cli.main import main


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
    [(b"PK\x03\x04 xl/workbook.xml", "Save it as CSV"), (b"", "no words"), (None, "No such file")],
)
def test_a_file_that_gives_no_words_fails_with_its_cause(words, content, cause):
    status, out, err = words(content)
    assert (status, out) == (1, [])
    assert cause in err
