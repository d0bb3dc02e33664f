"""Whole builds."""

import os
import re
import shutil
import subprocess
import sys
import venv

import pytest

from hanpan.bench.host import serving
from hanpan.resources import ROOT
from hanpan.site.build import assemble
from hanpan.site.downloads import browser_wheels, npm_packages
from hanpan.site.errors import BuildError
from hanpan.site.files import fingerprint, read_folder

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def site():
    return assemble()


def test_only_what_is_looked_up_from_outside_keeps_its_name(site):
    unhashed = {name.partition("/")[0] for name in site if not re.search(r"-[0-9a-f]{12}[./]", name)}
    assert unhashed == {
        *("index.html", "licenses", "licenses.txt", "preview.png"),
        *("manifest.webmanifest", "release.json", "worker.js"),
    }


@pytest.mark.parametrize(
    ("address", "picture"), [("", "preview.png"), ("https://a.example/b", "https://a.example/b/preview.png")]
)
def test_the_preview_is_absolute_once_the_sites_address_is_known(monkeypatch, address, picture):
    monkeypatch.setenv("HANPAN_URL", address)
    assert f'property="og:image" content="{picture}"' in assemble()["index.html"].decode()


def test_an_address_without_a_scheme_is_refused(monkeypatch):
    monkeypatch.setenv("HANPAN_URL", "a.example/b")
    with pytest.raises(BuildError, match="HANPAN_URL must start with"):
        assemble()


def test_every_licence_has_a_text(site):
    texts = [text for name, text in site.items() if name.startswith("licenses/")]
    assert all(len(text) > 500 and text in site["licenses.txt"] for text in texts)
    assert b"PyScript includes @webreflection/utils (MIT).\n\nMIT License" in site["licenses.txt"]


@pytest.mark.thorough
def test_an_installed_wheel_builds_the_same_site_from_scratch(site, tmp_path):
    """It compiles anew, so this also shows that a build is reproducible."""
    cache = tmp_path / "cache"
    npm = npm_packages().parent
    shutil.copytree(npm, cache / npm.name)
    venv.create(tmp_path / "venv")
    scripts = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    environment["HANPAN_CACHE"] = str(cache)

    def run(*command):
        subprocess.run(command, cwd=tmp_path, env=environment, check=True)

    pip = (sys.executable, "-m", "pip", "--python", scripts / "python", "install", "--quiet", "--no-compile")
    locked = re.findall(r"^[^\s\\][^\\\n]*", (ROOT / "requirements/dev.txt").read_text(), re.MULTILINE)
    (tmp_path / "versions.txt").write_text("\n".join(locked))
    run(*pip, "--constraint", "versions.txt", ROOT)
    run(scripts / "hanpan", "build", "--out", "site")

    built = read_folder(tmp_path / "site")
    assert built.keys() == site.keys()
    assert fingerprint(built) == fingerprint(site)


@pytest.mark.parametrize(
    ("download", "setting"), [(npm_packages, "NPM_CONFIG_REGISTRY"), (browser_wheels, "PIP_INDEX_URL")]
)
def test_a_failed_download_says_what_to_do(tmp_path, monkeypatch, download, setting):
    npm_packages()  # finds or installs Node while the real registries are still in use
    with serving({}) as empty_registry:
        monkeypatch.setenv(setting, empty_registry)
        monkeypatch.setenv("HANPAN_CACHE", str(tmp_path / "hanpan"))
        monkeypatch.setenv("NPM_CONFIG_CACHE", str(tmp_path / "npm"))
        with pytest.raises(BuildError, match=f"Check your connection, or name your registry in {setting}"):
            download()
