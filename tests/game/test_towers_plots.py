"""Plots and snatching."""

from itertools import permutations

import pytest

from game.protocol import EVERYONE, TABLE, Result
from game.towers.model import CARDS, Action, Event, Plot
from tests.game.test_towers_rulings import ruled
from tests.game.test_towers_turns import NO_SIEGE, passes

SIEGE = Action(0, "siege")
SNATCH = Action(0, "attack", 1, prize="hat")
HATTED = {"gear": [["gloves", "shoes"], ["hat", "hat"], ["shirt"], []]}


def plotted(cards, *actions, **changes):
    """Seats 1 to 3 lay these cards, and then it is seat 0's turn."""
    hands = [["siege", "rest", "rest"], *([card, "siege", "rest"] for card in cards)]
    plots = [Action(seat, "plot", card=card) for seat, card in enumerate(cards, 1)]
    return ruled(*plots, *actions, hands=hands, first=1, **changes)


@pytest.mark.parametrize(
    ("cards", "fallen"),
    [
        (("rest", "attack", "rest"), 1),
        (("siege", "rest", "rest"), 2),
        (("siege", "siege", "rest"), 3),
        (("siege", "defend", "rest"), 1),
    ],
)
def test_each_plotted_siege_adds_a_tower_and_each_defend_takes_one_away(cards, fallen):
    match = plotted(cards, SIEGE, *passes(1, 2, 3))
    assert (match.state.fallen, match.state.plots) == (fallen, ())
    assert sorted(match.state.discards) == sorted((*cards, "siege"))


def test_a_siege_that_the_plots_undo_asks_nobody():
    match = plotted(("defend", "defend", "rest"), SIEGE)
    assert (match.state.call, match.state.fallen, match.waiting) == (None, 0, (1,))


def test_each_siege_card_in_answer_saves_one_of_the_plotted_towers():
    match = plotted(("siege", "siege", "rest"), SIEGE, Action(1, "siege"), *passes(1, 2, 3))
    assert match.state.fallen == 2


@pytest.mark.parametrize(("lives", "left"), [(4, 2), (2, 1), (1, 1)])
def test_a_plotted_reflect_costs_the_besieger_a_life_but_not_the_last(lives, left):
    assert plotted(("reflect", "reflect", "rest"), SIEGE, lives=[lives, 4, 4, 4]).state.lives[0] == left


def test_plotted_equips_give_each_plotter_one_card_and_may_win_before_any_answer():
    deck = ["hat", "shoes", "shirt", "gloves"]
    match = plotted(("equip", "rest", "equip"), SIEGE, gear_deck=deck)
    assert match.state.gear == ((), ("hat",), ("shoes",), ("shirt",))
    match = plotted(
        ("equip", "rest", "rest"), SIEGE, gear_deck=deck, gear=[[], [], ["gloves", "hat", "shirt"], []]
    )
    assert match.result == Result((2,), "collection")


def test_nobody_else_learns_a_plot_before_the_siege_or_whose_it_was_after():
    assert len({repr(plotted((card, "rest", "rest")).view(0)) for card in CARDS}) == 1
    orders = permutations(("siege", "defend", "attack"))
    assert len({repr(plotted(cards, SIEGE).view(TABLE)) for cards in orders}) == 1
    match = plotted(("siege", "defend", "rest"))
    assert match.view(2).position.plots == (Plot(1), Plot(2, "defend"), Plot(3))
    assert match.view(EVERYONE).position.plots == match.state.plots


def test_a_snatch_takes_one_card_and_leaves_no_wound():
    match = ruled(SNATCH, *passes(1, 2), **HATTED)
    assert match.events[-1] == Event("theft", 0, 1, gear=("hat",))
    assert match.state.gear[:2] == (("gloves", "hat", "shoes"), ("hat",))
    assert (match.state.lives, match.state.wounds) == ((4,) * 4, ())


def test_a_snatch_is_stopped_by_a_defence_and_comes_back_as_one_damage():
    assert ruled(SNATCH, Action(2, "defend"), **HATTED).state.gear[1] == ("hat", "hat")
    match = ruled(SNATCH, Action(1, "reflect"), *passes(0, 3), **HATTED)
    assert (match.state.lives[0], match.state.gear[:2]) == (3, (("gloves", "shoes"), ("hat", "hat")))


def test_a_snatch_with_shoes_outlasts_one_answer():
    snatch = Action(0, "attack", 2, ("shoes",), prize="shirt")
    match = ruled(snatch, Action(2, "defend"), *passes(2, 1, 3), **HATTED)
    assert match.state.gear[0] == ("gloves", "shirt")


PLOT = Action(0, "plot", card="rest")
ROUND = [PLOT, *(Action(seat, "defend") for seat in (1, 2, 3))]


@pytest.mark.parametrize(
    ("before", "action", "changes", "code"),
    [
        ([], PLOT, {"lives": [1, 4, 4, 4]}, None),
        ([], PLOT, {"rules": {"plots": False}}, "cannot_plot"),
        ([], PLOT, {"deck": []}, "cannot_plot"),
        ([], Action(0, "plot"), {}, "cannot_plot"),
        ([], Action(0, "plot", card="defend"), {}, "card_not_held"),
        ([], PLOT, NO_SIEGE | {"fallen": 4}, "plot_wasted"),
        (ROUND, PLOT, {}, "one_plot_each"),
        ([SIEGE], Action(1, "plot", card="defend"), {}, "no_answer_to_siege"),
        ([], SNATCH, {}, "cannot_snatch"),
        ([], SNATCH, HATTED | {"rules": {"snatching": False}}, "cannot_snatch"),
        ([], Action(0, "attack", 1, ("gloves",), prize="hat"), HATTED, "gear_does_not_fit"),
        ([], Action(0, "attack", 2, prize="shirt"), HATTED, "out_of_reach"),
        ([], Action(0, "siege", prize="hat"), HATTED, "wrong_fields"),
    ],
)
def test_what_is_refused(before, action, changes, code):
    assert ruled(*before, **changes).objection(action) == code
