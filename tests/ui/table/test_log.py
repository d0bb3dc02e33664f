import re

import pytest

from tests.records import case_record, load_cases, replayed
from tests.scenes.props import NAMES, Scene, played_by_bots, rendezvous
from tests.ui.device import Device, Markup


def log_of(match):
    sheet = re.sub(r'<b class="stamp">.*?</b>', "", Device.at(Scene(["log"], match)).frame.sheet)
    return [line for line in Markup(sheet).words if line.strip()]


@pytest.mark.parametrize("seats", [4, 6, 8])
def test_the_log_of_one_player_among_bots_addresses_them_and_puts_cause_before_effect(seats):
    lines = log_of(played_by_bots(NAMES["en"][:seats], range(1, seats)))
    assert "Mina" not in " ".join(lines)
    assert any(line.startswith("You ") for line in lines)
    hits = [(place, hit) for place, line in enumerate(lines) if (hit := re.match(r"(\w+) hit (\w+)", line))]
    assert hits
    for place, hit in hits:
        assert re.search(f"{hit[1]} .*(attacked|back at) {hit[2]}", " ".join(lines[place - 2 : place]))


@pytest.mark.parametrize(
    "name", [case["name"] for case in load_cases("towers") if case["expect"].get("result")]
)
def test_no_fall_is_told_twice(name):
    match = replayed(case_record("towers", name))
    assert " ".join(log_of(match)).count(" felled ") == sum(event.kind == "fall" for event in match.events)


def test_a_miss_comes_before_its_cost():
    assert log_of(rendezvous("en", "2."))[-1] == "A civilian is lost."
    assert log_of(rendezvous("en", "2."))[-2].endswith("a miss.")
