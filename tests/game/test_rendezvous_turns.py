"""What a turn of Rendezvous announces, shows and refuses. Cards 0 to 7 are agents, and 8 is the black one."""

import pytest

from game.protocol import EVERYONE, TABLE, Refusal
from game.rendezvous.clues import Doubt, doubt_about
from game.rendezvous.model import Action, Board, DoubleAgent, Event, Rules, Turn
from tests.records import KEY, rendezvous_data, replayed

CLUE = Action(0, "clue", count=2)
PASS = Action(1, "pass")


def guesses(*cards, seat=1):
    return [Action(seat, "guess", card=card) for card in cards]


BOTH_MISS = [CLUE, *guesses(9), Action(1, "clue", count=2), *guesses(10, seat=0)]


def after(*actions, **rules):
    match = replayed(rendezvous_data(rules=rules))
    for action in actions:
        match = match.apply(action)
    return match


CIVILIAN_TAKEN = Event("taken", 0, tile="civilian")
EVENTS = {
    "a typed clue": ([Action(0, "clue", "sea", 3, (0, 1))], {}, [Event("clue", 0, word="sea", count=3)]),
    "a spoken clue": ([CLUE], {}, [Event("clue", 0, count=2)]),
    "an agent": ([CLUE, *guesses(3)], {}, [Event("found", 0, 3)]),
    "the black agent": ([CLUE, *guesses(8)], {}, [Event("black_agent", 0, 8)]),
    "a miss": ([CLUE, *guesses(9)], {}, [Event("missed", 0, 9), CIVILIAN_TAKEN]),
    "a pass": ([CLUE, *guesses(0), PASS], {}, [Event("pass", 0), CIVILIAN_TAKEN]),
    "the extra agent": ([CLUE, *guesses(0, 1, 2)], {}, [Event("found", 0, 2), CIVILIAN_TAKEN]),
    "a board's last agent": (
        [Action(0, "clue", count=8), *guesses(*range(8))],
        {},
        [Event("found", 0, 7), Event("cleared", 0)],
    ),
    "a tile placed": (
        [*BOTH_MISS, Action(0, "place", card=11)],
        {},
        [Event("placed", 0, 11, tile="civilian")],
    ),
    "the double agent on the missed card": (
        [CLUE, *guesses(9)],
        {"civilians": 0, "tile_on_miss": True},
        [
            Event("missed", 0, 9),
            Event("taken", 0, tile="double_agent"),
            Event("placed", 0, 9, tile="double_agent"),
        ],
    ),
}


@pytest.mark.parametrize("name", EVENTS)
def test_an_action_is_announced(name):
    actions, rules, events = EVENTS[name]
    match = after(*actions, **rules)
    assert list(match.events[match.marks[-2] :]) == events


@pytest.mark.parametrize(
    ("before", "action", "code"),
    [
        ([], Action(0, "dance"), "unknown_action"),
        ([], Action(0, "guess", card=0), "clue_due"),
        ([CLUE], Action(1, "clue", count=2), "guess_due"),
        (BOTH_MISS, CLUE, "tile_due"),
        ([], Action(0, "clue", "sea"), "wrong_fields"),
        ([], Action(0, "clue", count=2, card=9), "wrong_fields"),
        ([CLUE], Action(1, "guess"), "wrong_fields"),
        ([CLUE], Action(1, "guess", word="sea", card=0), "wrong_fields"),
        ([CLUE], Action(1, "guess", count=2, card=0), "wrong_fields"),
        ([CLUE], Action(1, "guess", meant=(0,), card=0), "wrong_fields"),
        ([CLUE], Action(1, "pass", card=0), "wrong_fields"),
        ([], Action(0, "clue", count=1), "count_too_low"),
        ([], Action(0, "clue", count=9), "count_too_high"),
        ([], Action(0, "clue", count=2, meant=(9,)), "meant_not_agents"),
        ([], Action(0, "clue", "a" * 31, 2), "clue_too_long"),
        ([], Action(0, "clue", " ", 2), "clue_blank"),
        ([], Action(0, "clue", "RED 24", 2), "clue_on_board"),
        ([CLUE], Action(1, "guess", card=25), "no_such_card"),
        ([CLUE, *guesses(0)], Action(1, "guess", card=0), "card_covered"),
        ([*BOTH_MISS, Action(0, "place", card=11), CLUE], Action(1, "guess", card=9), "card_missed"),
        (BOTH_MISS, Action(0, "place", card=8), "tile_on_agent"),
    ],
)
def test_a_refusal_names_its_rule(before, action, code):
    assert after(*before).objection(action) == code


def test_there_is_no_pass_once_the_double_agent_is_taken():
    match = after(*BOTH_MISS[:3], *guesses(0, seat=0), civilians=0)
    assert match.objection(Action(0, "pass")) == "no_pass_in_sudden_death"


def test_a_clue_may_mean_hidden_agents_but_not_found_ones():
    match = after(CLUE, *guesses(0), *BOTH_MISS[1:], Action(0, "place", card=9))
    assert match.objection(Action(0, "clue", count=2, meant=(1, 7))) is None
    assert match.objection(Action(0, "clue", count=2, meant=(0, 7))) == "meant_not_agents"


def test_the_giver_is_offered_the_numbers_up_to_eight():
    view = after().view(0)
    assert view.legal == tuple(Action(0, "clue", count=count) for count in range(2, 9))
    assert view.refusals == (Refusal(Action(0, "clue", count=1), "count_too_low"),)


def test_the_table_sees_each_turn_and_what_it_cost():
    actions = [Action(0, "clue", "sea", 3), *guesses(4, 2, 9), Action(1, "clue", count=2)]
    position = after(*actions, civilians=0).view(TABLE).position
    assert position.turns == (Turn(0, "sea", 3, (4, 2, 9), "double_agent"), Turn(1, None, 2, (), None))
    assert (position.rules, position.giver, position.phase) == (Rules(civilians=0), 1, "guess")
    assert position.boards == (
        Board(tuple(f"red{card:02}" for card in range(25)), (2, 4), (9,), (), "double_agent"),
        Board(tuple(f"blue{card:02}" for card in range(25)), (), (), (), None),
    )
    assert position.double_agent == DoubleAgent(0, None, "blue")


def test_the_double_agent_counts_among_the_tiles_used():
    def tiles(**rules):
        position = after(*BOTH_MISS, **rules).view(TABLE).position
        return position.civilians_left, position.tiles_used

    assert (tiles(), tiles(civilians=1)) == ((5, 2), (0, 2))


def test_a_civilian_that_is_placed_late_is_not_taken_for_the_double_agent():
    match = after(*BOTH_MISS, Action(0, "place", card=11), civilians=1)
    assert match.view(TABLE).position.double_agent == DoubleAgent(1, None, "red")


def test_everyone_knows_both_keys():
    assert after().view(EVERYONE).position.keys == (KEY, KEY)


@pytest.mark.parametrize(
    ("clue", "doubt"),
    [("ICEBERG", Doubt("contains", "Ice")), ("ream", Doubt("contained", "Cream")), ("a b", Doubt("space"))],
)
def test_a_warning_names_the_word_as_the_board_spells_it(clue, doubt):
    assert doubt_about(Board(("Ice", "Cream"), (), (), (), None), clue) == doubt


def test_the_summary_lists_the_cards_of_each_board():
    summary = after(CLUE, *guesses(3), *BOTH_MISS[1:], Action(0, "place", card=11)).summary()
    assert [summary[key] for key in ("found", "missed", "tiled")] == [[[3], []], [[9], [10]], [[11], []]]
