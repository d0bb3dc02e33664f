"""Makes one style sheet of the drawings in assets/art, which the page loads once the app is ready.

One file, rather than one for each drawing, so that nothing is late for its moment and no request tells
which position a player was dealt.
"""

import io
import re
from base64 import b64encode
from pathlib import Path
from urllib.parse import quote

from PIL import Image
from resvg_py import svg_to_bytes

from hanpan.site.cache import cached
from hanpan.site.files import Files, read_folder

_TITLE_OR_INDENT = re.compile(r"<title>.*?</title>|\n\s*")
_COLOUR_BUT_INK = re.compile(r'\b(fill|stroke)="#(?!241f1a)\w+"')
_IN_OUTLINE = {"fill": 'fill="#fff"', "stroke": 'stroke="#bbb"'}
_PRINTED = ("back-", "card-", "gear-", "position-", "ruin-", "tower-")
_ON_THE_TABLE = ":is(.seat, .scene, .aside, .towers-row, .effect:not(.effect-moment))"
# About twice the most that each kind takes there, for sharp screens.
_BITMAP_WIDTHS = {
    "card": 160,
    "gear": 96,
    "mask": 160,
    "moon": 200,
    "position": 176,
    "ruin": 320,
    "tower": 320,
    "wall": 88,
}
_BITMAP_COLOURS = 255


def art_sheet(folder: Path) -> bytes:
    """Give each NAME.svg a class `art-NAME`, which has it as its background.

    Inside `.outlined`, a drawing that gets printed keeps only its lines, to save ink. On the table it is a
    bitmap: a browser lays an SVG out afresh whenever it paints it, which took a fifth of a tap.
    """
    sources = read_folder(folder, "*.svg")
    bitmaps, rules = _bitmaps(sources), []
    for file_name, source in sources.items():
        name, drawing = file_name.removesuffix(".svg"), _TITLE_OR_INDENT.sub("", source.decode())
        rules.append(_rule(f".art-{name}", _svg_address(drawing)))
        if name.startswith(_PRINTED):
            outline = _COLOUR_BUT_INK.sub(lambda paint: _IN_OUTLINE[paint[1]], drawing)
            rules.append(_rule(f".outlined .art-{name}", _svg_address(outline)))
        if bitmap := bitmaps.get(f"{name}.webp"):
            address = "data:image/webp;base64," + b64encode(bitmap).decode()
            rules.append(f"@media screen {{ {_rule(f'{_ON_THE_TABLE} .art-{name}', address)} }}")
    return "\n".join(rules).encode()


def _bitmaps(sources: Files) -> Files:
    def draw(folder: Path) -> None:
        for file_name, source in sources.items():
            name = file_name.removesuffix(".svg")
            if width := _BITMAP_WIDTHS.get(name.partition("-")[0]):
                png = svg_to_bytes(svg_string=source.decode(), width=width, skip_system_fonts=True)
                picture = Image.open(io.BytesIO(png)).quantize(_BITMAP_COLOURS)
                picture.convert("RGBA").save(folder / f"{name}.webp", lossless=True)

    return read_folder(cached("bitmaps", {**sources, "method": Path(__file__).read_bytes()}, draw))


def _svg_address(drawing: str) -> str:
    return "data:image/svg+xml," + quote(drawing.replace('"', "'"), safe=" '<>=/:(),")


def _rule(selector: str, address: str) -> str:
    return f'{selector} {{ background-image: url("{address}"); }}'
