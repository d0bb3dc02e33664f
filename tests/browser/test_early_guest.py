"""A guest who opens a room's link can give their name while Python is still on its way."""

import re

from playwright.sync_api import expect

from game.link import RoomLink
from hanpan.resources import ASSETS, read_asset
from tests.browser.conftest import START_TIMEOUT_MS
from ui.sharing.opening import write_link

LINKS = [
    write_link(RoomLink(digit * 64, digit * 24, *about), read_asset)
    for about in [(), ("towers",), ("rendezvous", "😀" * 20)]
    for digit in "0f"
]


def test_the_loader_knows_the_lowest_and_the_highest_room_link():
    (start,) = re.findall(r"ROOM_LINK = /(.+?)/", (ASSETS / "loader.js").read_text(encoding="utf-8"))
    assert [link for link in LINKS if not re.match(start, link)] == []


def test_a_name_typed_before_python_has_started_is_kept_and_can_be_typed_on(open_page):
    held = []

    def hold(route):
        held.append(route)

    page = open_page(
        fragment=LINKS[3],
        wait=False,
        prepare=lambda page: page.route("**/app-*.zip", hold),
    )
    page.locator("input:visible").press_sequentially("민")
    while not held:
        page.wait_for_timeout(100)
    held[0].continue_()
    page.wait_for_selector("html[data-ready]", state="attached", timeout=START_TIMEOUT_MS)
    page.keyboard.type("아")
    expect(page.locator("input")).to_have_value("민아")
