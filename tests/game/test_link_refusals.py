"""Links with a good checksum that still must not open, and what cannot become a link."""

import zlib
from dataclasses import replace
from random import Random

import pytest

from game.built_in_words import WordList
from game.errors import MalformedError
from game.link import LINK_LENGTH, KeyLink, MatchLink, format_link
from game.link.base62 import format_bits, parse_bits
from game.link.codes import SMALL, number
from game.link.envelope import BODY_LENGTH, seal
from game.link.packed import packed_record
from game.link.spelling import TEXT
from game.record import record_from_data, record_to_data
from game.shapes import format_json
from hanpan.bench.links import play_rendezvous, word_list
from tests.game.test_link_samples import refusal
from tests.records import KEY, rendezvous_data, towers_data

TURN, MOVE, KEY_KIND = map(SMALL.write, (0, 1, 3))
DEFLATED, RENDEZVOUS, TOWERS = map(SMALL.write, (0, 1, 2))
RECORD = record_from_data(towers_data())
PACKED = packed_record("towers", word_list).write(record_to_data(RECORD))
NO_ID_AND_SEED = "10" + "1" + TEXT.write("s")
A_KEY = KeyLink(0, "Mina", word_list("en").in_use[:25], KEY, "en")


def with_stream(stream):
    return MOVE + DEFLATED + number(8).write(len(stream)) + "".join(f"{byte:08b}" for byte in stream)


def deflate(text):
    return zlib.compress(text, wbits=-15)


def with_json(data):
    return with_stream(deflate(format_json(data).encode()))


BODIES = {
    "a sound packed record": (MOVE + TOWERS + PACKED, None),
    "a sound deflated record": (with_json(towers_data()), None),
    "nothing": ("", "link_altered"),
    "bits missing": (MOVE + TOWERS + PACKED[:-12], "link_altered"),
    "bits left over": (MOVE + TOWERS + PACKED + "1", "link_altered"),
    "zeros left over": (MOVE + TOWERS + PACKED + "0" * 6, "link_altered"),
    "an endless number": ("0" * 40 + "1" * 50, "link_altered"),
    "too long a list": (
        MOVE + TOWERS + PACKED[:-7] + number(6).write(5001) + "0" * 5001,
        "link_altered",
    ),
    "no players": (MOVE + TOWERS + NO_ID_AND_SEED + number(2).write(0) + "0" * 30, "out_of_range"),
    "a seat that is not at the table": (TURN + SMALL.write(4) + TOWERS + PACKED, "out_of_range"),
    "a key of a game that has none": (KEY_KIND + TOWERS, "newer_format"),
    "a later word list": (
        KEY_KIND + RENDEZVOUS + "0" + TEXT.write("Jun") + "00" + SMALL.write(3),
        "newer_format",
    ),
    "not deflate": (with_stream(b"\xff" * 9), "link_altered"),
    "an unfinished stream": (with_stream(deflate(b"[1,2,3]")[:-1]), "link_altered"),
    "bytes after the stream": (with_stream(deflate(b"{}") + b"x"), "link_altered"),
    "not UTF-8": (with_stream(deflate(b'"\xff"')), "link_altered"),
    "a bomb": (with_stream(deflate(b" " * 3_000_000)), "too_large"),
    "deep nesting": (with_stream(deflate(b"[" * 7000)), "too_deep"),
    "too many actions": (with_json(towers_data(actions=[{}] * 5001)), "too_many_actions"),
    "a blank name": (with_json(towers_data(players=[{"name": " "}] * 4)), "name_blank"),
    "a later game": (with_json(towers_data() | {"game": "go"}), "newer_format"),
    "a later record format": (with_json({"format": 2}), "newer_format"),
}


@pytest.mark.parametrize("name", BODIES)
def test_what_is_behind_a_good_checksum_is_checked(name):
    bits, code = BODIES[name]
    assert refusal(seal(format_bits(bits))) == code


def test_digits_beyond_what_their_bits_can_hold_are_refused():
    with pytest.raises(MalformedError, match="link_altered"):
        parse_bits("z" * 21)


def test_a_word_that_our_list_lacks_is_a_newer_format():
    link = format_link(MatchLink("show", play_rendezvous("ko", Random(0))), word_list)
    assert refusal(link, lambda _: WordList({1: "해"}, ("해",))) == "newer_format"


def test_the_limit_is_the_same_for_writing_and_reading():
    longest = seal("0" * BODY_LENGTH, version="2")
    assert (len(longest), refusal(longest)) == (LINK_LENGTH, "newer_format")
    with pytest.raises(MalformedError, match="link_too_long"):
        seal("0" * (BODY_LENGTH + 1))


@pytest.mark.parametrize("word", [Random(0).randbytes(20_000).hex(), "a" * 1_000_001], ids=["link", "record"])
def test_what_is_over_a_limit_does_not_become_a_link(word):
    record = record_from_data(rendezvous_data(actions=[{"seat": 0, "do": "clue", "word": word}]))
    with pytest.raises(MalformedError) as refused:
        format_link(MatchLink("move", record), word_list)
    assert (refused.value.code, refused.value.details) == ("link_too_long", {"limit": 20_000})


@pytest.mark.parametrize(
    ("link", "code"),
    [
        (MatchLink("turn", RECORD, 4), "out_of_range"),
        (MatchLink("move", replace(RECORD, seed="not a seed")), "bad_token"),
        (replace(A_KEY, key="A" * 25), "bad_key"),
        (replace(A_KEY, words=A_KEY.words[1:]), "bad_key"),
        (replace(A_KEY, words=("x" * 31, *A_KEY.words[1:])), "bad_word"),
        (replace(A_KEY, name=" "), "name_blank"),
    ],
)
def test_a_link_that_would_not_open_is_not_written(link, code):
    with pytest.raises(MalformedError, match=code):
        format_link(link, word_list)


@pytest.mark.parametrize(("kind", "seat"), [("turn", None), ("move", 0)])
def test_a_turn_and_nothing_else_names_a_seat(kind, seat):
    with pytest.raises(ValueError, match="names a seat"):
        MatchLink(kind, RECORD, seat)
