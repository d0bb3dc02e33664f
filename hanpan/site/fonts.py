"""Supplies the font files that assets/css/fonts.css names."""

import io
from pathlib import Path

from babel.messages.pofile import read_po

from hanpan.resources import ROOT
from hanpan.site.cache import cached
from hanpan.site.downloads import npm_packages
from hanpan.site.files import read_folder

# Latin-1, general punctuation and arrows.
LATIN_AND_PUNCTUATION = (*range(0x20, 0x100), *range(0x2010, 0x2045), *range(0x2190, 0x2194))


def font_files() -> dict[str, bytes]:
    # Pretendard's name is reserved by its licence, so it ships only as its author cut it.
    pretendard = npm_packages() / "pretendard/dist/web/static/woff2-subset"
    hahmlet = (npm_packages() / "@fontsource/hahmlet/files/hahmlet-korean-700-normal.woff2").read_bytes()
    return {
        "pretendard-400.woff2": (pretendard / "Pretendard-Regular.subset.woff2").read_bytes(),
        "pretendard-700.woff2": (pretendard / "Pretendard-Bold.subset.woff2").read_bytes(),
        "hahmlet-700.woff2": hahmlet,
        "hahmlet-core-700.woff2": _subset(hahmlet, core_characters(ROOT / "assets")),
    }


def core_characters(assets: Path) -> str:
    """List each character that our own words and translations can put on the screen, once."""
    characters = set(map(chr, LATIN_AND_PUNCTUATION))
    for word_list in read_folder(assets, "words/*.txt").values():
        characters.update(word_list.decode())
    for catalogue in read_folder(assets, "locale/*/*.po").values():
        for message in read_po(io.BytesIO(catalogue)):
            characters.update("".join(message.string or ""))  # a string, or one for each plural form
    return "".join(sorted(characters))


def _subset(font_file: bytes, characters: str) -> bytes:
    def cut(folder: Path) -> None:
        from fontTools import subset, ttLib

        font = ttLib.TTFont(io.BytesIO(font_file), recalcTimestamp=False)
        subsetter = subset.Subsetter(subset.Options(layout_features=["*"], name_IDs=["*"]))
        subsetter.populate(text=characters)
        subsetter.subset(font)
        font.save(folder / "subset.woff2")

    inputs = {"font": font_file, "characters": characters.encode(), "method": Path(__file__).read_bytes()}
    return (cached("font", inputs, cut) / "subset.woff2").read_bytes()
