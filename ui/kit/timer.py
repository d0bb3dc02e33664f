"""A timer that can be cancelled or started afresh, and that can spread long work over frames."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from time import monotonic

from ui.kit.ports import Cancel, Clock

SETTLE_MILLISECONDS = 500  # longer than a double tap
_SLICE_SECONDS = 0.05


class Timer:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._cancel: Cancel | None = None

    @property
    def is_running(self) -> bool:
        return self._cancel is not None

    def start(self, milliseconds: int, callback: Callable[[], object] = lambda: None) -> None:
        """Call back after a while, in place of whatever this timer was waiting to do."""

        def ring() -> None:
            self._cancel = None
            callback()

        self.cancel()
        self._cancel = self._clock.after(milliseconds, ring)

    def cancel(self) -> None:
        if self._cancel:
            self._cancel()
            self._cancel = None

    def run(self, slices: Iterator[None]) -> None:
        """Do long work up to its first yield now, and up to each further one after a frame."""
        self.cancel()
        with suppress(StopIteration):
            next(slices)
            self.start(0, lambda: self.run(slices))


def in_short_slices(work: Iterator[None]) -> Iterator[None]:
    """Do work whose steps differ in length, and yield only when it has held the page for long enough."""
    until = monotonic() + _SLICE_SECONDS
    for _step in work:
        if monotonic() > until:
            yield
            until = monotonic() + _SLICE_SECONDS
