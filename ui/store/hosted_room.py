"""Where the room that this device hosts is stored. Its first line is the slot of its match, if one is on."""

from ui.store.safe_storage import ROOM_PREFIX, SafeStorage

HOSTED_ROOM = ROOM_PREFIX + "hosted"


def is_in_room(storage: SafeStorage, slot: str) -> bool:
    """Whether a match is being played in the room. It costs none of the room's code."""
    return bool(slot) and (storage.read(HOSTED_ROOM) or "").startswith(slot + "\n")
