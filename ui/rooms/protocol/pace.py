"""How often a room speaks. Volunteers run the relays, so it says little, and nothing once it is idle."""

from collections.abc import Callable

from ui.kit.ports import Clock
from ui.kit.timer import Timer

HEARTBEAT = 31_000  # of silence before a device says that it is still there: under two a minute
AWAY = 45_000  # of silence before the others count it as away
IDLE = 180_000  # with nothing happening, before the whole room falls silent
RECEIPT = 1_000  # for which the host saves up its receipts, as a move will often carry them
RETRIES = (2_500, 5_000, 10_000, 20_000, HEARTBEAT)  # between a guest's tries to be heard
DOUBT = 10_000  # at least, between two questions about letters that do not fit what a guest knows
CHATTER = 500  # at least, between two messages that hold no move


class Alarm(Timer):
    """A timer that always does the same job."""

    def __init__(self, clock: Clock, job: Callable[[], None]) -> None:
        super().__init__(clock)
        self._job = job

    def set(self, milliseconds: int) -> None:
        self.start(milliseconds, self._job)


class Throttle:
    """Does a job at once, or if it was done a moment ago, one more time when that moment is over."""

    def __init__(self, clock: Clock, milliseconds: int, job: Callable[[], None]) -> None:
        self._milliseconds, self._job = milliseconds, job
        self._rest = Alarm(clock, self._on_rested)
        self._is_wanted = False

    def ask(self) -> None:
        if self._rest.is_running:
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
