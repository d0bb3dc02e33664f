"""The second yardstick: the site as it was at the last release."""

import os
import sys
import tarfile
import tempfile
from pathlib import Path

from hanpan.resources import ROOT
from hanpan.site.cache import cached
from hanpan.site.commands import announce, run
from hanpan.site.files import Files, read_folder

RELEASE = "2616700"


def released_site() -> Files:
    """Build that commit once, with its own tools. HANPAN_RELEASED_SITE names a ready build instead."""

    def build(folder: Path) -> None:
        announce(f"Building commit {RELEASE}")
        with tempfile.TemporaryDirectory() as scratch:
            archive = Path(scratch, "source.tar")
            run(["git", "archive", "--output", archive, RELEASE], advice="It needs a full clone.", cwd=ROOT)
            with tarfile.open(archive) as source:
                source.extractall(scratch, filter="data")
            command: list[str | Path] = [sys.executable, "build.py", "build", "--out", folder / "site"]
            run(command, advice="The release could not be built.", cwd=Path(scratch))

    ready = os.environ.get("HANPAN_RELEASED_SITE")
    return read_folder(
        Path(ready) if ready else cached("release", {"commit": RELEASE.encode()}, build) / "site"
    )
