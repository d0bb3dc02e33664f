"""Each target feeds bytes to a parser, which must refuse them with a code or give something sound."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path

from game.errors import HanpanError, MalformedError
from game.link import MatchLink, PairingLink, RoomLink, format_link, parse_link
from game.link.base62 import format_bits, parse_bits
from game.link.envelope import BODY_LENGTH, seal, unseal
from game.match import Match
from game.protocol import EVERYONE, TABLE, finish
from game.record import format_record, parse_record
from game.registry import GAME_NAMES
from game.shapes import format_json, from_data, parse_json, to_data
from game.word_lists import check_words
from game.word_lists.files import file_tables
from game.word_lists.reading import format_words, read_table
from hanpan.bench.links import word_list
from tests.fuzz.room_targets import fuzz_room, room_seeds
from tests.game.test_word_list_forms import FORMS
from tests.records import load_cases
from tests.ui.device import Device
from tests.ui.monkey import Monkey
from tests.workbooks import parts_of, workbook, zipped
from ui.lists.intake import read_typed

SAMPLES = Path(__file__).parents[1] / "samples"
BACKUP = SAMPLES / "backup-1.json"
WORKBOOK_PARTS = ["xl/worksheets/sheet1.xml", "xl/sharedStrings.xml", "xl/workbook.xml", "xl/styles.xml"]


@dataclass(frozen=True)
class Target:
    run: Callable[[bytes], None]
    seeds: Callable[[], list[bytes]]


def play_through(record):
    try:
        match = Match.replay(record)
    except HanpanError:
        return
    format_json(match.summary()).encode()
    for viewer in (0, len(record.players) - 1, TABLE, EVERYONE):
        view = match.view(viewer)
        assert from_data(match.game.view_shape, parse_json(format_json(to_data(view)))) == view


def check_round_trip(link):
    try:
        fragment = format_link(link, word_list)
    except MalformedError as error:
        if error.code != "link_too_long":
            raise
    else:
        assert parse_link(fragment, word_list) == link


def fuzz_message(data):
    with suppress(MalformedError):
        parse_link(data.decode(errors="surrogateescape"), word_list)


def fuzz_link(data):
    """The bytes are a body's bits, sealed here so that the fuzzer gets behind the checksum."""
    # The last 1 ends the body, which can thus have any number of bits.
    bits = "".join(f"{byte:08b}" for byte in data).rpartition("1")[0]
    fragment = seal(format_bits(bits)[:BODY_LENGTH])
    try:
        link = parse_link(fragment, word_list)
    except MalformedError:
        return
    check_round_trip(link)
    if isinstance(link, MatchLink):
        play_through(link.record)
    if isinstance(link, RoomLink | PairingLink) or (isinstance(link, MatchLink) and link.remarks.notes):
        open_on_a_device(fragment)


def open_on_a_device(fragment):
    """Notes and keys are not played through by the rules, so it takes the screens to try them."""
    device = Device(f"#{fragment}", seed=0)
    monkey = Monkey(fragment)
    for _ in range(3):
        monkey.play(device.wait(500))


def fuzz_record(data):
    try:
        record = parse_record(data.decode(errors="surrogateescape"))
    except MalformedError:
        return
    assert parse_record(format_record(record)) == record
    check_round_trip(MatchLink("move", record))
    play_through(record)


def fuzz_import(data):
    """Whatever is taken in must then be listed, and must open or be refused."""
    device = Device("#/games")
    device.sharing.file = data
    if "Nothing was imported" in device.tap("import").text:
        assert device.storage == {}
    device.tap("import")
    for name in list(device.storage):
        if name.startswith("hanpan:match:"):
            device.go(f"#/play/{name.removeprefix('hanpan:match:')}").send("log")
    for game in GAME_NAMES:
        device.go(f"#/new/{game}")
    device.go("#/")


def fuzz_word_list(data):
    """Every way of reading a file gives words that can be stored, and that the editor reads back."""
    with suppress(MalformedError):
        readings = [finish(read_table(table)) for table in finish(file_tables(data))]
        for words in filter(None, (reading.words for reading in readings)):
            assert is_storable(words)
            assert finish(read_typed(format_words(words))).words == words


@cache
def workbook_parts():
    rows = [["단어", "English"], ["바다", "ice cream"], [3, 1.5], [True, date(2026, 12, 25)], ["=A2", "#N/A"]]
    return parts_of(workbook(Words=rows, hidden=[["secret"]]))


def fuzz_workbook(data):
    """The bytes are one part of an Excel file, zipped here so that the fuzzer gets behind the checksums."""
    part = WORKBOOK_PARTS[int.from_bytes(data[:1]) % len(WORKBOOK_PARTS)]
    fuzz_word_list(zipped(workbook_parts() | {part: data[1:]}))


def workbook_seeds():
    return [bytes([place]) + workbook_parts()[part] for place, part in enumerate(WORKBOOK_PARTS)]


def is_storable(words):
    with suppress(MalformedError):
        check_words(words)
        return True
    return False


def word_list_seeds():
    return [source if isinstance(source, bytes) else source.encode() for source, _words in FORMS.values()]


def import_seeds():
    items = json.loads(BACKUP.read_bytes())["items"]
    return [format_json({"hanpan_backup": 1, "items": {name: text}}).encode() for name, text in items.items()]


def samples():
    """Every frozen link that opens: old and new kinds, in each of their forms."""
    files = sorted(SAMPLES.glob("*links.jsonl"))
    lines = [line for path in files for line in path.read_text(encoding="utf-8").splitlines()]
    return [sample for sample in map(json.loads, lines) if sample.keys() & {"opens", "record", "words"}]


def message_seeds():
    return [f"#fun 차례 https://example.org/?a=%23b#{sample['link']}.".encode() for sample in samples()]


def link_seeds():
    bodies = [parse_bits(unseal(sample["link"].removeprefix("#"))) + "1" for sample in samples()]
    return [
        bytes(int(bits[at : at + 8].ljust(8, "0"), 2) for at in range(0, len(bits), 8)) for bits in bodies
    ]


def record_seeds():
    holders = [sample.get("opens", sample) for sample in samples()]
    holders += [case for game in GAME_NAMES for case in load_cases(game)]
    return [format_json(holder["record"]).encode() for holder in holders if "record" in holder]


TARGETS = {
    "message": Target(fuzz_message, message_seeds),
    "link": Target(fuzz_link, link_seeds),
    "record": Target(fuzz_record, record_seeds),
    "import": Target(fuzz_import, import_seeds),
    "word_list": Target(fuzz_word_list, word_list_seeds),
    "workbook": Target(fuzz_workbook, workbook_seeds),
    "room": Target(fuzz_room, room_seeds),
}
