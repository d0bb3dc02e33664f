"""Makes the zips that Python runs from in the browser."""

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

SCRIPTS = ("recipes.py", "run.mjs")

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
    *("encodings.cp949", "encodings.cp1252", "encodings.utf_8_sig"),  # word lists from Windows
    *("encodings.utf_16", "encodings.utf_16_be", "encodings.utf_16_le"),
    "encodings.shift_jis",  # segno tries it before UTF-8
)


class Stdlib(NamedTuple):
    """The standard modules in three zips, by when they are needed."""

    boot: bytes  # what Python cannot start without
    libraries: bytes  # with pyscript, htpy and markupsafe; it arrives while Python starts
    wheels: bytes  # what only micropip and the wheels import; it arrives with micropip


def stdlib_zips(*, dev: bool) -> Stdlib:
    """Compile the standard modules in use and our libraries. With `dev`, give all of them as source."""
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
    zips = _compile("stdlib", inputs, stdlib=stock)
    return Stdlib(*((zips / f"{name}.zip").read_bytes() for name in Stdlib._fields))


def app_zip(stdlib: bytes, made_assets: Files, *, dev: bool) -> bytes:
    """Zip game/ and ui/ with the assets that they read. With `dev`, the code stays source."""
    code = app_sources()
    if not dev:
        code = unzipped((_compile("app", under("source", code), stdlib=stdlib) / "app.zip").read_bytes())
    assets = {**made_assets, **{name: read_asset(name) for name in runtime_assets()}}
    return zipped(code | under("assets", assets))


def _module_names(files: Files) -> set[str]:
    return {name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in files}


def _compile(recipe: str, inputs: Files, *, stdlib: bytes) -> Path:
    """Run a function of recipes.py in a folder of `inputs`, and return a folder of the zips that it makes."""
    pyodide = npm_packages() / "pyodide"
    scripts = {name: Path(__file__).with_name(name).read_bytes() for name in SCRIPTS}
    work_files = {**inputs, **scripts, "stdlib.zip": stdlib}

    def fill(entry: Path) -> None:
        announce(f"Compiling the {recipe} to bytecode")
        with tempfile.TemporaryDirectory() as scratch:
            write_folder(Path(scratch), work_files)
            output_of(
                [node(), "run.mjs", pyodide, f"compile_{recipe}"],
                failure=f"Pyodide could not compile the {recipe}.",
                cwd=Path(scratch),
            )
            for folder in Path(scratch, "out").iterdir():
                (entry / f"{folder.name}.zip").write_bytes(zipped(read_folder(folder)))

    key = {**work_files, "pyodide": (pyodide / "package.json").read_bytes()}
    return cached(recipe, key, fill)
