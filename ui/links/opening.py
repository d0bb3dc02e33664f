"""From text to a link that can be played, and back."""

from game.errors import HanpanError, IllegalError
from game.link import Link, format_link, parse_link
from game.match import Match
from game.record import Record
from ui.ports import ReadAsset
from ui.word_lists import built_in_words


def read_link(text: str, read_asset: ReadAsset) -> Link:
    return parse_link(text, lambda language: built_in_words(language, read_asset))


def write_link(link: Link, read_asset: ReadAsset) -> str:
    """The fragment, from its "#" on."""
    return "#" + format_link(link, lambda language: built_in_words(language, read_asset))


def replay_received(record: Record) -> Match:
    try:
        return Match.replay(record)
    except IllegalError as error:
        raise HanpanError("illegal_record", number=error.index + 1) from error
