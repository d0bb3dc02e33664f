"""Links against docs/links.md: bits written out from that page, and each limit from both sides."""

import zlib
from dataclasses import replace

import pytest

from game.built_in_words import WordList
from game.chance import shuffled
from game.errors import MalformedError
from game.link import KeyLink, ListLink, MatchLink, PairingLink, Remarks, RoomLink, format_link, parse_link
from game.link.base62 import format_bits, parse_bits
from game.link.bits import BitReader
from game.link.codes import UnfitError, below, constant, many, number
from game.link.deflated import DEFLATED
from game.link.envelope import seal, unseal
from game.link.model import Address
from game.link.packed import packed_record
from game.link.spelling import TEXT
from game.notes import Note
from game.record import record_from_data
from tests.game.refusals import malformed, out_of_range
from tests.records import KEY, rendezvous_data, towers_data

WORDS = tuple("abcdefghijklmnopqrstuvwxy")
LISTS = {
    "ko": WordList(dict(enumerate(WORDS, start=1)), WORDS),
    "en": WordList(dict(enumerate(WORDS[:3], start=1)), WORDS[:3]),
}
A_KEY = KeyLink(0, "a", WORDS, KEY, "en")
OFFER = PairingLink(5, "AAAA", "/" * 22, "f" * 64, ())
ALTERED, CUT, NEWER = ("link_altered", {}), ("link_cut", {}), ("newer_format", {})
TOO_LONG = ("link_too_long", {"limit": 20_000})


def golomb(value, order):
    binary = f"{value + 2**order:b}"
    return "0" * (len(binary) - order - 1) + binary


def lower(word):
    """As `text`. `below(26)` gives the first 6 letters 4 bits, and the others 5."""
    letters = (ord(letter) - ord("a") for letter in word)
    return "01" + golomb(len(word), 3) + "".join(f"{n:04b}" if n < 6 else f"{n + 6:05b}" for n in letters)


def sealed(bits):
    return seal(format_bits(bits))


def written(link):
    return format_link(link, LISTS.__getitem__)


def opened(text):
    return parse_link(text, LISTS.__getitem__)


def bits_of(link):
    return parse_bits(written(link)[6:-6])


def list_bits(name, *words, form=0):
    return golomb(4, 0) + golomb(form, 0) + lower(name) + golomb(len(words), 6) + "".join(map(lower, words))


@pytest.mark.parametrize(
    ("code", "size", "value", "bits"),
    [
        (below, 5, 2, "10"),
        (below, 5, 3, "110"),
        (below, 5, 4, "111"),
        (number, 0, 0, "1"),
        (number, 2, 3, "111"),
        (number, 2, 4, "01000"),
        (number, 2, 2**32 - 5, "0" * 29 + "1" * 32),
    ],
)
def test_a_number_has_these_bits(code, size, value, bits):
    assert code(size).write(value) == bits
    assert code(size).read(BitReader(bits)) == value


@pytest.mark.parametrize(
    ("code", "size", "value"), [(below, 5, 5), (below, 5, -1), (number, 2, 2**32 - 4), (number, 2, -1)]
)
def test_a_number_just_outside_its_code_does_not_fit(code, size, value):
    with pytest.raises(UnfitError):
        code(size).write(value)


@pytest.mark.parametrize(
    ("text", "bits"),
    [
        ("가힣", "00" + "110" + "0" * 13 + "1" * 14),
        ("az", "01" + "1010" + "0000" + "11111"),
        ("Az", "10" + "1010" + "0000" + "11111"),
        ("\x7f", "11" + "101" + "00" + "1" * 7),
        ("\ud7ff", "11" + "101" + "10" + "1" * 16),
        ("\ue000", "11" + "101" + "11" + "0" * 20),
        ("\U0010ffff", "11" + "101" + "11" + "1" * 21),
    ],
    ids=["syllables", "lower", "capitalised", "last ASCII", "before surrogates", "after them", "last of all"],
)
def test_text_has_these_bits(text, bits):
    assert TEXT.write(text) == bits
    assert TEXT.read(BitReader(bits)) == text


def test_a_counted_list_has_at_most_5000_items():
    code, longest = many(number(0), constant(0)), [0] * 5000
    assert code.read(BitReader(code.write(longest))) == longest
    for unfit in ([*longest, 0], None):
        with pytest.raises(UnfitError):
            code.write(unfit)


def test_padding_is_zeros():
    bits = list_bits("a", "ag")
    assert len(bits) % 6 != 5, "there must be room for padding in the last digit"
    assert opened(sealed(bits)) == ListLink("a", ("ag",))
    assert malformed(opened, sealed(bits + "1")) == ALTERED


def test_a_word_list_has_these_bits():
    link, fragment = ListLink("pets", ("cat", "dog")), sealed(list_bits("pets", "cat", "dog"))
    assert (written(link), opened(fragment)) == (fragment, link)


