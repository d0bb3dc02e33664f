"""Records to test with."""

import json
from dataclasses import replace
from pathlib import Path

from game.match import Match
from game.protocol import EVERYONE
from game.record import record_from_data

KEY = "AAAAAAAAX................"
NAMES = ["Mina", "Jun", "Harin", "Doyun", "Seoyeon", "Taeo", "Yuna", "Hyun"]


def load_cases(game):
    lines = (Path(__file__).parent / "game" / "cases" / f"{game}.jsonl").read_text(encoding="utf-8")
    return [json.loads(line) for line in lines.splitlines()]


def case_record(game, name):
    (case,) = (case for case in load_cases(game) if case["name"] == name)
    return case["record"]


def record_data(game, seats, **fields):
    players = [{"name": name} for name in NAMES[:seats]]
    return {"format": 1, "game": game, "id": "test", "seed": "1", "players": players, **fields}


def rendezvous_data(keys=(KEY, KEY), **fields):
    """Cards 0 to 7 are agents and 8 is the black agent, unless other keys are given."""
    boards = [
        {"words": [f"{colour}{card:02}" for card in range(25)], "key": key}
        for colour, key in zip(("red", "blue"), keys, strict=True)
    ]
    return record_data("rendezvous", 2, **{"setup": {"first": 0, "boards": boards}, **fields})


def towers_data(seats=4, **fields):
    return record_data("towers", seats, **fields)


def replayed(data):
    return Match.replay(record_from_data(data))


def playout(match, rng):
    """Every position of a match played at random, the first and the last too."""
    yield match
    while not match.result:
        match = match.apply(rng.choice(match.view(EVERYONE).legal))
        yield match


def with_state(match, **changes):
    return replace(match, state=replace(match.state, **changes))
