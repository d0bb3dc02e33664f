"""The door of a room: it knows each device that has come, and turns away those that may not come in."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ui.kit.ports import Clock
from ui.rooms.protocol.lobby import MOST_PEOPLE, Lobby
from ui.rooms.protocol.messages import Dismissal, Private
from ui.rooms.protocol.pace import RECEIPT, Throttle
from ui.rooms.protocol.packing import pack_news
from ui.rooms.protocol.post import Letter, Post

HOST_PEER = "host"  # the host's own seat is a guest too, on the same device. No post has such a peer.
_MOST_GONE = 64


@dataclass(frozen=True)
class Device:
    """A device that is or was in the room. Only the host knows it."""

    peer: str
    person: int
    heard: int = 0
    refusal: str | None = None
    is_removed: bool = False
    has_left: bool = False


class Door:
    def __init__(self, devices: Iterable[Device], post: Post, clock: Clock, release: str) -> None:
        self._devices = {device.peer: device for device in devices}
        self._post, self._release = post, release
        self._unwelcome: dict[str, Private] = {}
        self._turning_away = Throttle(clock, RECEIPT, self._turn_away)

    @property
    def devices(self) -> tuple[Device, ...]:
        return tuple(self._devices.values())

    def device(self, peer: str) -> Device | None:
        return self._devices.get(peer)

    def present(self, lobby: Lobby) -> list[Device]:
        return [device for device in self._devices.values() if lobby.person(device.person)]

    def is_news(self, peer: str, number: int) -> bool:
        """Whether a report of this number is later than all that a device has sent."""
        return peer not in self._devices or number > self._devices[peer].heard

    def objection(self, peer: str, letter: Letter, lobby: Lobby) -> Dismissal | None:
        """Say why the sender of a letter may not be in the room."""
        device = self._devices.get(peer)
        if device and device.is_removed:
            return "removed"
        if device and lobby.person(device.person):
            return None
        if letter.has_old_link:
            return "old_link"
        return "full" if len(lobby.people) >= MOST_PEOPLE else None

    def remember(self, device: Device) -> None:
        self._devices[device.peer] = device

    def forget_long_gone(self, lobby: Lobby) -> None:
        """Keep only the latest of those who have gone, so that an old report cannot bring them back."""
        gone = [peer for peer, device in self._devices.items() if not lobby.person(device.person)]
        for peer in gone[:-_MOST_GONE]:
            del self._devices[peer]

    def remove(self, device: Device) -> None:
        self.remember(replace(device, is_removed=device.peer != HOST_PEER))
        self.dismiss(device.peer, "removed", device.heard)

    def dismiss(self, peer: str, dismissal: Dismissal, heard: int) -> None:
        if len(self._unwelcome) < MOST_PEOPLE:
            self._unwelcome[peer] = Private(0, heard, dismissal=dismissal)
            self._turning_away.ask()

    def close(self, lobby: Lobby) -> None:
        """Send everybody home."""
        for device in self.present(lobby):
            self._unwelcome[device.peer] = Private(0, device.heard, dismissal="closed")
        self._turn_away()

    def stop(self) -> None:
        self._turning_away.withdraw()

    def _turn_away(self) -> None:
        """Send the dismissals, with no snapshot, so that they tell nothing more of the room."""
        unwelcome, self._unwelcome = self._unwelcome, {}
        self._post.send(*pack_news(unwelcome, None, (), self._release))
