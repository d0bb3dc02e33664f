"""The two ends of the post over direct connections, for a room with no internet.

A connection is private already. The guest's first message is a token, by which a phone that is paired again
gets its seat back.
"""

from collections.abc import Callable, Mapping
from functools import partial

from ui.kit.channel import Channel, Signal
from ui.rooms.protocol.post import Letter, Listener, Reach

PAIRED_HOST = "paired"
TOKEN_BYTES = 16


class PairedHostPost:
    def __init__(self, listener: Listener, on_lost: Callable[[str], None]) -> None:
        self._listener, self._on_lost = listener, on_lost
        self._channels: dict[str, Channel] = {}

    def add(self, channel: Channel) -> None:
        channel.on_signal = partial(self._on_greeting, channel)

    def send(self, own: Mapping[str, str], shared: str = "", /) -> None:
        for peer in own.keys() & self._channels.keys():
            self._channels[peer].send(f"{own[peer]}\n{shared}")

    def close(self) -> None:
        for channel in self._channels.values():
            channel.close()
        self._channels.clear()

    def _on_greeting(self, channel: Channel, signal: Signal) -> None:
        if signal.kind != "text":
            return
        if len(signal.text) != 2 * TOKEN_BYTES:
            channel.close()
            return
        peer = f"paired:{signal.text}"
        if earlier := self._channels.get(peer):
            earlier.close()
        self._channels[peer] = channel
        channel.on_signal = partial(self._on_signal, peer)

    def _on_signal(self, peer: str, signal: Signal) -> None:
        match signal.kind:
            case "text":
                self._listener.on_letter(peer, Letter(signal.text))
            case "heard":
                self._listener.on_reach()
            case "silent" | "closed":
                self._on_lost(peer)


class PairedGuestPost:
    def __init__(self, channel: Channel, token: str, listener: Listener) -> None:
        self._channel, self._listener = channel, listener
        self.reach: Reach = "connected"
        channel.on_signal = self._on_signal
        channel.send(token)

    def send(self, own: Mapping[str, str], _shared: str = "", /) -> None:
        self._channel.send(own[PAIRED_HOST])

    def redial(self) -> None:
        """Do nothing, as only the host can pair a phone again."""

    def close(self) -> None:
        self._channel.close()

    def _on_signal(self, signal: Signal) -> None:
        match signal.kind:
            case "text":
                own, _break, shared = signal.text.partition("\n")
                self._listener.on_letter(PAIRED_HOST, Letter(own, shared))
            case "heard":
                self.reach = "connected"
                self._listener.on_reach()
            case "silent":
                self.reach = "connecting"
            case "closed":
                self.reach = "unpaired"
