"""What the host says: the table's view for everybody, and for each device its own seat's and no more."""

from collections.abc import Iterable
from dataclasses import replace

from game.protocol import EVERYONE, TABLE
from game.record import record_to_data
from ui.rooms.protocol.answers import Answers, RunningMatch
from ui.rooms.protocol.door import Device
from ui.rooms.protocol.messages import Private, Snapshot
from ui.rooms.protocol.packing import LONGEST_SHARED, pack_news
from ui.rooms.protocol.views import seat_to_data, view_to_data


class Bulletin:
    """Writes the letters about a match as it stands at one moment, or with None, about the lobby."""

    def __init__(self, match: RunningMatch | None, answers: Answers, release: str) -> None:
        self._match, self._answers, self._release = match, answers, release
        self._record = match.export() if match else None
        self._views: dict[int | None, object] = {}

    @property
    def is_stale(self) -> bool:
        return self._match is not None and self._match.export() is not self._record

    def letters(self, snapshot: Snapshot, devices: Iterable[Device]) -> tuple[dict[str, str], str]:
        """Give each peer's own part, and the shared one."""
        match, release = self._match, self._release
        privates = {one.peer: self._private(one, snapshot.lobby.seat_of(one.person)) for one in devices}
        if match is None:
            return pack_news(privates, snapshot, (), release)
        table = match.view(TABLE)
        if not table.result:
            return pack_news(privates, replace(snapshot, view=self._view(None)), table.events, release)
        record = record_to_data(match.export())
        own, shared = pack_news(privates, replace(snapshot, record=record), (), release)
        if len(shared) <= LONGEST_SHARED:
            return own, shared
        ending = view_to_data(match.view(EVERYONE))  # thousands of moves: guests get no replay
        return pack_news(privates, replace(snapshot, view=ending), table.events, release)

    def _private(self, device: Device, seat: int | None) -> Private:
        is_on = self._match is not None and not self._match.view(TABLE).result
        return Private(
            device.person,
            device.heard,
            view=self._view(seat) if is_on and seat is not None else None,
            question=self._answers.question(seat),
            is_answered=self._answers.is_answered(seat),
            played=self._answers.last_played(device.person),
            refusal=device.refusal,
        )

    def _view(self, seat: int | None) -> object:
        if self._match and seat not in self._views:
            table = self._match.view(TABLE)
            data = view_to_data(table) if seat is None else seat_to_data(self._match.view(seat), table)
            self._views[seat] = data
        return self._views.get(seat)
