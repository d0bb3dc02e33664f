import argparse
import json
import math
import runpy

import pytest

from game.errors import MalformedError
from game.towers.bot.weights import TELLS, VALUES
from game.towers.model import Rules
from game.towers.presets import preset
from hanpan.cli import simulate
from hanpan.tuning import decks, reports, weights
from hanpan.tuning.arena import Lineup
from hanpan.tuning.intervals import paired_ratio, share


def run(*arguments):
    parser = argparse.ArgumentParser()
    simulate.add_arguments(parser)
    return simulate.run(parser.parse_args(arguments))


@pytest.fixture
def report(capsys):
    def simulated(*arguments):
        assert (
            run("towers", "--json", "--level", "casual", "--players", "4", "--games", "30", *arguments) == 0
        )
        return json.loads(capsys.readouterr().out)

    return simulated


def test_the_table_goes_to_standard_output_and_progress_to_standard_error(capsys):
    assert run("towers", "--players", "5", "--games", "3") == 0
    out, err = capsys.readouterr()
    rows = [line.split()[0] for line in out.splitlines() if "% to " in line]
    assert rows == ["siege", "guard", "assassin", "draw"]
    assert err.splitlines()[-1] == "3 of 3 games"


def test_shares_add_up_and_lie_within_their_intervals(report):
    wins = report()["wins"].values()
    assert sum(each["share"] for each in wins) == pytest.approx(1, abs=1e-3)
    assert all(each["low"] <= each["share"] <= each["high"] for each in wins)


def test_the_seed_decides_the_games_and_the_number_of_jobs_does_not(report):
    assert report("--jobs", "2") == report()
    assert report("--seed", "other")["wins"] != report()["wins"]


def test_rules_change_only_what_they_name(report):
    even = preset("even", 4).rules
    rules = report("--preset", "even", "--rules", '{"lives": 2, "deck": {"rest": 9}}')["rules"]
    assert (rules["lives"], rules["rounds"]) == (2, even.rounds)
    assert rules["deck"] == {**even.deck, "rest": 9}


def test_a_rule_can_be_set_back_to_its_default_and_is_played_by(report):
    assert report("--preset", "even", "--rules", '{"rounds": 6}')["rules"]["rounds"] == 6
    assert report("--rules", '{"rounds": 1}')["median_turns"] == 4


def test_one_position_can_play_at_another_level(report):
    mixed, plain = report("--position", "sniper=sharp"), report()
    assert mixed.pop("levels") == plain.pop("levels") | {"sniper": "sharp"}
    assert mixed != plain


@pytest.mark.parametrize("rules", ["{", "[]", '{"round": 3}', '{"lives": 0}', '{"deck": {"reflect": 99}}'])
def test_bad_rules_are_refused_before_any_game(rules, capsys):
    with pytest.raises(MalformedError):
        run("towers", "--jobs", "2", "--rules", rules)
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["rendezvous", "--players", "4"], "for 2 players"),
        (["rendezvous", "--preset", "even"], "are for towers"),
        (["rendezvous", "--level", "casual"], "are: careful, bold, sharp"),
        (["towers", "--players", "2"], "4 to 8 players"),
        (["towers", "--lang", "ko"], "is for rendezvous"),
        (["towers", "--players", "5", "--position", "sniper=casual"], "5 players has no sniper"),
    ],
)
def test_what_cannot_be_simulated_is_said_plainly(arguments, message, capsys):
    assert run(*arguments) == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(
    ("flag", "value"),
    [("--players", "3"), ("--games", "0"), ("--jobs", "x"), ("--seed", "a b"), ("--position", "guard")],
)
def test_a_bad_flag_is_named(flag, value, capsys):
    with pytest.raises(SystemExit):
        run("towers", flag, value)
    assert f"argument {flag}:" in capsys.readouterr().err


def test_rendezvous_is_played_by_the_rules_given_and_owns_up_to_shared_knowledge(capsys):
    arguments = ("rendezvous", "--lang", "ko", "--games", "1", "--rules", '{"civilians": 0}')
    assert run(*arguments, "--json") == 0
    report = json.loads(capsys.readouterr().out)
    assert sum(ending["share"] for ending in report["endings"].values()) == 1
    assert (report["language"], report["mean_tiles"]) == ("ko", 1)
    assert run(*arguments) == 0
    assert "overstate" in capsys.readouterr().out
    with pytest.raises(MalformedError):
        run("rendezvous", "--rules", '{"civilians": 12}')


def test_intervals_match_worked_examples():
    assert share(50, 100) == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)
    assert share(0, 10) == pytest.approx((0, 0, 0.2775), abs=1e-4)
    wins = [True, False] * 50
    assert paired_ratio(wins, wins) == (1, 1, 1)
    assert paired_ratio(wins, [True, False, False, False] * 25) == pytest.approx((2, 1.514, 2.642), abs=1e-3)
    assert math.isnan(paired_ratio(wins, [False] * 100).value)


def test_tuning_the_weights_writes_a_module_with_the_same_rows(tmp_path):
    path = tmp_path / "weights.py"
    path.write_text(weights.tune("test", steps=1, games=12, jobs=1), encoding="utf-8")
    tuned = runpy.run_path(str(path))
    for name, before in (("VALUES", VALUES), ("TELLS", TELLS)):
        assert list(tuned[name]) == list(before)
        assert tuned[name] != before


def test_tuning_gives_more_rounds_when_the_guard_wins_too_often():
    start = Lineup(4, Rules(), "casual")
    tuned = decks.tune(start, "test", steps=2, games=120, jobs=1, move_rounds=True)
    assert tuned.rounds > start.rules.rounds
    assert min(tuned.deck.values()) >= decks.FEWEST_OF_A_CARD


def test_the_conduct_report_has_a_row_for_each_table():
    heading, _, *rows = (line.split(" | ") for line in reports.conduct("test", games=2, jobs=1))
    assert [len(row) for row in rows] == [len(heading)] * 5
    assert all(row[1].startswith("0 of ") for row in rows)


def test_the_measures_are_those_of_the_games_played(report):
    only_rests = dict.fromkeys(("attack", "defend", "equip", "reflect", "siege"), 0) | {"rest": 20}
    rules = {"deck": only_rests, "forcing": False, "plots": False, "supply_rounds": 0}
    assert report("--rules", json.dumps(rules))["measures"] == {
        "commonest_card": 1,
        "answer_cards": 0,
        "one_kind_turns": 1,
        "siege_without_card": 1,
        "overtime": 0,
        "open_at_round_4": 1,
        "over_by_round_2": 0,
        "idle_turns": 1,
        "siege_besieges": 0,
        "assassin_equips": 0,
    }
    short = report("--rules", '{"rounds": 1, "lives": 9}')["measures"]
    assert (short["open_at_round_4"], short["siege_without_card"]) == (0, 0)
    assert report("--rules", '{"lives": 2, "rounds": 3, "deck": {"attack": 60}}')["measures"]["overtime"] > 0


def test_a_game_with_no_simulator_is_not_played_as_another(capsys):
    assert simulate.run(argparse.Namespace(game="go")) == 2
    assert "no simulator for go" in capsys.readouterr().err
