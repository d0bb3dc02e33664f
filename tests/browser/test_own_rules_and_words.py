"""Own word lists and house rules, on the built site."""

import unicodedata

from playwright.sync_api import expect

from tests.browser.conftest import START_TIMEOUT_MS
from tests.browser.touch import Tablet, control, go, open_file, tap

WORDS = ["똠양꿍", "ice cream", *(f"과자 {chr(0xAC00 + 28 * n)}" for n in range(48))]


def test_a_list_is_opened_in_any_encoding_played_with_and_shared(open_page):
    page = open_page(locale="en-GB", fragment="/new/rendezvous")
    tap(page, "name:0=Mina", "words:own", "to_lists:new")
    chips = page.locator(".word-chips li")
    open_file(page, b"PK\x03\x04 xl/workbook.bin")
    expect(page.locator("#loading")).to_contain_text("Save it as .xlsx")
    open_file(page, "it’s;café;R&amp;D".encode("cp1252"), "3과_복습.csv")
    expect(chips).to_have_text(["it’s", "café", "R&D"], timeout=START_TIMEOUT_MS)
    expect(page.locator("#naming input")).to_have_attribute("placeholder", "3과 복습")
    for count, encoding in enumerate(["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "cp949"], 46):
        text = "번호,단어\r\n" + "".join(f"{n},{word}\r\n" for n, word in enumerate(WORDS[:count], 1))
        open_file(page, unicodedata.normalize("NFC" if encoding == "cp949" else "NFD", text).encode(encoding))
        expect(chips).to_have_text(WORDS[:count])
    tap(page, "list_name=간식")
    with page.expect_download() as download:
        tap(page, "export")
    assert download.value.path().read_text(encoding="utf-8-sig").splitlines() == ["# 간식", *WORDS]
    tap(page, "share")
    link = page.locator(".message").inner_text().partition("#")[2]
    tap(page, "close", "save")
    tap(page, "start")
    record = Tablet(page).record
    assert record.players[0].name == "Mina"
    assert {word for board in record.setup.boards for word in board.words} == set(WORDS)

    page.evaluate("localStorage.clear()")
    go(page, f"#{link}")
    expect(chips).to_have_text(WORDS)
    tap(page, "keep")
    expect(page.locator(".own-list")).to_contain_text("간식")


def test_house_rules_are_set_by_keyboard_within_their_limits(open_page):
    page = open_page(locale="en-GB", fragment="/new/towers")
    page.locator("summary").press("Enter")
    control(page, "options").press("Enter")
    rounds = page.get_by_role("textbox", name="Rounds", exact=True)
    rounds.fill("")
    rounds.press_sequentially("50")
    expect(page.locator("#option-rounds")).to_contain_text("from 1 to 29")
    for key in ("Tab", "Enter", "Enter"):
        page.keyboard.press(key)
    expect(rounds).to_have_value("8")
    switch = page.get_by_role("switch", name="The fallen can win")
    switch.press("Space")
    expect(switch).to_be_checked()
    page.keyboard.press("Escape")
    expect(control(page, "options")).to_be_focused()
    expect(control(page, "options")).to_contain_text("2 house rules")
    tap(page, "start")
    rules = Tablet(page).record.rules
    assert (rules.rounds, rules.fallen_can_win) == (8, True)