@pytest.mark.parametrize(
    ("name", "word", "refusal"),
    [("a" * 21, "a", ("name_too_long", {"limit": 20})), ("a", "a" * 31, ("bad_word", {"limit": 30}))],
)
def test_a_word_list_is_checked_both_ways(name, word, refusal):
    assert malformed(written, ListLink(name, (word,))) == refusal
    assert malformed(opened, sealed(list_bits(name, word))) == refusal


def test_a_word_list_of_over_5000_words_is_too_long_for_a_link():
    assert malformed(written, ListLink("a", ("a",) * 5001)) == TOO_LONG


@pytest.mark.parametrize(("kind", "form"), [(4, 1), (5, 1), (8, 2), (30, 1)])
def test_a_later_kind_or_form_is_a_newer_format(kind, form):
    assert malformed(opened, sealed(golomb(kind, 0) + golomb(form, 0) + "0" * 40)) == NEWER


def test_remarks_stand_before_a_match_link():
    plain = MatchLink("move", record_from_data(towers_data()))
    link = replace(plain, remarks=Remarks((Note(3, "exposed", 2),), sent=1))
    note = golomb(3, 5) + golomb(6, 0) + "1" + golomb(2, 2) + "0"
    bits = golomb(6, 0) + "1" + golomb(1, 2) + note + "1" + golomb(1, 5)
    assert parse_bits(unseal(written(link))).startswith(bits + parse_bits(unseal(written(plain)))[:-5])
    assert opened(written(link)) == link


@pytest.mark.parametrize(
    ("kind", "seat", "code"), [(30, 0, "newer_format"), (6, 4, "out_of_range")], ids=["kind", "seat"]
)
def test_a_note_that_no_save_could_hold_is_refused(kind, seat, code):
    remarks = (
        golomb(6, 0) + "1" + golomb(1, 2) + golomb(0, 5) + golomb(kind, 0) + "1" + golomb(seat, 2) + "00"
    )
    match = parse_bits(unseal(written(MatchLink("move", record_from_data(towers_data())))))
    assert malformed(opened, sealed(remarks + match))[0] == code


def test_a_pairing_has_these_bits():
    link = replace(OFFER, addresses=(Address("10.0.0.255", 1),))
    bits = [
        golomb(5, 0) + golomb(0, 0) + "0" + f"{5:024b}",
        "0" * 7 + "000000" * 4,
        "0" * 7 + "111111" * 22,
        "1111" * 64,
        "010" + "0" + f"{10:08b}{0:016b}{255:08b}" + f"{1:016b}",
    ]
    assert (written(link), opened(sealed("".join(bits)))) == (sealed("".join(bits)), link)


def test_a_room_has_these_bits():
    link = RoomLink("f" * 64, "1" * 24)
    fragment = sealed(golomb(8, 0) + golomb(0, 0) + "1111" * 64 + "0001" * 24)
    assert (written(link), opened(fragment)) == (fragment, link)


def test_a_pairing_takes_credentials_of_up_to_256_characters():
    longest = replace(OFFER, username="a" * 256, password="b" * 256)
    assert opened(written(longest)) == longest
    with pytest.raises(UnfitError):
        written(replace(OFFER, username="a" * 257))


@pytest.mark.parametrize("host", ["10.0.0.256", "10.0.0.01", "fe80::1", "-".join(["abcd"] * 8), "a.local"])
def test_a_host_that_would_not_come_back_as_it_was_is_not_written(host):
    with pytest.raises(UnfitError):
        written(replace(OFFER, addresses=(Address(host, 1),)))


@pytest.mark.parametrize(("language", "named", "listed", "width"), [("en", "10", 2, 2), (None, "00", 1, 5)])
def test_a_key_takes_the_list_of_its_language_or_else_the_one_with_most_of_its_words(
    language, named, listed, width
):
    head = golomb(3, 0) + golomb(1, 0) + "0" + lower("a") + named + golomb(listed, 0) + f"{width:05b}"
    assert bits_of(replace(A_KEY, language=language)).startswith(head + f"{1:0{width}b}")


def test_both_boards_take_the_list_of_their_language():
    setup = {"language": "en", "boards": [{"words": list(WORDS)}] * 2}
    link, english_only = (
        MatchLink("move", record_from_data(rendezvous_data(setup=setup))),
        {"en": LISTS["en"]},
    )
    assert parse_link(written(link), english_only.__getitem__) == link


def test_no_further_list_is_loaded_once_every_word_has_an_id():
    link = replace(A_KEY, language=None)
    assert format_link(link, {"ko": LISTS["ko"]}.__getitem__) == written(link)


def test_an_unknown_word_id_is_a_newer_format():
    fragment = written(replace(A_KEY, language="ko"))
    assert malformed(parse_link, fragment, lambda _: LISTS["en"]) == NEWER


