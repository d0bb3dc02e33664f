"""Draws the screens that show before Python has started in the browser."""

import json
import sys

from hanpan.resources import read_asset
from hanpan.site.commands import output_of
from hanpan.site.sources import SOURCE_ROOT


def first_screens() -> dict[str, str]:
    """Return the HTML of each slot. A new process draws it, so that a running server sees edits to ui/."""
    failure = "The first screen could not be drawn."
    printed = output_of([sys.executable, "-m", __name__], failure=failure, cwd=SOURCE_ROOT)
    screens: dict[str, str] = json.loads(printed)
    return screens


if __name__ == "__main__":
    from ui import prerender

    print(json.dumps(prerender.first_screens(read_asset)))
