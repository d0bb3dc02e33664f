"""Whole games with no pointer, and where the focus goes."""

import pytest
from playwright.sync_api import expect

from game.towers.model import Action
from tests.browser.touch import Tablet, control, go, shorten_pauses, stage
from tests.players import TowersParty, rendezvous_guesses, rendezvous_turn
from tests.scenes.props import NAMES, Scene, cards_of, everyone_met, rendezvous, towers

MOST_TABS = 40
# Going round by the browser's own controls would blur the page, and so bring the cover back.
KEY_TOWARDS = """element => {
    const focused = document.activeElement, group = element.closest("[data-columns], .fan, .choices");
    const isAhead = element.compareDocumentPosition(focused) & Node.DOCUMENT_POSITION_PRECEDING;
    if (element === focused) return "Enter";
    const target = "[data-msg=target]:not([aria-disabled])";
    const areTargets = element.matches(target) && focused.matches(target);
    if (areTargets || group?.contains(focused)) return isAhead ? "ArrowRight" : "ArrowLeft";
    return isAhead ? "Tab" : "Shift+Tab";
}"""


def press_when_reached(page, target):
    expect(target).to_be_enabled()
    element = target.element_handle()
    for _ in range(MOST_TABS):
        page.keyboard.press(key := element.evaluate(KEY_TOWARDS))
        if key == "Enter":
            assert page.evaluate("document.activeElement !== document.body"), "the focus was lost"
            return
    pytest.fail(f"Tab never reaches {target}")


class Keyboard(Tablet):
    def tap(self, *steps):
        for step in steps:
            press_when_reached(self.page, control(self.page, step))
        return self


@pytest.fixture
def page(open_page):
    return open_page(locale="en-GB", has_touch=False, reduced_motion="reduce", prepare=shorten_pauses)


def test_rendezvous_from_the_home_screen_to_a_win(page):
    seat = Keyboard(page)
    press_when_reached(page, page.get_by_role("link", name="Play in person"))
    press_when_reached(page, page.get_by_role("link", name="Rendezvous: On this device"))
    seat.tap("start")
    for turn in ("7AAAAAAAp", "8AAAAAAAA", "1A"):
        seat.tap(*["next"] * seat.shows("next"), "look")
        rendezvous_turn(seat, turn)
        rendezvous_guesses(seat, turn)
    expect(page.get_by_role("heading", name="Contact made!")).to_be_focused()


def test_four_towers_from_the_first_cover_to_the_end(page):
    stage(page, Scene([], towers(NAMES["en"][:4], round=5)))
    assert TowersParty(Keyboard(page)).play().result.winners
    expect(page.locator(".verdict h2")).to_be_focused()


def test_arrows_move_over_the_board_and_tab_goes_to_the_confirm(page):
    match = rendezvous("en")
    stage(page, Scene([], match))
    Keyboard(page).tap("look", f"card:{cards_of(match, 0, 'A')[1]}", "clue")
    expect(page.locator("#card-0-0")).to_be_focused()  # and not the agent that the giver chose
    expect(page.locator("#announcer")).to_contain_text("Jun’s turn to guess")
    for key in ("ArrowDown", "ArrowRight", "ArrowRight", "Space", "Tab", "Enter"):
        page.keyboard.press(key)
    assert Tablet(page).record.actions[-1].card == 7
    expect(page.locator("#announcer")).to_contain_text("Jun guessed")


def test_placing_the_tile_leads_on_to_the_clue(page):
    match = rendezvous("en", "2Ap 2Ap")
    stage(page, Scene([], match))
    Keyboard(page).tap("look", f"card:{cards_of(match, 0, '.')[0]}", "place")
    expect(page.locator("#field-word")).to_be_focused()


def test_an_attack_takes_six_keys_and_the_focus_goes_on_to_the_next_thing(page):
    match = towers(NAMES["en"][:4], gear=[[]] * 4)
    stage(page, Scene([], match, header=everyone_met(4)))
    Keyboard(page).tap("my_turn")
    expect(control(page, "pick:0")).to_be_focused()
    for key in ("Enter", "Tab", "ArrowRight", "Enter", "Tab"):
        page.keyboard.press(key)
    expect(control(page, "play")).to_be_enabled()
    page.keyboard.press("Enter")
    assert Tablet(page).record.actions[0].target == 3
    expect(control(page, "hide")).to_be_focused()


def test_tab_comes_back_to_the_card_that_it_left_and_never_leaves_a_private_screen(page):
    stage(page, Scene([], rendezvous("en")))
    Keyboard(page).tap("look")
    page.locator("#card-0-7").focus()
    for key in ("Tab", "Shift+Tab"):
        page.keyboard.press(key)
    expect(page.locator("#card-0-7")).to_be_focused()
    for _ in range(30):
        page.keyboard.press("Tab")
    expect(page.locator("main.private")).to_be_visible()


def test_a_replay_stays_at_its_end(page):
    stage(page, Scene([], rendezvous("en", "2X"), address="#/replay/scene"))
    Keyboard(page).tap("step_on")
    for _ in range(4):
        page.keyboard.press("Enter")
    expect(control(page, "step_on")).to_be_focused()
    expect(page.locator(".counter")).to_have_text("2 / 2")


