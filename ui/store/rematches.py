"""Rematches by link. A rematch's id follows from its game's, so both devices know it without being told."""

from hashlib import sha256

from game.record import Record
from ui.store.safe_storage import original_of
from ui.store.saves import Saves

_ID_DIGITS = 24


def _id_after(slot: str) -> str:
    return sha256(f"{original_of(slot)}/rematch".encode()).hexdigest()[:_ID_DIGITS]


def next_rematch(saves: Saves, slot: str) -> str:
    """Follow the rematches of a finished game to the one that is under way, or else to the next free id."""
    while slots := saves.slots_of(match_id := _id_after(slot)):
        slot = saves.current_slot(slots[0])
        if not saves.is_finished(slot):
            return slot
    return match_id


def is_rematch(saves: Saves, match_id: str) -> bool:
    """Whether a match is the rematch of one that this device has seen to its end."""
    _unfinished, finished = saves.ordered()
    return original_of(match_id) in map(_id_after, finished)


def precedence(record: Record) -> tuple[bool, str]:
    """Rank rematches that crossed in the chat, alike on both devices. One that both have played wins."""
    return len({action.seat for action in record.actions}) > 1, record.seed
