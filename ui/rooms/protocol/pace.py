"""How often a room speaks. Volunteers run the relays, so it says little, and nothing once it is idle."""

from collections.abc import Callable

from ui.ports import Clock

HEARTBEAT = 31_000  # of silence before a device says that it is still there: under two a minute
AWAY = 45_000  # of silence before the others count it as away
IDLE = 180_000  # with nothing happening, before the whole room falls silent
RECEIPT = 1_000  # for which the host saves up its receipts, as a move will often carry them
RETRIES = (2_500, 5_000, 10_000, 20_000, HEARTBEAT)  # between a guest's tries to be heard
CHATTER = 500  # at least, between two messages that hold no move


class Alarm:
    """A timer that can be set again and again. Only its latest setting rings."""

    def __init__(self, clock: Clock, ring: Callable[[], None]) -> None:
        self._clock, self._ring = clock, ring
        self._setting: object = None

    @property
    def is_set(self) -> bool:
        return self._setting is not None

    def set(self, milliseconds: int) -> None:
        setting = self._setting = object()

        def go_off() -> None:
            if self._setting is setting:
                self._setting = None
                self._ring()

        self._clock.after(milliseconds, go_off)

    def cancel(self) -> None:
        self._setting = None


class Throttle:
    """Does a job at once, or if it was done a moment ago, one more time when that moment is over."""

    def __init__(self, clock: Clock, milliseconds: int, job: Callable[[], None]) -> None:
        self._milliseconds, self._job = milliseconds, job
        self._rest = Alarm(clock, self._on_rested)
        self._is_wanted = False

    def ask(self) -> None:
        if self._rest.is_set:
            self._is_wanted = True
        else:
            self._rest.set(self._milliseconds)
            self._job()

    def withdraw(self) -> None:
        """Forget what was asked for, as it has been done another way."""
        self._is_wanted = False

    def _on_rested(self) -> None:
        if self._is_wanted:
            self._is_wanted = False
            self.ask()
