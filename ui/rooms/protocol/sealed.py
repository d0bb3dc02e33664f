"""The two ends of the post over relays. Whoever listens there sees who sends how much to whom, and no more.

Every event is signed by its sender, and every part is encrypted between two keys. So the link, which holds
only the host's public key and an invitation, lets nobody read another guest's letters or write in their name.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from game.errors import HanpanError
from game.link import RoomLink
from game.link.pairing import INVITATION_BYTES
from game.shapes import format_json, from_data, parse_json, to_data
from ui.kit.network import Event, Nostr
from ui.kit.ports import Clock
from ui.rooms.protocol.post import Letter, Listener
from ui.rooms.protocol.relays import Relays

KIND = 24_817  # ephemeral, so relays pass it on, and keep it for minutes at most
KEY_LENGTH = 64
_INVITATION_LENGTH = 2 * INVITATION_BYTES
LONGEST_TO_HOST = 4_096
LONGEST_TO_GUESTS = 65_536
_STORED = 1  # we want no stored event, but some relays never confirm a subscription that asks for 0


@dataclass(frozen=True)
class Parcel:
    """What the host sends: one event for the whole room. Its shape is the same in every release."""

    own: Mapping[str, str]  # by each guest's public key
    shared: str = ""


class HostPost:
    """The host's end. The shared part is encrypted to a key of its own, which heads each guest's own part.

    `invitations` gives those of all the links that the room has had, the present one last.
    """

    def __init__(
        self,
        secret: str,
        invitations: Callable[[], Sequence[str]],
        urls: Sequence[str],
        nostr: Nostr,
        clock: Clock,
        listener: Listener,
    ) -> None:
        self._secret, self._invitations, self._nostr, self._listener = secret, invitations, nostr, listener
        self._public = nostr.public_key(secret)
        self._readers: set[str] = set()
        self._readers_secret = nostr.new_secret()
        wanted = {"kinds": [KIND], "#p": [self._public], "limit": _STORED}
        self.relays = Relays(urls, wanted, nostr, clock, self._on_event, listener.on_reach)

    def send(self, own: Mapping[str, str], shared: str = "") -> None:
        nostr = self._nostr
        own = {peer: text for peer, text in own.items() if len(peer) == KEY_LENGTH}
        key, sealed = "0" * KEY_LENGTH, ""
        if own and shared:
            if self._readers - own.keys():  # whoever has gone reads no further
                self._readers_secret = nostr.new_secret()
            self._readers, key = set(own), self._readers_secret
            sealed = nostr.encrypt(key, self._public, shared)
        if own:
            parts = {peer: nostr.encrypt(self._secret, peer, key + text) for peer, text in own.items()}
            self._publish(Parcel(parts, sealed))

    def announce(self) -> None:
        """Let whoever is knocking know that the host can hear again."""
        self._publish(Parcel({}))

    def _publish(self, parcel: Parcel) -> None:
        self.relays.publish(self._nostr.sign(self._secret, KIND, [], format_json(to_data(parcel))))

    def _on_event(self, event: Event) -> None:
        if len(event.content) > LONGEST_TO_HOST:
            return
        text = self._nostr.decrypt(self._secret, event.author, event.content) or ""
        invitation, own, known = text[:_INVITATION_LENGTH], text[_INVITATION_LENGTH:], self._invitations()
        if invitation in known:
            self._listener.on_letter(event.author, Letter(own, has_old_link=invitation != known[-1]))


class GuestPost:
    def __init__(
        self, secret: str, link: RoomLink, urls: Sequence[str], nostr: Nostr, clock: Clock, listener: Listener
    ) -> None:
        self._secret, self._link, self._nostr, self._listener = secret, link, nostr, listener
        self._public = nostr.public_key(secret)
        wanted = {"kinds": [KIND], "authors": [link.host], "limit": _STORED}
        self.relays = Relays(urls, wanted, nostr, clock, self._on_event, listener.on_reach)

    def send(self, own: Mapping[str, str], _shared: str = "", /) -> None:
        host = self._link.host
        sealed = self._nostr.encrypt(self._secret, host, self._link.invitation + own[host])
        self.relays.publish(self._nostr.sign(self._secret, KIND, [["p", host]], sealed))

    def _on_event(self, event: Event) -> None:
        if event.author == self._link.host and (letter := self._open(event.content)):
            self._listener.on_letter(event.author, letter)

    def _open(self, content: str) -> Letter | None:
        """Open a parcel. One that shows that the host does not know this guest gives an empty letter."""
        host = self._link.host
        try:
            parcel = from_data(Parcel, parse_json(content, LONGEST_TO_GUESTS))
        except HanpanError:
            return None
        if self._public not in parcel.own:
            is_others_dismissal = parcel.own and not parcel.shared
            return None if is_others_dismissal else Letter("")
        text = self._nostr.decrypt(self._secret, host, parcel.own[self._public]) or ""
        key, own = text[:KEY_LENGTH], text[KEY_LENGTH:]
        shared = self._nostr.decrypt(key, host, parcel.shared) if parcel.shared else ""
        return Letter(own, shared) if own and shared is not None else None
