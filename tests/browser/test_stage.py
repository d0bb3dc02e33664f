"""The stage of Four Towers in a browser: when its art loads, and what moves."""

from playwright.sync_api import expect

from game.towers.model import Action
from tests.browser.touch import control, stage, tap
from tests.scenes import scenes
from tests.scenes.props import NAMES, Scene, towers

SIEGE = Scene([], towers(NAMES["en"][:6], actions=[Action(0, "siege")]))
MOVING = """() => [...new Set(document.getAnimations().flatMap(
    animation => animation.effect.getKeyframes().flatMap(Object.keys)))]"""
CHEAP = {"opacity", "visibility", "transform", "translate", "rotate", "scale"}
NOT_PROPERTIES = {"offset", "computedOffset", "easing", "composite"}


def test_the_art_waits_for_the_app_and_a_tap_on_a_moment_only_skips_it(open_page):
    note_when_ready = "addEventListener('hanpan:ready', () => window.readyAt = performance.now())"
    page = open_page(locale="en-GB", prepare=lambda page: page.add_init_script(note_when_ready))
    stage(page, SIEGE)
    page.evaluate("addEventListener('click', () => document.getAnimations().forEach(one => one.pause()))")
    tap(page, "let_it_happen")
    assert {"opacity", "scale"} <= set(page.evaluate(MOVING)) - NOT_PROPERTIES <= CHEAP
    page.evaluate("document.getAnimations().forEach(one => one.currentTime = 900)")
    expect(page.locator(".moment")).to_be_visible()

    expect(control(page, "my_turn")).to_be_enabled()
    button = control(page, "my_turn").bounding_box()
    page.touchscreen.tap(button["x"] + 20, button["y"] + 20)
    expect(page.locator(".effect")).to_have_count(0)
    expect(page.locator("main.public")).to_have_count(1)  # and nobody's hand has opened

    asked_at = page.evaluate("performance.getEntries().find(one => /art-/.test(one.name)).startTime")
    assert asked_at >= page.evaluate("readyAt") - 1

    stage(page, scenes("en")["towers-ending-4"])
    page.touchscreen.tap(590, 400)
    expect(page.locator("#finale")).to_be_hidden(timeout=500)
    expect(page.locator(".verdict")).to_have_css("opacity", "1", timeout=500)
