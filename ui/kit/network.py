"""What rooms need from the world: the site's relays, their library, and word of the page's sleep."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from ui.kit.ports import Cancel


class Event(NamedTuple):
    """A Nostr event whose signature the library has checked."""

    id: str
    author: str
    content: str


class SocketListener(Protocol):
    def on_open(self) -> None:
        """Take note that the relay has accepted the subscription."""

    def on_closed(self) -> None: ...
    def on_verdict(self, refusal: str | None) -> None:
        """Take None for an event that was accepted, or why an event or the subscription was refused."""

    def on_silence(self) -> None:
        """Take note that an event got no verdict. Some relays give none for ephemeral ones."""

    def on_alive(self) -> None:
        """Take the answer to a probe."""

    def has_seen(self, event_id: str) -> bool: ...
    def on_event(self, event: Event) -> None: ...


class Socket(Protocol):
    def publish(self, signed: object) -> None: ...
    def probe(self) -> None:
        """Ask the relay for a sign of life, with no event."""

    def close(self) -> None:
        """Close it, after which its listener hears no more."""


class Nostr(Protocol):
    """The library's keys, signatures, encryption (NIP-44) and sockets (NIP-01). Keys are in hexadecimal."""

    def new_secret(self) -> str: ...
    def public_key(self, secret: str) -> str: ...
    def encrypt(self, secret: str, peer: str, text: str) -> str: ...
    def decrypt(self, secret: str, peer: str, payload: str) -> str | None: ...
    def sign(self, secret: str, kind: int, tags: Sequence[Sequence[str]], content: str) -> object: ...
    def connect(self, url: str, wanted: Mapping[str, object], listener: SocketListener) -> Socket: ...


class Network(Protocol):
    @property
    def release(self) -> str:
        """The name of this build of the site, in letters and digits."""

    @property
    def relays(self) -> tuple[str, ...]:
        """The addresses that the site was built to use, if any."""

    def load_nostr(self, done: Callable[[Nostr | None], None]) -> None:
        """Fetch the library from the site. It gives None if that fails."""

    def watch(self, on_change: Callable[[bool], None]) -> Cancel:
        """Report False when the page goes to the background, and True when it or its network is back."""
