"""What every game must do. A new game adds an entry to GAMES, and must pass as it stands."""

import json
from collections.abc import Callable
from dataclasses import fields, replace
from itertools import pairwise
from random import Random
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import IllegalError
from game.match import Match
from game.protocol import EVERYONE, TABLE
from game.record import format_record, parse_record
from game.registry import GAME_NAMES, load_game
from game.shapes import format_json, from_data, to_data
from game.towers.model import CARDS, GEAR
from tests.records import playout, rendezvous_data, replayed, towers_data, with_state

SEEDS = st.from_regex(r"seed-[A-Za-z0-9_-]{1,20}", fullmatch=True)
SMALL = st.integers(-2, 27)


def another_rendezvous(match, viewer, rng):
    """Deal again all that this viewer has not seen."""
    state = match.state
    keys = []
    for seat, (board, key) in enumerate(zip(state.boards, state.keys, strict=True)):
        unseen = [
            c for c in range(25) if seat != viewer and not board.is_covered(c) and c not in board.missed
        ]
        moved = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
        keys.append("".join(key[moved.get(card, card)] for card in range(25)))
    meant = tuple(
        m if turn.giver == viewer else (rng.randrange(25),)
        for turn, m in zip(state.turns, state.meant, strict=True)
    )
    return with_state(match, keys=tuple(keys), meant=meant)


def another_towers(match, viewer, rng):
    state = match.state
    seats = [seat for seat in range(len(state.roles)) if seat != viewer and state.lives[seat]]
    # Written out from the rules, and not taken from the view that is being tested.
    shown = {"guard"} if len(state.roles) >= 6 else set()
    shown |= {"siege"} if state.fallen >= 3 else set()
    hidden = [seat for seat in seats if state.roles[seat] not in shown]
    moved = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def others(pile, kinds=CARDS):
        return tuple(rng.choices(kinds, k=len(pile)))

    return with_state(
        match,
        roles=tuple(state.roles[moved.get(seat, seat)] for seat in range(len(state.roles))),
        hands=tuple(others(hand) if seat in seats else hand for seat, hand in enumerate(state.hands)),
        deck=others(state.deck),
        discards=others(state.discards),
        gear_deck=others(state.gear_deck, GEAR),
        seed="another",
    )


class Contract(NamedTuple):
    starts: st.SearchStrategy
    verbs: list[str]
    action_fields: dict
    another_world: Callable


GAMES = {
    "rendezvous": Contract(
        st.builds(
            rendezvous_data,
            keys=st.just((None, None)),
            seed=SEEDS,
            rules=st.fixed_dictionaries(
                {
                    "civilians": st.integers(0, 11),
                    "full_clue_is_free": st.booleans(),
                    "tile_on_miss": st.booleans(),
                }
            ),
        ),
        ["clue", "guess", "place", "pass"],
        {"count": SMALL, "card": SMALL},
        another_rendezvous,
    ),
    "towers": Contract(
        st.builds(
            towers_data,
            st.integers(4, 8),
            seed=SEEDS,
            rules=st.fixed_dictionaries(
                {
                    "rounds": st.integers(1, 9),
                    "lives": st.integers(1, 4),
                    "fallen_can_win": st.booleans(),
                    "any_death_counts": st.booleans(),
                    "forcing": st.booleans(),
                    "strong_gear": st.booleans(),
                    "supply_rounds": st.integers(0, 9),
                    "loot": st.booleans(),
                    "wounds_count": st.booleans(),
                    "starting_cards": st.booleans(),
                    "plots": st.booleans(),
                    "snatching": st.booleans(),
                }
            ),
        ),
        [*CARDS, "double_siege", "pass", "plot"],
        {
            "target": st.integers(-1, 8),
            "card": st.sampled_from(CARDS),
            "gear": st.lists(st.sampled_from([*GEAR, "cape"]), max_size=2).map(tuple),
        },
        another_towers,
    ),
}

pytestmark = pytest.mark.parametrize("game", GAME_NAMES)


