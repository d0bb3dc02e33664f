"""A link's body: its kind, a turn's seat, the form of what it holds, and that."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any, Final

from game.errors import MalformedError, require_between
from game.link.base62 import format_bits, parse_bits, require_only_padding
from game.link.bits import BitReader
from game.link.codes import SMALL, Code, UnfitError
from game.link.deflated import DEFLATED
from game.link.envelope import BODY_LENGTH, too_long
from game.link.faces import CHOSEN_FACES, with_faces
from game.link.model import (
    NO_REMARKS,
    KeyLink,
    Link,
    ListLink,
    MatchLink,
    PairingLink,
    Remarks,
    RoomLink,
    WordLists,
)
from game.link.packed import load_packing, packed_record
from game.link.pairing import NAMED_ROOM, PAIRING, ROOM
from game.link.remarks import REMARKS
from game.link.word_list import WORD_LIST
from game.notes import check_notes
from game.protocol import Face
from game.record import Record, record_from_data, record_to_data
from game.registry import GAME_NAMES
from game.shapes import from_data, to_data
from game.text import parse_name

_MATCH_KINDS: Final = ("turn", "move", "show")
KINDS: Final = (*_MATCH_KINDS, "key", "list", "pairing", "remarks", "faces", "room")
_DEFLATED_FORM = 0
_ONLY_FORM = SMALL.write(0)  # of a list, a pairing and a bare room
_NAMED_ROOM_FORM = SMALL.write(1)
_ONE_FORM_KINDS: dict[int, tuple[type[Any], Code]] = {
    KINDS.index("list"): (ListLink, WORD_LIST),
    KINDS.index("pairing"): (PairingLink, PAIRING),
    KINDS.index("room"): (RoomLink, ROOM),
}
_PACKED_FORMS = dict(enumerate(GAME_NAMES, start=1))
_EDITION_STEP = 16  # added to a game's form for each later edition of its packing


def format_body(link: Link, words: WordLists) -> str:
    if isinstance(link, PairingLink):
        return _format_only_form("pairing", PAIRING, link)
    if isinstance(link, RoomLink):
        return _format_room(link)
    if isinstance(link, ListLink):
        return _format_list(link)
    return _format_key(link, words) if isinstance(link, KeyLink) else _format_match(link, words)


def _format_match(link: MatchLink, words: WordLists) -> str:
    faces = [player.face for player in link.record.players]
    data = record_to_data(with_faces(link.record, (None,) * len(faces)))
    _check_seat(link.seat, record_from_data(data))
    head = SMALL.write(KINDS.index(link.kind)) + ("" if link.seat is None else SMALL.write(link.seat))
    if link.remarks != NO_REMARKS:
        head = SMALL.write(KINDS.index("remarks")) + REMARKS.write(to_data(link.remarks)) + head
    if any(faces):
        head = SMALL.write(KINDS.index("faces")) + CHOSEN_FACES.write(faces) + head
    with suppress(UnfitError):
        body = format_bits(head + _pack(link.record.game, data, words))
        if len(body) <= BODY_LENGTH:
            return body
    return format_bits(head + SMALL.write(_DEFLATED_FORM) + DEFLATED.write(data))


def _pack(game: str, data: object, words: WordLists) -> str:
    """Write the form and the record in the earliest edition that fits, or raise UnfitError."""
    for edition in range(len(load_packing(game).editions)):
        form = GAME_NAMES.index(game) + 1 + edition * _EDITION_STEP
        with suppress(UnfitError):
            return SMALL.write(form) + packed_record(game, words, edition).write(data)
    raise UnfitError


def _format_key(link: KeyLink, words: WordLists) -> str:
    form, key = next((form, key) for form, game in _PACKED_FORMS.items() if (key := load_packing(game).key))
    try:
        return format_bits(
            SMALL.write(KINDS.index("key")) + SMALL.write(form) + key(words).write(to_data(link))
        )
    except UnfitError:
        raise MalformedError("bad_key", where="key") from None


def _format_list(link: ListLink) -> str:
    try:
        return _format_only_form("list", WORD_LIST, link)
    except UnfitError:
        raise too_long() from None


def _format_room(link: RoomLink) -> str:
    if link.game is None:
        return _format_only_form("room", ROOM, link)
    return format_bits(SMALL.write(KINDS.index("room")) + _NAMED_ROOM_FORM + NAMED_ROOM.write(to_data(link)))


def _format_only_form(kind: str, code: Code, link: Link) -> str:
    """Write a link of a kind that has one form. Raises UnfitError for what the code cannot hold."""
    return format_bits(SMALL.write(KINDS.index(kind)) + _ONLY_FORM + code.write(to_data(link)))


def parse_body(body: str, words: WordLists) -> Link:
    reader = BitReader(parse_bits(body))
    kind = SMALL.read(reader)
    if kind == KINDS.index("key"):
        return _parse_key(reader, words)
    if kind in _ONE_FORM_KINDS and reader.rest().startswith(_ONLY_FORM):
        reader.take(len(_ONLY_FORM))
        shape, code = _ONE_FORM_KINDS[kind]
        plain: Link = from_data(shape, _read_to_end(code, reader))
        return plain
    if kind == KINDS.index("room") and reader.rest().startswith(_NAMED_ROOM_FORM):
        return _parse_named_room(reader)
    if kind != KINDS.index("faces"):
        return _parse_remarks(kind, reader, words)
    with _unknown_is_newer():
        faces = from_data(tuple[Face | None, ...], CHOSEN_FACES.read(reader))
    link = _parse_remarks(SMALL.read(reader), reader, words)
    return replace(link, record=with_faces(link.record, faces))


def _parse_named_room(reader: BitReader) -> RoomLink:
    reader.take(len(_NAMED_ROOM_FORM))
    link = from_data(RoomLink, _read_to_end(NAMED_ROOM, reader))
    if link.name is not None:
        parse_name(link.name)
    return link


def _parse_remarks(kind: int, reader: BitReader, words: WordLists) -> MatchLink:
    if kind != KINDS.index("remarks"):
        return _parse_match(kind, NO_REMARKS, reader, words)
    with _unknown_is_newer():
        remarks = from_data(Remarks, REMARKS.read(reader))
    return _parse_match(SMALL.read(reader), remarks, reader, words)


def _parse_match(kind: int, remarks: Remarks, reader: BitReader, words: WordLists) -> MatchLink:
    if kind >= len(_MATCH_KINDS):
        raise MalformedError("newer_format")
    seat = SMALL.read(reader) if kind == KINDS.index("turn") else None
    form = SMALL.read(reader)
    code = DEFLATED if form == _DEFLATED_FORM else _packed_code(form, words)
    with _unknown_is_newer():
        record = record_from_data(_read_to_end(code, reader))
    _check_seat(seat, record)
    check_notes(remarks.notes, len(record.players))
    return MatchLink(_MATCH_KINDS[kind], record, seat, remarks)


def _packed_code(form: int, words: WordLists) -> Code:
    edition, first_form = divmod(form, _EDITION_STEP)
    game = _game_of(first_form)
    if edition >= len(load_packing(game).editions):
        raise MalformedError("newer_format")
    return packed_record(game, words, edition)


def _parse_key(reader: BitReader, words: WordLists) -> KeyLink:
    key = load_packing(_game_of(SMALL.read(reader))).key
    if key is None:
        raise MalformedError("newer_format")
    return from_data(KeyLink, _read_to_end(key(words), reader))


def _game_of(form: int) -> str:
    if form not in _PACKED_FORMS:
        raise MalformedError("newer_format")
    return _PACKED_FORMS[form]


def _read_to_end(code: Code, reader: BitReader) -> object:
    data = code.read(reader)
    require_only_padding(reader)
    return data


@contextmanager
def _unknown_is_newer() -> Iterator[None]:
    """Blame a later release for a field, game or card that we lack: nobody mistypes behind a checksum."""
    try:
        yield
    except MalformedError as error:
        if error.code in ("unknown_field", "unknown_value"):
            raise MalformedError("newer_format") from None
        raise


def _check_seat(seat: int | None, record: Record) -> None:
    if seat is not None:
        require_between("seat", seat, 0, len(record.players) - 1)
