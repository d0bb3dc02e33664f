"""The rule cases: each is a record, and what its summary must say."""

import pytest

from game.errors import IllegalError
from game.match import Match
from game.record import record_from_data
from game.registry import GAME_NAMES
from game.shapes import format_json
from tests.records import load_cases

CASES = [pytest.param(case, id=f"{name}: {case['name']}") for name in GAME_NAMES for case in load_cases(name)]


def in_any_order(actions):
    return sorted(format_json(sorted(action.items())) for action in actions)


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    expected = dict(case["expect"])
    try:
        summary = Match.replay(record_from_data(case["record"])).summary()
    except IllegalError as error:
        summary = {"refused": error.index}
    if "legal" in expected:
        assert in_any_order(summary["legal"]) == in_any_order(expected.pop("legal"))
    assert {key: summary.get(key, "absent") for key in expected} == expected