def test_arrows_step_through_a_replay_and_escape_leaves_it(page):
    stage(page, Scene([], rendezvous("en", "2X")))
    go(page, "#/replay/scene")
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(page.locator(".counter")).to_have_text("1 / 2")
    page.locator("#field-seek").press("ArrowLeft")
    expect(page.locator(".counter")).to_have_text("0 / 2")
    Keyboard(page).tap("log")
    page.keyboard.press("Escape")
    expect(page.locator("main.replay")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("main.ending")).to_be_visible()


def test_tab_goes_round_a_lesson_s_private_screen_too(page):
    stage(page, Scene(address="#/learn/towers"))
    expect(control(page, "met")).to_be_enabled()
    control(page, "met").focus()
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip the lesson")).to_be_focused()


def test_a_dialog_holds_the_focus_and_gives_it_back(page):
    stage(page, Scene([], rendezvous("en", "2A")))
    Keyboard(page).tap("menu")
    for _ in range(20):
        page.keyboard.press("Tab")
        assert not page.evaluate("document.activeElement.closest('#app')")
    page.keyboard.press("Escape")
    expect(page.locator("#sheet > *")).to_have_count(0)
    expect(control(page, "menu")).to_be_focused()


def test_a_row_of_choices_is_one_stop_and_is_entered_at_the_chosen_one(page):
    stage(page, Scene(address="#/new/rendezvous"))
    press_when_reached(page, page.locator("summary").first)
    Keyboard(page).tap("first:0")
    page.keyboard.press("Tab")
    expect(control(page, "options")).to_be_focused()
    page.keyboard.press("Shift+Tab")
    expect(control(page, "first:0")).to_be_focused()


def test_the_position_card_closes_when_the_focus_goes_on_and_tab_may_leave_the_page(page):
    stage(page, Scene([], towers(NAMES["en"][:4], range(1, 4)), header=everyone_met(1)))
    for key in ("Escape", "Shift+Tab"):
        Keyboard(page).tap("role")
        expect(page.locator(".character")).to_be_visible()
        page.keyboard.press(key)
        expect(page.locator(".character")).to_have_count(0)
    page.evaluate("document.activeElement.blur(); dispatchEvent(new Event('blur'))")
    assert page.evaluate("document.activeElement === document.body")


def test_keys_scroll_a_long_dialog_at_once_and_a_short_one_is_no_stop(page):
    stage(page, Scene([], rendezvous("en", "2A")))
    Keyboard(page).tap("rules")
    page.keyboard.press("PageDown")
    page.wait_for_function("() => document.querySelector('.sheet-body').scrollTop > 100")
    page.keyboard.press("Escape")
    Keyboard(page).tap("share")
    page.keyboard.press("Tab")
    expect(control(page, "share_move")).to_be_focused()


def test_enter_gives_the_clue_and_chooses_no_card_for_the_guesser(page):
    stage(page, Scene([], rendezvous("en")))
    Keyboard(page).tap("look")
    page.keyboard.type("ocean 3")
    page.keyboard.press("Enter")
    expect(page.locator("#card-0-0")).to_be_focused()
    expect(page.locator(".card[aria-pressed=true]")).to_have_count(0)


def test_from_a_hand_one_tab_reaches_not_answering(page):
    stage(page, Scene([], towers(NAMES["en"][:4], (0, 2, 3), [Action(0, "attack", 1)])))
    control(page, "pick:0").focus()
    page.keyboard.press("Tab")
    expect(control(page, "decline")).to_be_focused()


def test_while_bots_play_the_focus_is_on_skipping_the_wait(open_page):
    page = open_page(locale="en-GB")
    stage(page, Scene([], towers(NAMES["en"][:4], range(1, 4)), header=everyone_met(1)))
    Keyboard(page).tap("pick:1", "play")
    expect(control(page, "hurry")).to_be_focused()


def test_the_hint_of_the_keys_shows_only_where_it_covers_no_score(open_page):
    page = open_page(locale="en-GB")
    stage(page, Scene([], rendezvous("en", "2")))
    page.keyboard.press("Tab")
    page.locator(".cards > button").first.focus()
    hints = []
    for width, height in ((1180, 820), (820, 1180), (390, 844)):
        page.set_viewport_size({"width": width, "height": height})
        hints.append(page.locator(".cards").evaluate("grid => getComputedStyle(grid, '::after').content"))
    assert ["Arrows move" in hint for hint in hints] == [True, False, False]


def test_the_focus_stays_in_a_row_that_is_deleted_and_a_replay_goes_back_to_its_list(open_page):
    page = open_page(prepare=shorten_pauses)
    stage(page, Scene(match=rendezvous("en", "2X"), address="#/games"))
    Keyboard(page).tap("delete")
    expect(control(page, "undelete")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#save-scene .save")).to_be_focused()
    press_when_reached(page, page.locator('#save-scene [href*="replay"]'))
    expect(page.locator(".replay")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("#save-scene")).to_be_visible()
