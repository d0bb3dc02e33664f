"""Every valid record comes back from its link, and the usual ones make short links."""

from dataclasses import dataclass, replace
from random import Random
from statistics import median

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import record as record_module
from game.built_in_words import WordList
from game.errors import MalformedError
from game.link import KeyLink, MatchLink, format_link, parse_link
from game.link.base62 import format_bits, parse_bits
from game.link.bits import BitReader
from game.link.packed import packed_record
from game.link.spelling import TEXT
from game.record import Record, record_from_data, record_to_data
from game.registry import GAME_NAMES
from game.towers.model import CARDS, GEAR, ROLES
from hanpan.bench.links import link_length, play_rendezvous, tables, word_list
from tests.records import KEY, load_cases, rendezvous_data, towers_data

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)
BUILT_IN = [*word_list("ko").in_use[:40], *word_list("en").in_use[-40:]]


def optional(**fields):
    return st.fixed_dictionaries({}, optional=fields)


def listed(item, size):
    return st.lists(item, min_size=size, max_size=size)


CHARACTERS = st.characters(codec="utf-8") | st.sampled_from("가힣한\u1112\u1161\u11abazAZ İßǅ")
TEXTS = st.text(CHARACTERS, max_size=8) | st.sampled_from(["Mina", "McCoy", "민아", "sharp"])
TOKENS = st.text("09afAZ_-", min_size=1, max_size=24)
NUMBERS = st.integers(0, 8) | st.sampled_from([0, 1, 2, 24, 25, -1, 2**32, 10**30])
CARD, GEAR_KIND = st.sampled_from(CARDS), st.sampled_from(GEAR)
BOARDS = st.fixed_dictionaries(
    {"words": st.lists(st.sampled_from(BUILT_IN) | TEXTS, min_size=5, max_size=5).map(lambda five: five * 5)},
    optional={"key": st.sampled_from([KEY, KEY[::-1], "A" * 25, "", "?"])},
)
RENDEZVOUS = st.builds(
    rendezvous_data,
    rules=optional(civilians=NUMBERS, full_clue_is_free=st.booleans(), tile_on_miss=st.booleans()),
    setup=st.fixed_dictionaries(
        {"boards": listed(BOARDS, 2)},
        optional={"first": NUMBERS, "language": st.sampled_from(["ko", "fr", ""])},
    ),
    actions=st.lists(
        st.fixed_dictionaries(
            {"seat": st.integers(0, 1), "do": st.just("clue"), "count": NUMBERS},
            optional={"word": TEXTS, "meant": st.lists(NUMBERS, max_size=2)},
        )
        | st.fixed_dictionaries(
            {"seat": NUMBERS, "do": st.sampled_from(["guess", "place"]), "card": NUMBERS}
        ),
        max_size=2,
    ),
)
TOWERS = st.builds(
    towers_data,
    rules=optional(
        rounds=NUMBERS,
        lives=NUMBERS,
        fallen_can_win=st.booleans(),
        any_death_counts=st.booleans(),
        forcing=st.booleans(),
        plots=st.booleans(),
        snatching=st.booleans(),
        supply_rounds=NUMBERS,
        deck=st.dictionaries(CARD, NUMBERS, max_size=2),
        gear_deck=st.dictionaries(GEAR_KIND, NUMBERS, max_size=2),
    ),
    setup=optional(
        roles=listed(st.sampled_from(ROLES), 4),
        hands=listed(st.lists(CARD, max_size=3), 4),
        gear_deck=st.lists(GEAR_KIND, max_size=3),
        lives=st.lists(st.integers(0, 4), min_size=3, max_size=4),
        round=NUMBERS,
    ),
    actions=st.lists(
        st.fixed_dictionaries(
            {"seat": NUMBERS, "do": st.sampled_from([*CARDS, "pass", "double_siege", "plot", "dance"])},
            optional={
                "target": NUMBERS,
                "card": CARD,
                "prize": GEAR_KIND,
                "gear": st.lists(GEAR_KIND, max_size=2),
            },
        ),
        max_size=2,
    ),
)
PLAYERS = st.fixed_dictionaries({"name": TEXTS.map("A{}".format)}, optional={"bot": TOKENS})


def assert_round_trip(link, words=word_list):
    fragment = format_link(link, words)
    assert fragment.isascii()
    assert fragment.isalnum()
    assert parse_link(fragment, words) == link


def assert_packs(record):
    """Without the general form, which would hide a gap in the packed one."""
    code, data = packed_record(record.game, word_list), record_to_data(record)
    assert code.read(BitReader(code.write(data))) == data


