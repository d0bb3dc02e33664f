"""What a turn of Four Towers announces, shows and refuses."""

import pytest

from game.chance import shuffled
from game.protocol import EVERYONE, TABLE, Refusal, Result
from game.towers.model import Action, Call, Event, Rules
from game.towers.view import Position
from tests.records import replayed, towers_data, with_state

ROLES = ("siege", "guard", "assassin", "sniper")
ANSWERS = ("defend", "reflect", "siege")
ATTACK, SIEGE, REST = Action(0, "attack", 1), Action(0, "siege"), Action(0, "rest")
GLOVES, HAT = Action(0, "attack", 1, ("gloves",)), Action(0, "siege", gear=("hat",))
EQUIPPED = {"gear": [["gloves", "hat", "shirt", "shoes"], [], [], []]}
NO_SIEGE = {"roles": ["guard", "siege", "assassin", "sniper"], "lives": [4, 0, 4, 4]}


def passes(*seats):
    return [Action(seat, "pass") for seat in seats]


def after(*actions, hand=("attack", "siege", "rest"), rules=None, **changes):
    """Seat 0 starts with this hand, and the others hold one of each answer."""
    setup = {
        "roles": list(ROLES),
        "first": 0,
        "hands": [list(hand), *[list(ANSWERS)] * 3],
        "deck": ["rest"] * 9,
        "gear_deck": ["hat", "shoes"],
    }
    match = replayed(towers_data(setup=setup | changes, rules=rules or {}))
    for action in actions:
        match = match.apply(action)
    return match


EVENTS = {
    "an attack": ([ATTACK], {}, [Event("attack", 0, 1, number=1)]),
    "an attack with gloves": ([GLOVES], EQUIPPED, [Event("attack", 0, 1, gear=("gloves",), number=2)]),
    "a siege with a hat": ([HAT], EQUIPPED | {"fallen": 1}, [Event("siege", 0, gear=("hat",), number=2)]),
    "a siege with no tower left": ([SIEGE], NO_SIEGE | {"fallen": 4}, [Event("idle", 0, card="siege")]),
    "two sieges": ([Action(0, "double_siege")], {"hand": ["siege"] * 3}, [Event("double_siege", 0)]),
    "an equip": (
        [Action(0, "equip")],
        {"hand": ["equip"] * 3},
        [Event("equip", 0), Event("gear", 0, gear=("hat",))],
    ),
    "an equip with no gear left": (
        [Action(0, "equip")],
        {"hand": ["equip"] * 3, "gear_deck": []},
        [Event("idle", 0, card="equip")],
    ),
    "a rest": ([REST], {}, [Event("idle", 0, card="rest")]),
    "a rest with a shirt": (
        [Action(0, "rest", gear=("shirt",))],
        EQUIPPED | {"lives": [3, 4, 4, 4]},
        [Event("heal", 0, card="rest", gear=("shirt",))],
    ),
    "a draw from an empty deck": ([REST], {"deck": []}, [Event("idle", 0, card="rest"), Event("reshuffle")]),
    "a neighbour's defence": ([ATTACK, Action(2, "defend")], {}, [Event("defend", 2, 1)]),
    "a reflection": ([GLOVES, Action(1, "reflect")], EQUIPPED, [Event("reflect", 1, 0, number=2)]),
    "a cancellation": ([SIEGE, Action(2, "siege")], {"fallen": 1}, [Event("cancel", 2, 0, number=2)]),
    "the first card against a hat": ([HAT, Action(2, "siege")], EQUIPPED, [Event("resist", 2, 0, number=1)]),
    "a hit": ([GLOVES, *passes(1, 2)], EQUIPPED, [Event("pass", 2), Event("hit", 0, 1, number=2)]),
    "a fall, which takes only the lives that were left": (
        [GLOVES, *passes(1, 2)],
        EQUIPPED | {"lives": [4, 1, 4, 4]},
        [Event("pass", 2), Event("hit", 0, 1, number=1), Event("fall", 0, 1, role="guard")],
    ),
    "tower 1, with gear for only two": (
        [SIEGE, *passes(1, 2, 3)],
        {},
        [
            Event("pass", 3),
            Event("tower", 0, number=1),
            Event("gear", 0, gear=("hat",)),
            Event("gear", 1, gear=("shoes",)),
        ],
    ),
    "tower 3": (
        [SIEGE, *passes(1, 2, 3)],
        {"fallen": 2},
        [Event("pass", 3), Event("tower", 0, number=3), Event("unmask", 0, role="siege")],
    ),
    "tower 3 with no Siege alive": (
        [SIEGE, *passes(2, 3)],
        NO_SIEGE | {"fallen": 2},
        [Event("pass", 3), Event("tower", 0, number=3)],
    ),
    "tower 4": ([SIEGE, *passes(1, 2, 3)], {"fallen": 3}, [Event("pass", 3), Event("tower", 0, number=4)]),
    "tower 4 with no Siege alive": (
        [SIEGE, *passes(2, 3)],
        NO_SIEGE | {"fallen": 3},
        [Event("pass", 3), Event("tower", 0, number=4), Event("overtime", role="siege")],
    ),
    "the end of round 6 with no tower left": (
        [REST, Action(2, "defend"), Action(3, "defend")],
        NO_SIEGE | {"fallen": 4, "round": 6},
        [Event("idle", 3, card="defend"), Event("round", number=7)],
    ),
}


