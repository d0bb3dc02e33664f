"""Sound, vibration, the log, and the board turned round."""

from playwright.sync_api import expect

from tests.browser.touch import control, reload, shorten_pauses, stage, tap
from tests.scenes.props import Scene, cards_of, rendezvous

LISTEN = """{
    window.heard = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
        heard.push(this.frequency.value);
        start.call(this, when);
    };
    navigator.vibrate = pattern => heard.push([...pattern]);
}"""


def test_a_guess_is_heard_and_felt_until_the_switch_is_off(open_page):
    match = rendezvous("en", "4")
    page = open_page(prepare=lambda page: (shorten_pauses(page), page.add_init_script(LISTEN)))
    stage(page, Scene(["menu", "close"], match))
    first, second, *_ = cards_of(match, 0, "A")
    tap(page, f"card:{first}", "guess")
    assert page.evaluate("heard") == [587, 880, [0, 0, 15]]
    tap(page, "menu", "sound:off", "close")
    reload(page)
    tap(page, f"card:{second}", "guess")
    assert page.evaluate("heard") == []


def test_a_long_log_opens_at_its_latest_line(page):
    stage(page, Scene(["log"], rendezvous("en", "2AAp 2A. 2AAp 2A. 2AAp 2A")))
    expect(page.locator(".log li").last).to_be_in_viewport()
    expect(page.locator(".log li").first).not_to_be_in_viewport()


def test_face_to_face_the_screen_turns_round_and_still_takes_taps(open_page):
    page = open_page(prepare=shorten_pauses)
    stage(page, Scene([], rendezvous("ko", "2A")))
    tap(page, "turn_round")
    assert control(page, "guess").bounding_box()["y"] < control(page, "menu").bounding_box()["y"]
    tap(page, "pass", "next", "look", "clue")
    assert control(page, "guess").bounding_box()["y"] > control(page, "menu").bounding_box()["y"]
    expect(control(page, "turn_round")).to_have_attribute("aria-pressed", "true")
