"""A stand-in for GitHub Pages, for benchmarks and tests."""

import contextlib
import threading
from collections.abc import Iterator
from typing import Self

from hanpan.site.files import Files
from hanpan.site.server import PAGE, SiteServer


class PagesServer(SiteServer):
    """Serves `files` under `prefix`, in the background, on a free loopback port.

    Like Pages, it lets browsers keep every file for ten minutes. Clear `is_reachable` to cut it off.
    """

    def __init__(self, files: Files, *, prefix: str = "/") -> None:
        super().__init__("127.0.0.1", 0)
        self.files = files
        self.url = self.url.removesuffix("/") + prefix
        self.is_reachable = True
        self.max_age = 600
        self._prefix = prefix

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def name_at(self, path: str) -> str:
        return path.removeprefix(self._prefix) or PAGE

    def cache_control(self, _name: str) -> str:
        return f"max-age={self.max_age}"

    def find(self, name: str) -> bytes | None:
        if not self.is_reachable:
            raise ConnectionAbortedError
        return super().find(name)


@contextlib.contextmanager
def serving(files: Files, *, prefix: str = "/") -> Iterator[str]:
    """Serve `files` in the background, and give their URL."""
    with PagesServer(files, prefix=prefix) as server:
        yield server.url
