"""Sound, vibration, dialogs, and the board turned round."""

from playwright.sync_api import expect

from tests.browser.touch import control, go, reload, shorten_pauses, stage, tap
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


def test_a_long_log_opens_at_its_latest_line(open_page):
    page = open_page()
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


def test_back_closes_a_dialog_on_the_very_first_screen(open_page):
    page = open_page()
    site = page.url
    for _ in range(2):
        tap(page, "ask_for_link")
        page.evaluate("history.back()")
        expect(page.locator("#sheet > *")).to_have_count(0)
        page.wait_for_function("() => !navigation.canGoForward")
    assert page.url == site


def test_nothing_of_a_private_screen_shows_behind_a_dialog(open_page):
    page = open_page()
    stage(page, Scene(["look", "menu"], rendezvous("en")))
    backdrop = page.evaluate("getComputedStyle(sheet, '::backdrop').backgroundColor")
    assert backdrop.startswith("rgb(")


def test_a_field_never_shows_text_that_the_app_has_dropped(open_page):
    page = open_page()
    stage(page, Scene(["name:0=Mina"], address="#/new/rendezvous"))
    go(page, "#/new/rendezvous/gone")
    expect(page.locator("#field-name0")).to_have_value("")


def test_a_control_answers_the_finger_even_before_python_has_started(open_page):
    page = open_page(wait=False, prepare=lambda page: page.route("**/app-*.zip", lambda _route: None))
    control = page.locator("[data-msg=language]:visible")
    control.hover()
    page.mouse.down()
    expect(control).to_have_css("opacity", "0.72")
    page.mouse.up()
    expect(control).not_to_have_attribute("data-pressed", "")
