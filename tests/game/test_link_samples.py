"""Frozen links: what players have in their chats must open for ever, and damage to it never."""

import json
from pathlib import Path

import pytest

from game.errors import MalformedError
from game.link import KeyLink, MatchLink, PairingLink, Remarks, RoomLink, format_link, parse_link
from game.link.base62 import DIGITS
from game.record import record_from_data
from game.shapes import from_data
from hanpan.bench.links import word_list

FILES = [
    Path(__file__).parents[1] / "samples" / name
    for name in ("links.jsonl", "room-links.jsonl", "named-room-links.jsonl")
]
LINES = [line for file in FILES for line in file.read_text(encoding="utf-8").splitlines()]
SAMPLES = {sample["name"]: sample for sample in map(json.loads, LINES)}
OPENING = [name for name, sample in SAMPLES.items() if "opens" in sample]


def opened(name):
    data = dict(SAMPLES[name]["opens"])
    kind = data.pop("kind")
    if kind == "key":
        return from_data(KeyLink, data)
    if kind == "pairing":
        return from_data(PairingLink, data)
    if kind == "room":
        return from_data(RoomLink, data)
    remarks = from_data(Remarks, data.get("remarks", {}))
    return MatchLink(kind, record_from_data(data["record"]), data.get("seat"), remarks)


def refusal(text, words=word_list):
    try:
        parse_link(text, words)
    except MalformedError as error:
        return error.code
    return None


@pytest.mark.parametrize("name", OPENING)
def test_a_sample_opens(name):
    assert parse_link(SAMPLES[name]["link"], word_list) == opened(name)


# Builds of zlib may deflate the same bytes differently, so only packed links are frozen both ways.
@pytest.mark.parametrize("name", [name for name in OPENING if SAMPLES[name]["form"] == "packed"])
def test_a_packed_sample_is_still_written_the_same(name):
    assert format_link(opened(name), word_list) == SAMPLES[name]["link"]


@pytest.mark.parametrize("name", [name for name in SAMPLES if name not in OPENING])
def test_a_refused_sample_names_its_cause(name):
    assert refusal(SAMPLES[name]["link"]) == SAMPLES[name]["error"]


@pytest.mark.parametrize("name", OPENING)
def test_every_cut_is_called_a_cut(name):
    link = SAMPLES[name]["link"]
    assert {refusal(f"#{link[:end]} see you") for end in range(1, len(link))} == {"link_cut"}


@pytest.mark.parametrize("name", OPENING)
def test_a_change_to_any_character_is_called_an_alteration(name):
    link = SAMPLES[name]["link"]
    # The header and the shortest link get every other digit at each place; the rest get one, in rotation.
    thorough = len(link) if name == min(OPENING, key=lambda other: len(SAMPLES[other]["link"])) else 6
    changed = {
        link[:place] + DIGITS[(DIGITS.index(old) + step) % 62] + link[place + 1 :]
        for place, old in enumerate(link)
        for step in (range(1, 62) if place < thorough else [1 + place % 61])
    }
    assert set(map(refusal, changed)) == {"link_altered"}
