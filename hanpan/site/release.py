"""Writes release.json, from which assets/worker.js stores the site for offline play."""

import base64
import hashlib
import json

from hanpan.site.files import Files


def release_file(release_id: str, page: str, files: Files) -> bytes:
    """Describe a release by its id, its files' checksums and its page.

    It holds the page itself, as a host may serve an index.html that is ten minutes older, or alter it.
    """
    integrities = {path: integrity(content) for path, content in files.items()}
    return json.dumps({"id": release_id, "files": integrities, "page": page}).encode()


def integrity(content: bytes) -> str:
    """Give the checksum of `content`, as fetch() and a Content-Security-Policy spell it."""
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
