from playwright.sync_api import expect

from tests.browser.touch import shorten_pauses, tap
from tests.scenes.history_screens import LOST, WON_WITH_2, random_towers, shelf
from tests.scenes.props import NAMES, rendezvous

FOUR = tuple(NAMES["en"][:4])


def test_a_replay_is_stepped_scrubbed_and_played(open_page):
    page = open_page(
        locale="en-GB", fragment="/replay/game0", storage=shelf(random_towers(FOUR)), prepare=shorten_pauses
    )
    slider, step, hands = page.get_by_role("slider"), page.locator(".counter b"), page.locator(".peek")
    last = slider.get_attribute("max")
    expect(hands).to_have_count(4)
    tap(page, "step_on", "viewer:1")
    expect(slider).to_have_value("1")
    expect(hands).to_have_count(1)

    for key, place in (("ArrowRight", "2"), ("End", last), ("Home", "0")):
        slider.press(key)
        expect(step).to_have_text(place)
    expect(slider).to_be_focused()

    box = slider.bounding_box()
    middle = box["y"] + box["height"] / 2
    page.mouse.move(box["x"] + 10, middle)
    page.mouse.down()
    page.mouse.move(box["x"] + 0.85 * box["width"], middle, steps=6)
    page.mouse.up()
    assert int(last) * 0.8 < int(step.inner_text()) < int(last)

    tap(page, "auto_play")
    expect(slider).to_have_value(last, timeout=15_000)
    expect(page.locator("#narration")).to_contain_text("wins!")


def test_a_replay_names_every_position_beside_its_hand(open_page):
    page = open_page(locale="en-GB", fragment="/replay/game0", storage=shelf(random_towers(FOUR)))
    expect(page.locator(".place:has(.peek) .role-name:visible")).to_have_count(4)


def test_records_are_counted_and_lead_to_the_best_game(open_page):
    lost, won = rendezvous("en", LOST), rendezvous("en", WON_WITH_2)
    items = shelf(*[lost] * 30, won, *(random_towers(FOUR, seed) for seed in range(3)))
    page = open_page(locale="en-GB", fragment="/records", storage=items)
    expect(page.locator(".standing").first).to_contain_text("Won 1 of 31 games")
    expect(page.get_by_role("table")).to_have_count(4)
    assert any(bar.bounding_box()["width"] > 20 for bar in page.locator(".chart .wins").all())
    page.get_by_role("link", name="Living legends").tap()
    tap(page, "step_on")
    expect(page.locator(".card.intended")).to_have_count(4)
