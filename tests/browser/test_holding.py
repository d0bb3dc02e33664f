"""Presses that last. The page's clock moves only when a test says so, however slow the machine is."""

from math import atan2, cos, sin

import pytest
from playwright.sync_api import expect

from tests.browser.touch import control, stage
from tests.scenes.props import NAMES, Scene, everyone_met, towers
from ui.kit.timer import SETTLE_MILLISECONDS

A_HOLD_MS = 300
A_GRIP_MS = 3000


class Finger:
    def __init__(self, page):
        self._page, self._screen, self._start = page, page.context.new_cdp_session(page), (0, 0)

    def press(self, step):
        box = control(self._page, step).bounding_box()
        self._start = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self._touch("touchStart", self._start)
        expect(control(self._page, step)).to_have_attribute("data-pressed", "")

    def hold(self, step):
        self.press(step)
        self._page.clock.run_for(A_HOLD_MS)

    def slide_inwards(self, pixels):
        (x, y), size = self._start, self._page.viewport_size
        angle = atan2(size["height"] / 2 - y, size["width"] / 2 - x)
        self._page.evaluate(
            "() => { window.moved = new Promise(done => addEventListener('pointermove', () => done())) }"
        )
        self._touch("touchMove", (x + pixels * cos(angle), y + pixels * sin(angle)))
        self._page.evaluate("moved")

    def lift(self):
        self._touch("touchEnd")

    def _touch(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self._screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


def open_table(open_page, size=(1180, 820)):
    """A table of eight that has only just been drawn, and has yet to settle."""
    page = open_page(size=size, reduced_motion="reduce", prepare=lambda page: page.clock.install(time=0))
    page.wait_for_function("() => document.querySelector('link[href^=\"./art\"]')?.sheet")
    page.clock.pause_at(3600)
    stage(page, Scene([], towers(NAMES["ko"]), header=everyone_met(8)))
    page.evaluate("() => { document.body.offsetHeight; return document.fonts.ready.then(() => {}) }")
    return page, Finger(page)


@pytest.mark.parametrize("size", [(1180, 820), (360, 640)])
def test_holding_shows_a_hand_or_a_position_only_until_release(open_page, size):
    page, finger = open_table(open_page, size)

    def release(shown):
        expect(page.locator(shown)).to_be_in_viewport(ratio=1)
        finger.lift()
        expect(page.locator(shown)).to_have_count(0)

    for seat in range(8):
        finger.hold(f"seat:{seat}")
        expect(page.locator("[data-armed]")).to_have_count(1)
        finger.slide_inwards(-20)  # a thumb that only grips the tablet
        assert not page.locator(".peek").count()
        finger.slide_inwards(50)
        release(".peek")
    control(page, "my_turn").click()  # a touch so soon after a slide may only stop its fling
    page.clock.run_for(SETTLE_MILLISECONDS)
    finger.hold("role")
    release(".character")


def test_a_seat_stays_marked_while_the_table_changes_round_it_until_the_press_is_a_grip(open_page):
    page, finger = open_table(open_page)
    finger.hold("seat:0")
    expect(control(page, "my_turn")).to_be_disabled()
    page.clock.run_for(SETTLE_MILLISECONDS)
    expect(control(page, "my_turn")).to_be_enabled()
    expect(page.locator("#seat-0[data-armed][data-pressed]")).to_be_visible()

    page.clock.run_for(A_GRIP_MS)
    finger.slide_inwards(50)
    assert not page.locator("[data-armed], .peek").count()


@pytest.mark.parametrize("change", ["removeAttribute('data-hold')", "setAttribute('data-arg', 1)"])
def test_a_control_that_becomes_another_under_the_finger_shows_nothing(open_page, change):
    page, finger = open_table(open_page)
    finger.hold("seat:0")
    page.locator("[data-armed]").evaluate(f"seat => seat.{change}")
    finger.slide_inwards(50)
    assert not page.locator("[data-armed], .peek").count()