@pytest.mark.parametrize("name", EVENTS)
def test_an_action_is_announced(name):
    actions, setup, events = EVENTS[name]
    match = after(*actions, **setup)
    assert list(match.events[match.marks[-2] :]) == events


@pytest.mark.parametrize(
    ("actions", "call"),
    [
        ([GLOVES], Call(0, 1, 2, (1, 2), reflected=False)),
        ([GLOVES, Action(1, "reflect")], Call(1, 0, 2, (0, 3), reflected=True)),
        ([HAT, *passes(1)], Call(0, None, 2, (2, 3), reflected=False)),
        ([HAT, *passes(1), Action(2, "siege")], Call(0, None, 1, (1, 2, 3), reflected=False)),
    ],
)
def test_the_table_sees_what_is_to_be_answered(actions, call):
    assert after(*actions, **EQUIPPED).view(TABLE).position.call == call


@pytest.mark.parametrize(
    ("actions", "setup", "settled"),
    [
        pytest.param([ATTACK, *passes(1, 2)], {}, 1, id="a hit"),
        pytest.param([ATTACK, *passes(1, 2)], {"lives": [4, 1, 4, 4]}, 3, id="a fall"),
        pytest.param([SIEGE, *passes(1, 2, 3)], {}, 4, id="gear drawn"),
        pytest.param([SIEGE, *passes(1, 2, 3)], {"fallen": 1}, 1, id="tower 2"),
        pytest.param([SIEGE, *passes(1, 2, 3)], {"fallen": 2}, 4, id="Siege shown"),
        pytest.param([SIEGE, *passes(1, 2, 3)], {"fallen": 3}, 4, id="the end"),
    ],
)
def test_a_pass_can_be_taken_back_unless_it_showed_something_hidden(actions, setup, settled):
    assert after(*actions, **setup).settled == settled


@pytest.mark.parametrize(
    ("before", "action", "setup", "code"),
    [
        ([], Action(0, "dance"), {}, "unknown_action"),
        ([], Action(0, "equip"), {}, "card_not_held"),
        ([], Action(0, "pass"), {}, "no_skipping"),
        ([], Action(0, "rest", 1), {}, "wrong_fields"),
        ([], Action(0, "attack"), {}, "no_such_target"),
        ([], Action(0, "attack", 2), {}, "out_of_reach"),
        ([], GLOVES, {}, "gear_not_held"),
        ([], Action(0, "rest", gear=("hat",)), EQUIPPED, "gear_does_not_fit"),
        ([], Action(0, "attack", 2, ("shoes", "gloves")), EQUIPPED, "gear_order"),
        ([], Action(0, "attack", 1, ("shoes",)), EQUIPPED, "shoes_wasted"),
        ([], Action(0, "rest", gear=("shirt",)), EQUIPPED, "shirt_wasted"),
        ([], HAT, EQUIPPED | NO_SIEGE | {"fallen": 4}, "hat_wasted"),
        ([SIEGE], Action(1, "defend"), {}, "no_answer_to_siege"),
        ([ATTACK], Action(1, "siege"), {}, "no_answer_to_attack"),
        ([ATTACK], Action(2, "reflect"), {}, "only_target_reflects"),
        ([ATTACK], Action(1, "defend", gear=("shirt",)), {}, "gear_in_answer"),
        ([ATTACK], Action(1, "reflect", 0), {}, "wrong_fields"),
    ],
)
def test_a_refusal_names_its_rule(before, action, setup, code):
    assert after(*before, **setup).objection(action) == code


