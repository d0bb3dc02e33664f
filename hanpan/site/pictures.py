"""Draws the app's icons and its preview for chat apps, after the home screen's seal."""

import io
from pathlib import Path

from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

from hanpan.site.cache import cached
from hanpan.site.files import read_folder

# As in assets/css/tokens.css.
NIGHT, PAPER, MUTED = "#141a24", "#f4ecdb", "#b3bccb"
RED, BLUE, JADE, GOLD = "#c2402f", "#2563a8", "#2b7a62", "#e6b450"
CLEAR = "#00000000"
EAVE_STRIPES = ((JADE, 132), (PAPER, 12), (RED, 66), (GOLD, 18), (BLUE, 84), (PAPER, 12))

PREVIEW = "preview.png"
PREVIEW_SIZE = (1200, 630)
SEAL_TILT_DEGREES = 4


def pictures(display_font: bytes) -> dict[str, bytes]:
    """Draw the pictures, and return them as PNG files by name. `display_font` is WOFF2."""

    def draw(folder: Path) -> None:
        font = _as_truetype(display_font)
        seal = _seal(font)
        images = {
            "favicon.png": _icon(seal, 64, share=1, background=CLEAR),
            "icon-192.png": _icon(seal, 192, share=0.96, background=CLEAR),
            "icon-512.png": _icon(seal, 512, share=0.96, background=CLEAR),
            "icon-apple.png": _icon(seal, 180, share=0.8, background=NIGHT),
            # A launcher may cut away all but a circle of 80% of the width.
            "icon-maskable.png": _icon(seal, 512, share=0.63, background=NIGHT),
            PREVIEW: _preview(seal, font),
        }
        for name, image in images.items():
            image.save(folder / name, optimize=True)

    return read_folder(
        cached("pictures", {"font": display_font, "method": Path(__file__).read_bytes()}, draw)
    )


def _as_truetype(woff2: bytes) -> bytes:
    """Convert a font to TrueType, since not every build of Pillow reads WOFF2."""
    font, converted = TTFont(io.BytesIO(woff2)), io.BytesIO()
    font.flavor = None
    font.save(converted)
    return converted.getvalue()


def _face(font: bytes, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(io.BytesIO(font), size, layout_engine=ImageFont.Layout.BASIC)


def _seal(font: bytes) -> Image.Image:
    """Draw the seal larger than any use of it, since Pillow smooths edges only by scaling down."""
    seal = Image.new("RGBA", (1100, 1400), CLEAR)
    pen = ImageDraw.Draw(seal)
    pen.rounded_rectangle((30, 30, 1070, 1370), radius=160, fill=RED)
    pen.rounded_rectangle((110, 110, 990, 1290), radius=90, outline=PAPER, width=32)
    for syllable, middle in (("한", 440), ("판", 960)):
        face = _face(font, 520)
        left, top, right, bottom = face.getbbox(syllable)
        pen.text((550 - (left + right) / 2, middle - (top + bottom) / 2), syllable, PAPER, face)
    return seal.rotate(SEAL_TILT_DEGREES, Image.Resampling.BICUBIC, expand=True)


def _stamp(image: Image.Image, seal: Image.Image, centre: tuple[int, int], height: int) -> None:
    scaled = seal.resize((seal.width * height // seal.height, height), Image.Resampling.LANCZOS)
    image.alpha_composite(scaled, (centre[0] - scaled.width // 2, centre[1] - height // 2))


def _icon(seal: Image.Image, size: int, *, share: float, background: str) -> Image.Image:
    icon = Image.new("RGBA", (size, size), background)
    _stamp(icon, seal, (size // 2, size // 2), int(size * share))
    return icon


def _preview(seal: Image.Image, font: bytes) -> Image.Image:
    preview = Image.new("RGBA", PREVIEW_SIZE, NIGHT)
    pen = ImageDraw.Draw(preview)
    left = -10
    while left < preview.width:
        for colour, width in EAVE_STRIPES:
            pen.polygon([(left + 10, 0), (left + width + 10, 0), (left + width, 20), (left, 20)], colour)
            left += width
    _stamp(preview, seal, (290, 325), 380)
    pen.text((490, 310), "Hanpan", PAPER, _face(font, 136), anchor="ls")
    pen.text((496, 405), "태블릿 하나로 즐기는 보드게임", GOLD, _face(font, 44), anchor="ls")
    pen.text((496, 465), "Board games for one tablet", MUTED, _face(font, 40), anchor="ls")
    return preview
