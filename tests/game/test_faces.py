"""Faces: chosen or derived, and carried by records and links."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.errors import MalformedError
from game.faces import FACES, faces_of
from game.link import MatchLink, Remarks, format_link, parse_link
from game.link.base62 import format_bits
from game.link.envelope import seal
from game.protocol import Player
from game.record import record_from_data
from game.shapes import from_data
from hanpan.bench.links import word_list
from tests.records import towers_data

LINES = (Path(__file__).parents[1] / "samples" / "face-links.jsonl").read_text(encoding="utf-8").splitlines()
SAMPLES = [json.loads(line) for line in LINES]


def test_players_who_chose_nothing_keep_these_faces_for_ever():
    players = tuple(map(Player, ["민아", "준", "Player 1", "Bot 2"]))
    assert faces_of(players) == ("tiger", "rabbit", "noble", "bride")


def test_eight_players_of_one_name_and_one_choice_all_look_different():
    faces = faces_of((Player("Jun", face="tiger"),) * 8)
    assert faces[0] == "tiger"
    assert sorted(faces) == sorted(FACES)


def test_a_choice_comes_before_what_an_earlier_name_would_get():
    (derived,) = faces_of((Player("Jun"),))
    first, second = faces_of((Player("Jun"), Player("Mina", face=derived)))
    assert second == derived != first


def test_a_record_with_an_unknown_face_is_refused_by_name():
    data = towers_data(4)
    data["players"][1]["face"] = "dragon"
    with pytest.raises(MalformedError, match="unknown_value"):
        record_from_data(data)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["name"])
def test_a_frozen_link_opens_with_its_faces_and_is_still_written_the_same(sample):
    opens = sample["opens"]
    remarks = from_data(Remarks, opens.get("remarks", {}))
    link = MatchLink(opens["kind"], record_from_data(opens["record"]), opens.get("seat"), remarks)
    assert any(player.face for player in link.record.players)
    assert parse_link(sample["link"], word_list) == link
    assert format_link(link, word_list) == sample["link"]


def test_faces_add_at_most_ten_characters_to_a_link():
    plain = record_from_data(towers_data(8))
    masked = replace(plain, players=tuple(map(Player, "ABCDEFGH", [None] * 8, [0] * 8, FACES)))
    plain = replace(plain, players=tuple(map(Player, "ABCDEFGH")))
    short, long = (len(format_link(MatchLink("move", record), word_list)) for record in (plain, masked))
    assert short < long <= short + 10


def test_a_face_from_a_later_release_is_a_newer_format():
    kind, one_face, ninth = "0001000", "101", "11000"
    with pytest.raises(MalformedError, match="newer_format"):
        parse_link(seal(format_bits(kind + one_face + ninth)), word_list)
