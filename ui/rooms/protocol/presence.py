"""Notices which guests have fallen silent, and which say too much."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial

from ui.kit.ports import Clock
from ui.rooms.protocol.pace import AWAY, Alarm

MOST_REPORTS = 40  # from one device in a window, which no player's thumbs reach
WINDOW = 10_000


class Presence:
    def __init__(self, clock: Clock, on_silent: Callable[[int], None]) -> None:
        self._clock, self._on_silent = clock, on_silent
        self._alarms: dict[int, Alarm] = {}
        self._reports: Counter[int | None] = Counter()
        self._window = Alarm(clock, self._reports.clear)

    def expect(self, people: Iterable[int]) -> None:
        """Expect to hear from these people again before long."""
        for person in people:
            self._alarms.setdefault(person, Alarm(self._clock, partial(self._on_silent, person))).set(AWAY)

    def expect_nobody(self) -> None:
        for alarm in self._alarms.values():
            alarm.cancel()
        self._alarms.clear()

    def admits(self, person: int | None) -> bool:
        """Count a report, and say whether it is within the limit. Strangers share one, under None."""
        if not self._window.is_running:
            self._window.set(WINDOW)
        self._reports[person] += 1
        return self._reports[person] <= MOST_REPORTS
