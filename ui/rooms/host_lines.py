"""Every line from the host to a guest: the relays, direct pairings, and the host's own seat."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from game.link import RoomLink
from game.link.pairing import INVITATION_BYTES
from ui.kit.network import Nostr
from ui.kit.ports import Ports
from ui.rooms import wording
from ui.rooms.protocol.door import HOST_PEER
from ui.rooms.protocol.lobby import Lobby
from ui.rooms.protocol.paired import PairedHostPost
from ui.rooms.protocol.post import Letter, Listener
from ui.rooms.protocol.sealed import KEY_LENGTH, HostPost
from ui.rooms.relay_line import RelayLine
from ui.rooms.stored_room import RoomKeys


class HostLines:
    """One post over all of them. `on_keys` gets the room's keys whenever they have changed."""

    def __init__(
        self,
        keys: RoomKeys | None,
        ports: Ports,
        listener: Listener,
        on_lost: Callable[[str], None],
        on_keys: Callable[[RoomKeys], None],
    ) -> None:
        self.keys, self._ports, self._listener, self._on_keys = keys, ports, listener, on_keys
        self.relays: RelayLine | None = None
        self.paired = PairedHostPost(listener, on_lost)
        self.own_guest: Listener | None = None
        self._link: RoomLink | None = None
        self._on_link: Callable[[RoomLink], None] = lambda _link: None

    @property
    def trouble(self) -> str | None:
        return wording.why_unreachable(self.relays.reach) if self.relays else None

    def use_relays(self) -> None:
        if self.relays:
            self.relays.redial()
        else:
            self.relays = RelayLine(self._ports, self._open_post)

    def watch_link(self, on_link: Callable[[RoomLink], None]) -> None:
        """Pass on the room's link, now and whenever it changes, in place of any earlier watcher."""
        self._on_link = on_link
        if self._link:
            on_link(self._link)

    def show_link(self, lobby: Lobby) -> None:
        keys, name = self.keys, lobby.host.name if lobby.host else None
        if keys and (link := RoomLink(keys.public, keys.invitations[-1], lobby.game, name)) != self._link:
            self._link = link
            self._on_link(link)

    def change_link(self) -> None:
        """Stop the link from letting anybody else in, and make a new one."""
        if self.keys:
            self._keep(replace(self.keys, invitations=(*self.keys.invitations, self._new_invitation())))

    def send(self, own: Mapping[str, str], shared: str = "", /) -> None:
        if self.relays:
            self.relays.send(own, shared)
        self.paired.send(own, shared)
        if self.own_guest and HOST_PEER in own:
            self.own_guest.on_letter(HOST_PEER, Letter(own[HOST_PEER], shared))

    def announce(self, peers: Iterable[str]) -> None:
        """Tell whoever is knocking that the host is back, unless a letter to one of these peers will."""
        post = self.relays and self.relays.post
        if isinstance(post, HostPost) and not any(len(peer) == KEY_LENGTH for peer in peers):
            post.announce()

    def close(self) -> None:
        self.paired.close()
        if self.relays:
            self.relays.close()

    def _open_post(self, nostr: Nostr) -> HostPost:
        keys, ports = self.keys, self._ports
        if keys is None:
            secret = nostr.new_secret()
            keys = RoomKeys(secret, nostr.public_key(secret), (self._new_invitation(),))
            self._keep(keys)
        urls = ports.network().relays
        return HostPost(keys.secret, self._invitations, urls, nostr, ports.clock, self._listener)

    def _invitations(self) -> tuple[str, ...]:
        return self.keys.invitations if self.keys else ()

    def _new_invitation(self) -> str:
        return self._ports.random_bytes(INVITATION_BYTES).hex()

    def _keep(self, keys: RoomKeys) -> None:
        self.keys = keys
        self._on_keys(keys)
