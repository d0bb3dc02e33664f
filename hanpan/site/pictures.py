"""Draws the app's icons and its preview for chat apps, after the home screen's seal."""

import io
from pathlib import Path

from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

from hanpan.site.cache import cached
from hanpan.site.files import read_folder
from hanpan.site.icons import IconFont

# As in assets/css/tokens.css.
NIGHT, PAPER, MUTED = "#141a24", "#f4ecdb", "#b3bccb"
RED, BLUE, JADE, GOLD = "#c2402f", "#2563a8", "#2b7a62", "#e6b450"
INK, LAMP, SLATE = "#241f1a", "#27354a", "#535e6e"
CLEAR = "#00000000"
EAVE_STRIPES = ((JADE, 132), (PAPER, 12), (RED, 66), (GOLD, 18), (BLUE, 84), (PAPER, 12))

PREVIEW = "preview.png"
PREVIEW_SIZE = (1200, 630)
SEAL_TILT_DEGREES = 4
BOARD_TILT_DEGREES = -5
# A turn of Rendezvous: two agents of the clue are found, and a third card is being chosen.
CLUE = "바다 3"
BOARD = ("우산 기차 고래 피아노", "등대 사과 겨울 왕관", "편지 로봇 소금 시계", "김치 지도 별 모자")
FOUND, CHOSEN, CIVILIAN = ("고래", "등대"), "소금", "김치"


def pictures(display_font: bytes, icons: IconFont) -> dict[str, bytes]:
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
            PREVIEW: _preview(seal, font, icons),
        }
        for name, image in images.items():
            image.save(folder / name, optimize=True)

    inputs = {"font": display_font, "icons": icons.woff2, "method": Path(__file__).read_bytes()}
    return read_folder(cached("pictures", inputs, draw))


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


def _preview(seal: Image.Image, font: bytes, icons: IconFont) -> Image.Image:
    preview = Image.new("RGBA", PREVIEW_SIZE, NIGHT)
    icon_font = _as_truetype(icons.woff2)
    _stamp(preview, _board(font, icon_font, icons), (862, 320), 590)
    pen = ImageDraw.Draw(preview)
    left = -10
    while left < preview.width:
        for colour, width in EAVE_STRIPES:
            pen.polygon([(left + 10, 0), (left + width + 10, 0), (left + width, 20), (left, 20)], colour)
            left += width
    _stamp(preview, seal, (108, 140), 150)
    pen.text((184, 168), "Hanpan", PAPER, _face(font, 80), anchor="ls")
    pen.text((52, 290), "혼자서도, 친구와도", GOLD, _face(font, 50), anchor="ls")
    pen.text((52, 356), "지금 바로 한판", GOLD, _face(font, 50), anchor="ls")
    pen.text((52, 412), "Play now, alone or with friends", MUTED, _face(font, 28), anchor="ls")
    for place, name in enumerate(("tower-fall", "white-tower", "white-tower", "white-tower")):
        colour = GOLD if name == "tower-fall" else SLATE
        pen.text((100 + 118 * place, 636), icons.characters[name], colour, _face(icon_font, 150), anchor="md")
    return preview


def _board(font: bytes, icon_font: bytes, icons: IconFont) -> Image.Image:
    """Draw a game under way, at twice its size."""
    board = Image.new("RGBA", (1240, 1120), CLEAR)
    pen = ImageDraw.Draw(board)
    pen.rounded_rectangle((0, 100, 1239, 1119), radius=56, fill=LAMP)
    pen.rounded_rectangle((340, 0, 900, 190), radius=95, fill=RED, outline=PAPER, width=10)
    pen.text((620, 90), CLUE, PAPER, _face(font, 124), anchor="mm")
    for row, words in enumerate(BOARD):
        for column, word in enumerate(words.split()):
            left, top = 40 + 295 * column, 230 + 218 * row
            card, centre = (left, top, left + 275, top + 198), left + 138
            if word in FOUND or word == CIVILIAN:
                colour, symbol = (RED, "spy") if word in FOUND else (SLATE, "person")
                pen.rounded_rectangle(card, radius=28, fill=colour)
                pen.text(
                    (centre, top + 66), icons.characters[symbol], PAPER, _face(icon_font, 104), anchor="mm"
                )
                pen.text((centre, top + 152), word, PAPER, _face(font, 56), anchor="mm")
            else:
                pen.rounded_rectangle(card, radius=28, fill=GOLD if word == CHOSEN else PAPER)
                pen.text((centre, top + 96), word, INK, _face(font, 76), anchor="mm")
    return board.rotate(BOARD_TILT_DEGREES, Image.Resampling.BICUBIC, expand=True)
