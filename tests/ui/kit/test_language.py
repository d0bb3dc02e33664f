import ast
import re
from string import Formatter

import pytest

from game.registry import GAME_NAMES
from hanpan.catalogue import joined, messages_of
from hanpan.resources import ASSETS, ROOT, read_asset
from tests.scenes import scenes
from tests.ui.device import Device
from ui.kit.i18n import _, best_language, use_language
from ui.table.contract import load_ui
from ui.table.explain import SENTENCES

CATALOGUE = {message.id: message.string for message in messages_of(joined(ASSETS / "locale/ko"))}


def syntax(*packages):
    for package in packages:
        for path in (ROOT / package).rglob("*.py"):
            yield from ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def first_arguments(functions, *packages):
    for node in syntax(*packages):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in functions and node.args:
            yield from [node.args[0].value] if isinstance(node.args[0], ast.Constant) else []


def placeholders(text):
    return {name for _text, name, _spec, _conversion in Formatter().parse(text) if name}


def test_the_catalogue_has_exactly_the_messages_of_the_source():
    """If not, run `python -m hanpan.catalogue`. It cannot see a message inside an f-string."""
    listed = {key if isinstance(key, str) else key[0] for key in CATALOGUE}
    assert listed == set(first_arguments({"_", "N_", "ngettext"}, "ui"))


def test_every_translation_fills_only_placeholders_that_it_is_given():
    for key, translation in CATALOGUE.items():
        source, korean = (key, translation) if isinstance(key, str) else (key[1], translation[0])
        assert re.search("[가-힣]", korean), source
        assert placeholders(korean) <= placeholders(source), source


def test_every_code_has_a_sentence():
    raised = set(first_arguments({"HanpanError", "MalformedError", "IllegalError"}, "game", "ui", "hanpan"))
    objections = {
        constant.value
        for node in syntax("game")
        if isinstance(node, ast.FunctionDef) and node.name.endswith("objection")
        for returned in ast.walk(node)
        if isinstance(returned, ast.Return)
        for constant in ast.walk(returned)
        if isinstance(constant, ast.Constant) and "_" in str(constant.value)
    }
    assert {"clue_on_board", "shoes_wasted"} <= objections
    assert raised | objections <= set(SENTENCES).union(*(load_ui(game).refusals for game in GAME_NAMES))


@pytest.mark.parametrize(
    ("word", "sentence"),
    [("지도", "‘지도’를"), ("섬", "‘섬’을"), ("map", "‘map’ 카드를"), ("{name}", "‘{name}’ 카드를")],
)
def test_a_word_takes_the_particle_that_fits(word, sentence):
    use_language("ko", read_asset)
    assert sentence in _("“{word}” was a miss, with the double agent watching. You both lose.", word=word)


def test_a_name_and_its_honorific_stay_on_one_line():
    use_language("ko", read_asset)
    assert _("{name} is knocked out", name="준") == "준\u00a0님 탈락"


def test_a_third_form_follows_what_is_not_hangul():
    assert [_("{x}{x:이에요/예요/입니다}", x=x) for x in ("준", "민아", "Sam")] == [
        "준이에요",
        "민아예요",
        "Sam입니다",
    ]


def test_what_players_may_write_in_any_script_always_has_a_third_form():
    korean = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "assets/locale/ko").glob("*.po"))
    forms = re.findall(r"\{(\w+):([^}]*)\}", re.sub(r"(?m)^#.*", "", korean))
    always_hangul = {"game", "role", "gear", "prize", "preset", "first"}
    assert {name for name, particles in forms if particles.count("/") < 2} == always_hangul


def test_ro_follows_a_vowel_and_rieul():
    assert [_("{x}{x:으로/로}", x=x) for x in ("수호", "암살", "저격")] == ["수호로", "암살로", "저격으로"]


@pytest.mark.parametrize(("wanted", "language"), [(["fr", "KO-kr", "en"], "ko"), (["kok"], "en"), ([], "en")])
def test_the_language_comes_from_the_browser(wanted, language):
    assert best_language(wanted) == language


def test_the_language_switches_mid_game_and_is_remembered():
    device = Device.at(scenes("en")["rendezvous-clue"]).tap("menu", "language:ko", "close")
    assert "Mina\u00a0님만 보세요" in device.text
    assert 'value="holiday"' in device.html
    assert "Mina\u00a0님에게 넘겨" in device.reload().text


def test_korean_screens_have_no_english():
    allowed = re.compile(
        r"English|siri|QR|CSV|Safari|honeybee|screat100|https\S+|A4|PDF|mm|game-icons.net, CC BY"
    )
    for name, scene in scenes("ko").items():
        if name not in ("credits", "paste", "list-table"):
            assert not re.findall("[A-Za-z]+", allowed.sub("", Device.at(scene, language="ko").text)), name
