"""Finding a link in whatever was pasted."""

import re
from collections.abc import Iterator

from game.errors import MalformedError
from game.link.envelope import LINK_LENGTH, MARK, damage, too_long, unseal

MESSAGE_LENGTH = 5 * LINK_LENGTH

# Any run may be a damaged link if it follows a "#", escaped or not, or stands alone. Others need the mark.
_RUN = re.compile(
    rf"(?:#|%(?:25)*+23|\A\s*+(?=[0-9A-Za-z]++\s*+\Z)|(?<![0-9A-Za-z])(?={MARK}))([0-9A-Za-z]++)"
)
# What mail and chat programs put into a long line: breaks, quotation marks and invisible places to wrap.
_WRAPPING = re.compile(r"[\s>=\u00ad\u200b]+")


def find_bodies(text: str) -> Iterator[str]:
    """Give the bodies of the intact links in a text, or raise what is wrong with the likeliest one."""
    if len(text) > MESSAGE_LENGTH:
        raise too_long()
    runs = _RUN.findall(text)
    found: set[str] = set()
    # Joining lines can glue on any text, but only the right text satisfies the checksum.
    for run in (*runs, *_RUN.findall(_WRAPPING.sub("", text))):
        if (body := unseal(run)) is not None and body not in found:
            found.add(body)
            yield body
    if found:
        return
    for run in sorted(runs, key=len, reverse=True):
        if error := damage(run):
            raise error
    raise MalformedError("no_link")
