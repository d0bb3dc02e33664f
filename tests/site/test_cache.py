"""The cache holds whole entries or none."""

import pytest

from hanpan.site.cache import cached
from hanpan.site.errors import BuildError
from hanpan.site.files import read_folder


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("HANPAN_CACHE", str(tmp_path))


def writes(text):
    return lambda folder: (folder / "result").write_bytes(text)


def test_work_is_repeated_only_for_new_inputs():
    cached("kind", {"input": b"1"}, writes(b"first"))
    assert read_folder(cached("kind", {"input": b"1"}, writes(b"second"))) == {"result": b"first"}
    assert read_folder(cached("kind", {"input": b"2"}, writes(b"third"))) == {"result": b"third"}


def test_interrupted_work_leaves_nothing(tmp_path):
    def interrupted(folder):
        writes(b"half")(folder)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("kind", {}, interrupted)
    assert not any(tmp_path.iterdir())


def test_the_slower_of_two_builds_takes_the_others_entry():
    def overtaken(folder):
        cached("kind", {}, writes(b"faster"))
        writes(b"slower")(folder)

    assert read_folder(cached("kind", {}, overtaken)) == {"result": b"faster"}


def test_an_unusable_cache_says_what_to_do(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("HANPAN_CACHE", str(tmp_path / "file"))
    with pytest.raises(BuildError, match="Set HANPAN_CACHE"):
        cached("kind", {}, writes(b""))
