import re
from collections import Counter
from dataclasses import replace

import pytest

from game.match import Match
from game.protocol import Player
from game.rendezvous.model import Rules
from tests.scenes.history_screens import LOST, WON_WITH_2, WON_WITH_6, random_towers, shelf, with_players
from tests.scenes.props import NAMES, rendezvous, stored, towers
from tests.ui.device import Device, Markup
from ui.towers.terms import ROLES

FOUR = tuple(NAMES["en"][:4])
BEST, WON, FAILED = (rendezvous("en", turns) for turns in (WON_WITH_2, WON_WITH_6, LOST))
LATER = "2026-12-21T09:00:00+09:00"


def records(items):
    return Device("#/records", items).wait(0)


def cards(device):
    parts = device.frame.regions["body"].partition("small-print")[0].split('<li class="panel standing">')[1:]
    return [" ".join(" ".join(Markup(part.partition("</section>")[0]).words).split()) for part in parts]


def replays(device):
    return re.findall(r'href="#/replay/([^"]+)"', device.html)


def test_with_no_games_each_game_invites_a_first_one():
    device = records({})
    assert not cards(device)
    assert {"#/new/rendezvous", "#/new/towers"} <= {element.get("href") for element in device.elements}


def test_a_pair_has_its_streaks_and_its_best_games_first():
    device = records(shelf(WON, WON, BEST, FAILED, WON))
    (card,) = cards(device)
    assert "Mina · Jun Won 4 of 5 games Current streak 1 Best streak 3" in card
    assert re.findall(r"(\d+) tiles used", card) == ["2", "6", "6"]
    assert replays(device) == ["game2", "game4", "game1"]
    assert "replay" in device.go("#/replay/game2").screen


def test_a_pair_is_the_same_in_either_seat_and_the_computer_is_one_partner():
    matches = [
        WON,
        with_players(WON, Player("JUN"), Player("mina")),
        with_players(WON, Player("Mina"), Player("컴퓨터", "casual")),
        with_players(FAILED, Player("Jun", "sharp", 3), Player("Mina")),
    ]
    solo, pair = cards(records(shelf(*matches)))
    assert "Mina · Echo Won 1 of 2 games Current streak 0 Best streak 1" in solo
    assert "Won 2 of 2 games" in pair


def test_a_rank_under_other_rules_says_so():
    varied = Match.replay(replace(BEST.record, rules=Rules(tile_on_miss=True)))
    assert "House rules" in cards(records(shelf(varied)))[0]
    assert "House rules" not in cards(records(shelf(rendezvous("en", WON_WITH_2, civilians=9))))[0]


@pytest.mark.parametrize(
    "other",
    [
        {"other": stored(rendezvous("en", "2AAp").end_early())},
        {"other": stored(FAILED, mode="link", seat=None)},
        {"game0~2": stored(BEST, saved=LATER)},
        {"other": stored(towers(FOUR))},
        {"other": stored(rendezvous("en", "2AAp", ["Harin", "Doyun"]))},
    ],
    ids=["ended early", "watched", "second history", "unfinished towers", "unfinished rendezvous"],
)
def test_what_does_not_count_leaves_no_trace(other):
    items = {f"hanpan:match:{slot}": text for slot, text in other.items()}
    assert records(shelf(WON) | items).html == records(shelf(WON)).html


def test_a_win_after_another_history_showed_the_secrets_does_not_count():
    items = shelf(rendezvous("en", "2AAp").end_early()) | {"hanpan:match:game0~2": stored(BEST, saved=LATER)}
    assert not cards(records(items))


def test_wins_are_charted_by_position():
    matches = [random_towers(FOUR, seed) for seed in range(8)]
    items = shelf(*matches)
    shown = cards(records(items))
    for seat, name in enumerate(FOUR):
        played = Counter(match.state.roles[seat] for match in matches)
        won = Counter(match.state.roles[seat] for match in matches if seat in match.result.winners)
        (card,) = (card for card in shown if f"{name} Won {won.total()} of 8 games" in card)
        assert " ".join(f"{ROLES[role].name} {won[role]} / {played[role]}" for role in ROLES) in card
        assert ("Quickest win" in card) == bool(won)


def test_bots_have_no_records_and_names_stay_text():
    bots = [Player(name, "sharp") for name in FOUR[1:]]
    device = records(shelf(with_players(random_towers(FOUR), Player("<img src=x>"), *bots)))
    (card,) = cards(device)
    assert "<img src=x>" in card
    assert "<img" not in device.html


def test_damaged_saves_are_left_out_with_a_word_and_kept():
    claimed = stored(WON).partition("\n")[0] + "\n" + stored(FAILED).partition("\n")[2]
    damaged = {"hanpan:match:a": "{", "hanpan:match:b": stored(WON)[:-30], "hanpan:match:c": claimed}
    device = records(shelf(WON) | damaged)
    assert "3 saved games cannot be opened" in device.text
    assert "Won 1 of 1 game" in device.text
    assert damaged.items() <= device.storage.items()


def test_many_games_are_read_in_slices_and_nothing_is_stored():
    device = Device("#/games", shelf(WON) | {f"hanpan:match:copy{n}": stored(FAILED) for n in range(499)})
    before, device.storage.reads = dict(device.storage), 0
    device.go("#/records")
    assert "Reading the saved games" in device.text
    assert device.storage.reads < 30
    assert "Won 1 of 500 games" in device.wait(0).text
    assert device.storage == before


def test_leaving_stops_the_reading():
    device = Device("#/records", shelf(*[FAILED] * 60)).go("#/credits")
    device.storage.reads = 0
    assert device.wait(0).storage.reads < 3


def test_a_long_list_of_pairs_comes_a_few_at_a_time():
    players = FAILED.record.players
    device = records(
        shelf(*(with_players(FAILED, players[0], replace(players[1], name=str(n))) for n in range(12)))
    )
    assert [len(cards(device)), len(cards(device.tap("more:rendezvous")))] == [9, 12]


def test_a_pair_wears_its_masks():
    pair = with_players(WON, Player("Mina", face="tiger"), Player("Jun", face="monk"))
    assert re.findall(r"art-mask-(\w+)", records(shelf(pair)).html) == ["tiger", "monk"]
    solo = with_players(WON, Player("Echo", "careful"), Player("Jun", face="monk"))
    assert re.findall(r"art-mask-(\w+)", records(shelf(solo)).html) == ["monk"]
