"""The room in which this device was last a guest. The home screen leads back to it, without its code."""

from dataclasses import dataclass

from game.registry import GAME_NAMES
from ui.kit.dates import is_tonight
from ui.store.safe_storage import ROOM_PREFIX, SafeStorage

_NAME = ROOM_PREFIX + "visited"


@dataclass(frozen=True)
class VisitedRoom:
    address: str
    game: str
    names: tuple[str, ...]
    saved: str


def read_visited_room(storage: SafeStorage, now: str) -> VisitedRoom | None:
    """Give the room if it was heard from this evening."""
    room = storage.read_as(_NAME, VisitedRoom)
    if not (room and room.game in GAME_NAMES and room.address.startswith("#")):
        return None
    return room if is_tonight(room.saved, now) else None


def write_visited_room(storage: SafeStorage, room: VisitedRoom) -> None:
    storage.write_data(_NAME, room)


def forget_visited_room(storage: SafeStorage, address: str) -> None:
    room = storage.read_as(_NAME, VisitedRoom)
    if room and room.address == address:
        storage.remove(_NAME)
