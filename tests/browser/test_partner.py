"""Whole games with the computer partner, with the network off."""

import pytest
from playwright.sync_api import expect

from hanpan.site.files import read_folder
from tests.browser.test_offline import Host, unplug, visit
from tests.browser.touch import Tablet, go, paint_plainly, reload, shorten_pauses, tap
from tests.players import play_with_partner
from tests.scenes.partner_screens import with_partner
from tests.scenes.props import Scene, rendezvous

COUNT_EARLY_FETCHES = """{
    const { fetch } = window;
    window.packFetches = [];
    window.fetch = (url, init) => {
        const when = "ready" in document.documentElement.dataset ? "after ready" : "before ready";
        if (String(url).endsWith(".pack")) packFetches.push(when);
        return fetch(url, init);
    };
}"""


@pytest.mark.thorough
def test_a_whole_game_in_each_language_after_one_visit(browser, site_dir):
    with (
        Host(read_folder(site_dir)) as host,
        browser.new_context(locale="en-GB", has_touch=True, reduced_motion="reduce") as context,
    ):
        shorten_pauses(context)
        paint_plainly(context)
        page = visit(context, host.url)
        unplug(host, page)
        reload(page)
        for language, address in (("en", "#/new/rendezvous"), ("ko", "#/daily")):
            go(page, address)
            if language == "en":
                tap(page, "mode:solo", "difficulty:easy", "start")
            match = play_with_partner(Tablet(page))
            assert match.record.setup.language == language
            moves = {action.do for action in match.record.actions if match.record.players[action.seat].bot}
            assert ({"clue", "guess"} if language == "en" else {"clue", "place"}) <= moves
            expect(page.locator(".side .turns small").first).to_be_visible()  # what its clues meant
            go(page, "#/")
            tap(page, "language")


def test_the_pack_waits_for_the_app_and_a_failed_download_can_be_tried_again(open_page):
    def prepare(page):
        page.add_init_script(COUNT_EARLY_FETCHES)
        page.route("**/*.pack", lambda route: route.abort(), times=1)

    scene = Scene([], with_partner(rendezvous("en", "2")))
    errors = ["ERR_FAILED", "ERR_CACHE_MISS"]  # after a failure, the loader looks for a spoiled copy
    options = {"fragment": scene.address, "storage": scene.storage(), "expected_errors": errors}
    page = open_page(locale="en-GB", prepare=prepare, **options)
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    assert set(page.evaluate("packFetches")) == {"after ready"}
    tap(page, "retry_knowledge")
    expect(page.locator(".studying progress")).to_be_visible()
    expect(page.locator("#announcer")).to_contain_text("Jun guessed", timeout=30_000)
