"""Makes one style sheet of the drawings in assets/art, which the page loads once the app is ready.

One file, rather than one for each drawing, so that nothing is late for its moment and no request tells
which position a player was dealt.
"""

import re
from pathlib import Path
from urllib.parse import quote

from hanpan.resources import find

_TITLE_OR_INDENT = re.compile(r"<title>.*?</title>|\n\s*")
_COLOUR_BUT_INK = re.compile(r'\b(fill|stroke)="#(?!241f1a)\w+"')
_IN_OUTLINE = {"fill": 'fill="#fff"', "stroke": 'stroke="#bbb"'}
_PRINTED = ("back-", "card-", "gear-", "position-", "ruin-", "tower-")


def art_sheet(folder: Path) -> bytes:
    """Give each NAME.svg a class `art-NAME`, which has it as its background.

    Inside `.outlined`, a drawing that gets printed keeps only its lines, to save ink.
    """
    rules = []
    for path in find(folder, "*.svg"):
        drawing = _TITLE_OR_INDENT.sub("", path.read_text(encoding="utf-8"))
        rules.append(_rule(f".art-{path.stem}", drawing))
        if path.stem.startswith(_PRINTED):
            outline = _COLOUR_BUT_INK.sub(lambda paint: _IN_OUTLINE[paint[1]], drawing)
            rules.append(_rule(f".outlined .art-{path.stem}", outline))
    return "".join(rules).encode()


def _rule(selector: str, drawing: str) -> str:
    address = "data:image/svg+xml," + quote(drawing.replace('"', "'"), safe=" '<>=/:(),")
    return f'{selector} {{ background-image: url("{address}"); }}\n'
