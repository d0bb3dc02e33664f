"""From text to a link that can be played, and back."""

from contextlib import suppress
from itertools import islice

from game.errors import HanpanError, IllegalError
from game.link import Link, MatchLink, format_link, parse_link, parse_links
from game.match import Match
from game.record import Record
from ui.kit.built_in_words import built_in_words
from ui.kit.ports import ReadAsset
from ui.store.merging import leads_to

_LATER_LINKS_READ = 30  # more than one game's messages


def read_link(text: str, read_asset: ReadAsset) -> Link:
    return parse_link(text, lambda language: built_in_words(language, read_asset))


def read_latest_link(text: str, read_asset: ReadAsset) -> Link:
    """Read the furthest link of the first link's match, as people copy several messages at once."""
    links = parse_links(text, lambda language: built_in_words(language, read_asset))
    latest = next(links)
    with suppress(HanpanError):  # a later link that does not open takes nothing from those that do
        for link in islice(links, _LATER_LINKS_READ):
            if _follows(link, latest):
                latest = link
    return latest


def _follows(link: Link, earlier: Link) -> bool:
    if not (isinstance(link, MatchLink) and isinstance(earlier, MatchLink)):
        return False
    return link.record != earlier.record and leads_to(earlier.record, link.record)


def write_link(link: Link, read_asset: ReadAsset) -> str:
    """Write a link as a fragment, from its "#" on."""
    return "#" + format_link(link, lambda language: built_in_words(language, read_asset))


def replay_received(record: Record) -> Match:
    try:
        return Match.replay(record)
    except IllegalError as error:
        raise HanpanError("illegal_record", number=error.index + 1) from error
