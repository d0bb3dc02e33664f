import json

import pytest

from game.chance import shuffled
from game.errors import IllegalError, MalformedError
from game.match import Match
from game.record import format_record, parse_record
from game.text import fold, tidy
from game.towers.model import Action
from tests.records import rendezvous_data, replayed, towers_data


def refusal(text):
    with pytest.raises(MalformedError) as caught:
        Match.replay(parse_record(text))
    return caught.value.code, caught.value.details.get("where")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "not_json"),
        ('{"format": NaN}', "not_json"),
        ('{"format": ' + "9" * 5000 + "}", "not_json"),
        ('"' + '\\"' * 400_000, "not_json"),
        ("[" * 7000, "too_deep"),
        ('{"a":' * 17 + "1" + "}" * 17, "too_deep"),
        ('"' + "가" * 400_000 + '"', "too_large"),
        ("[]", "not_a_record"),
        ('{"format": 2, "anything": []}', "newer_format"),
    ],
    ids=lambda value: value[:12],
)
def test_text_that_is_no_record_is_refused_with_its_cause(text, code):
    assert refusal(text)[0] == code


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"format": 0}, ("out_of_range", "format")),
        ({"format": True}, ("wrong_type", "format")),
        ({"game": "chess"}, ("unknown_value", "game")),
        ({"seed": ""}, ("bad_token", "seed")),
        ({"seed": "a\n"}, ("bad_token", "seed")),
        ({"seed": "x" * 65}, ("bad_token", "seed")),
        ({"id": "a~2"}, ("bad_token", "id")),
        ({"players": [{"name": "A"}] * 3}, ("out_of_range", "players")),
        ({"players": [{"name": "가" * 21}] * 4}, ("name_too_long", None)),
        ({"players": [{"name": " \u200b\u3164"}] * 4}, ("name_blank", None)),
        ({"players": [{"name": "\ud800"}] * 4}, ("broken_text", "players[0].name")),
        ({"rules": {"round": 6}}, ("unknown_field", "rules.round")),
        ({"rules": {"rounds": 4.0}}, ("wrong_type", "rules.rounds")),
        ({"rules": {"fallen_can_win": "false"}}, ("wrong_type", "rules.fallen_can_win")),
        ({"actions": [{"do": "pass"}]}, ("missing_field", "actions[0].seat")),
        ({"actions": [{"seat": 0, "do": "pass"}] * 5001}, ("too_many_actions", None)),
    ],
)
def test_a_malformed_field_is_named(changes, expected):
    assert refusal(json.dumps(towers_data() | changes)) == expected


def test_brackets_inside_a_name_are_not_nesting():
    names = [{"name": '["' + "[" * 18}] * 4
    assert parse_record(json.dumps(towers_data(players=names))).players[0].name == names[0]["name"]


def test_a_decomposed_name_is_composed_before_it_is_counted():
    record = parse_record(json.dumps(towers_data(players=[{"name": "\u1112\u1161\u11ab" * 20}] * 4)))
    assert record.players[0].name == "한" * 20


def test_a_match_takes_no_more_than_5000_actions():
    setup = {
        "first": 0,
        "hands": [["attack", "reflect", "reflect"], *[["reflect"] * 3] * 3],
        "deck": ["reflect"] * 5000,
    }
    chain = [
        {"seat": 0, "do": "attack", "target": 1},
        *({"seat": n % 2, "do": "reflect"} for n in range(1, 5000)),
    ]
    match = replayed(towers_data(setup=setup, actions=chain))
    with pytest.raises(IllegalError, match="too_many_actions"):
        match.apply(Action(0, "pass"))


def test_an_absent_id_follows_from_the_start_alone():
    def match_id(**changes):
        return parse_record(json.dumps(towers_data(id=None) | changes)).match_id

    assert (
        match_id()
        == match_id(actions=[{"seat": 0, "do": "rest"}], rules={"lives": 4})
        == "442fd7db3b83fb44fe6f93a9"
    )
    assert match_id(rules={"deck": {"rest": 6, "siege": 9}}) == match_id(
        rules={"deck": {"siege": 9, "rest": 6}}
    )
    assert match_id(seed="2") != match_id()


def test_a_record_is_written_as_the_format_spells_it():
    data = rendezvous_data(
        rules={"civilians": 9}, actions=[{"seat": 0, "do": "clue", "word": "항해", "count": 2}]
    )
    assert json.loads(format_record(parse_record(json.dumps(data)))) == data


def test_the_shuffle_is_frozen():
    assert "".join(shuffled("abcdefgh", "1", "reshuffle1")) == "dfchegab"


@pytest.mark.parametrize(
    ("one", "other"), [("ＲＥＤ 03", "red03"), ("Straße", "STRASSE"), ("\u1102\u116e\u11ab", "눈\u200b")]
)
def test_words_are_equal_whatever_their_case_width_spaces_and_composition(one, other):
    assert fold(one) == fold(other)


def test_tidying_keeps_what_was_meant():
    assert tidy("\ufeff ㅋㅋ \t 👩‍🚀\u200b\n") == "ㅋㅋ 👩‍🚀"
