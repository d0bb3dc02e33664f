"""Sentences fit the names in them."""

import pytest

from ui.kit.grammar import Familiar, Reader, fill


@pytest.mark.parametrize(
    ("message", "name", "expected"),
    [
        ("{name} 님이 공격!", "민아", "민아\u00a0님이 공격!"),
        ("{name} 님이 공격!", Familiar("깨비"), "깨비가 공격!"),
        ("{name} 님을 공격!", Familiar("산군"), "산군을 공격!"),
        ("{name} 님은 수호", Familiar("봇2"), "봇2는 수호"),
        ("{name} 님에게 명중!", Familiar("Kebi"), "Kebi에게 명중!"),
        ("{name} 님이 공격!", Reader("나"), "내가 공격!"),
        ("{name} 님의 공성", Reader("나"), "내 공성"),
        ("{name} 님 차례", Reader("나"), "내 차례"),
        ("{name} 님에게 명중!", Reader("나"), "나에게 명중!"),
        ("{name} hit Jun.", Reader("You"), "You hit Jun."),
        ("Jun hit {name}! {name} fell.", Reader("You"), "Jun hit you! You fell."),
        ("{name}’s turn, and {name}’s card", Reader("You"), "Your turn, and your card"),
        ("{name} 님이 공격!", Familiar("{name} 님"), "{name} 님이 공격!"),
    ],
)
def test_a_sentence_fits_a_person_a_bot_and_the_reader(message, name, expected):
    assert fill(message, {"name": name}) == expected
