"""A timer that can be cancelled or started afresh."""

from collections.abc import Callable

from ui.kit.ports import Cancel, Clock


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
