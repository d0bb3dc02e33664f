import pytest
from playwright.sync_api import expect

from tests.browser.touch import shorten_pauses

RIDDLE = ["비", "눈", "바람", "구름", "안개"]


@pytest.mark.parametrize(
    ("game", "locale", "size"), [("rendezvous", "ko-KR", (390, 844)), ("towers", "en-GB", (1180, 820))]
)
def test_a_newcomer_follows_the_light_to_a_win(open_page, game, locale, size):
    page = open_page(locale=locale, size=size, reduced_motion="reduce", prepare=shorten_pauses)
    page.locator(f'#welcome a[href$="{game}"]').tap()
    answers = iter(RIDDLE)
    while (
        expect(page.locator(".coach:not(.watching)")).to_be_visible() or not page.locator(".ending").count()
    ):
        lit = page.locator(".coach .main, button[data-lit]")
        (lit.first if lit.count() else page.get_by_role("button", name=next(answers), exact=True)).tap()
    page.locator("#actions .main").tap()
    expect(page.locator(f".setup.{game}")).to_be_visible()
    page.locator("#bar a").tap()
    expect(page.locator(".home")).to_be_visible()
    expect(page.locator("#welcome")).to_be_hidden()


def test_the_offer_is_in_the_page_before_python_for_a_newcomer_only(open_page):
    def hold_python(page):
        page.route("**/app-*.zip", lambda _route: None)

    expect(open_page(wait=False, prepare=hold_python).locator("#welcome:visible")).to_have_count(1)
    storage = {"hanpan:settings": {"version": 1, "was_welcomed": True}}
    page = open_page(wait=False, prepare=hold_python, storage=storage)
    expect(page.locator("#ways:visible")).to_have_count(1)
    expect(page.locator("#welcome:visible")).to_have_count(0)
