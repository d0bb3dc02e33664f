"""The style sheets and the screens name the same things."""

import json
import re

from hanpan.resources import ASSETS, ROOT

SOURCE = " ".join(
    path.read_text("utf-8") for folder in ("ui", "game") for path in (ROOT / folder).rglob("*.py")
)
PUT_TOGETHER = re.compile(r"(effect|i)-(?P<name>.+)|(of-|seats-|w)\d+")


def test_every_class_and_id_in_a_style_sheet_is_used():
    sheets = "".join(path.read_text("utf-8") for path in ASSETS.glob("css/*.css"))
    selectors = " ".join(re.findall(r"([^{};]+)\{", re.sub(r"/\*.*?\*/", "", sheets, flags=re.DOTALL)))
    used = set(re.findall(r"[\w-]+", SOURCE + (ROOT / "index.html").read_text("utf-8"))) | {None}
    names = set(re.findall(r"[.#]([a-z][\w-]*)", selectors)) - used
    assert {found["name"] if (found := PUT_TOGETHER.fullmatch(name)) else name for name in names} <= used


def test_every_icon_in_the_font_is_used():
    icons = json.loads((ASSETS / "icons.json").read_bytes())
    names = [*icons["lucide"], *(name for names in icons["game-icons"].values() for name in names)]
    assert [name for name in names if f'"{name}"' not in SOURCE] == []
