"""Reads the Python that is sent to the browser, and finds what it imports."""

import ast
import importlib.metadata
from collections.abc import Iterator
from pathlib import Path

from hanpan.site.downloads import npm_packages
from hanpan.site.errors import BuildError
from hanpan.site.files import Files, read_folder

SOURCE_ROOT = Path(__file__).resolve().parents[2]
APP_PACKAGES = ("game", "ui")
INSTALLED_LIBRARIES = ("htpy", "markupsafe")
# A command line, and adapters for servers: their imports would drag half the standard library along.
UNUSED_MODULES = ("htpy/html2htpy.py", "htpy/django.py", "htpy/starlette.py")


def app_sources() -> dict[str, bytes]:
    return {
        name: source
        for package in APP_PACKAGES
        for name, source in read_folder(SOURCE_ROOT, f"{package}/**/*.py").items()
    }


def library_sources() -> dict[str, bytes]:
    sources = read_folder(npm_packages() / "@pyscript/core/src/stdlib", "pyscript/*.py")
    for library in INSTALLED_LIBRARIES:
        site_packages = Path(str(importlib.metadata.distribution(library).locate_file("")))
        sources |= read_folder(site_packages, f"{library}/**/*.py")
    return {name: source for name, source in sources.items() if name not in UNUSED_MODULES}


def imported_names(sources: Files) -> set[str]:
    """Name every absolute import, however deeply nested.

    `from a import b` gives both `a` and `a.b`, which may be a module.
    """
    names: set[str] = set()
    for path, source in sources.items():
        try:
            names.update(_imports(ast.parse(source, path)))
        except SyntaxError as error:
            raise BuildError(f"{path}, line {error.lineno}: {error.msg}") from error
    return names


def _imports(module: ast.Module) -> Iterator[str]:
    for node in ast.walk(module):
        match node:
            case ast.Import(names=aliases):
                yield from (alias.name for alias in aliases)
            case ast.ImportFrom(module=str(parent), names=aliases, level=0):
                yield parent
                yield from (f"{parent}.{alias.name}" for alias in aliases)
