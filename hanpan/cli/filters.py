"""The commands that print one line for each line read."""

import argparse
import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

from game import limits
from game.errors import HanpanError, IllegalError, MalformedError, require_between
from game.link import KeyLink, MatchLink
from game.match import Match
from game.record import parse_record
from game.registry import load_bot
from game.rendezvous import bot as partner
from game.shapes import format_json, to_data
from game.text import check_word
from hanpan.lines import parse_row
from hanpan.partner.loading import load_knowledge
from hanpan.resources import read_asset
from ui.sharing.opening import read_link, write_link
from ui.table.explain import explain

_JSON_OBJECT = re.compile(r'\{\s*"')
_LONGEST_LINE = limits.RECORD_BYTES + len(b"\xef\xbb\xbf\r\n")


@dataclass(frozen=True)
class Riddle:
    board: tuple[str, ...]
    clue: str


def replay(args: argparse.Namespace) -> int:
    return _answer_each_match(
        lambda match: format_json(match.summary() if args.seat is None else to_data(match.view(args.seat)))
    )


def link(_args: argparse.Namespace) -> int:
    return _answer_each_match(lambda match: write_link(MatchLink("move", match.record), read_asset))


def suggest(args: argparse.Namespace) -> int:
    def choose(match: Match) -> str:
        view, bot = match.view(args.seat), load_bot(match.game.name)
        if bot is None:
            raise HanpanError("no_bot")
        if args.level not in (None, *bot.LEVELS):
            raise HanpanError("unknown_value", where="--level", choices=", ".join(bot.LEVELS))
        if not view.legal:
            raise HanpanError("game_over" if view.result else "not_your_turn")
        level, knowledge = args.level or bot.LEVELS[-1], load_knowledge(bot.sources(view))
        return format_json(to_data(bot.choose(view, level, Random(args.seed), knowledge)))

    return _answer_each_match(choose)


def guess(args: argparse.Namespace) -> int:
    knowledge = load_knowledge(partner.sources_in(args.lang))

    def rank(text: str) -> str:
        riddle = parse_row(Riddle, text)
        require_between("the number of words", len(riddle.board), 0, limits.LIST_WORDS)
        check_word(riddle.clue)
        return format_json(partner.rank(riddle.board, riddle.clue, knowledge))

    return _answer_each(rank)


def _answer_each_match(answer: Callable[[Match], str]) -> int:
    return _answer_each(lambda text: answer(_read_match(text)))


def _answer_each(answer: Callable[[str], str]) -> int:
    status = 0
    for line in _lines():
        try:
            output = answer(_decode(line))
        except HanpanError as error:
            refused = {"refused": error.index} if isinstance(error, IllegalError) else {}
            output, status = format_json({"error": error.code, "message": explain(error), **refused}), 1
        print(output, flush=True)
    return status


def _lines() -> Iterator[bytes]:
    """Read lines. One past the limit is cut short, so that it is refused without ever being held whole."""
    while line := sys.stdin.buffer.readline(_LONGEST_LINE + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(_LONGEST_LINE)
        yield line


def _decode(line: bytes) -> str:
    if len(line) > _LONGEST_LINE:
        raise MalformedError("too_large", limit=limits.RECORD_BYTES)
    try:
        return line.decode("utf-8-sig").strip()
    except UnicodeError:
        raise MalformedError("not_utf8") from None


def _read_match(text: str) -> Match:
    """Read a record, a link, or a message with a link in it."""
    # A chat message may well start with a bracket, as "[Mina] [9:41] …" does.
    if _JSON_OBJECT.match(text) or (text.startswith(("{", "[")) and "#" not in text):
        return Match.replay(parse_record(text))
    found = read_link(text, read_asset)
    if not isinstance(found, MatchLink):
        raise MalformedError("only_a_key" if isinstance(found, KeyLink) else "not_a_record")
    return Match.replay(found.record)
