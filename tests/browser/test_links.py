"""Links and saves on the built site, between browser profiles that share nothing."""

from io import BytesIO

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from game.towers.model import Action
from tests.browser.touch import Tablet, control, go, shorten_pauses, stage, tap
from tests.players import rendezvous_guesses, rendezvous_turn
from tests.scenes.props import NAMES, Scene, rendezvous, towers

NO_SHARING = "delete Navigator.prototype.share; delete Navigator.prototype.clipboard"
PHONE = {"size": (390, 844), "permissions": ["clipboard-read", "clipboard-write"]}


def copied(page):
    expect(page.locator(".outcome .icon")).to_be_visible()
    message = page.evaluate("navigator.clipboard.readText()")
    tap(page, "sent_by_hand")
    return message


def fragment_of(message):
    return "#" + message.partition("#")[2]


def scan(page):
    expect(page.locator("img.qr")).to_be_visible(timeout=60_000)
    (code,) = zxingcpp.read_barcodes(Image.open(BytesIO(page.screenshot(animations="disabled"))))
    return code.text


def test_a_whole_rendezvous_by_passing_links_alone(open_page):
    mina = Tablet(open_page(prepare=shorten_pauses, **PHONE))
    mina.page.locator('a[href="#/new/rendezvous"]').tap()
    mina.tap("name:0=민아", "name:1=Jun", "first:0", "mode:link", "start")
    rendezvous_turn(mina, "3", "xyzzy")
    link = fragment_of(copied(mina.tap("send").page))
    jun = Tablet(open_page(locale="en-GB", fragment=link, prepare=shorten_pauses, **PHONE))
    expect(jun.page.locator("#app h2")).to_have_text("It is Jun’s turn. Are you Jun?")
    rendezvous_guesses(jun.tap("yes"), "3AAAA")
    giver, guesser = jun, mina
    for turn in ["3AA.", "4AAAA", "6AAAAAA"]:
        rendezvous_turn(giver.tap("next"), turn, "plugh")
        message = copied(giver.tap("send").page)
        guesser.page.evaluate("text => navigator.clipboard.writeText(text)", message)
        guesser.tap("ask_for_link")
        expect(guesser.page.locator("#sheet[open]")).to_have_count(0)  # once the clipboard has answered
        rendezvous_guesses(guesser.tap("end_recap"), turn)
        giver, guesser = guesser, giver
    go(jun.page, fragment_of(copied(mina.tap("send").page)))
    expect(jun.page.locator(".verdict")).to_contain_text("Contact made!")
    assert jun.record == mina.record
    mina.page.evaluate("history.back()")  # one press, however many replies she opened
    mina.page.wait_for_selector("main.home")


def test_four_towers_moves_by_qr_in_the_middle_of_a_call(open_page, site_url):
    page = open_page()
    stage(
        page,
        Scene(["share", "share_move", "show_qr"], towers(NAMES["ko"][:6], actions=[Action(0, "attack", 1)])),
    )
    url = scan(page)
    assert url.startswith(f"{site_url}#")
    other = Tablet(open_page(fragment=fragment_of(url)))
    assert other.record == Tablet(page).record
    assert other.tap("seat:1", "look", "pick:1", "play").record.actions[-1] == Action(1, "reflect")


def test_a_key_goes_to_a_phone_by_qr(open_page):
    tablet = open_page()
    stage(tablet, Scene(["look", "key_to_phone"], rendezvous("ko")))
    phone = open_page(fragment=fragment_of(scan(tablet)), **PHONE)
    tap(phone, "turn")
    for role in (".agent", ".black-agent"):
        assert phone.locator(role).all_inner_texts() == tablet.locator(role).all_inner_texts() != []


@pytest.mark.parametrize(
    ("script", "outcome", "button"),
    [
        ("navigator.share = async () => { throw new DOMException('', 'AbortError'); }", "", "Not sent yet"),
        (
            f"{NO_SHARING}; document.execCommand = () => false",
            "Select the text",
            "Not sent yet",
        ),
        (NO_SHARING, "Copied", "Not sent yet"),
        (
            "navigator.share = async ({text}) => { if (!text.includes('#')) throw Error(); }",
            None,
            "Send again",
        ),
    ],
)
def test_sharing_reports_what_really_happened(open_page, script, outcome, button):
    page = open_page(locale="en-GB", prepare=lambda page: page.add_init_script(script))
    stage(page, Scene(["send"], rendezvous("en", "2"), header={"mode": "link", "seat": 0}))
    if outcome is not None:
        expect(page.locator(".outcome")).to_contain_text(outcome)
        expect(page.locator(".message")).to_contain_text("#")
    else:
        tap(page, "mark_sent")
    expect(page.locator("#actions")).to_contain_text(button)


def test_coming_back_to_a_copied_turn_asks_if_it_was_sent(open_page):
    page = open_page(locale="en-GB", **PHONE)
    stage(page, Scene(["send"], rendezvous("en", "2"), header={"mode": "link", "seat": 0}))
    expect(page.locator(".outcome")).to_contain_text("Copied")
    page.keyboard.press("Escape")
    expect(page.locator("#sheet > *")).to_have_count(0)
    page.evaluate("dispatchEvent(new Event('blur'))")
    tap(page, "mark_sent")
    expect(page.locator("#actions")).to_contain_text("Paste Jun’s reply")


def test_everything_is_exported_and_imported_as_one_file(open_page):
    page, match = open_page(), rendezvous("ko", "2A")
    stage(page, Scene([], match, "#/games"))
    tap(page, "export")
    with page.expect_download() as download:
        tap(page, "confirm")
    other = open_page(fragment="/games")
    with other.expect_file_chooser() as chooser:
        tap(other, "import")
    chooser.value.set_files(download.value.path())
    other.locator("a.save").tap()
    expect(other.locator(".card.found")).to_have_count(1)
    assert Tablet(other).record == match.record


def test_a_second_tab_follows_and_says_so(open_page):
    page = open_page(locale="en-GB")
    stage(page, Scene([], rendezvous("en", "3A")))
    second = page.context.new_page()
    second.goto(page.url)
    second.wait_for_selector("html[data-ready]", state="attached", timeout=60_000)
    rendezvous_guesses(Tablet(second), "3A")
    expect(page.locator("#notices")).to_contain_text("another tab")
    expect(page.locator(".card.found")).to_have_count(2)


@pytest.mark.parametrize(
    "script",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('blocked'); }})",
    ],
)
def test_play_goes_on_where_storage_is_full_or_blocked(open_page, script):
    page = open_page(
        locale="en-GB", fragment="/new/rendezvous", prepare=lambda page: page.add_init_script(script)
    )
    tap(page, "start", "look", "clue")
    expect(page.locator("h2.clue")).to_be_visible()
    expect(page.locator(".unsaved")).to_contain_text("Not being saved")


def test_an_exception_gives_a_plain_message_and_the_game_is_safe(open_page):
    page = open_page(locale="en-GB", expected_errors=["broken on purpose"])
    stage(page, Scene(["look"], rendezvous("en", "2A.")))
    expect(control(page, "clue")).to_be_enabled()  # or that patch would be the one to fail
    page.evaluate("() => { hanpan.morph = () => { throw Error('broken on purpose'); }; }")
    tap(page, "count:3")
    expect(page.locator(".boot-crashed:visible")).to_contain_text("Your saved games are safe")
    expect(page.locator(".card")).to_have_count(0)
    page.locator("[data-retry]:visible").tap()
    expect(page.locator("main.cover:visible")).to_contain_text("Pass this to Jun", timeout=60_000)