@seeded
@given(st.text("01", max_size=400))
def test_bits_come_back_with_less_than_a_digit_of_padding(bits):
    assert parse_bits(format_bits(bits)) in [bits + "0" * padding for padding in range(6)]


@seeded
@given(TEXTS)
def test_text_comes_back_exactly(text):
    reader = BitReader(TEXT.write(text) + "1")
    assert (TEXT.read(reader), reader.rest()) == (text, "1")


@seeded
@given(RENDEZVOUS | TOWERS, st.none() | TOKENS, TOKENS, PLAYERS, st.booleans())
def test_any_record_comes_back_even_if_it_cannot_be_played(data, match_id, seed, player, ended_early):
    players = [player | {"bot_from": len(data["actions"])}, *data["players"][1:]]
    record = record_from_data(
        data | {"id": match_id, "seed": seed, "players": players, "ended_early": ended_early}
    )
    assert_round_trip(MatchLink("turn", record, 1))


@pytest.mark.parametrize(
    "data",
    [
        rendezvous_data(actions=[{"seat": 0, "do": "clue", "count": 2, "meant": [1, 0]}]),
        rendezvous_data(actions=[{"seat": 0, "do": "clue", "count": 2, "meant": [0, 24]}]),
        rendezvous_data(setup={"boards": []}),
        towers_data(actions=[{"seat": 0, "do": "siege", "gear": ["hat", "hat"]}]),
    ],
    ids=["meant out of order", "meant no agent", "no boards", "gear twice"],
)
def test_what_nearly_fits_the_packed_form_is_not_tidied_up(data):
    assert_round_trip(MatchLink("move", record_from_data(data)))


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_rule_cases_come_back_and_the_legal_ones_pack(game):
    for case in load_cases(game):
        record = record_from_data(case["record"])
        assert_round_trip(MatchLink("move", record))
        if "refused" not in case["expect"]:
            assert_packs(record)


@pytest.mark.parametrize("play", [pytest.param(play, id=name) for name, play in tables()])
def test_finished_matches_pack_into_a_median_of_300_characters(play):
    records = [play(Random(index)) for index in range(5)]
    for record in records:
        assert_packs(record)
    assert median(map(link_length, records)) <= 300


def test_the_order_in_which_rules_were_written_does_not_change_the_link():
    for actions in ([], [{"seat": 0, "do": "dance"}]):
        decks = ({"attack": 20, "rest": 3}, {"rest": 3, "attack": 20})
        records = (record_from_data(towers_data(rules={"deck": deck}, actions=actions)) for deck in decks)
        assert len({format_link(MatchLink("move", record), word_list) for record in records}) == 1


def test_a_field_that_records_gain_travels_and_an_older_app_asks_for_an_update(monkeypatch):
    @dataclass(frozen=True, kw_only=True)
    class LaterRecord(Record):
        table: str | None = None

    with monkeypatch.context() as later:
        later.setattr(record_module, "Record", LaterRecord)
        link = MatchLink("move", record_from_data(towers_data(table="kitchen")))
        fragment = format_link(link, word_list)
        assert parse_link(fragment, word_list).record.table == "kitchen"
    with pytest.raises(MalformedError, match="newer_format"):
        parse_link(fragment, word_list)


def test_a_link_outlives_new_and_retired_words():
    link = MatchLink("show", play_rendezvous("ko", Random(0)))
    later = WordList(word_list("ko").by_id | {5000: "새말"}, in_use=("새말",))
    assert parse_link(format_link(link, word_list), lambda _: later) == link


def test_words_go_by_id_when_the_set_up_names_no_language():
    record = play_rendezvous("en", Random(0))
    assert link_length(replace(record, setup=replace(record.setup, language=None))) == link_length(record)


def test_only_the_list_that_is_needed_is_loaded():
    assert_round_trip(MatchLink("move", record_from_data(towers_data())), {}.__getitem__)
    assert_round_trip(
        MatchLink("show", play_rendezvous("en", Random(0))), {"en": word_list("en")}.__getitem__
    )
    own_words = MatchLink("move", record_from_data(rendezvous_data()))
    assert parse_link(format_link(own_words, word_list), {}.__getitem__) == own_words


@pytest.mark.parametrize("language", ["ko", "en", "fr", None])
def test_a_key_comes_back_with_built_in_and_own_words(language):
    assert_round_trip(KeyLink(1, "준호", (*BUILT_IN[30:53], "Our cat", "\u1112\u1161\u11ab"), KEY, language))


def test_the_longest_record_fits_when_it_repeats_itself():
    clue = {"seat": 0, "do": "clue", "count": 2, "word": "again"}
    assert_round_trip(MatchLink("move", record_from_data(rendezvous_data(actions=[clue] * 5000))))
