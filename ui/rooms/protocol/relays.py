"""Keeps a connection to each relay, and backs off from those that fail or ask for it."""

from collections.abc import Callable, Mapping, Sequence

from ui.kit.network import Event, Nostr, Socket
from ui.kit.ports import Clock
from ui.rooms.protocol.pace import Alarm
from ui.rooms.protocol.post import Reach

CONNECTING = 7_000  # before a relay that has not answered a dial or a probe counts as unreachable
CHECK = 25_000  # twice this is less than the minute for which a proxy lets a socket be quiet
REDIALS = (1_000, 2_000, 4_000, 8_000, 15_000)  # while none can be reached, so the network may be at fault
SPARE_REDIALS = (5_000, 30_000, 120_000, 300_000)  # while another relay carries the room
RESTS = (10_000, 20_000, 40_000, 80_000, 160_000, 300_000)  # after each refusal in a row
RATE_REST = 30_000  # is enough for a limit on the rate, while no other relay is left
_NO_REFUSALS = ("duplicate", "mute")  # NIP-01's "mute" says only that nobody was listening
_QUICK_REDIALS = 24  # about five minutes' worth
_CHECKS_TO_FORGET = 3  # a connection that lasts through these has not failed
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
        self._unanswered = self._unanswered_at_check = 0  # events sent since one last arrived
        self._has_called_again = False  # since then
        self._check = Alarm(clock, self._on_check)
        self._relays = [_Relay(url, self, clock) for url in urls]
        self.redial()

    @property
    def is_usable(self) -> bool:
        return any(relay.is_usable for relay in self._relays)

    def is_usable_without(self, relay: "_Relay") -> bool:
        return any(other.is_usable for other in self._relays if other is not relay)

    @property
    def reach(self) -> Reach:
        if self.is_usable:
            return "connected"
        if any(relay.is_first_try for relay in self._relays):
            return "connecting"
        refusals = [relay.refusal for relay in self._relays if relay.is_refusing]
        if any(refusal.startswith("invalid") for refusal in refusals):
            return "wrong_clock"  # the date is all that we can get wrong in an event
        return "refused" if refusals else "unreachable"

    def publish(self, signed: object) -> None:
        self._unanswered += 1
        for relay in self._relays:
            relay.publish(signed)

    def redial(self) -> None:
        """Connect afresh. A phone that has slept may hold sockets that look open and are dead."""
        self._was_usable = False
        self._check.set(CHECK)
        for relay in self._relays:
            relay.start()

    def close(self) -> None:
        self._check.cancel()
        for relay in self._relays:
            relay.stop()

    def has_seen(self, event_id: str) -> bool:
        return event_id in self._seen

    def on_event(self, event: Event) -> None:
        if event.id in self._seen:
            return
        self._seen[event.id] = None
        self._unanswered, self._unanswered_at_check, self._has_called_again = 0, 0, False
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

    def on_spare_back(self) -> None:
        """Speak once more if nobody has answered, as this may be the only relay that both ends can use."""
        if self._unanswered > 1 and not self._has_called_again:
            self._has_called_again = True
            self._on_reach()

    def _on_check(self) -> None:
        self._check.set(CHECK)
        is_in_vain = self._unanswered > self._unanswered_at_check > 0
        self._unanswered_at_check = self._unanswered
        for relay in self._relays:
            relay.check()
            if is_in_vain:
                relay.hurry()


