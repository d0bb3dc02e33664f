"""The page and its assets, in a checkout or inside an installed wheel."""

from io import BytesIO
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent
ASSETS = ROOT / "assets"


def runtime_assets() -> list[str]:
    """The assets that Python reads in the browser."""
    words = [f"words/{path.name}" for path in ASSETS.glob("words/*.txt")]
    catalogues = [f"locale/{path.name}.mo" for path in ASSETS.glob("locale/*")]
    return sorted([*words, *catalogues, "icons.json"])


def large_assets() -> list[str]:
    """Those that it fetches on first use."""
    tables = [path for path in ASSETS.glob("clues/*") if path.is_dir()]
    paths = [*ASSETS.glob("packs/*.pack"), *ASSETS.glob("daily/*.txt"), *tables]
    return sorted(path.relative_to(ASSETS).as_posix() for path in paths)


def read_asset(name: str) -> bytes:
    """A file of assets/, or a folder's text files joined. A catalogue is compiled from its .po files."""
    path = ASSETS / name
    if path.is_dir():
        return b"\n".join(part.read_bytes() for part in sorted(path.glob("*.txt")))
    return _compile_catalogue(path.with_suffix("")) if path.suffix == ".mo" else path.read_bytes()


def _compile_catalogue(folder: Path) -> bytes:
    from babel.messages.mofile import write_mo

    from hanpan.catalogue import joined

    compiled = BytesIO()
    write_mo(compiled, joined(folder))
    return compiled.getvalue()