@pytest.mark.parametrize("seat", [0, 1])
def test_what_a_clue_meant_is_counted_on_the_dealt_key_when_the_key_is_absent(seat):
    agents = [card for card, mark in enumerate(shuffled(KEY, "1", f"key{seat}")) if mark == "A"]
    data = rendezvous_data(
        setup={"boards": [{"words": list(WORDS)}] * 2},
        actions=[{"seat": seat, "do": "clue", "count": 2, "meant": [agents[0], agents[7]]}],
        rules={},
    )
    clue = str(seat) + "11" + "001" + "0" + "1" + "10000001"
    assert packed_record("rendezvous", LISTS.__getitem__).write(data).endswith(golomb(1, 5) + clue)


@pytest.mark.parametrize("key", ["A" * 25, KEY.replace("X", "."), KEY[:-1]])
def test_a_bad_key_is_named(key):
    assert malformed(written, replace(A_KEY, key=key)) == ("bad_key", {"where": "key"})


def test_a_turn_may_be_for_any_seat_at_the_table_and_no_other():
    last = MatchLink("turn", record_from_data(towers_data()), 3)
    assert opened(written(last)) == last
    assert malformed(written, replace(last, seat=4)) == out_of_range("seat", 0, 3)


def test_packed_towers_without_players_is_refused_with_the_limits():
    bits = golomb(1, 0) + golomb(2, 0) + "10" + "1" + lower("a") + golomb(0, 2) + "0" * 30
    assert malformed(opened, sealed(bits)) == out_of_range("players", 4, 8)


def test_the_deflated_form_is_compact_utf8_json_with_sorted_keys():
    reader = BitReader(DEFLATED.write({"b": [1, 2], "a": "한"}))
    stream = bytes(reader.take(8) for _ in range(number(8).read(reader)))
    assert zlib.decompress(stream, wbits=-15).decode() == '{"a":"한","b":[1,2]}'


def test_the_deflated_form_holds_at_most_a_million_bytes():
    largest = "a" * (1_000_000 - len('""'))
    assert DEFLATED.read(BitReader(DEFLATED.write(largest))) == largest
    assert malformed(DEFLATED.write, largest + "a") == TOO_LONG


def test_inflating_stops_at_the_limit_before_it_meets_what_follows():
    deflater = zlib.compressobj(wbits=-15)
    stream = deflater.compress(b" " * 1_100_000) + deflater.flush(zlib.Z_FULL_FLUSH) + b"\xff"
    bits = golomb(len(stream), 8) + "".join(f"{byte:08b}" for byte in stream)
    assert malformed(DEFLATED.read, BitReader(bits)) == ("too_large", {"limit": 1_000_000})


def test_a_message_may_have_100000_characters():
    link = ListLink("a", ("a",))
    message = written(link).ljust(100_000)
    assert opened(message) == link
    assert malformed(opened, message + " ") == TOO_LONG


LONGEST = seal("0" * (20_000 - 12))
DAMAGE = {
    "the longest link, cut": (LONGEST[:-1], CUT),
    "the longest link, altered": (LONGEST[:10] + "1" + LONGEST[11:], ALTERED),
    "a wrong mark with a good checksum": ("#Ab" + seal("0")[2:], ALTERED),
    "a header that states its own length": ("Qz005", ALTERED),
    "a later version with no body": (seal("", version="2"), NEWER),
    "a long altered run and a short cut one": (f"#Qz1 #{seal('0' * 9).replace('000', '001', 1)}", ALTERED),
}


@pytest.mark.parametrize("name", DAMAGE)
def test_damage_at_the_edges_of_the_envelope_is_named(name):
    text, refusal = DAMAGE[name]
    assert malformed(opened, text) == refusal


def test_a_record_is_packed_up_to_the_longest_link_and_deflated_beyond_it():
    def data(letters):
        clues = [
            {"seat": 0, "do": "clue", "count": 2, "word": w} for w in ("\U0010ffff" * 5000, "a" * letters)
        ]
        return rendezvous_data(actions=clues, rules={})

    def length(letters):
        return len(written(MatchLink("move", record_from_data(data(letters)))))

    room = (20_000 - 12) // 21 * 125 + (20_000 - 12) % 21 * 6 - 1
    head = golomb(1, 0) + golomb(1, 0)
    used = len(head + packed_record("rendezvous", LISTS.__getitem__).write(data(200)))
    most = 200 + (room - used) // 4  # an "a" takes 4 bits
    assert length(most) == 20_000
    assert length(most + 1) < 2_000


def test_a_sign_that_only_looks_like_a_capital_is_kept():
    assert TEXT.read(BitReader(TEXT.write("\N{KELVIN SIGN}elvin"))) == "\N{KELVIN SIGN}elvin"


def test_a_room_link_whose_name_is_no_name_is_refused():
    with pytest.raises(MalformedError):
        opened(written(RoomLink("f" * 64, "1" * 24, "towers", "a" * 100)))
