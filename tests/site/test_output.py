"""A build replaces only another build, and all at once."""

from pathlib import Path

import pytest

from hanpan.site.errors import BuildError
from hanpan.site.files import read_folder
from hanpan.site.output import publish


def test_a_build_replaces_the_previous_one(tmp_path):
    out = tmp_path / "deep" / "site"
    publish({"old.js": b"old"}, out)
    publish({"folder/new.js": b"new"}, out)
    assert read_folder(out).keys() == {"folder/new.js"}
    assert list(out.parent.iterdir()) == [out]


def test_an_empty_folder_is_used(tmp_path):
    publish({"index.html": b"page"}, tmp_path)
    assert (tmp_path / "index.html").read_bytes() == b"page"


@pytest.mark.parametrize("target", [".", "index.html"])
def test_other_peoples_files_are_left_alone(tmp_path, target):
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(BuildError, match="not a Hanpan build"):
        publish({"index.html": b"page"}, tmp_path / target)
    assert read_folder(tmp_path) == {"index.html": b"mine"}


def test_a_hidden_file_of_someone_elses_is_left_alone(tmp_path):
    (tmp_path / ".htaccess").write_bytes(b"mine")
    with pytest.raises(BuildError, match="not a Hanpan build"):
        publish({"index.html": b"page"}, tmp_path)


def test_a_build_that_has_become_a_repository_is_left_alone(tmp_path):
    publish({"index.html": b"old"}, tmp_path)
    (tmp_path / ".git").mkdir()
    with pytest.raises(BuildError, match=r"\.git"):
        publish({"index.html": b"new"}, tmp_path)
    assert (tmp_path / ".git").exists()


def test_a_failed_write_leaves_the_previous_build_whole(tmp_path):
    publish({"index.html": b"old"}, tmp_path / "site")
    before = read_folder(tmp_path)
    with pytest.raises(BuildError, match="Cannot write"):
        publish({"index.html": b"new", "index.html/impossible": b""}, tmp_path / "site")
    assert read_folder(tmp_path) == before


def test_a_failed_swap_puts_the_previous_build_back(tmp_path, monkeypatch):
    publish({"index.html": b"old"}, tmp_path / "site")
    rename = Path.rename

    def refuse_the_new_build(source, target):
        if source.name == "new":
            raise PermissionError
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", refuse_the_new_build)
    with pytest.raises(BuildError):
        publish({"index.html": b"new"}, tmp_path / "site")
    assert (tmp_path / "site/index.html").read_bytes() == b"old"
