"""Runs inside Pyodide, and compiles source/ in the working folder into one folder of out/ for each zip."""

import ast
import importlib
import importlib.util
import json
import marshal
import sys
import zipfile
from pathlib import Path
from types import ModuleType

# Hash-based and unchecked (PEP 552), with a blank hash: there is no source to compare with.
PYC_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
BUILT_INTO_PYTHON = {"importlib/_bootstrap.py", "importlib/_bootstrap_external.py"}
PYODIDE_PACKAGES = ("pyodide/", "_pyodide/")
# Start-up makes almost no garbage, so the collector is off until the shell is ready.
SITE_CUSTOMIZE = b"import gc; gc.disable()"
# Start-up would import these, but their importers do without them, and so does the app.
DONE_WITHOUT = ("_ssl.py", "bz2.py", "compression/zstd/", "lzma.py", "ssl.py")
PYODIDE_LATE_IMPORTS = ("pyodide._package_loader", "pyodide.ffi.wrappers", "pyodide.http")


async def compile_app() -> None:
    """Compile game/ and ui/."""
    for name, source in _sources():
        _compile(name, _without_unread_types(ast.parse(source, name)), "app")


async def compile_stdlib() -> None:
    """Compile our libraries, and each standard module that Pyodide, wanted.json or a wheel imports."""
    # A package cannot be imported from two places, so it goes whole to the first that needs it.
    folders = {_top_level(name): "boot" for name in _loaded_files()}
    for name in [*json.loads(Path("wanted.json").read_bytes()), *PYODIDE_LATE_IMPORTS]:
        importlib.import_module(name)
    for name in _loaded_files():
        folders.setdefault(_top_level(name), "libraries")
    await _install_wheels()
    loaded = {name for name in _loaded_files() - BUILT_INTO_PYTHON if not name.startswith(DONE_WITHOUT)}
    with zipfile.ZipFile("stdlib.zip") as stdlib:
        for name in stdlib.namelist():
            if name.endswith(".py") and (name in loaded or name.startswith(PYODIDE_PACKAGES)):
                _compile(name, stdlib.read(name), folders.get(_top_level(name), "wheels"))
    for name, source in _sources():
        _compile(name, source, "libraries")
    _compile("sitecustomize.py", SITE_CUSTOMIZE, "boot")


def _loaded_files() -> set[str]:
    modules = [module for module in sys.modules.values() if type(module) is ModuleType]
    return {str(vars(module).get("__file__")).partition(".zip/")[2] for module in modules}


def _top_level(path: str) -> str:
    return path.partition("/")[0]


async def _install_wheels() -> None:
    """Install and import the wheels as the page will, to learn what that imports."""
    wheels = {wheel.name.partition("-")[0]: wheel.resolve() for wheel in sorted(Path("wheels").iterdir())}
    with zipfile.ZipFile(wheels.pop("micropip")) as archive:
        archive.extractall(next(path for path in sys.path if path.endswith("site-packages")))
    importlib.invalidate_caches()
    micropip = importlib.import_module("micropip")
    for name, wheel in wheels.items():
        await micropip.install(f"emfs:{wheel}", deps=False)
        importlib.import_module(name)


def _sources() -> list[tuple[str, bytes]]:
    paths = sorted(Path("source").rglob("*.py"))
    return [(path.relative_to("source").as_posix(), path.read_bytes()) for path in paths]


def _without_unread_types(module: ast.Module) -> ast.Module:
    """Strip the types from signatures and named tuples, which cost bytes and time at every import.

    The types of a dataclass's fields stay, as they are read at run time.
    """
    for node in ast.walk(module):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.ClassDef) and any(map(_is_named_tuple, node.bases)):
            for field in node.body:
                if isinstance(field, ast.AnnAssign):
                    field.annotation = ast.copy_location(ast.Name("object", ast.Load()), field)
    return module


def _is_named_tuple(base: ast.expr) -> bool:
    return isinstance(base, ast.Name) and base.id == "NamedTuple"


def _compile(name: str, source: bytes | ast.Module, folder: str) -> None:
    # Level 2 drops asserts and docstrings, but Pyodide reads its own docstrings.
    level = 0 if name.startswith(PYODIDE_PACKAGES) else 2
    code = compile(source, name, "exec", dont_inherit=True, optimize=level)
    target = Path("out", folder, f"{name}c")
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(PYC_HEADER + marshal.dumps(code))
