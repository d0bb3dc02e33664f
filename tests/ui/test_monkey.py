"""A seeded monkey taps, types, reloads and wanders. It must meet no exception, dead end or secret."""

import os
from random import Random

import pytest

from tests.scenes import scenes
from tests.ui.device import Device, Markup

STEPS = int(os.environ.get("HANPAN_MONKEY_STEPS", "30"))
TEXTS = [
    "",
    " ",
    "바다",
    "ice cream",
    "<img src=x onerror=alert(1)>",
    "{name}",
    "가" * 31,
    "\u200b",
    "ㅋㅋ",
    "a" * 20,
]
SECRET_CLASSES = {"keyed", "agent", "black-agent", "character", "fan", "peek"}
ASIDES = {"rules", "log", "share", "menu", "language", "share_move", "take_back"}
SCENES = {language: scenes(language) for language in ("ko", "en")}
MATCHES = [name for name, one in SCENES["en"].items() if one.match and one.address.startswith("#/play")]


def is_shared(device):
    if "lesson" in device.screen:
        return False
    header, record = device.save
    return header.mode == "table" and sum(not player.bot for player in record.players) > 1


def needs_no_move_here(device):
    header = device.save.header
    return header.summary.finished or (header.mode == "link" and header.seat not in header.summary.waiting)


def check(device):
    page = Markup("".join(device.frame.regions.values())).elements
    ids = [element["id"] for element in Markup(device.html).elements if "id" in element]
    assert len(ids) == len(set(ids))
    assert not any(
        element["tag"] == "script" or element.get("src") == "x" or "style" in element
        for element in device.elements
    )
    if "cover" in device.screen or ("public" in device.screen and is_shared(device)):
        assert not SECRET_CLASSES & {name for element in page for name in element.get("class", "").split()}


def act(device, rng):
    links = [
        element["href"] for element in device.elements if element["tag"] == "a" and element["href"][0] == "#"
    ]
    fields = [element for element in device.elements if "data-input" in element]
    chance = rng.random()
    if chance < 0.02:
        device.reload()
    elif chance < 0.05:
        device.away()
    elif chance < 0.07 and links:
        device.go(rng.choice(links))
    elif chance < 0.08 and device.sharing.sent:
        device.go(rng.choice(device.sharing.sent))
    elif chance < 0.15 and fields:
        field = rng.choice(fields)
        device.send(
            rng.choice([field["data-input"], field.get("data-enter", field["data-input"])]),
            field.get("data-arg", ""),
            rng.choice(TEXTS),
        )
    elif chance < 0.35 or not device.controls():
        device.wait(rng.choice([500, 1500]))
    else:
        # By name first, or 25 cards would crowd out the one button that confirms.
        name = rng.choice(sorted({button["data-msg"] for button in device.controls()}))
        main = [button for button in device.controls() if "main" in button.get("class", "")]
        button = rng.choice(main if main and rng.random() < 0.4 else device.controls(name))
        device.send(button["data-msg"], button.get("data-arg", ""))


@pytest.mark.parametrize("name", SCENES["en"])
def test_monkey(name):
    rng = Random(name)
    language = rng.choice(list(SCENES))
    device = Device.at(SCENES[language][name], language=language, seed=name)
    for _ in range(STEPS):
        check(device)
        act(device, rng)


@pytest.mark.parametrize(
    "name",
    MATCHES,
)
def test_a_monkey_that_keeps_to_the_table_makes_a_move(name):
    rng, device = Random(name), Device.at(SCENES["en"][name], seed=name)
    before = device.record
    for _ in range(400):
        if device.record != before or needs_no_move_here(device):
            return
        controls = [button for button in device.wait(1500).controls() if button["data-msg"] not in ASIDES]
        if device.is_asking():
            device.send("close")
        elif any(element.get("data-input") == "word" for element in device.elements) and rng.random() < 0.3:
            device.send("word", "", "holiday")
        elif controls:
            name = rng.choice(sorted({button["data-msg"] for button in controls}))
            button = rng.choice(device.controls(name))
            device.send(name, button.get("data-arg", ""))
    pytest.fail(f"No move could be made: {device.text}")
