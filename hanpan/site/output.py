"""Puts a finished site into a folder."""

import tempfile
from pathlib import Path

from hanpan.site.errors import BuildError
from hanpan.site.files import Files, write_folder

MARKER = ".hanpan-build"
MARKER_TEXT = b"`hanpan build` made this folder, and the next build replaces all of it.\n"
# A folder with only these counts as empty. Other hidden files may be someone's work.
FILE_MANAGER_NOTES = (".DS_Store", "Thumbs.db", "desktop.ini")


def check_replaceable(out: Path) -> None:
    """Raise BuildError unless `out` is missing, empty or an earlier build."""
    if (out / ".git").exists():
        raise BuildError(f"{out} holds a .git, which a build would delete. Choose a new or empty folder.")
    is_empty = out.is_dir() and all(path.name in FILE_MANAGER_NOTES for path in out.iterdir())
    if not out.exists() or is_empty or (out / MARKER).is_file():
        return
    raise BuildError(f"{out} is not a Hanpan build, so it was left alone. Choose a new or empty folder.")


def publish(site: Files, out: Path) -> None:
    """Replace `out` with `site`. If that fails, whatever was there stays whole."""
    out = out.resolve()
    try:
        check_replaceable(out)
        out.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=f".{out.name}.", dir=out.parent) as scratch:
            new, old = Path(scratch, "new"), Path(scratch, "old")
            write_folder(new, {**site, MARKER: MARKER_TEXT})
            try:
                if out.exists():
                    out.rename(old)
                new.rename(out)
            finally:
                if old.exists() and not out.exists():
                    old.rename(out)
    except OSError as error:
        raise BuildError(f"Cannot write the site to {out}: {error.strerror}.") from error
