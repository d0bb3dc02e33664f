"""Four Towers on the built site. `open_page` fails a test on any foreign request or console error."""

import pytest
from playwright.sync_api import expect

from game.match import Match
from game.record import record_from_data
from game.towers.model import Action
from tests.browser.touch import Tablet, assert_no_secret_in_public, shorten_pauses, stage
from tests.players import TowersParty
from tests.records import case_record, replayed
from tests.scenes.props import NAMES, Scene, everyone_met, towers

PREPARED = {
    "tower 4 wins for Siege, whoever felled it": "P1 brought down the fourth tower.",
    "Guards win together, the fallen one too": "A tower still stood",
    "tower 1 can complete the collection": "all four kinds of gear",
    "a reflection earns the kill": "Sniper wins!",
    "the Executioner kills the Sniper": "Executioner wins!",
    "teammates who are the last alive win": "No other position",
    "round 30 ends in a draw": "Round 30 ended",
    "reflections chain": "hit P0 for 1!",
}


@pytest.mark.parametrize(
    ("seats", "locale", "size"),
    [
        pytest.param(4, "en-GB", (1180, 820), marks=pytest.mark.thorough),
        (6, "ko-KR", (820, 1180)),
        pytest.param(8, "ko-KR", (390, 844), marks=pytest.mark.thorough),
    ],
)
def test_a_whole_game_by_touch(open_page, seats, locale, size):
    page = open_page(locale=locale, size=size, prepare=shorten_pauses, reduced_motion="reduce")
    page.locator('a[href="#/new/towers"]').tap()
    tablet = Tablet(page, assert_no_secret_in_public).tap(*["add:person"] * (seats - 4), "start")
    match = TowersParty(tablet).play()
    expect(page.locator(".revealed")).to_have_count(seats)
    expect(page.locator(".revealed.winner")).to_have_count(len(match.result.winners))


@pytest.mark.thorough
def test_each_way_of_winning_and_a_chain_of_reflections(open_page):
    page = open_page(locale="en-GB", prepare=shorten_pauses)
    tablet = Tablet(page, assert_no_secret_in_public)
    for name, words in PREPARED.items():
        data = case_record("towers", name)
        stage(page, Scene([], replayed(data | {"actions": []}), header=everyone_met(len(data["players"]))))
        for action in record_from_data(data).actions:
            match = Match.replay(tablet.record)
            if action.do != "pass":
                tablet.tap(f"seat:{action.seat}", "look")
                TowersParty(tablet).carry_out(match, action)
                tablet.tap(*(["hide"] if tablet.shows("hide") else []))
            elif match.state.call:
                TowersParty(tablet.tap("let_it_happen")).confirm_if_asked()
        expect(page.locator("main")).to_contain_text(words)


def test_the_table_is_the_same_for_deals_that_differ_only_in_secrets(open_page):
    page = open_page(reduced_motion="reduce")
    other_secrets = {
        "roles": ["siege", "guard", "sniper", "assassin", "guard", "siege"],
        "hands": [["attack", "siege", "rest"], *[["rest", "rest", "equip"]] * 5],
        "deck": ["reflect"] * 36,
    }

    def document(actions, **secrets):
        stage(
            page,
            Scene(
                [], towers(NAMES["ko"][:6], actions=actions, gear=[[]] * 6, **secrets), header=everyone_met(6)
            ),
        )
        expect(page.locator("main .main")).to_be_enabled()
        return page.evaluate("document.body.outerHTML")

    for actions in ([], [Action(0, "attack", 1)], [Action(0, "siege")]):
        assert document(actions) == document(actions, **other_secrets)


@pytest.mark.thorough
def test_one_person_and_five_bots(open_page):
    page = open_page(size=(390, 844), fragment="/new/towers", prepare=shorten_pauses)
    tablet = Tablet(page).tap("bot:1", "bot:2", "bot:3", "add:bot", "add:bot", "start")
    assert TowersParty(tablet).play().result
    tablet.tap("beliefs")
    expect(page.locator(".belief")).to_have_count(5)


@pytest.mark.thorough
def test_three_people_and_two_bots_with_a_person_attacked_beside_a_bot(open_page):
    page = open_page(prepare=shorten_pauses, reduced_motion="reduce")
    attack = [Action(0, "attack", 1)]
    stage(page, Scene([], towers(NAMES["ko"][:5], bots=[2, 4], actions=attack)))
    tablet = Tablet(page, assert_no_secret_in_public)
    page.wait_for_timeout(500)  # many of the bots' shortened beats
    assert tablet.record.actions == tuple(attack)
    tablet.tap("let_it_happen").let_bots_play()
    assert [action.seat for action in tablet.record.actions[:3]] == [0, 1, 2]
    assert TowersParty(tablet).play().result
