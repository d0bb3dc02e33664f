"""The second half of a double tap never presses anything but what the first half did."""

from collections import defaultdict

import pytest

from tests.browser.touch import control, reachable_part, stage, tap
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
SETTLING_MS = 1300  # until every button is on
# A selector for each kind of control in view, and whether it is on. A link's kind is how its address starts.
CONTROLS = """root => [...root.querySelectorAll("[data-msg]:not([data-msg=language]), a[href^='#']")]
    .filter(node => node.checkVisibility())
    .map(node => {
        const start = node.hash?.match(/^#(Qz|.[a-z]+)/)?.[0];
        const link = start ? `a[href^="${start}"]` : `a[href="${node.hash}"]`;
        return [node.dataset.msg ? `[data-msg="${node.dataset.msg}"]` : link, !node.ariaDisabled];
    })"""
PLACE = "document.querySelector('#sheet[open] #sheet-title')?.innerText ?? location.hash.slice(0, 6)"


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


def double_tap_on(button):
    button.tap(trial=True)
    box = button.bounding_box()
    return double_tap(button.page, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def stage_afresh(page, scene):
    """A half-made move lasts until another match is opened, and the scene's taps would undo it."""
    if scene.match and scene.taps:
        stage(page, Scene(match=towers(["A", "B", "C", "D"])))
    stage(page, scene)


def live_controls(page, known):
    """List selectors for the controls that are on, now or once they have settled, except `known` ones."""
    found = reachable_part(page).evaluate(CONTROLS)
    if {selector for selector, is_on in found if not is_on} - known:
        page.wait_for_timeout(SETTLING_MS)
        found += reachable_part(page).evaluate(CONTROLS)
    return sorted({selector for selector, is_on in found if is_on} - known)


def test_a_double_tap_opens_no_hand_deals_no_cards_and_opens_no_game(open_page):
    page = open_page(locale="en-GB", prepare=watch_presses)
    six = Scene(["menu", "ask_to_end"], towers(NAMES["en"][:6]), header=everyone_met(6))
    stage(page, six)
    assert double_tap_on(page.get_by_role("button", name="Go back"))[1] is None
    assert page.locator("main.public").count()

    stage(page, Scene(["options"], address="#/new/towers"))
    assert double_tap_on(page.get_by_role("button", name="Done"))[1] is None
    assert page.locator("main.setup").count()

    stage(page, Scene(["delete"], six.match, address="#/games"))
    assert double_tap_on(control(page, "undelete"))[1] is None
    assert page.url.endswith("#/games")


def test_a_button_that_stays_takes_both_taps(open_page):
    page = open_page(locale="en-GB", fragment="/new/towers", prepare=watch_presses)
    tap(page, "options")
    before = int(page.locator("#field-rulerounds").input_value())
    double_tap_on(control(page, "rule_up:rounds"))
    assert int(page.locator("#field-rulerounds").input_value()) == before + 2


@pytest.mark.long
@pytest.mark.thorough
@pytest.mark.parametrize("size", [(1180, 820), (375, 553)])
def test_no_button_of_any_screen_lets_a_double_tap_through(open_page, size):
    page = open_page(locale="en-GB", size=size, reduced_motion="reduce", prepare=watch_presses)
    tried, faults = defaultdict(set), []
    for name, scene in scenes("en").items():
        stage_afresh(page, scene)
        known = tried[page.evaluate(PLACE)]
        for selector in live_controls(page, known):
            known.add(selector)
            stage_afresh(page, scene)
            button = reachable_part(page).locator(f"{selector}:not([aria-disabled]):visible").first
            first, second = double_tap_on(button)
            if first is None or second not in (None, first):
                faults.append(f"{name}, {selector}: {first} and then {second}")
    assert not faults, "\n".join(faults)
    assert sum(map(len, tried.values())) > 100
