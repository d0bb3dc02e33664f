"""Finds the page and its assets, in a checkout or inside an installed wheel."""

import re
from io import BytesIO
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent
ASSETS = ROOT / "assets"
# What file managers, archivers and editors leave behind: hidden files, locks, backups and thumbnails.
_STRAY_NAME = re.compile(r"[.#~@].*|.*~|__MACOSX|Thumbs\.db|desktop\.ini", re.IGNORECASE)


def find(folder: Path, pattern: str) -> list[Path]:
    """List the paths in `folder` that match a glob, in order, without stray files and folders."""
    found = sorted(folder.glob(pattern))
    return [path for path in found if not any(map(_STRAY_NAME.fullmatch, path.relative_to(folder).parts))]


def subfolders(folder: Path) -> list[Path]:
    return [path for path in find(folder, "*") if path.is_dir()]


def runtime_assets() -> list[str]:
    """Name the assets that Python reads in the browser from the start."""
    texts = (
        path for pattern in ("words/*.txt", "themes/*/*.txt", "daily/*.txt") for path in find(ASSETS, pattern)
    )
    words = [path.relative_to(ASSETS).as_posix() for path in texts]
    catalogues = [f"locale/{path.name}.mo" for path in subfolders(ASSETS / "locale")]
    return sorted([*words, *catalogues, "icons.json"])


def large_assets() -> list[str]:
    """Name the assets that Python fetches on first use."""
    paths = [*find(ASSETS, "packs/*.pack"), *subfolders(ASSETS / "clues")]
    return sorted(path.relative_to(ASSETS).as_posix() for path in paths)


def read_asset(name: str) -> bytes:
    """Read a file of assets/, or join a folder's text files. A catalogue is compiled from its .po files."""
    path = ASSETS / name
    if path.is_dir():
        return b"\n".join(part.read_bytes() for part in find(path, "*.txt"))
    return _compile_catalogue(path.with_suffix("")) if path.suffix == ".mo" else path.read_bytes()


def _compile_catalogue(folder: Path) -> bytes:
    from babel.messages.mofile import write_mo

    from hanpan.catalogue import joined

    compiled = BytesIO()
    write_mo(compiled, joined(folder))
    return compiled.getvalue()
