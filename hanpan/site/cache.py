"""Keeps downloads and slow results in the user's cache folder, under a fingerprint of their inputs."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

import platformdirs

from hanpan.site.errors import BuildError
from hanpan.site.files import Files, fingerprint


def cache_folder() -> Path:
    return Path(os.environ.get("HANPAN_CACHE") or platformdirs.user_cache_dir("hanpan")).resolve()


def cached(kind: str, inputs: Files, fill: Callable[[Path], None]) -> Path:
    """Return the folder that `fill` makes from `inputs`, calling it only if they are new.

    An entry appears by one rename and never changes, so builds may run at once, or be killed.
    """
    entry = cache_folder() / f"{kind}-{fingerprint(inputs)}"
    if entry.exists():
        return entry
    try:
        entry.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=entry.parent) as scratch:
            draft = Path(scratch, kind)
            draft.mkdir()
            fill(draft)
            draft.rename(entry)
    except OSError as error:
        if not entry.exists():  # else another build got there first, with the same result
            raise BuildError(
                f"Cannot write to the cache: {error}\nSet HANPAN_CACHE to a folder that you can write to."
            ) from error
    return entry
