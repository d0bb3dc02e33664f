"""When the host speaks: at once for a move, soon for chatter, seldom while it waits, and never when idle."""

from collections.abc import Callable

from ui.kit.ports import Clock
from ui.rooms.protocol.messages import Report
from ui.rooms.protocol.pace import CHATTER, HEARTBEAT, IDLE, RECEIPT, Alarm, Throttle


class Pacer:
    """Numbers the snapshots, and times them. `send` sends one, and says if it went to any other device."""

    def __init__(
        self, number: int, clock: Clock, send: Callable[[], bool], on_idle: Callable[[], None]
    ) -> None:
        self.number = number  # of the last snapshot
        self.is_hidden = False  # the host's page is in the background, where it may be frozen
        self._last_news = number  # the last snapshot that was more than a heartbeat
        self._send, self._on_idle = send, on_idle
        self._soon = Throttle(clock, CHATTER, self.speak)
        self._receipts = Alarm(clock, self.speak)
        self._heartbeat = Alarm(clock, self._beat)
        self._awake = Alarm(clock, self._fall_silent)
        self.is_stopped = False

    @property
    def is_awake(self) -> bool:
        return self._awake.is_running

    def stay_awake(self) -> None:
        self._awake.set(IDLE)

    def speak(self) -> None:
        self._soon.withdraw()
        self._receipts.cancel()
        self._heartbeat.cancel()
        if self.is_stopped:
            return
        self.number = self._last_news = self.number + 1
        has_hearers = self._send()
        if has_hearers and self.is_awake and not self.is_hidden:
            self._heartbeat.set(HEARTBEAT)

    def speak_soon(self) -> None:
        self._soon.ask()

    def acknowledge(self, report: Report) -> None:
        """Answer a report that changed nothing, if its guest has asked for that or is behind."""
        if not report.seen:
            self.speak_soon()
        elif (report.wants_receipt or report.seen < self._last_news) and not self._receipts.is_running:
            self._receipts.set(RECEIPT)

    def stop(self) -> None:
        self.is_stopped = True
        for alarm in (self._receipts, self._heartbeat, self._awake):
            alarm.cancel()

    def _beat(self) -> None:
        last_news = self._last_news
        self.speak()
        self._last_news = last_news

    def _fall_silent(self) -> None:
        self._on_idle()
        if not self.is_hidden:
            self.speak()
