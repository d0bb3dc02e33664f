"""The small steps of a build, on made-up inputs."""

import io
import json

import pytest
from fontTools.pens.pointInsidePen import PointInsidePen
from fontTools.ttLib import TTFont

from hanpan.bench.report import percentile
from hanpan.site.bundle import Bundle
from hanpan.site.errors import BuildError
from hanpan.site.files import write_folder
from hanpan.site.fonts import core_characters
from hanpan.site.icons import icon_font
from hanpan.site.sources import imported_names
from hanpan.site.styles import style_sheet


def test_a_change_renames_the_files_that_refer_to_it():
    def names(font: bytes) -> set[str]:
        bundle = Bundle()
        bundle.add("font.woff2", font)
        bundle.add_linked("main.css", 'url("./font.woff2")')
        bundle.add_linked("loader.js", "unrelated")
        return set(bundle.files)

    assert [name.partition("-")[0] for name in names(b"old") & names(b"new")] == ["loader"]


def test_a_reference_to_a_missing_file_fails():
    with pytest.raises(BuildError, match=r"missing\.png"):
        Bundle().link('url("./missing.png")')


def test_sheets_are_joined_in_the_order_of_their_imports(tmp_path):
    main = b'@import "b.css";\n@import url("./a.css");\nmain'
    write_folder(tmp_path, {"main.css": main, "a.css": b"a", "b.css": b"b"})
    assert style_sheet(tmp_path / "main.css").split() == ["b", "a", "main"]


def test_imports_are_found_inside_functions():
    source = b"import os.path\nfrom . import sibling\ndef late():\n    from urllib import parse"
    assert imported_names({"module.py": source}) == {"os.path", "urllib", "urllib.parse"}


def test_a_syntax_error_names_its_place():
    with pytest.raises(BuildError, match=r"ui/home\.py, line 2"):
        imported_names({"ui/home.py": b"\ndef"})


def test_the_core_font_covers_words_and_translations_but_not_comments(tmp_path):
    catalogue = '# 뷁\nmsgid "a"\nmsgstr "한"\n\nmsgid "b"\nmsgid_plural "bs"\nmsgstr[0] "판"\n'
    write_folder(tmp_path, {"words/ko.txt": "눈\n".encode(), "locale/ko/app.po": catalogue.encode()})
    characters = core_characters(tmp_path)
    assert set("눈한판A…") <= set(characters)
    assert "뷁" not in characters


@pytest.fixture
def iconify(tmp_path):
    icons = {
        "house": {"body": '<path d="M6 12h12"/>'},
        "slab": {"body": '<path d="M0 0h24v12H0z"/>'},
        "target": {"body": '<circle cx="12" cy="12" r="10"/><circle cx="12" cy="12" r="4"/>'},
        "pause": {"body": '<rect width="5" height="18" x="5" y="3" rx="1"/>'},
    }
    content = json.dumps({"width": 24, "icons": icons, "aliases": {"home": {"parent": "house"}}}).encode()
    write_folder(tmp_path, {"lucide/icons.json": content, "game-icons/icons.json": content})
    return tmp_path


def test_a_line_is_stroked_and_a_shape_is_filled_the_right_way_up(iconify):
    made = icon_font({"lucide": ["home"], "game-icons": {"Lorc": ["slab"]}}, iconify)
    assert made.css == '.i-home::before { content: "\\e000"; }\n.i-slab::before { content: "\\e001"; }\n'
    font = TTFont(io.BytesIO(made.woff2))
    glyphs = [font["glyf"][font.getBestCmap()[code]] for code in (0xE000, 0xE001)]
    boxes = [(glyph.xMin, glyph.yMin, glyph.xMax, glyph.yMax) for glyph in glyphs]
    assert boxes == [(208, 258, 792, 342), (0, 300, 1000, 800)]


def test_rings_within_rings_keep_their_holes(iconify):
    font = TTFont(io.BytesIO(icon_font({"lucide": ["target"], "game-icons": {}}, iconify).woff2))
    glyph = font.getGlyphSet()[font.getBestCmap()[0xE000]]
    pens = [PointInsidePen(None, (500 + radius * 1000 / 24, 301)) for radius in (0, 4, 7, 10, 12)]
    for pen in pens:
        glyph.draw(pen)
    assert [pen.getResult() for pen in pens] == [False, True, False, True, False]


def test_a_hole_whose_corners_are_level_with_the_ends_of_curves_stays_open(iconify):
    font = TTFont(io.BytesIO(icon_font({"lucide": ["pause"], "game-icons": {}}, iconify).woff2))
    middle = PointInsidePen(None, (312, 301))
    font.getGlyphSet()[font.getBestCmap()[0xE000]].draw(middle)
    assert not middle.getResult()


@pytest.mark.parametrize(("name", "complaint"), [("hose", "no such icon"), ("house", "more than once")])
def test_an_unknown_or_repeated_icon_fails(iconify, name, complaint):
    with pytest.raises(BuildError, match=complaint):
        icon_font({"lucide": ["house"], "game-icons": {"Lorc": [name]}}, iconify)


def test_a_percentile_is_a_measured_value():
    assert percentile(range(20, 0, -1), 95) == 19
    assert percentile([7], 95) == 7
