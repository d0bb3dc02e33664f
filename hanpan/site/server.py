"""The static file server of `hanpan serve`. Like GitHub Pages, it gzips and sends no special headers."""

import contextlib
import errno
import functools
import gzip
import socket
import socketserver
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from urllib.parse import unquote

from hanpan.site.errors import BuildError
from hanpan.site.files import Files

PAGE = "index.html"
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}
ALREADY_COMPRESSED = (".pack", ".png", ".whl", ".woff2", ".xz", ".zip")


class SiteServer(socketserver.ThreadingTCPServer):
    """Serves `files` from memory, so no other path on the disk can be reached."""

    daemon_threads = True
    allow_reuse_address = not hasattr(socket, "SO_EXCLUSIVEADDRUSE")  # on Windows it would share a taken port
    request_queue_size = 64

    def __init__(self, host: str, port: int) -> None:
        self.files: Files = {}
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            super().__init__((host, port), _Handler)
        except (OSError, OverflowError) as error:
            if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
                raise BuildError(f"Port {port} is already in use. Choose another with --port.") from error
            raise BuildError(f"Cannot listen on {host}, port {port}: {error}") from error
        self.url = f"http://{f'[{host}]' if ':' in host else host}:{self.server_address[1]}/"

    def name_at(self, path: str) -> str:
        """The name of the file that the path of a URL asks for."""
        return path.removeprefix("/") or PAGE

    def cache_control(self, name: str, /) -> str:
        """How long a browser may keep a file. The page is never kept, so that a new build shows at once."""
        return "no-cache" if name.endswith((".html", ".txt")) else "max-age=600"

    def find(self, name: str) -> bytes | None:
        return self.files.get(name)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: SiteServer

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # a tab was closed or reloaded
            super().handle()

    def do_GET(self) -> None:
        self.wfile.write(self._send_headers())

    def do_HEAD(self) -> None:
        self._send_headers()

    def log_message(self, *_: object, **__: object) -> None:
        """Log nothing, as requests are not worth a line each."""

    def _send_headers(self) -> bytes:
        """Send the status and headers, and return the body that they describe."""
        status, name, body = self._look_up()
        suffix = PurePosixPath(name).suffix
        self.send_response(status)
        self.send_header("Content-Type", CONTENT_TYPES.get(suffix, "application/octet-stream"))
        self.send_header("Cache-Control", self.server.cache_control(name))
        self.send_header("Vary", "Accept-Encoding")
        if "gzip" in self.headers.get("Accept-Encoding", "") and suffix not in ALREADY_COMPRESSED:
            body = _gzipped(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return body

    def _look_up(self) -> tuple[HTTPStatus, str, bytes]:
        name = self.server.name_at(unquote(self.path.partition("?")[0]))
        try:
            body = self.server.find(name)
        except BuildError as error:
            return HTTPStatus.INTERNAL_SERVER_ERROR, "error.txt", str(error).encode()
        if body is None:
            return HTTPStatus.NOT_FOUND, "error.txt", b"Not found"
        return HTTPStatus.OK, name, body


@functools.lru_cache(maxsize=64)
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)
