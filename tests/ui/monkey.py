"""A seeded monkey for fake devices, and what must hold on a page after each of its steps."""

import os
from collections import deque
from random import Random

from tests.ui.device import elements_in

STEPS = int(os.environ.get("HANPAN_MONKEY_STEPS", "30"))
SEED = os.environ.get("HANPAN_MONKEY_SEED", "0")
PATIENCE = 400  # the steps in which a monkey that keeps to the table must make a move
TEXTS = [
    "",
    " ",
    "바다",
    "Mina",
    "ice cream",
    "<img src=x onerror=alert(1)>",
    "{name}",
    "a:b",
    "가" * 31,
    "\u200b",
    "ㅋㅋ",
    "a" * 20,
]
CLUES = ["holiday", "animal", "music", "여행", "동물", "음악"]
SECRET_CLASSES = {"keyed", "agent", "black-agent", "character", "fan", "peek"}
ASIDES = {"rules", "log", "share", "menu", "language", "share_move", "take_back", "say", "phones"}
ASIDES |= {"deeds", "bets", "role", "key_to_phone", "turn_round", "pass_in_advance", "dismiss", "next_game"}
DETOURS = {"hide", "seat"}
ANSWERS = {"close", "confirm", "pass", "to_this_device"}  # in a sheet with no main button


def check(device):
    """Ids are unique, text has stayed text, each control has one handler, and no secret lies open."""
    frame = device.frame
    page = elements_in(*frame.regions.values())
    everything = page + elements_in(frame.sheet or "", frame.notices)
    ids = [element["id"] for element in everything if "id" in element]
    assert len(ids) == len(set(ids))
    assert not any(one["tag"] == "script" or one.get("src") == "x" or "style" in one for one in everything)

    handled = [tap for taps in {handler.taps for handler in device.app.handlers()} for tap in taps]
    live = [element for element in device.elements if "aria-disabled" not in element]
    sent = {one.get(way) for one in live for way in ("data-msg", "data-input", "data-enter", "data-hold")}
    for name in sent - {None}:
        assert handled.count(name) == 1, f"{name} has {handled.count(name)} handlers on {frame.classes}"

    if "cover" in device.screen or ("public" in device.screen and _is_shared(device)):
        assert not SECRET_CLASSES & {name for element in page for name in element.get("class", "").split()}


def stored_match(device):
    """The save of the match on the screen, unless there is none or storage would not take it."""
    return device.save if f"hanpan:match:{device.slot}" in device.storage else None


def _is_shared(device):
    if device.screen & {"lesson", "phone", "not-saving"} or not (save := stored_match(device)):
        return False
    return save.header.mode == "table" and sum(not player.bot for player in save.record.players) > 1


def free_storage(device):
    """Give the device room again. All that it was holding in memory must then be stored."""
    device.storage.is_full, device.storage.quota = False, None
    if "not-saving" in device.screen:
        assert "not-saving" not in device.away().screen


class Monkey:
    def __init__(self, name):
        self.seed = f"{name} {SEED}"
        self.rng = Random(self.seed)
        self.last_taps = deque(maxlen=80)

    def wander(self, device):
        """Do anything that a player could."""
        rng, chance = self.rng, self.rng.random()
        links = [one["href"] for one in device.elements if one["tag"] == "a" and one["href"][0] == "#"]
        fields = [one for one in device.elements if "data-input" in one]
        holds = [one for one in device.elements if "data-hold" in one and "aria-disabled" not in one]
        if chance < 0.08:
            self.cause_a_mishap(device)
        elif chance < 0.09:
            device.back()
        elif chance < 0.11 and links:
            device.go(rng.choice(links))
        elif chance < 0.12 and device.sharing.sent:
            device.go(rng.choice(device.sharing.sent))
        elif chance < 0.2 and fields:
            self._type(device, rng.choice(fields), rng.choice(TEXTS))
        elif chance < 0.22 and holds:
            held = rng.choice(holds)
            device.send(held["data-hold"], held.get("data-arg", "")).release()
        elif chance < 0.35 or not device.controls():
            device.wait(rng.choice([500, 1500]))
        else:
            self._tap(device, device.controls())
        check(device)

    def cause_a_mishap(self, device):
        storage = device.storage
        match self.rng.choice(["reload", "away", "away", "full", "nearly full", "free", "free"]):
            case "reload":
                device.reload()
            case "away":
                device.away()
            case "full":
                storage.is_full = True
            case "nearly full":
                storage.quota = storage.size + self.rng.randrange(300)
            case "free":
                free_storage(device)

    def play(self, device):
        """Do something that may bring the game on."""
        if device.is_asking() or any(map(_is_main, device.controls(enabled=False))):
            device.wait(500)  # for the buttons to settle
        avoided = ASIDES | DETOURS if self.rng.random() < 0.8 else ASIDES
        controls = [button for button in device.controls() if button["data-msg"] not in avoided]
        clue_fields = [one for one in device.elements if one.get("data-input") == "word"]
        if clue_fields and self.rng.random() < 0.3:
            self._type(device, clue_fields[0], self.rng.choice(CLUES))
        elif device.is_asking() and not any(map(_is_main, controls)):
            self._tap(device, [button for button in controls if button["data-msg"] in ANSWERS])
        elif controls and self.rng.random() < 0.8:
            self._tap(device, controls)
        else:
            device.wait(1500)
        check(device)

    def _type(self, device, field, text):
        device.send(field["data-input"], field.get("data-arg", ""), text)
        if "data-enter" in field and self.rng.random() < 0.5:
            device.send(field["data-enter"], field.get("data-arg", ""), text)

    def _tap(self, device, controls):
        rng = self.rng
        main = list(filter(_is_main, controls))
        # By name first, or 25 cards would crowd out the one button that confirms.
        name = rng.choice(sorted({button["data-msg"] for button in controls}))
        named = [button for button in controls if button["data-msg"] == name]
        msg = _message(rng.choice(main if main and rng.random() < 0.4 else named))
        self.last_taps.append(":".join(msg))
        device.send(*msg)
        # The page shields a spot whose meaning has changed, so a second tap reaches only the same button.
        if rng.random() < 0.2 and msg in map(_message, device.controls()):
            device.send(*msg)


def _message(button):
    return button["data-msg"], button.get("data-arg", "")


def _is_main(button):
    return "main" in button.get("class", "")