class _Relay:
    def __init__(self, url: str, pool: Relays, clock: Clock) -> None:
        self._url, self._pool = url, pool
        self.is_open = self.is_first_try = False
        self.refusal = ""  # the reason for the last rest
        self._socket: Socket | None = None
        self._failures = self._checks = self._refusals = self._accepted = self._rest_left = 0
        self._has_heard = False  # since the last check, and the last event that was sent
        self._is_spare = False  # so its redial can wait
        self._was_turned_away = False  # it refused the subscription itself
        self._missed: object = None  # the newest event that came while it was connecting
        self._redial = Alarm(clock, self._dial_once_rested)
        self._deadline = Alarm(clock, self.on_closed)
        self._rest = Alarm(clock, self._go_on_resting)

    @property
    def is_usable(self) -> bool:
        return self.is_open and not self._rest.is_running

    @property
    def is_refusing(self) -> bool:
        return (self.is_open and self._rest.is_running) or self._was_turned_away

    def start(self) -> None:
        if self.refusal.startswith("invalid"):  # the clock may have been put right
            self._rest.cancel()
            self._refusals = 0
        if not (self._was_turned_away and self._rest.is_running):
            self._hang_up()
            self._failures, self.is_first_try = 0, True
            self._dial()

    def stop(self) -> None:
        self._hang_up()
        self._rest.cancel()

    def hurry(self) -> None:
        """Try again soon, as the other relays are not enough."""
        if self._redial.is_running and self._is_spare and self._failures < _QUICK_REDIALS:
            self._is_spare = False
            self._redial.set(_step(REDIALS, self._failures - 1))

    def check(self) -> None:
        """Probe a quiet socket. A page is not told when a router forgets one."""
        if self.is_open:
            self._checks += 1
            if self._checks >= _CHECKS_TO_FORGET:
                self._failures = 0
            self.on_silence()
            self._has_heard = False

    def publish(self, signed: object) -> None:
        if self._socket and self.is_usable:
            self._has_heard = False
            self._socket.publish(signed)
        elif self._socket and not self.is_open:
            self._missed = signed

    def _go_on_resting(self) -> None:
        """Rest in stretches, so that a mere limit on the rate does not hold up a room that needs it."""
        is_needed = (
            self.is_open
            and self.refusal.startswith("rate-limited")
            and not self._pool.is_usable_without(self)
        )
        if self._rest_left and not is_needed:
            self._rest_for(self._rest_left)
        else:
            self._pool.on_change()

    def _rest_for(self, milliseconds: int) -> None:
        self._rest_left = max(milliseconds - RATE_REST, 0)
        self._rest.set(min(milliseconds, RATE_REST))

    def _dial_once_rested(self) -> None:
        if self._rest.is_running:
            self._redial.set(REDIALS[-1])
        else:
            self._dial()

    def _dial(self) -> None:
        self._deadline.set(CONNECTING)
        self._checks, self._was_turned_away = 0, False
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
        is_back = not (is_first or self.is_first_try)
        self.is_open, self.is_first_try, self._has_heard = True, False, True
        missed, self._missed = self._missed, None
        if missed is not None and not is_first:
            self.publish(missed)
        self._pool.on_change()
        if is_back:
            self._pool.on_spare_back()

    def on_closed(self) -> None:
        self._hang_up()
        self._is_spare = self._pool.is_usable or self._failures >= _QUICK_REDIALS
        self._redial.set(_step(SPARE_REDIALS if self._is_spare else REDIALS, self._failures))
        self._failures += 1
        self._pool.on_change()

    def on_verdict(self, refusal: str | None) -> None:
        self.on_alive()
        if refusal is None or refusal.startswith(_NO_REFUSALS):
            self._accepted += 1
            if self._accepted >= _ACCEPTED_TO_FORGET:
                self._refusals = 0
            return
        self._was_turned_away = not self.is_open
        if not self._rest.is_running:
            self._rest_for(_step(RESTS, self._refusals))
            self.refusal, self._refusals, self._accepted = refusal, self._refusals + 1, 0
            self._pool.on_change()

    def on_silence(self) -> None:
        if self._socket and not (self._has_heard or self._deadline.is_running):
            self._deadline.set(CONNECTING)
            self._socket.probe()

    def on_alive(self) -> None:
        if self.is_open:
            self._has_heard = True
            self._deadline.cancel()

    def has_seen(self, event_id: str) -> bool:
        self.on_alive()
        return self._pool.has_seen(event_id)

    def on_event(self, event: Event) -> None:
        self._pool.on_event(event)


def _step(waits: Sequence[int], tries: int) -> int:
    return waits[min(max(tries, 0), len(waits) - 1)]
