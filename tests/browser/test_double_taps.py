"""The second half of a double tap never presses anything but what the first half did."""

import pytest

from tests.browser.touch import control, stage, tap
from tests.scenes import scenes
from tests.scenes.props import NAMES, Scene, everyone_met, towers

SECOND_TAP_MS = 140
# Before the app hears of each tap, note what it would press, and on which screen.
NOTE_PRESSES = """addEventListener("click", event => {
    if (!event.isTrusted) return; // as when a button opens the file chooser
    const pressed = event.target.id === "sheet" ? event.target : event.target.closest("[data-msg], a, input");
    const title = document.querySelector("#sheet-title")?.innerText;
    const place = [document.querySelector("main").className, title];
    window.presses?.push(pressed && [place, pressed.dataset.msg, pressed.dataset.arg, pressed.hash].join());
    if (event.target.closest("a:not([href^='#'])")) event.preventDefault();
}, true)"""
BUTTONS = """() => [...(document.querySelector("#sheet[open]") ?? document.querySelector("#app"))
    .querySelectorAll("[data-msg]:not([aria-disabled]), a[href^='#']")].map(
        node => node.checkVisibility() && (node.dataset.msg ?? node.hash.split("/")[1]))"""
MIDDLE = """index => {
    const node = (document.querySelector("#sheet[open]") ?? document.querySelector("#app"))
        .querySelectorAll("[data-msg]:not([aria-disabled]), a[href^='#']")[index];
    node?.scrollIntoView({block: "center"});
    const box = node?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


def watch_presses(page):
    page.add_init_script(NOTE_PRESSES)
    page.on("filechooser", lambda chooser: chooser.set_files([]))


def double_tap(page, x, y):
    """Returns what the two halves pressed."""
    page.wait_for_selector("#tap-guard", state="detached")
    page.evaluate("window.presses = []")
    page.touchscreen.tap(x, y)
    page.wait_for_timeout(SECOND_TAP_MS)
    page.touchscreen.tap(x + 3, y + 3)
    return page.evaluate("presses")


def double_tap_on(page, step):
    control(page, step).tap(trial=True)
    box = control(page, step).bounding_box()
    return double_tap(page, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_a_double_tap_opens_no_hand_deals_no_cards_and_opens_no_game(open_page):
    page = open_page(locale="en-GB", prepare=watch_presses)
    six = Scene(["menu", "ask_to_end"], towers(NAMES["en"][:6]), header=everyone_met(6))
    stage(page, six)
    go_back = page.get_by_role("button", name="Go back")
    go_back.tap(trial=True)
    box = go_back.bounding_box()
    assert double_tap(page, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)[1] is None
    assert page.locator("main.public").count()

    stage(page, Scene(["options"], address="#/new/towers"))
    box = page.get_by_role("button", name="Done").bounding_box()
    assert double_tap(page, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)[1] is None
    assert page.locator("main.setup").count()

    stage(page, Scene(["delete"], six.match, address="#/games"))
    assert double_tap_on(page, "undelete")[1] is None
    assert page.url.endswith("#/games")


def test_a_button_that_stays_takes_both_taps(open_page):
    page = open_page(locale="en-GB", fragment="/new/towers", prepare=watch_presses)
    tap(page, "options")
    before = int(page.locator("#field-rulerounds").input_value())
    double_tap_on(page, "rule_up:rounds")
    assert int(page.locator("#field-rulerounds").input_value()) == before + 2


@pytest.mark.long
@pytest.mark.thorough
@pytest.mark.parametrize("size", [(1180, 820), (375, 553)])
def test_no_button_of_any_screen_lets_a_double_tap_through(open_page, size):
    page = open_page(locale="en-GB", size=size, reduced_motion="reduce", prepare=watch_presses)
    tried, faults = set(), []
    for name, scene in scenes("en").items():
        stage(page, scene)
        place = page.evaluate(
            "document.querySelector('#sheet-title')?.innerText ?? location.hash.slice(0, 6)"
        )
        for index, button in enumerate(page.evaluate(BUTTONS)):
            if button in (False, "language") or (place, button) in tried:
                continue
            tried.add((place, button))
            stage(page, scene)
            first, second = double_tap(page, *page.evaluate(MIDDLE, index))
            if second not in (None, first):
                faults.append(f"{name}: {first} and then {second}")
    assert len(tried) > 100
    assert not faults, "\n".join(faults)
