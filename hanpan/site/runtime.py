"""Picks the files of Pyodide and PyScript, and the wheels and scanner that are loaded on first use."""

import hashlib
import json

from hanpan.site.bundle import Bundle
from hanpan.site.downloads import browser_wheels, npm_packages
from hanpan.site.files import read_folder

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# PyScript loads its error plugin even to switch it off.
PYSCRIPT_FILES = ("core.js", "core-*.js", "error-*.js")
SCANNER_FILES = ("barcode-detector/dist/iife/ponyfill.js", "zxing-wasm/dist/reader/zxing_reader.wasm")
EXTRA_STDLIB = "stdlib-for-wheels"


def runtime_files() -> dict[str, bytes]:
    """Gather Pyodide and PyScript. Neither depends on our code, so they outlast a release."""
    files = {name: (npm_packages() / "pyodide" / name).read_bytes() for name in PYODIDE_FILES}
    for pattern in PYSCRIPT_FILES:
        files |= read_folder(npm_packages() / "@pyscript/core/dist", pattern)
    return files


def scanner_files() -> dict[str, bytes]:
    return {path.rpartition("/")[2]: (npm_packages() / path).read_bytes() for path in SCANNER_FILES}


def add_packages(bundle: Bundle, stdlib_for_wheels: bytes) -> None:
    """Add our wheels, and a package index in which micropip finds them by name on our origin."""
    bundle.add("stdlib-for-wheels.zip", stdlib_for_wheels)
    bundle.add_folder("wheels", browser_wheels())
    packages = {EXTRA_STDLIB: _package(bundle, "stdlib-for-wheels.zip", EXTRA_STDLIB, "1")}
    for file_name in browser_wheels():
        name, version, *_ = file_name.split("-")
        project = name.replace("_", "-")
        packages[project] = _package(bundle, f"wheels/{file_name}", project, version) | {"imports": [name]}
    packages["micropip"]["depends"] = [EXTRA_STDLIB]
    packages["openpyxl"]["depends"] = ["et-xmlfile"]
    stock = json.loads((npm_packages() / "pyodide/pyodide-lock.json").read_bytes())
    bundle.add("pyodide-lock.json", json.dumps({"info": stock["info"], "packages": packages}).encode())


def _package(bundle: Bundle, file: str, name: str, version: str) -> dict[str, object]:
    return {
        "name": name,
        "version": version,
        "file_name": bundle.path(file),
        "sha256": hashlib.sha256(bundle.files[bundle.path(file)]).hexdigest(),
        "imports": [],
        "depends": [],
        "install_dir": "site",
        "package_type": "package",
        "unvendored_tests": False,
    }
