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


def read_asset(name: str) -> bytes:
    """A file of assets/. Catalogues are kept as .po and compiled when read."""
    path = ASSETS / name
    return _compile_catalogue(path.with_suffix("")) if path.suffix == ".mo" else path.read_bytes()


def _compile_catalogue(folder: Path) -> bytes:
    from babel.messages.mofile import write_mo

    from hanpan.catalogue import joined

    compiled = BytesIO()
    write_mo(compiled, joined(folder))
    return compiled.getvalue()
