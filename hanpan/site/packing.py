"""Compresses the large start-up files with xz, which is a quarter smaller than the gzip that hosts send."""

import lzma
from pathlib import Path

from hanpan.resources import ASSETS
from hanpan.site.bundle import Bundle
from hanpan.site.cache import cached
from hanpan.site.downloads import npm_packages

# The decoder takes one at a time, so they are in the order in which they arrive.
START_UP_FILES = ("boot.zip", "runtime/pyodide.asm.wasm", "libraries.zip", "app.zip")
# The decoder knows only CRC32, and takes as much memory as the dictionary.
_FILTERS = [{"id": lzma.FILTER_LZMA2, "preset": 9, "dict_size": 8 * 2**20, "lc": 4, "pb": 0}]


def packed_copies(bundle: Bundle) -> dict[str, bytes]:
    """Make NAME.xz beside each start-up file. The plain file stays, for the offline copy to hold."""
    return {f"{path}.xz": _packed(bundle.files[path]) for path in map(bundle.path, START_UP_FILES)}


def with_decoder(script: str) -> str:
    """Read one of our scripts, with the xz decoder before it, as no browser has one of its own."""
    decoder = npm_packages() / "xz-decompress/dist/package/xz-decompress.min.js"
    return f"{decoder.read_text(encoding='utf-8')}\n{(ASSETS / script).read_text(encoding='utf-8')}"


def _packed(content: bytes) -> bytes:
    def compress(folder: Path) -> None:
        (folder / "packed.xz").write_bytes(lzma.compress(content, check=lzma.CHECK_CRC32, filters=_FILTERS))

    inputs = {"content": content, "filters": repr(_FILTERS).encode()}
    return (cached("xz", inputs, compress) / "packed.xz").read_bytes()
