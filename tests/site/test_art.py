"""The sheet of drawings."""

import gzip
import io
import re
from urllib.parse import unquote
from urllib.request import urlopen
from xml.etree import ElementTree as ET

import pytest
from PIL import Image

from game.faces import FACES
from game.towers.model import CARDS, GEAR, ROLES
from hanpan.resources import ASSETS
from hanpan.site.art import art_sheet

SHEET = art_sheet(ASSETS / "art")
RULE = r'\.art-(\S+) \{ background-image: url\("(data:image/%s[^"#]+)"\); \}'
DRAWINGS = dict(re.findall(RULE % "svg", SHEET.decode()))
BITMAPS = dict(re.findall(RULE % "webp", SHEET.decode()))


def test_the_art_is_a_download_of_under_250_kb():
    assert len(gzip.compress(SHEET, compresslevel=6)) < 250_000


def test_everything_that_can_be_shown_has_a_drawing():
    kinds = {"mask": FACES, "position": ROLES, "card": CARDS, "gear": GEAR, "tower": "1234", "ruin": "1234"}
    wanted = {f"{kind}-{name}" for kind, names in kinds.items() for name in names}
    assert wanted <= DRAWINGS.keys() & BITMAPS.keys()


@pytest.mark.parametrize("name", BITMAPS)
def test_a_bitmap_has_the_shape_of_its_drawing_and_is_not_blank(name):
    drawing = ET.parse(ASSETS / f"art/{name}.svg").getroot()
    with urlopen(BITMAPS[name]) as data:
        bitmap = Image.open(io.BytesIO(data.read()))
    assert bitmap.width * int(drawing.get("height")) == bitmap.height * int(drawing.get("width"))
    assert len(bitmap.getcolors()) > 3


def test_each_drawing_survives_as_svg_with_every_part_that_it_refers_to():
    for address in DRAWINGS.values():
        text = unquote(address.partition(",")[2])
        ids = {element.get("id") for element in ET.fromstring(text).iter()}
        assert set(re.findall(r"(?:href='|url\()#(\w+)", text)) <= ids


def test_a_drawing_in_outline_has_no_colour():
    outlined = re.findall(r"\.outlined \.art-(\S+) \{(.*)", SHEET.decode())
    assert {f"card-{card}" for card in CARDS} <= {name for name, _rule in outlined}
    colours = {colour for _name, rule in outlined for colour in re.findall(r"='%23([0-9a-f]{3,6})'", rule)}
    assert colours == {"241f1a", "bbb", "fff"}
