"""A post over the site's relays, which first has to fetch their library."""

from collections.abc import Callable, Mapping

from ui.kit.network import Nostr
from ui.kit.ports import Ports
from ui.kit.timer import Timer
from ui.rooms.protocol.post import Reach
from ui.rooms.protocol.sealed import GuestPost, HostPost

_PATIENCE_MILLISECONDS = 9000  # for the library and the first relay together


class RelayLine:
    def __init__(self, ports: Ports, connect: Callable[[Nostr], HostPost | GuestPost]) -> None:
        self._network, self._connect = ports.network(), connect
        self.post: HostPost | GuestPost | None = None
        self._patience = Timer(ports.clock)
        self._is_loading = self._is_closed = False
        self.redial()

    @property
    def reach(self) -> Reach:
        if self.post is None:
            return "connecting" if self._is_loading and self._patience.is_running else "unreachable"
        reach = self.post.relays.reach
        return "unreachable" if reach == "connecting" and not self._patience.is_running else reach

    def send(self, own: Mapping[str, str], shared: str = "", /) -> None:
        if self.post:
            self.post.send(own, shared)

    def redial(self) -> None:
        if self._is_closed:
            return
        self._patience.start(_PATIENCE_MILLISECONDS)
        if self.post:
            self.post.relays.redial()
        elif not self._is_loading:
            self._is_loading = True
            self._network.load_nostr(self._on_loaded)

    def close(self) -> None:
        self._is_closed = True
        if self.post:
            self.post.relays.close()

    def _on_loaded(self, nostr: Nostr | None) -> None:
        self._is_loading = False
        if nostr and not self._is_closed:
            self.post = self._connect(nostr)
