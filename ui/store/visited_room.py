"""The room in which this device was last a guest. The home screen leads back to it, without its code."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from game.errors import MalformedError
from game.registry import GAME_NAMES
from game.shapes import format_json, from_data, parse_json, to_data
from ui.store.safe_storage import ROOM_PREFIX, SafeStorage

AN_EVENING = timedelta(hours=6)
_NAME = ROOM_PREFIX + "visited"


@dataclass(frozen=True)
class VisitedRoom:
    address: str
    game: str
    names: tuple[str, ...]
    saved: str


def _read(storage: SafeStorage) -> VisitedRoom | None:
    try:
        room = from_data(VisitedRoom, parse_json(storage.read(_NAME) or ""))
    except MalformedError:
        return None
    return room if room.game in GAME_NAMES and room.address.startswith("#") else None


def read_visited_room(storage: SafeStorage, now: str) -> VisitedRoom | None:
    """Give the room if it was heard from this evening."""
    room = _read(storage)
    try:
        is_recent = room and datetime.fromisoformat(now) - datetime.fromisoformat(room.saved) < AN_EVENING
    except (ValueError, TypeError):
        return None
    return room if is_recent else None


def write_visited_room(storage: SafeStorage, room: VisitedRoom) -> None:
    storage.write(_NAME, format_json(to_data(room)))


def forget_visited_room(storage: SafeStorage, address: str) -> None:
    room = _read(storage)
    if room and room.address == address:
        storage.remove(_NAME)