def positions(game, data):
    rng = Random(data.draw(st.integers(0, 2**32)))
    return list(playout(replayed(data.draw(GAMES[game].starts)), rng)), rng


def viewers(match):
    return [TABLE, *range(len(match.record.players))]


@settings(max_examples=25)
@given(st.data())
def test_random_legal_play_ends_with_nobody_waiting(game, data):
    *during, last = positions(game, data)[0]
    for match in during:
        assert {action.seat for action in match.view(EVERYONE).legal} == set(match.waiting) != set()
    assert last.result
    assert last.waiting == last.view(EVERYONE).legal == ()


@settings(max_examples=25)
@given(st.data())
def test_exactly_the_legal_actions_are_taken_and_others_change_nothing(game, data):
    contract, shape = GAMES[game], load_game(game).action_shape
    every, rng = positions(game, data)
    optional = st.fixed_dictionaries({}, optional=contract.action_fields)
    tries = st.builds(
        lambda seat, do, rest: shape(seat, do, **rest),
        st.integers(-1, 8),
        st.sampled_from([*contract.verbs, "cheat"]),
        optional,
    )
    wild = data.draw(st.lists(tries, min_size=8, max_size=8))
    for match in rng.choices(every, k=8):
        before, view = format_json(match.summary()), match.view(EVERYONE)
        near = [replace(action, seat=seat) for action in wild for seat in match.waiting]
        for action in [*wild, *near, *(refusal.action for refusal in view.refusals), *view.legal]:
            if action in view.legal:
                assert match.apply(action).index == match.index + 1
            else:
                with pytest.raises(IllegalError) as refusal:
                    match.apply(action)
                assert refusal.value.index == match.index
        assert format_json(match.summary()) == before


@settings(max_examples=20)
@given(st.data())
def test_records_and_views_round_trip(game, data):
    every, rng = positions(game, data)
    for match in (rng.choice(every), rng.choice(every).end_early(), every[-1]):
        assert Match.replay(parse_record(format_record(match.record))) == match
        for viewer in [EVERYONE, *viewers(match)]:
            view = match.view(viewer)
            assert from_data(match.game.view_shape, json.loads(format_json(to_data(view)))) == view


@settings(max_examples=20)
@given(st.data())
def test_a_view_is_the_same_in_worlds_that_differ_only_in_what_it_may_not_know(game, data):
    every, rng = positions(game, data)
    for match in rng.choices(every[:-1], k=10):
        for viewer in viewers(match):
            other = GAMES[game].another_world(match, viewer, rng)
            other = replace(other, record=replace(other.record, id="another", seed="another"))
            assert other.view(viewer) == match.view(viewer)


@settings(max_examples=10)
@given(st.data())
def test_another_world_is_really_another(game, data):
    start, rng = replayed(data.draw(GAMES[game].starts)), Random(1)
    assert GAMES[game].another_world(start, TABLE, rng).view(EVERYONE) != start.view(EVERYONE)


@settings(max_examples=20)
@given(st.data())
def test_an_action_that_reveals_nothing_has_the_same_events_in_every_world(game, data):
    every, rng = positions(game, data)
    for before, after in pairwise(every):
        action = after.record.actions[-1]
        other = GAMES[game].another_world(before, action.seat, rng).apply(action)
        if max(after.settled, other.settled) < after.index:
            assert other.view(TABLE) == after.view(TABLE)


@settings(max_examples=10)
@given(st.data())
def test_no_view_holds_the_seed(game, data):
    last = positions(game, data)[0][-1]
    for viewer in [EVERYONE, *viewers(last)]:
        assert last.record.seed not in format_json(to_data(last.view(viewer)))


def test_every_field_of_an_action_is_optional_but_the_seat_and_the_verb(game):
    shape = load_game(game).action_shape
    assert to_data(shape(0, "pass")) == {"seat": 0, "do": "pass"}
    assert set(GAMES[game].action_fields) <= {field.name for field in fields(shape)}
