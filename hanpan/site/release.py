"""Writes release.json, from which assets/worker.js stores the site for offline play."""

import base64
import hashlib
import json
import re

from hanpan.site.files import Files

# What only some games use, or only an installed app. Not every visitor is sent these unasked.
_EXTRA = re.compile(r"(packs|clues|scanner|nostr|stdlib-for-wheels|hahmlet-700|icon)-.*|.*\.whl|licenses.*")


def release_file(release_id: str, page: str, files: Files, packed: Files) -> bytes:
    """Describe a release by its id, its files' checksums and its page.

    It holds the page itself, as a host may serve an index.html that is ten minutes older, or alter it.
    """
    release = {
        "id": release_id,
        "files": {path: integrity(content) for path, content in files.items()},
        "packed": {path: integrity(content) for path, content in packed.items()},
        "extras": [path for path in files if _EXTRA.fullmatch(path)],
        "page": page,
    }
    return json.dumps(release).encode()


def integrity(content: bytes) -> str:
    """Give the checksum of `content`, as fetch() and a Content-Security-Policy spell it."""
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
