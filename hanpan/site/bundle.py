"""Puts a hash in each file's name, so that the name changes whenever the content does.

A page therefore runs wholly old or wholly new, however long a browser keeps its files.
"""

import re
from pathlib import PurePosixPath

from hanpan.site.errors import BuildError
from hanpan.site.files import Files, fingerprint, under

# One spelling serves HTML, CSS, JavaScript and JSON: "./name", in double quotes.
REFERENCE = re.compile(r'(?<=")\./([^"]+)(?=")')


class Bundle:
    """A set of files, added by their plain names and kept under their hashed ones."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self._paths: dict[str, str] = {}

    def add(self, name: str, content: bytes) -> None:
        plain = PurePosixPath(name)
        self._paths[name] = f"{plain.stem}-{fingerprint({name: content})}{plain.suffix}"
        self.files[self._paths[name]] = content

    def add_folder(self, name: str, files: Files) -> None:
        """Add files that find each other by name, so only their folder carries a hash."""
        folder = f"{name}-{fingerprint(files)}"
        self._paths |= {f"{name}/{inner}": f"{folder}/{inner}" for inner in ("", *files)}
        self.files |= under(folder, files)

    def add_linked(self, name: str, text: str) -> None:
        """Add a text that refers to files already added."""
        self.add(name, self.link(text).encode())

    def link(self, text: str) -> str:
        """Point each "./name" in `text` at the file that was added under that name."""
        return REFERENCE.sub(lambda reference: f"./{self.path(reference[1])}", text)

    def path(self, name: str) -> str:
        """Give the hashed path of the file that was added as `name`."""
        if name not in self._paths:
            raise BuildError(f'"./{name}" is referred to, but the site has no such file.')
        return self._paths[name]
