"""The post, which carries a room's letters. Relays and direct pairing each supply one."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, Protocol

Reach = Literal["connecting", "connected", "unreachable", "refused", "wrong_clock", "unpaired"]


class Letter(NamedTuple):
    """A message as one device gets it: the part for it alone, and the part that all its readers share."""

    own: str
    shared: str = ""
    has_old_link: bool = False  # its sender came by a link that the host has since changed


class Listener(Protocol):
    def on_letter(self, peer: str, letter: Letter) -> None:
        """Take a letter. The post vouches that this peer sent it."""

    def on_reach(self) -> None:
        """Speak again, as somebody may be within reach who was not before."""


class Post(Protocol):
    """Letters may be lost, doubled, late or out of order. They are never altered, or read by others."""

    def send(self, own: Mapping[str, str], shared: str = "", /) -> None:
        """Send each peer its own part, with the shared one. Peers that it does not know are left out."""


class Line(Post, Protocol):
    """A post that can say how it stands, and be hung up."""

    @property
    def reach(self) -> Reach: ...
    def redial(self) -> None: ...
    def close(self) -> None: ...
