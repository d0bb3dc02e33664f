"""A second try for the files that are downloaded on first use."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from pyscript import window

T = TypeVar("T")


async def with_recovery(download: Callable[[], Awaitable[T]]) -> T:
    """Run `download`, and once more if it raised because the browser had kept a damaged copy.

    If the site has a new release, in which the file may be gone, the page offers to reload.
    """
    try:
        return await download()
    except Exception:
        if not await window.hanpan.recover():
            raise
    return await download()
