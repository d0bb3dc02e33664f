"""Tonight's scoreboard says what really happened in one sitting."""

import re
from collections import Counter

import pytest

from game.protocol import Player
from tests.scenes.history_screens import random_towers, with_players
from tests.scenes.people_screens import evening
from tests.scenes.props import NAMES, rendezvous, stored
from tests.ui.device import Device, Markup
from tests.ui.history.test_records import FAILED, WON
from ui.kit.picture import Text

FIVE = tuple(NAMES["en"][:5])
ALONE = with_players(WON, Player("Mina"), Player("Echo", "sharp"))


def tonight(items):
    return Device("#/tonight", items).wait(0)


def lines(device, kind):
    part = device.html.partition(f'class="{kind}"')[2].partition("</ol>")[0].partition("</ul>")[0]
    return [" ".join(" ".join(Markup(item).words).split()) for item in re.findall(r"<li.*?</li>", part)]


def test_wins_are_counted_by_person_across_both_games():
    matches = [random_towers(FIVE, 0), WON, random_towers(FIVE, 1), FAILED]
    wins = Counter(FIVE[seat] for match in matches for seat in match.result.winners)
    expected = [
        f"{1 + sum(other > wins[name] for other in wins.values())} {name} Won {wins[name]} of {games} games"
        for name, games in zip(FIVE, (4, 4, 2, 2, 2), strict=True)
    ]
    shown = lines(tonight(evening(*matches)), "scores")
    assert sorted(shown) == sorted(expected)
    assert [line[0] for line in shown] == sorted(line[0] for line in expected)


@pytest.mark.parametrize(
    "other",
    [
        evening(WON, hour=13),
        evening(ALONE, hour=16),
        evening(rendezvous("en", "2AAp").end_early(), hour=16),
        {"hanpan:match:shown": stored(WON, mode="link", seat=None)},
    ],
    ids=["before a long break", "alone before the guests came", "ended early", "watched"],
)
def test_what_is_no_part_of_the_evening_is_left_out(other):
    assert tonight(evening(FAILED) | other).html == tonight(evening(FAILED)).html


def test_an_evening_alone_has_a_scoreboard_too():
    assert lines(tonight(evening(ALONE)), "scores") == ["1 Mina Won 1 of 1 game"]


def test_the_best_clue_is_not_credited_with_the_extra_guess():
    prizes = lines(tonight(evening(rendezvous("en", "2AAA 3AAAp 2X"))), "prizes")
    assert prizes == ["The Best Clue Jun “winter”: 3 agents from one clue"]


def test_every_award_of_four_towers_goes_to_who_did_it_most():
    kinds = {"Mirror": ["reflect"], "Wrecker": ["tower"], "Reaper": ["fall"], "Wall": ["defend", "cancel"]}
    seen = set()
    for first in range(0, 12, 3):
        matches = [random_towers(FIVE, seed) for seed in range(first, first + 3)]
        for prize in lines(tonight(evening(*matches)), "prizes"):
            for title in (title for title in kinds if title in prize):
                done = Counter(
                    one.seat for match in matches for one in match.events if one.kind in kinds[title]
                )
                most = max(done.values())
                assert f" {most} " in prize
                assert {name for name in FIVE if name in prize} == {FIVE[s] for s in done if done[s] == most}
                seen.add(title)
    assert seen == set(kinds)


def test_the_home_screen_offers_it_from_the_second_game_until_the_night_is_over():
    def is_offered(items):
        return 'href="#/tonight"' in Device("#/", items).html

    assert is_offered(evening(WON, FAILED))
    assert not is_offered(evening(WON))
    assert not is_offered(evening(WON, FAILED, hour=9))
    assert "Latest scoreboard" in tonight(evening(WON, hour=9)).text


def test_the_picture_says_what_the_page_says_and_is_saved_where_it_cannot_be_shared():
    device = Device("#/tonight", evening(WON, random_towers(FIVE))).wait(0)
    device.sharing.has_web_share = True
    device.tap("picture", "share_picture")
    texts = {shape.text for shape in device.sharing.picture.shapes if isinstance(shape, Text)}
    assert {*FIVE, "Tonight’s scoreboard", "“holiday”: 3 agents from one clue"} <= texts
    assert device.sharing.sent == ["hanpan-2026-12-25.png"]
    device.sharing.outcome = "failed"
    assert "press and hold" in device.tap("share_picture").text
    assert device.tap("save_picture").sharing.downloads == ["hanpan-2026-12-25.png"]
