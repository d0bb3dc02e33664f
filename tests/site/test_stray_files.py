"""What file managers and editors leave lying about changes nothing."""

import shutil
import subprocess
import sys

import pytest

from hanpan.resources import ROOT
from hanpan.site.build import assemble
from hanpan.site.files import fingerprint, read_folder, write_folder
from hanpan.site.output import publish

JUNK = b"\x00\x05\x16\x07\xff not text"
BY_FOLDER = (".DS_Store", "Thumbs.db", "desktop.ini")
BY_FILE = ("._{}", ".{}.swp", "{}~", "#{}#", "~${}", "{}.orig", ".ipynb_checkpoints/{}", "@eaDir/{}")


@pytest.fixture(scope="module")
def littered(tmp_path_factory):
    """A copy of the project, with every kind of stray file beside a file of each type in each folder."""
    copy = tmp_path_factory.mktemp("littered")
    left_out = shutil.ignore_patterns(".*", "__pycache__", "dist", "docs", "node_modules", "tests")
    shutil.copytree(ROOT, copy, dirs_exist_ok=True, ignore=left_out)
    shutil.copy(ROOT / ".npmrc", copy)
    paths = list(copy.rglob("*"))
    for folder in filter(lambda path: path.is_dir(), paths):
        write_folder(folder, dict.fromkeys(BY_FOLDER, JUNK))
    for path in {(path.parent, path.suffix): path for path in paths if path.is_file()}.values():
        write_folder(path.parent, {form.format(path.name): JUNK for form in BY_FILE})
    return copy


@pytest.mark.slow
def test_the_same_site_is_built(littered, tmp_path):
    subprocess.run([sys.executable, "-m", "hanpan", "build", "--out", tmp_path], cwd=littered, check=True)
    built, clean = read_folder(tmp_path), assemble()
    assert built.keys() == clean.keys()
    assert fingerprint(built) == fingerprint(clean)


@pytest.mark.slow
def test_the_same_catalogues_are_written(littered, tmp_path):
    shutil.copytree(littered, tmp_path, dirs_exist_ok=True)
    subprocess.run([sys.executable, "-m", "hanpan.catalogue"], cwd=tmp_path, check=True)

    def messages(root):
        lines = b"".join(read_folder(root, "assets/locale/*/*.po").values()).splitlines()
        return {line for line in lines if line.startswith(b"msgid")}

    assert messages(tmp_path) == messages(ROOT)
    assert (tmp_path / "assets/locale/.DS_Store").read_bytes() == JUNK


def test_a_folder_that_a_file_manager_has_only_looked_at_counts_as_empty(tmp_path):
    write_folder(tmp_path, dict.fromkeys(BY_FOLDER, JUNK))
    publish({"index.html": b"page"}, tmp_path)
    assert (tmp_path / "index.html").read_bytes() == b"page"
