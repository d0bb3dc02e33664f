"""The zips that Python runs from.

Compiling takes most of a stock Pyodide's start-up, so they hold bytecode. Pyodide itself makes it,
under Node, by the scripts in oven/: it then fits the browser's Python, whichever one runs the build.
"""

import json
import tempfile
from pathlib import Path
from typing import NamedTuple

from hanpan.resources import read_asset, runtime_assets
from hanpan.site.cache import cached
from hanpan.site.commands import announce, output_of
from hanpan.site.downloads import browser_wheels, node, npm_packages
from hanpan.site.files import Files, read_folder, under, unzipped, write_folder, zipped
from hanpan.site.sources import app_sources, imported_names, library_sources

OVEN = Path(__file__).parent / "oven"
OUTPUT_FOLDERS = ("baked", "later", "extra")

# What no import statement of ours names, but the standard library imports when first needed.
LATE_IMPORTS = (
    *("_colorize", "ast", "linecache", "tokenize", "traceback", "unicodedata", "warnings"),  # tracebacks
    *("_strptime", "annotationlib", "copy", "heapq", "locale", "struct"),
    *(
        "encodings.ascii",
        "encodings.cp437",
        "encodings.idna",
        "encodings.latin_1",
        "encodings.unicode_escape",
    ),
    *("encodings.cp949", "encodings.utf_8_sig"),  # word lists from Windows
    *("encodings.utf_16", "encodings.utf_16_be", "encodings.utf_16_le"),
    "encodings.shift_jis",  # segno tries it before UTF-8
)


class Stdlib(NamedTuple):
    for_pyodide: bytes  # what Python cannot start without
    for_app: bytes  # with pyscript, htpy and markupsafe; it arrives while Python starts
    for_wheels: bytes  # what only micropip and the wheels import; it arrives with micropip


def stdlib_zips(*, dev: bool) -> Stdlib:
    """The standard library in use. With `dev`: all of it, as source."""
    libraries = library_sources()
    stock = (npm_packages() / "pyodide/python_stdlib.zip").read_bytes()
    if dev:
        return Stdlib(stock, zipped(libraries), zipped({}))
    stdlib_modules = _module_names(unzipped(stock))
    wanted = imported_names(app_sources() | libraries) & stdlib_modules | set(LATE_IMPORTS)
    inputs = {
        "wanted.json": json.dumps(sorted(wanted)).encode(),
        **under("source", libraries),
        **under("wheels", browser_wheels()),
    }
    baked = _bake("stdlib", inputs, stdlib=stock)
    return Stdlib(*((baked / f"{folder}.zip").read_bytes() for folder in OUTPUT_FOLDERS))


def app_zip(stdlib: bytes, made_assets: Files, *, dev: bool) -> bytes:
    """game/, ui/ and the assets that they read."""
    code = app_sources()
    if not dev:
        code = unzipped((_bake("app", under("source", code), stdlib=stdlib) / "baked.zip").read_bytes())
    assets = {**made_assets, **{name: read_asset(name) for name in runtime_assets()}}
    return zipped(code | under("assets", assets))


def _module_names(files: Files) -> set[str]:
    return {name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in files}


def _bake(recipe: str, inputs: Files, *, stdlib: bytes) -> Path:
    """Run a recipe of oven/recipes.py in a folder of `inputs`, and zip what it writes."""
    pyodide = npm_packages() / "pyodide"
    workbench = {**inputs, **read_folder(OVEN, "*.py"), **read_folder(OVEN, "*.mjs"), "stdlib.zip": stdlib}

    def fill(entry: Path) -> None:
        announce(f"Compiling the {recipe} to bytecode")
        with tempfile.TemporaryDirectory() as scratch:
            write_folder(Path(scratch), workbench)
            output_of(
                [node(), "run.mjs", pyodide, f"bake_{recipe}"],
                failure=f"Pyodide could not compile the {recipe}.",
                cwd=Path(scratch),
            )
            for folder in OUTPUT_FOLDERS:
                (entry / f"{folder}.zip").write_bytes(zipped(read_folder(Path(scratch, folder))))

    key = {**workbench, "pyodide": (pyodide / "package.json").read_bytes()}
    return cached(recipe, key, fill)
