"""A stranger's first taps, and tonight's scoreboard as a picture."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.touch import AS_AN_IPAD, tap
from tests.scenes.people_screens import game_night

KAKAOTALK = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Mobile/15E148 KAKAOTALK 10.8.0"


def test_two_taps_made_before_python_starts_deal_a_game_alone(open_page):
    held = []

    def hold_python(page):
        page.route("**/boot-*.zip*", lambda route, _request: held.append(route))

    page = open_page(size=(390, 664), wait=False, prepare=hold_python)
    page.get_by_role("link", name="혼자 바로 하기").tap()
    page.get_by_role("link", name="네 개의 탑").tap()
    expect(page.locator(".boot-opening:visible")).to_have_count(1)
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    expect(page.locator("main.play")).to_be_visible(timeout=60_000)
    page.go_back()
    expect(page.get_by_role("heading", name="혼자 바로 하기")).to_be_visible()


def test_kakaotalk_gets_a_way_out_and_a_painted_scoreboard(open_page):
    page = open_page(
        locale="en-GB",
        size=(390, 664),
        storage=game_night("en"),
        user_agent=KAKAOTALK,
        prepare=lambda page: page.add_init_script(AS_AN_IPAD),
    )
    expect(page.get_by_role("link", name="Open in my browser")).to_be_in_viewport()
    expect(page.locator(".install-hint")).to_be_hidden()
    page.get_by_role("link", name="Records").tap()
    page.get_by_role("link", name="Latest scoreboard").tap()
    with page.expect_download() as download:
        tap(page, "picture", "save_picture")
    picture = Image.open(BytesIO(download.value.path().read_bytes())).convert("RGB")
    assert picture.getpixel((540, 262)) == (0xE6, 0xB4, 0x50)  # the leader's row is gold
    assert len(picture.crop((174, 278, 234, 338)).getcolors(3600)) > 100  # and has a mask on it
