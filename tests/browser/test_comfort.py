"""Sound, vibration, and the board turned round."""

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


def test_the_board_turns_round_and_stays_so(open_page):
    page = open_page(prepare=shorten_pauses)
    stage(page, Scene([], rendezvous("ko", "2A")))
    card = page.locator("#card-0-7")
    place = card.bounding_box()
    tap(page, "turn_round")
    expect(card).to_have_css("rotate", "180deg")
    assert card.bounding_box() == place
    tap(page, "pass", "next", "look", "clue")
    expect(page.locator("#card-1-7")).to_have_css("rotate", "180deg")
    control(page, "turn_round").tap()
    expect(page.locator("#card-1-7")).to_have_css("rotate", "none")
