"""Rendezvous on the built site. `open_page` fails a test on any foreign request or console error."""

import re

import pytest
from playwright.sync_api import expect

from game.match import Match
from tests.browser.touch import (
    LOCALES,
    Tablet,
    assert_no_secret_in_public,
    control,
    reload,
    shorten_pauses,
    stage,
    tap,
)
from tests.players import rendezvous_guesses, rendezvous_turn
from tests.scenes.props import Scene, cards_of, rendezvous

GAMES = [
    ("all_found", "3AAAA 8AAAAAAAA 2A. 3AAA", {"ko": "접선 성공!", "en": "Contact made!"}),
    ("black_agent", "2AAp 2AX", {"ko": "검은 요원! 함께 졌어요", "en": "was the black agent"}),
    (
        "last_mistake",
        "2. 2. 2. 2. 2. 2. 2. 2. 2AA 2A.",
        {"ko": "이중스파이 앞에서", "en": "double agent watching"},
    ),
]


@pytest.mark.parametrize("language", [pytest.param("ko", marks=pytest.mark.thorough), "en"])
def test_a_win_the_black_agent_and_sudden_death_by_touch(open_page, language):
    page = open_page(locale=LOCALES[language], prepare=shorten_pauses)
    tablet = Tablet(page, assert_no_secret_in_public)
    page.locator('a[href="#/new/rendezvous"]').tap()
    for reason, turns, verdict in GAMES:
        tablet.tap("start")
        for number, turn in enumerate(turns.split()):
            tablet.tap(*(["next"] if number else []), "look")
            expect(page.locator(".card.black-agent")).to_have_count(1)
            expect(page.locator("main.sudden-death")).to_have_count(int(number >= 8))
            rendezvous_turn(tablet, turn, word="휘뚜루마뚜루" if language == "en" else "xyzzy")
            rendezvous_guesses(tablet, turn)
        assert Match.replay(tablet.record).result.reason == reason
        assert tablet.record.setup.language == language
        expect(page.locator(".verdict")).to_contain_text(verdict[language])
        expect(page.locator(".card.black-agent")).to_have_count(2)
        tablet.tap("rematch")


def test_the_cover_returns_on_blur_reload_and_back(open_page):
    page = open_page(locale="en-GB")
    stage(page, Scene([], rendezvous("en", "2A. 2A.")))
    ways_to_leave = [
        lambda: page.evaluate("dispatchEvent(new Event('blur'))"),
        lambda: page.evaluate("document.dispatchEvent(new Event('visibilitychange'))"),
        lambda: reload(page),
        lambda: page.evaluate("history.back()"),
    ]
    for leave in ways_to_leave:
        tap(page, "look")
        page.locator(".card.black-agent").tap(force=True)
        expect(page.locator("#notices")).to_contain_text("black agent")
        leave()
        expect(page.locator("main.cover")).to_be_visible()
        assert_no_secret_in_public(page)
        assert "agent" not in page.evaluate("document.body.textContent")
    expect(page).to_have_url(re.compile("#/play/"))
    page.evaluate("history.back()")
    expect(page.locator("main.home")).to_be_visible()


def test_a_double_tap_counts_once_and_a_reload_takes_nothing_back(open_page):
    match = rendezvous("ko", "3")
    page, card = open_page(), cards_of(match, 0, "A")[0]
    stage(page, Scene([f"card:{card}"], match))
    control(page, "guess").dblclick()
    expect(page.locator("#announcer")).to_contain_text("요원이에요")
    reload(page)
    expect(page.locator(".card.found")).to_have_count(1)
    assert len(Tablet(page).record.actions) == 2


def test_a_guessed_card_turns_over(open_page):
    match = rendezvous("ko", "3")
    page = open_page()
    stage(page, Scene([f"card:{cards_of(match, 0, 'A')[0]}"], match))
    page.evaluate(
        "addEventListener('animationstart', event => (window.played ??= []).push(event.animationName))"
    )
    tap(page, "guess")
    expect(page.locator("#announcer")).to_contain_text("요원이에요")
    expect(page.locator("#effects > *")).to_have_count(0)
    assert {"turn-away", "turn-up"} <= set(page.evaluate("played"))


def test_hangul_survives_redraws_and_enter_sends_one_whole_clue(open_page):
    page = open_page()
    stage(page, Scene(["look"], rendezvous("ko")))
    field, keyboard = page.locator("#field-word"), page.context.new_cdp_session(page)
    field.tap()
    field.evaluate("node => { window.typedIn = node; }")

    def compose(*steps):
        for text in steps:
            keyboard.send("Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1})

    compose("ㅎ", "하", "항")
    keyboard.send("Input.insertText", {"text": "항"})
    compose("ㅎ")
    page.evaluate("document.querySelector('[data-msg=count][data-arg=\"3\"]').click()")  # redraws the form
    compose("해")
    keyboard.send(
        "Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229}
    )
    keyboard.send("Input.insertText", {"text": "해"})
    assert field.evaluate("node => [node === typedIn, node === document.activeElement, node.value]") == [
        True,
        True,
        "항해",
    ]
    for safari_or_chrome in ({"keyCode": 229}, {"keyCode": 13, "isComposing": True}):
        field.dispatch_event("keydown", {"key": "Enter", **safari_or_chrome})
    field.evaluate("node => node.setSelectionRange(1, 1)")
    for count in (2, 3):
        page.evaluate(f"document.querySelector('[data-msg=count][data-arg=\"{count}\"]').click()")
    assert field.evaluate("node => [node.selectionStart, node.selectionEnd]") == [1, 1]
    assert Tablet(page).record.actions == ()
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    assert [(action.word, action.count) for action in Tablet(page).record.actions] == [("항해", 3)]
