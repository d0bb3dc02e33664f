"""What the rule cases leave out."""

import pytest

from game.errors import IllegalError, MalformedError
from game.protocol import TABLE
from game.rendezvous.clues import Doubt, doubt_about
from game.rendezvous.deal import derive_key
from game.rendezvous.model import Action, Board
from tests.records import KEY, rendezvous_data, replayed

BOARD = Board(("눈", "배", "ice cream", "등대"), found=(3,), missed=(1,), tiled=(), waiting_tile=None)


@pytest.mark.parametrize(
    ("clue", "doubt"),
    [
        ("눈사람", Doubt("contains", "눈")),
        ("배우", Doubt("contains", "배")),
        ("뱃사공", Doubt("contains", "배")),
        ("나룻뱃길", Doubt("contains", "배")),
        ("골뱃", None),
        ("Cream", Doubt("contained", "ice cream")),
        ("밤 바다", Doubt("space")),
        (" 바다 ", None),
        ("등대지기", None),
    ],
)
def test_a_doubtful_clue_gets_a_warning(clue, doubt):
    assert doubt_about(BOARD, clue) == doubt


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"word": "가" * 31}, "clue_too_long"),
        ({"word": "\u200b"}, "clue_blank"),
        ({"meant": (0, 8)}, "meant_not_agents"),
        ({"meant": (1, 0)}, "meant_not_agents"),
        ({"card": 3}, "wrong_fields"),
    ],
)
def test_a_bad_clue_is_refused_with_its_cause(fields, code):
    with pytest.raises(IllegalError, match=code):
        replayed(rendezvous_data()).apply(Action(0, "clue", count=2, **fields))


def test_thirty_decomposed_syllables_make_a_clue():
    match = replayed(rendezvous_data()).apply(Action(0, "clue", "\u1112\u1161\u11ab" * 30, 2))
    assert match.view(TABLE).position.turns[0].word == "한" * 30


def test_keys_and_what_a_clue_meant_stay_secret_until_the_end():
    match = replayed(rendezvous_data()).apply(Action(0, "clue", count=2, meant=(0, 1)))

    def secrets(position):
        return position.keys, position.meant

    assert secrets(match.view(TABLE).position) == ((None, None), ((),))
    assert secrets(match.view(1).position) == ((None, KEY), ((),))
    assert secrets(match.view(0).position) == ((KEY, None), ((0, 1),))
    assert secrets(match.end_early().view(TABLE).position) == ((KEY, KEY), ((0, 1),))


def test_only_the_giver_learns_which_cards_may_take_the_tile():
    actions = [
        {"seat": 0, "do": "clue", "count": 2},
        {"seat": 1, "do": "guess", "card": 9},
        {"seat": 1, "do": "clue", "count": 2},
        {"seat": 0, "do": "guess", "card": 9},
    ]
    match = replayed(rendezvous_data(actions=actions))
    assert [action.card for action in match.view(0).legal] == list(range(9, 25))
    assert match.view(TABLE).legal == match.view(TABLE).refusals == match.view(1).legal == ()


def test_the_derivation_of_keys_is_frozen():
    assert (derive_key("1", 0), derive_key("1", 1)) == (
        ".AA....AA...A.A.A.X....A.",
        "A..A...A.....A.XAA.A....A",
    )


def test_an_impossible_start_is_refused():
    with pytest.raises(MalformedError, match="bad_key"):
        replayed(rendezvous_data(keys=(KEY, KEY.replace("X", "A"))))
    with pytest.raises(MalformedError, match="civilians"):
        replayed(rendezvous_data(rules={"civilians": 12}))
    repeated = rendezvous_data()
    repeated["setup"]["boards"][1]["words"][24] = "RED 00"
    with pytest.raises(MalformedError, match="repeated_word"):
        replayed(repeated)
