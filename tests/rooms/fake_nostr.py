"""Relays and their library, faked. Sealed text names its two keys, and opens only for them."""

from hashlib import sha256
from itertools import count

from ui.kit.network import Event

URLS = ("wss://a.test", "wss://b.test", "wss://c.test")


class FakeRelay:
    def __init__(self):
        self.sockets, self.accepted, self.tries, self.dials = [], [], 0, 0
        self.refusal, self.is_up, self.answers = None, True, True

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
        self.relay.sockets.append(self)
        self.listener.on_open()

    def drop(self):
        self.later(lambda: (self.close(), self.listener.on_closed()))

    def close(self):
        self.is_closed = True
        if self in self.relay.sockets:
            self.relay.sockets.remove(self)

    def publish(self, signed):
        event, tags = signed
        relay, refusal = self.relay, self.relay.refusal
        if not (self.nostr.is_online and relay.is_up):
            return self.drop()
        relay.tries += 1
        self.later(lambda: self.listener.on_verdict(refusal))
        if refusal is None:
            relay.accepted.append(event)
            for socket in relay.sockets:
                socket.offer(event, tags)
        return None

    def offer(self, event, tags):
        wanted = self.wanted
        is_wanted = event.author in wanted.get("authors", ()) or any(
            to in wanted.get("#p", ()) for _, to in tags
        )
        if is_wanted and self.nostr.is_online:
            self.later(lambda: self.listener.has_seen(event.id) or self.listener.on_event(event))


class FakeNostr:
    """One device's library. `later` runs a callback as that device, in a moment."""

    _numbers = count()

    def __init__(self, relays, later):
        self.relays, self.later, self.is_online = relays, later, True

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
        return FakeSocket(self, self.relays[url], wanted, listener)
