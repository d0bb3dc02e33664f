"""The sign that a page goes on, a forced dark mode, and that the check of fit can see each kind of fault."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import fit
from tests.browser.stills import SHOW, open_stills, still_of
from tests.browser.touch import stage
from tests.scenes import scenes

SIGN = "getComputedStyle(actions, '::before').content !== 'none'"
WITH_STYLE = """css => {
    document.adoptedStyleSheets = [new CSSStyleSheet()];
    document.adoptedStyleSheets[0].replaceSync(css.replaceAll(";", " !important;"));
}"""
DAMAGE = {
    "#board { translate: 0 3rem; }": "overlaps",
    "#banner { width: 30rem; }": "off the side",
    ".clue > span { width: 2em; }": "breaks",
    ".card > span { font-size: 3rem; white-space: nowrap; }": "clipped",
    ".agents .parted { display: block; overflow: hidden; text-overflow: ellipsis; width: 5em }": "looks like",
    "#effects { pointer-events: auto; }": "out of reach",
    ".play { height: 50rem; }": "out of view",
    "#clues { display: none; }": "no earlier clue",
}


@pytest.fixture
def still_page(browser, site_url, site_dir):
    with open_stills(browser, site_url, site_dir) as page:
        fit.resize(page, fit.SHORT_PHONE)
        page.evaluate(SHOW, still_of(scenes("en")["rendezvous-alike-names"], "en"))
        yield page


def test_the_check_sees_each_kind_of_fault(still_page):
    assert still_page.evaluate(fit.FAULTS, {"mustFit": True}) == []
    for css, fault in DAMAGE.items():
        still_page.evaluate(WITH_STYLE, css)
        assert fault in " ".join(still_page.evaluate(fit.FAULTS, {"mustFit": True})), css


def contrast_within(element):
    """Give the ratio of the lightest to the darkest grey at its middle, where its words are."""
    picture = Image.open(io.BytesIO(element.screenshot())).convert("L")
    width, height = picture.size
    darkest, lightest = picture.crop((width // 5, height // 4, width * 4 // 5, height * 3 // 4)).getextrema()
    return ((lightest / 255) ** 2.2 + 0.05) / ((darkest / 255) ** 2.2 + 0.05)


def test_words_on_gold_and_on_paper_can_be_read_in_a_forced_dark_mode(still_page):
    still_page.evaluate(SHOW, still_of(scenes("en")["rendezvous-guess"], "en"))
    still_page.devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    for selector in ("#actions .main", ".card.word"):
        assert contrast_within(still_page.locator(selector).first) > 4.5, selector


def test_a_long_ending_says_that_it_goes_on_until_its_end_is_in_view(open_page):
    page = open_page(size=fit.SHORT_PHONE[:2], reduced_motion="reduce")
    stage(page, scenes("ko")["rendezvous-won"])
    expect(page.locator("body[data-more]")).to_be_attached()
    assert page.evaluate(SIGN)
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    expect(page.locator("body[data-more]")).not_to_be_attached()
    assert not page.evaluate(SIGN)
