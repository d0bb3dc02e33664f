"""Makes one style sheet of the drawings in assets/art, which the page loads once the app is ready.

One file, rather than one for each drawing, so that nothing is late for its moment and no request tells
which position a player was dealt.
"""

import re
from pathlib import Path
from urllib.parse import quote

from hanpan.resources import find

_TITLE_OR_INDENT = re.compile(r"<title>.*?</title>|\n\s*")


def art_sheet(folder: Path) -> bytes:
    """Give each NAME.svg a class `art-NAME`, which has it as its background."""
    return "".join(map(_rule, find(folder, "*.svg"))).encode()


def _rule(path: Path) -> str:
    drawing = _TITLE_OR_INDENT.sub("", path.read_text(encoding="utf-8")).replace('"', "'")
    address = "data:image/svg+xml," + quote(drawing, safe=" '<>=/:(),")
    return f'.art-{path.stem} {{ background-image: url("{address}"); }}\n'
