"""Keeps a connection to each relay, and backs off from those that fail or ask for it."""

from collections.abc import Callable, Mapping, Sequence

from ui.kit.network import Event, Nostr, Socket
from ui.kit.ports import Clock
from ui.rooms.protocol.pace import Alarm
from ui.rooms.protocol.post import Reach

CONNECTING = 7_000  # before a relay that has not answered counts as unreachable
REDIALS = (1_000, 2_000, 4_000, 8_000, 15_000)  # while none can be reached, so the network may be at fault
SPARE_REDIALS = (5_000, 30_000, 120_000, 300_000)  # while another relay carries the room
RESTS = (10_000, 20_000, 40_000, 80_000, 160_000, 300_000)  # after each refusal in a row
_NO_REFUSALS = ("duplicate", "mute")  # NIP-01's "mute" says only that nobody was listening
_QUICK_REDIALS = 24  # about five minutes' worth
_ACCEPTED_TO_FORGET = 20
_REMEMBERED_EVENTS = 512


class Relays:
    """Sends every event through all the relays that will take it, and passes each arrival on once."""

    def __init__(
        self,
        urls: Sequence[str],
        wanted: Mapping[str, object],
        nostr: Nostr,
        clock: Clock,
        on_event: Callable[[Event], None],
        on_reach: Callable[[], None],
    ) -> None:
        self.nostr, self.wanted = nostr, wanted
        self._on_event, self._on_reach = on_event, on_reach
        self._seen: dict[str, None] = {}
        self._was_usable = False
        self._relays = [_Relay(url, self, clock) for url in urls]
        self.redial()

    @property
    def is_usable(self) -> bool:
        return any(relay.is_usable for relay in self._relays)

    @property
    def reach(self) -> Reach:
        if self.is_usable:
            return "connected"
        if any(relay.is_first_try for relay in self._relays):
            return "connecting"
        return "refused" if any(relay.is_open for relay in self._relays) else "unreachable"

    def publish(self, signed: object) -> None:
        for relay in self._relays:
            relay.publish(signed)

    def redial(self) -> None:
        """Connect afresh. A phone that has slept may hold sockets that look open and are dead."""
        self._was_usable = False
        for relay in self._relays:
            relay.start()

    def close(self) -> None:
        for relay in self._relays:
            relay.stop()

    def has_seen(self, event_id: str) -> bool:
        return event_id in self._seen

    def on_event(self, event: Event) -> None:
        if event.id in self._seen:
            return
        self._seen[event.id] = None
        if len(self._seen) > _REMEMBERED_EVENTS:
            del self._seen[next(iter(self._seen))]
        self._on_event(event)

    def on_change(self) -> None:
        was_usable, self._was_usable = self._was_usable, self.is_usable
        if self._was_usable and not was_usable:
            self._on_reach()
        elif was_usable and not self._was_usable:
            for relay in self._relays:
                relay.hurry()


class _Relay:
    def __init__(self, url: str, pool: Relays, clock: Clock) -> None:
        self._url, self._pool = url, pool
        self.is_open = self.is_first_try = False
        self._socket: Socket | None = None
        self._failures = self._refusals = self._accepted = 0
        self._missed: object = None  # the newest event that came while it was connecting
        self._redial = Alarm(clock, self._dial_once_rested)
        self._deadline = Alarm(clock, self.on_closed)
        self._rest = Alarm(clock, pool.on_change)

    @property
    def is_usable(self) -> bool:
        return self.is_open and not self._rest.is_running

    def start(self) -> None:
        self._hang_up()
        self._failures, self.is_first_try = 0, True
        self._dial()

    def stop(self) -> None:
        self._hang_up()
        self._rest.cancel()

    def hurry(self) -> None:
        """Try again soon, as no other relay is left."""
        if self._redial.is_running:
            self._failures = 0
            self._redial.set(REDIALS[0])

    def publish(self, signed: object) -> None:
        if self._socket and self.is_usable:
            self._socket.publish(signed)
        elif self._socket and not self.is_open:
            self._missed = signed

    def _dial_once_rested(self) -> None:
        if self._rest.is_running:
            self._redial.set(REDIALS[-1])
        else:
            self._dial()

    def _dial(self) -> None:
        self._deadline.set(CONNECTING)
        self._socket = self._pool.nostr.connect(self._url, self._pool.wanted, self)

    def _hang_up(self) -> None:
        if self._socket:
            self._socket.close()
        self._socket = self._missed = None
        self.is_open = self.is_first_try = False
        self._deadline.cancel()
        self._redial.cancel()

    def on_open(self) -> None:
        self._deadline.cancel()
        is_first = not self._pool.is_usable  # in which case the room is about to speak afresh
        self.is_open, self.is_first_try = True, False
        missed, self._missed = self._missed, None
        if missed is not None and not is_first:
            self.publish(missed)
        self._pool.on_change()

    def on_closed(self) -> None:
        self._hang_up()
        is_spare = self._pool.is_usable or self._failures >= _QUICK_REDIALS
        waits = SPARE_REDIALS if is_spare else REDIALS
        self._redial.set(waits[min(self._failures, len(waits) - 1)])
        self._failures += 1
        self._pool.on_change()

    def on_verdict(self, refusal: str | None) -> None:
        if refusal is None or refusal.startswith(_NO_REFUSALS):
            self._failures = 0
            self._accepted += 1
            if self._accepted >= _ACCEPTED_TO_FORGET:
                self._refusals = 0
        elif not self._rest.is_running:
            self._rest.set(RESTS[min(self._refusals, len(RESTS) - 1)])
            self._refusals, self._accepted = self._refusals + 1, 0
            self._pool.on_change()

    def has_seen(self, event_id: str) -> bool:
        return self._pool.has_seen(event_id)

    def on_event(self, event: Event) -> None:
        self._pool.on_event(event)
