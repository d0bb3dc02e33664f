"""The style sheets and the screens name the same things."""

import ast
import json
import re

from hanpan.resources import ASSETS, ROOT


def strings_in(path):
    """Those that the code uses. A comment, a docstring or a sentence for the player is no use."""
    nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
    idle = {id(node.value) for node in nodes if isinstance(node, ast.Expr)}
    calls = (node for node in nodes if isinstance(node, ast.Call) and isinstance(node.func, ast.Name))
    idle |= {id(text) for call in calls if call.func.id in ("_", "N_", "ngettext") for text in call.args}
    constants = (node.value for node in nodes if isinstance(node, ast.Constant) and id(node) not in idle)
    keywords = (node.arg for node in nodes if isinstance(node, ast.keyword))
    return {text for text in (*constants, *keywords) if isinstance(text, str)}


STRINGS = {
    text for folder in ("ui", "game") for path in (ROOT / folder).rglob("*.py") for text in strings_in(path)
}
PUT_TOGETHER = re.compile(r"(art|effect|i)-(?P<name>.+)|(of-|seats-|w)\d+")


def test_every_class_and_id_in_a_style_sheet_is_used():
    sheets = "".join(path.read_text("utf-8") for path in ASSETS.glob("css/*.css"))
    selectors = " ".join(re.findall(r"([^{};]+)\{", re.sub(r"/\*.*?\*/", "", sheets, flags=re.DOTALL)))
    used = set(re.findall(r"[\w-]+", " ".join(STRINGS) + (ROOT / "index.html").read_text("utf-8"))) | {None}
    names = set(re.findall(r"[.#]([a-z][\w-]*)", selectors)) - used
    assert {found["name"] if (found := PUT_TOGETHER.fullmatch(name)) else name for name in names} <= used


def test_every_icon_in_the_font_is_used():
    icons = json.loads((ASSETS / "icons.json").read_bytes())
    names = [*icons["lucide"], *(name for names in icons["game-icons"].values() for name in names)]
    assert [name for name in names if name not in STRINGS] == []
