"""A Wi-Fi network and a camera without a browser. Signals wait in each device's queue until it next runs."""

import re
from functools import partial
from itertools import count
from weakref import WeakValueDictionary

from ui.kit.channel import Signal

_numbers = count(1)
_wires = WeakValueDictionary()  # by ICE username


class FakeWire:
    def __init__(self, nearby, progress):
        self.nearby, self.progress, self.on_signal = nearby, progress, None
        self.other, self.is_closed, self.sent = None, False, []
        username = f"u{next(_numbers):07}"
        _wires[username] = self
        lines = [
            "a=candidate:1 1 udp 2122260223 192.168.0.7 5000 typ host generation 0" * nearby.has_network,
            f"a=ice-ufrag:{username}",
            f"a=ice-pwd:{username * 3}",
            f"a=fingerprint:sha-256 {':'.join(['A7'] * 32)}",
        ]
        self.later(lambda: progress.on_described("\r\n".join(lines)))

    def later(self, work):
        self.nearby.queue.append(lambda: self.is_closed or work())

    def signal(self, *signal):
        self.later(lambda: self.on_signal(Signal(*signal)))

    def accept(self, answer):
        other = _wires[re.search(r"ice-ufrag:(\S+)", answer)[1]]
        if other.nearby.network == self.nearby.network and not other.is_closed:
            self.other, other.other = other, self
            self.later(self.progress.on_open)
            other.later(other.progress.on_open)

    def send(self, text):
        assert len(text.encode()) <= 65_536  # the most that a data channel is sure to carry
        if not self.is_closed:
            self.sent.append(text)
            self.other.signal("text", text)

    def close(self):
        if self.other and not self.is_closed:
            self.other.signal("closed")
        self.is_closed = True


class FakeCamera:
    fault = on_code = None
    is_asking = False  # for permission, and nobody answers

    def __init__(self, queue):
        self._queue = queue

    def start(self, on_state, on_code):
        self.on_code = None if self.fault else on_code
        self._queue.extend([] if self.is_asking else [partial(on_state, self.fault)])

    def stop(self):
        self.on_code = None

    def see(self, text):
        self._queue.append(partial(self.on_code, text))


class FakeNearby:
    has_webrtc = has_network = True
    network = "home"

    def __init__(self, queue):
        self.queue, self.camera, self.wires = queue, FakeCamera(queue), []

    def can_connect(self):
        return self.has_webrtc

    def connect(self, offer, progress):
        self.wires.append(FakeWire(self, progress))
        return self.wires[-1]

    def vanish(self):
        for wire in self.wires:
            wire.close()
        self.camera.stop()