def test_an_answering_seat_is_told_why_its_other_cards_will_not_do():
    view = after(ATTACK).view(2)
    assert view.legal == (Action(2, "defend"), Action(2, "pass"))
    assert view.refusals == (
        Refusal(Action(2, "reflect"), "only_target_reflects"),
        Refusal(Action(2, "siege"), "no_answer_to_attack"),
    )


def test_the_table_may_pass_for_anybody_who_is_asked_and_sees_no_card():
    view = after(ATTACK).view(TABLE)
    assert (list(view.legal), view.refusals) == (passes(1, 2), ())


@pytest.mark.parametrize("sieges", [1, 2])
def test_only_cards_and_gear_that_are_held_are_offered(sieges):
    view = after(hand=["siege"] * sieges + ["rest"] * (3 - sieges)).view(0)
    assert set(view.legal) == {REST, SIEGE, *[Action(0, "double_siege")] * (sieges - 1)}
    assert view.refusals == ()


def test_a_seat_sees_the_table_and_its_own_hand_and_position():
    match = after(
        REST, rules={"rounds": 8}, lives=[4, 3, 2, 0], gear=[[], ["hat"], [], []], fallen=2, round=5
    )
    assert match.view(1).position == Position(
        rules=Rules(rounds=8),
        first=0,
        turn=1,
        round=5,
        fallen=2,
        lives=(4, 3, 2, 0),
        gear=((), ("hat",), (), ()),
        call=None,
        cards_in_deck=8,
        gear_in_deck=2,
        public_roles=(None, None, None, "sniper"),
        roles=(None, "guard", None, "sniper"),
        hands=(None, ANSWERS, None, None),
    )


def test_everyone_knows_all_hands_and_positions():
    position = after().view(EVERYONE).position
    assert (position.roles, position.hands[1:]) == (ROLES, (ANSWERS,) * 3)


def test_the_end_shows_all_positions_and_no_hand():
    position = after().end_early().view(TABLE).position
    assert (position.public_roles, position.roles, position.hands) == (ROLES, ROLES, (None,) * 4)


def test_each_reshuffle_sorts_the_discards_with_the_card_just_played_and_has_a_label_of_its_own():
    discards = ("siege", "attack", "reflect", "equip", "defend", "siege")
    match = after()
    for label, action in [("reshuffle1", REST), ("reshuffle2", Action(1, "defend"))]:
        match = with_state(match, deck=(), discards=discards).apply(action)
        drawn, *deck = shuffled(sorted([*discards, action.do]), "1", label)
        assert (match.state.hands[action.seat][-1], list(match.state.deck)) == (drawn, deck)
        assert match.state.discards == ()


def test_the_hand_of_the_fallen_joins_the_discards_and_their_gear_goes_under_its_deck():
    state = after(ATTACK, *passes(1, 2), lives=[4, 1, 4, 4], gear=[[], ["shirt", "gloves"], [], []]).state
    assert (state.hands[1], sorted(state.discards)) == ((), ["attack", *ANSWERS])
    assert (state.gear[1], state.gear_deck) == ((), ("hat", "shoes", "gloves", "shirt"))


def test_a_position_that_is_not_in_the_game_does_not_win_its_hunt():
    rules = {"fallen_can_win": True, "any_death_counts": True}
    assert after(Action(0, "attack", 3), *passes(3, 2), rules=rules, lives=[4, 4, 4, 1]).result is None


def test_the_sniper_wins_by_a_reflection_that_kills_the_assassin():
    roles = ["assassin", "sniper", "siege", "guard"]
    match = after(ATTACK, Action(1, "reflect"), *passes(0, 3), roles=roles, lives=[1, 4, 4, 4])
    assert match.result == Result((1,), "hunt")


def test_an_attack_is_offered_on_each_target_with_each_set_of_gear_that_reaches_it():
    view = after(hand=["attack", "attack", "equip"], **EQUIPPED).view(0)
    near = [Action(0, "attack", target, gear) for target in (1, 3) for gear in ((), ("gloves",))]
    far = [Action(0, "attack", 2, gear) for gear in (("shoes",), ("gloves", "shoes"))]
    assert set(view.legal) == {*near, *far, Action(0, "equip")}


def test_the_summary_shows_all_positions_only_at_the_end():
    assert after().summary()["public_roles"] == [None] * 4
    assert after().end_early().summary()["public_roles"] == list(ROLES)
