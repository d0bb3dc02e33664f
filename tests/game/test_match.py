"""What a match adds to either game: whose move it is, an early end, take-backs and the frame of a view."""

from dataclasses import replace

import pytest

from game.errors import IllegalError
from game.match import Match
from game.protocol import EVERYONE, TABLE, Player, Refusal, Result
from game.rendezvous.model import Action
from tests.game.refusals import malformed, out_of_range
from tests.records import rendezvous_data, replayed

CLUE, GUESS, PASS = Action(0, "clue", count=2), Action(1, "guess", card=0), Action(1, "pass")


def after(*actions):
    match = replayed(rendezvous_data())
    for action in actions:
        match = match.apply(action)
    return match


def test_a_move_out_of_turn_is_refused_with_its_index():
    with pytest.raises(IllegalError) as refused:
        after(CLUE, CLUE)
    assert (refused.value.code, refused.value.index) == ("not_your_turn", 1)


def test_the_last_action_allowed_is_the_5000th():
    def objection_after(count):
        match = after()
        return replace(match, record=replace(match.record, actions=(CLUE,) * count)).objection(CLUE)

    assert (objection_after(4999), objection_after(5000)) == (None, "too_many_actions")


def test_an_early_end_has_no_winners_and_is_final():
    match = after(CLUE).end_early()
    assert match.view(TABLE).result == Result((), "ended_early")
    assert (match.waiting, match.objection(GUESS), match.settled) == ((), "game_over", 1)
    assert Match.replay(match.record) == match


def test_a_finished_match_keeps_its_result_when_it_is_ended_early():
    assert after(CLUE, Action(1, "guess", card=8)).end_early().result == Result((), "black_agent")


def test_a_replay_gives_back_the_record_that_it_was_given():
    match = after(CLUE, GUESS)
    assert Match.replay(match.record).record == match.record
    assert match.record.ended_early is False


def test_only_what_came_after_the_last_guess_can_be_taken_back():
    assert [after(*(CLUE, GUESS, PASS)[:count]).settled for count in range(4)] == [0, 0, 2, 2]


def test_marks_divide_the_events_among_the_actions():
    match = after(CLUE, GUESS, PASS)
    assert [event.kind for event in match.view(TABLE).events] == ["clue", "found", "pass", "taken"]
    assert match.marks == (0, 1, 2, 4)


@pytest.mark.parametrize(("viewer", "seat"), [(0, 0), (1, 1), (TABLE, None), (EVERYONE, None)])
def test_a_view_says_whose_it_is_and_where_the_match_stands(viewer, seat):
    view = after(CLUE).view(viewer)
    assert (view.game, view.seat, view.index, view.waiting, view.result) == (
        "rendezvous",
        seat,
        1,
        (1,),
        None,
    )
    assert view.players == (Player("Mina"), Player("Jun"))


@pytest.mark.parametrize("seat", [-1, 2])
def test_there_is_no_view_for_a_seat_that_is_not_at_the_table(seat):
    assert malformed(after().view, seat) == out_of_range("seat", 0, 1)


@pytest.mark.parametrize("viewer", [1, TABLE])
def test_the_guesser_and_the_table_see_the_guesses_and_why_not_to_pass(viewer):
    view = after(CLUE).view(viewer)
    assert view.legal == tuple(Action(1, "guess", card=card) for card in range(25))
    assert view.refusals == (Refusal(PASS, "guess_before_pass"),)


def test_a_seat_that_is_not_waited_for_is_offered_nothing():
    view = after(CLUE).view(0)
    assert view.legal == view.refusals == ()
