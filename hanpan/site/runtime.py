"""The files of Pyodide and PyScript that the site needs, and the wheels it installs on first use."""

import hashlib
import json

from hanpan.site.downloads import browser_wheels, npm_packages
from hanpan.site.files import Files, read_folder

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# PyScript loads its error plugin even to switch it off.
PYSCRIPT_FILES = ("core.js", "core-*.js", "error-*.js")


def runtime_files() -> dict[str, bytes]:
    pyodide = npm_packages() / "pyodide"
    wheels = browser_wheels()
    files = {name: (pyodide / name).read_bytes() for name in PYODIDE_FILES}
    for pattern in PYSCRIPT_FILES:
        files |= read_folder(npm_packages() / "@pyscript/core/dist", pattern)
    files["pyodide-lock.json"] = _lock((pyodide / "pyodide-lock.json").read_bytes(), wheels)
    return files | wheels


def _lock(stock_lock: bytes, wheels: Files) -> bytes:
    """Pyodide's package index, cut down to our wheels: micropip finds them by name, on our origin."""
    packages = {}
    for file_name, wheel in wheels.items():
        name, version, *_ = file_name.split("-")
        packages[name] = {
            "name": name,
            "version": version,
            "file_name": file_name,
            "sha256": hashlib.sha256(wheel).hexdigest(),
            "imports": [name],
            "depends": [],
            "install_dir": "site",
            "package_type": "package",
            "unvendored_tests": False,
        }
    return json.dumps({"info": json.loads(stock_lock)["info"], "packages": packages}).encode()
