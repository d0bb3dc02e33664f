"""The hosted room in storage. It belongs to the tab that wrote it last."""

from dataclasses import dataclass, replace
from typing import Literal

from game.shapes import format_json, parse_or_none, to_data
from ui.context import Context
from ui.rooms.protocol.room import RoomState
from ui.store.hosted_room import HOSTED_ROOM


@dataclass(frozen=True)
class RoomKeys:
    """What a room needs on the relays. They are made once the relays' library is here."""

    secret: str
    public: str
    invitations: tuple[str, ...]  # of each link that the room has had, the present one last


@dataclass(frozen=True)
class StoredRoom:
    version: Literal[1]
    saved: str
    state: RoomState
    uses_relays: bool = False
    keys: RoomKeys | None = None


def read_room(context: Context) -> tuple[str, StoredRoom | None]:
    """Read the stored room, with the slot of its match if one is on."""
    slot, _break, text = (context.storage.read(HOSTED_ROOM) or "").partition("\n")
    return slot, parse_or_none(StoredRoom, text)


class RoomStore:
    def __init__(self, context: Context, room: StoredRoom) -> None:
        self.room, self._context = room, context
        self._text = context.storage.read(HOSTED_ROOM)

    @property
    def is_ours(self) -> bool:
        return self._context.storage.read(HOSTED_ROOM) == self._text

    @property
    def is_gone(self) -> bool:
        return self._context.storage.read(HOSTED_ROOM) is None

    def write(self, slot: str, state: RoomState) -> None:
        self.room = replace(self.room, saved=self._context.ports.clock.now(), state=state)
        self._text = f"{slot}\n{format_json(to_data(self.room))}"
        self._context.storage.write(HOSTED_ROOM, self._text)

    def remove(self) -> None:
        self._context.storage.remove(HOSTED_ROOM)
