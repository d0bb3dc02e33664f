"""A match in progress. It outlives any one screen, and tells whoever follows it of each move."""

from collections.abc import Callable, Sequence
from typing import Literal, Protocol

from game.protocol import TABLE, Move
from game.registry import load_bot
from ui.kit.ports import Ports
from ui.kit.timer import Timer
from ui.match.controllers import BotSeat, Controller, LinkSeat
from ui.match.host import Host
from ui.match.knowledge import Loaders
from ui.store.safe_storage import SafeStorage
from ui.store.saves import Save
from ui.store.settings import read_settings

Attention = Literal["watching", "busy", "in_private"]

_BEATS = {"slow": 2600, "normal": 1500, "fast": 650}
_UNDO_MILLISECONDS = 2500  # a bot's move would end the chance to take a slip back
_RETRY_MILLISECONDS = 500
_RESUME_MILLISECONDS = 400  # in which the players look at the table again
_SKIPPED_AT_ONCE = 4  # few enough that the page stays alive


class Audience(Protocol):
    """Whoever follows a session, such as its screen or a room's guests."""

    @property
    def attention(self) -> Attention:
        """What this audience is doing. Bots wait while one is busy, so it calls `resume` afterwards."""

    def on_change(self) -> None: ...
    def on_reseat(self) -> None:
        """Start afresh, as a seat has moved between this device, another one and a bot."""


def find_controllers(save: Save, loaders: Loaders, ports: Ports) -> dict[int, Controller]:
    """Say which seats are played by bots, or by link."""
    header, record = save
    if header.mode == "link":
        return {seat: LinkSeat() for seat in range(len(record.players)) if seat != header.seat}
    levels = {seat: player.bot for seat, player in enumerate(record.players) if player.bot}
    controllers: dict[int, Controller] = {}
    # Where the game has no bot, people at the tablet play the seat, or nobody could go on.
    if levels and (bot := load_bot(record.game)):
        controllers |= {
            seat: BotSeat(bot, level, loaders, ports.random_bytes) for seat, level in levels.items()
        }
    return controllers


class Session:
    """The match stands still once its save has changed under it, and then calls `on_behind`."""

    def __init__(
        self, host: Host, ports: Ports, storage: SafeStorage, on_behind: Callable[[], None] = lambda: None
    ) -> None:
        self.host, self._storage, self._on_behind = host, storage, on_behind
        self.is_skipping = False  # to the end, with no pauses
        self.half_made: tuple[object, object] | None = None  # a place in the match, and its screen's model
        self._audiences: list[Audience] = []
        self._beat = Timer(ports.clock)
        self._lingering = 0
        self._is_beat_overdue = False  # it fell due while somebody was busy

    def join(self, audience: Audience) -> None:
        if audience not in self._audiences:
            self._audiences.append(audience)

    def leave(self, audience: Audience) -> None:
        """Stop telling an audience of changes. With none left, the match stands still."""
        self._audiences = [other for other in self._audiences if other is not audience]
        if not self._audiences:
            self.is_skipping = self._is_beat_overdue = False
            self._beat.cancel()

    def play(self, actions: Sequence[Move], index: int) -> None:
        self.host.submit(actions, index)
        self.after_change()

    def reseat(self) -> None:
        self.host.reseat()
        for audience in list(self._audiences):
            audience.on_reseat()

    def after_change(self) -> None:
        """Tell every audience, and give the seats elsewhere their beat."""
        self._beat.cancel()
        self._lingering, self._is_beat_overdue = 0, False
        for audience in list(self._audiences):
            audience.on_change()
        if self._audiences and self._has_beat and not self._is_anybody("in_private"):
            self._beat.start(self._pause(), self._on_beat)

    def resume(self) -> None:
        """Take the beat that was waiting for an audience to stop being busy."""
        if self._is_beat_overdue:
            self._beat.start(_RESUME_MILLISECONDS, self._on_beat)

    def linger(self, milliseconds: int) -> None:
        """Lengthen the pause after this change, while a public event is acted out."""
        self._lingering = max(self._lingering, milliseconds)

    def take_answer(self, seat: int) -> None:
        """Play a remote seat's answer if it is first in line. Until it is, nothing may show that it came."""
        view = self.host.view(TABLE)
        is_still_dealing = view.index == 0 and self._is_anybody("in_private")
        if view.waiting[0] == seat and not is_still_dealing:
            self.hurry()

    def hurry(self) -> None:
        """Take the next beat now."""
        steps = [self.host.advance() for _step in range(_SKIPPED_AT_ONCE if self.is_skipping else 1)]
        if any(steps):
            self.after_change()
        elif self._has_beat:
            is_thinking = any(controller.is_thinking for controller in self.host.controllers.values())
            self._beat.start(0 if is_thinking else _RETRY_MILLISECONDS, self._on_beat)

    def _is_anybody(self, attention: Attention) -> bool:
        return any(audience.attention == attention for audience in self._audiences)

    @property
    def _has_beat(self) -> bool:
        """Whether the next action comes with time, and not from a person who has yet to answer."""
        host = self.host
        if not host.is_waiting:
            return False
        controller = host.controllers.get(host.view(TABLE).waiting[0])
        return controller is None or controller.is_expected

    def _pause(self) -> int:
        """Give the wait before the next beat. It must never depend on what a seat holds."""
        host, beat = self.host, _BEATS[read_settings(self._storage).speed]
        if self.is_skipping:
            return 0
        may_undo = host.can_undo_to(host.header.undo_to) and host.lone_seat is None
        return self._lingering + (max(beat, _UNDO_MILLISECONDS) if may_undo else beat)

    def _on_beat(self) -> None:
        if self.host.is_behind():
            self._on_behind()
            return
        self._is_beat_overdue = self._is_anybody("busy")
        if not self._is_beat_overdue:
            self.hurry()
