"""Makes a font of the icons that assets/icons.json lists, since glyphs are drawn far sooner than SVG."""

import io
import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypedDict

from hanpan.site.cache import cached
from hanpan.site.errors import BuildError
from hanpan.site.files import read_folder
from hanpan.site.outlines import Shape, outlines

ICONIFY_DEFAULT_SIZE = 16
FIRST_PRIVATE_CHARACTER = 0xE000
# Each glyph fills the em square, which hangs below the baseline so that it sits level with text.
EM, DESCENT = 1000, 200
LUCIDE_STROKE = 2 / 24  # of an icon's width
FONT_DATE = 3_850_000_000  # seconds since 1904; any fixed time keeps builds the same

IconList = TypedDict("IconList", {"lucide": Sequence[str], "game-icons": Mapping[str, Sequence[str]]})
"""Game icons are listed by author, since each must be credited."""


class Drawing(NamedTuple):
    name: str
    svg: str
    size: int
    is_stroked: bool


class IconFont(NamedTuple):
    woff2: bytes
    css: str  # a class `i-<name>` for each icon
    characters: Mapping[str, str]  # by name


def icon_font(icons: IconList, iconify: Path) -> IconFont:
    """Make the font and its CSS classes. `iconify` is the folder of the @iconify-json packages."""
    game_icons = [name for names in icons["game-icons"].values() for name in names]
    for name, count in Counter([*icons["lucide"], *game_icons]).items():
        if count > 1:
            raise BuildError(f"assets/icons.json lists {name!r} more than once.")
    found = [
        *_drawings(iconify / "lucide", icons["lucide"], is_stroked=True),
        *_drawings(iconify / "game-icons", game_icons, is_stroked=False),
    ]
    drawings = dict(enumerate(found, FIRST_PRIVATE_CHARACTER))
    method = {"icons.py": Path(__file__).read_bytes(), **read_folder(Path(__file__).parent, "outlines.*")}
    inputs = {"drawings": json.dumps(drawings).encode(), **method}
    folder = cached("icons", inputs, lambda folder: _write_font(drawings, folder / "icons.woff2"))
    rules = (
        f'.i-{drawing.name}::before {{ content: "\\{code:x}"; }}\n' for code, drawing in drawings.items()
    )
    characters = {drawing.name: chr(code) for code, drawing in drawings.items()}
    return IconFont((folder / "icons.woff2").read_bytes(), "".join(rules), characters)


def _drawings(package: Path, names: Sequence[str], *, is_stroked: bool) -> Iterator[Drawing]:
    collection = json.loads((package / "icons.json").read_bytes())
    for name in names:
        alias = collection.get("aliases", {}).get(name, {})
        icon = collection["icons"].get(alias.get("parent", name))
        if icon is None:
            raise BuildError(f"assets/icons.json lists {name!r}, but {package.name} has no such icon.")
        size = icon.get("width", collection.get("width", ICONIFY_DEFAULT_SIZE))
        yield Drawing(name, f"<svg>{icon['body']}</svg>", size, is_stroked)


def _write_font(drawings: Mapping[int, Drawing], path: Path) -> None:
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    shapes = [_shape(drawing) for drawing in drawings.values()]
    for drawing, outline in zip(drawings.values(), outlines(shapes), strict=True):
        pen = TTGlyphPen(None)
        outline.replay(Cu2QuPen(pen, max_err=1))
        glyphs[drawing.name] = pen.glyph()
    font = FontBuilder(EM)
    font.updateHead(created=FONT_DATE, modified=FONT_DATE)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({code: drawing.name for code, drawing in drawings.items()})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({name: (EM, getattr(glyph, "xMin", 0)) for name, glyph in glyphs.items()})
    ascent = EM - DESCENT
    font.setupHorizontalHeader(ascent=ascent, descent=-DESCENT)
    font.setupOS2(sTypoAscender=ascent, sTypoDescender=-DESCENT, usWinAscent=ascent, usWinDescent=DESCENT)
    font.setupNameTable({"familyName": "Hanpan Icons", "styleName": "Regular"})
    font.setupPost(keepGlyphNames=False)
    font.font.flavor, font.font.recalcTimestamp = "woff2", False
    font.save(path)


def _shape(drawing: Drawing) -> Shape:
    """Scale a drawing to the em square, with y upwards as in a font."""
    from fontTools.pens.svgPathPen import SVGPathPen
    from fontTools.pens.transformPen import TransformPen
    from fontTools.svgLib import SVGPath

    scale, pen = EM / drawing.size, SVGPathPen(None)
    SVGPath(io.BytesIO(drawing.svg.encode())).draw(TransformPen(pen, (scale, 0, 0, -scale, 0, EM - DESCENT)))
    return {"path": pen.getCommands(), "stroke": LUCIDE_STROKE * EM if drawing.is_stroked else 0}
