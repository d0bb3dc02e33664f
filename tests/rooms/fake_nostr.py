"""Relays and their library, faked. Sealed text names its two keys, and opens only for them."""

from collections import deque
from functools import partial
from hashlib import sha256
from itertools import count

from ui.kit.network import Event

URLS = ("wss://a.test", "wss://b.test", "wss://c.test")


class FakeRelay:
    def __init__(self):
        self.sockets, self.accepted, self.tries, self.dials = [], [], 0, 0
        self.refusal, self.is_up, self.answers = None, True, True
        self.gives_verdicts, self.probes, self.stored = True, 0, deque(maxlen=20)
        self.turns_away = None  # the reason with which it ends every subscription

    def verdict_for(self, _socket):
        return self.refusal

    def forget(self, nostr):
        """Lose a device's sockets as a router does, with no word to either end."""
        self.sockets = [socket for socket in self.sockets if socket.nostr is not nostr]

    def kill(self):
        self.is_up = False
        for socket in list(self.sockets):
            socket.drop()


class FakeSocket:
    def __init__(self, nostr, relay, wanted, listener):
        self.nostr, self.relay, self.wanted, self.listener = nostr, relay, wanted, listener
        self.is_closed = False
        relay.dials += 1
        if relay.answers:
            self.later(self._open if relay.is_up and nostr.is_online else self.drop)

    def later(self, work):
        self.nostr.later(lambda: self.is_closed or work())

    def _open(self):
        if self.relay.turns_away:
            self.listener.on_verdict(self.relay.turns_away)
            self.drop()
            return
        self.relay.sockets.append(self)
        for signed in [one for one in self.relay.stored if self._wants(*one)][-1:]:  # as strfry does
            self.offer(*signed)
        self.listener.on_open()

    def drop(self):
        self.later(lambda: (self.close(), self.listener.on_closed()))

    def close(self):
        self.is_closed = True
        if self in self.relay.sockets:
            self.relay.sockets.remove(self)

    def probe(self):
        self.relay.probes += 1
        if self in self.relay.sockets and self.nostr.is_online:
            self.later(self.listener.on_alive)

    def publish(self, signed):
        relay = self.relay
        if not (self.nostr.is_online and relay.is_up):
            return self.drop()
        if self not in relay.sockets:
            return self.later(self.listener.on_silence)
        relay.tries += 1
        refusal = relay.verdict_for(self)
        self.later(
            partial(self.listener.on_verdict, refusal) if relay.gives_verdicts else self.listener.on_silence
        )
        if refusal is None:
            relay.accepted.append(signed[0])
            relay.stored.append(signed)
            for socket in relay.sockets:
                socket.offer(*signed)
        return None

    def _wants(self, event, tags):
        wanted = self.wanted
        return event.author in wanted.get("authors", ()) or any(to in wanted.get("#p", ()) for _, to in tags)

    def offer(self, event, tags):
        if self._wants(event, tags) and self.nostr.is_online:
            self.later(lambda: self.listener.has_seen(event.id) or self.listener.on_event(event))


class FakeNostr:
    """One device's library. `later` runs a callback as that device, in a moment."""

    _numbers = count()

    def __init__(self, relays, later):
        self.relays, self.later, self.is_online = relays, later, True
        self.sockets = []

    def new_secret(self):
        return sha256(f"secret {next(self._numbers)}".encode()).hexdigest()

    def public_key(self, secret):
        return sha256(secret.encode()).hexdigest()

    def _lock(self, secret, peer):
        return "".join(sorted([self.public_key(secret)[:8], peer[:8]]))

    def encrypt(self, secret, peer, text):
        return self._lock(secret, peer) + text

    def decrypt(self, secret, peer, payload):
        lock = self._lock(secret, peer)
        return payload.removeprefix(lock) if payload.startswith(lock) else None

    def sign(self, secret, kind, tags, content):
        return Event(str(next(self._numbers)), self.public_key(secret), content), tags

    def connect(self, url, wanted, listener):
        self.sockets.append(FakeSocket(self, self.relays[url], wanted, listener))
        return self.sockets[-1]


class FakeNetwork:
    """A device's way to some relays, which other devices may share."""

    release, has_library = "r1", True

    def __init__(self, queue, relays=None):
        self._queue, self._watchers, self.loads = queue, [], 0
        self.nostr = FakeNostr({url: FakeRelay() for url in URLS} if relays is None else relays, queue.append)
        self.relays = tuple(self.nostr.relays)

    def load_nostr(self, done):
        self.loads += 1
        self._queue.append(lambda: done(self.nostr if self.has_library else None))

    def watch(self, on_change):
        self._watchers.append(on_change)
        return lambda: on_change in self._watchers and self._watchers.remove(on_change)

    def show(self, is_visible):
        self._queue.extend(partial(watcher, is_visible) for watcher in self._watchers)

    def vanish(self):
        self._watchers.clear()
        for socket in self.nostr.sockets:
            socket.close()
