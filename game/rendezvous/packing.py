"""Rendezvous in a link. Links in the wild freeze every table and order here; docs/links.md lists them."""

from collections.abc import Mapping, Sequence

from game.errors import MalformedError
from game.link.bits import BitReader, to_bits
from game.link.codes import (
    ABSENT,
    FLAG,
    SMALL,
    Code,
    Data,
    Field,
    below,
    choice,
    constant,
    converted,
    either,
    fields,
    in_order,
    many,
    maybe,
    number,
    require_fit,
    some_of,
)
from game.link.model import Packing, WordLists
from game.link.spelling import TEXT, string
from game.rendezvous.deal import derive_key
from game.rendezvous.model import AGENT, AGENTS, BLACK_AGENT, CARDS, OTHER
from game.text import check_word, parse_name

_LISTS = {1: "ko", 2: "en"}
_NO_LIST = 0
_SPELLED_OUT = 0  # in place of an id, as those start at 1
_ID_WIDTH = below(32)
_LANGUAGE = either(ABSENT, constant("ko"), constant("en"), TEXT)
_SEAT = below(2)
_CARD = below(CARDS)
_KEY = string(constant(CARDS), choice(OTHER, AGENT, BLACK_AGENT))
_RULES = fields(civilians=maybe(number(3)), full_clue_is_free=FLAG, tile_on_miss=FLAG)


def _match_fields(lists: WordLists) -> dict[str, Field]:
    return {
        "rules": _RULES,
        "setup": lambda record: _setup(record["seed"], lists),
        "actions": lambda record: many(number(5), either(_action(record, 0), _action(record, 1))),
    }


def _setup(seed: str, lists: WordLists) -> Code:
    def board(seat: int, language: str | None) -> Code:
        return fields(
            words=_words(language, lists), key=either(constant(derive_key(seed, seat)), ABSENT, _KEY)
        )

    return fields(
        language=_LANGUAGE,
        first=maybe(_SEAT),
        boards=lambda setup: in_order(board(0, setup.get("language")), board(1, setup.get("language"))),
    )


def _action(record: Data, seat: int) -> Code:
    key = record["setup"]["boards"][seat].get("key") or derive_key(record["seed"], seat)
    agents = [card for card, role in enumerate(key) if role == AGENT]
    actor = constant(seat)
    return either(
        fields(do=constant("guess"), seat=actor, card=_CARD),
        fields(do=constant("place"), seat=actor, card=_CARD),
        fields(do=constant("pass"), seat=actor),
        fields(
            do=constant("clue"),
            seat=actor,
            count=choice(*range(1, AGENTS + 1)),
            word=maybe(TEXT),
            meant=maybe(some_of(*agents)),
        ),
    )


def _words(language: str | None, lists: WordLists) -> Code:
    """Code a board's words: which list, the width of an id, then each word's id or spelling."""

    def write(words: list[str]) -> str:
        require_fit(len(words) == CARDS)
        list_number, ids = _best_list(words, language, lists)
        width = max(ids.values(), default=0).bit_length()
        named = (
            to_bits(ids[word], width) if word in ids else to_bits(_SPELLED_OUT, width) + TEXT.write(word)
            for word in words
        )
        return SMALL.write(list_number) + _ID_WIDTH.write(width) + "".join(named)

    def read(reader: BitReader) -> list[str]:
        by_id = _load_list(SMALL.read(reader), lists)
        width = _ID_WIDTH.read(reader)
        return [_read_word(reader, width, by_id) for _ in range(CARDS)]

    return Code(write, read)


def _best_list(words: Sequence[str], language: str | None, lists: WordLists) -> tuple[int, dict[str, int]]:
    """Find the list that has most of these words. Give its number, and their ids in it."""
    wanted = set(words)
    best: tuple[int, dict[str, int]] = (_NO_LIST, {})
    for list_number, name in _LISTS.items():
        if len(best[1]) < len(wanted) and (language == name or language not in _LISTS.values()):
            ids = {word: word_id for word_id, word in lists(name).by_id.items() if word in wanted}
            if len(ids) > len(best[1]):
                best = (list_number, ids)
    return best


def _load_list(list_number: int, lists: WordLists) -> Mapping[int, str]:
    if list_number == _NO_LIST:
        return {}
    if list_number not in _LISTS:
        raise MalformedError("newer_format")
    return lists(_LISTS[list_number]).by_id


def _read_word(reader: BitReader, width: int, by_id: Mapping[int, str]) -> str:
    word_id = reader.take(width)
    if word_id == _SPELLED_OUT:
        return str(TEXT.read(reader))
    if word_id not in by_id:
        raise MalformedError("newer_format")
    return by_id[word_id]


def _key_link(lists: WordLists) -> Code:
    layout = fields(
        seat=_SEAT,
        name=TEXT,
        language=_LANGUAGE,
        words=lambda link: _words(link.get("language"), lists),
        key=_KEY,
    )
    return converted(layout, _checked, _checked)


def _checked(link: Data) -> Data:
    """Check a key link, as no deal ever does."""
    if (link["key"].count(AGENT), link["key"].count(BLACK_AGENT)) != (AGENTS, 1):
        raise MalformedError("bad_key", where="key")
    for word in link["words"]:
        check_word(word)
    return {"language": None, **link, "name": parse_name(link["name"])}


PACKING = Packing(_match_fields, _key_link)
