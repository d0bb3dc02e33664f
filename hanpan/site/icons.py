"""The icons that assets/icons.json lists, as a font: glyphs are drawn far sooner than SVG."""

import io
import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypedDict

from hanpan.site.cache import cached
from hanpan.site.errors import BuildError

ICONIFY_DEFAULT_SIZE = 16
FIRST_PRIVATE_CHARACTER = 0xE000
# Each glyph fills the em square, which hangs below the baseline so that it sits level with text.
EM, DESCENT = 1000, 200
LUCIDE_STROKE = 2 / 24  # of an icon's width
MADE = 3_850_000_000  # seconds since 1904; any fixed time keeps builds the same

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


def icon_font(icons: IconList, iconify: Path) -> IconFont:
    """`iconify` is the folder of the @iconify-json packages."""
    game_icons = [name for names in icons["game-icons"].values() for name in names]
    for name, count in Counter([*icons["lucide"], *game_icons]).items():
        if count > 1:
            raise BuildError(f"assets/icons.json lists {name!r} more than once.")
    found = [
        *_drawings(iconify / "lucide", icons["lucide"], is_stroked=True),
        *_drawings(iconify / "game-icons", game_icons, is_stroked=False),
    ]
    drawings = dict(enumerate(found, FIRST_PRIVATE_CHARACTER))
    inputs = {"drawings": json.dumps(drawings).encode(), "method": Path(__file__).read_bytes()}
    folder = cached("icons", inputs, lambda folder: _write_font(drawings, folder / "icons.woff2"))
    rules = (
        f'.i-{drawing.name}::before {{ content: "\\{code:x}"; }}\n' for code, drawing in drawings.items()
    )
    return IconFont((folder / "icons.woff2").read_bytes(), "".join(rules))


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
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    glyphs = {".notdef": TTGlyphPen(None).glyph()} | {one.name: _glyph(one) for one in drawings.values()}
    font = FontBuilder(EM)
    font.updateHead(created=MADE, modified=MADE)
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


def _glyph(drawing: Drawing) -> Any:  # noqa: ANN401
    import pathops
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.transformPen import TransformPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen
    from fontTools.svgLib import SVGPath

    scale, outline, pen = EM / drawing.size, pathops.Path(), TTGlyphPen(None)
    upright = TransformPen(outline.getPen(), (scale, 0, 0, -scale, 0, EM - DESCENT))
    SVGPath(io.BytesIO(drawing.svg.encode())).draw(upright)
    if drawing.is_stroked:
        outline.stroke(LUCIDE_STROKE * EM, pathops.LineCap.ROUND_CAP, pathops.LineJoin.ROUND_JOIN, 4)
        outline.convertConicsToQuads()
    outline.simplify(clockwise=True)
    outline.draw(Cu2QuPen(pen, max_err=1))
    return pen.glyph()
