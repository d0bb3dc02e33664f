"""Attempts at a daily mission. The first one stands, so a trace of each outlives its save."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from game.errors import HanpanError
from game.missions import parse_mission
from game.shapes import from_data, parse_json
from ui.store.safe_storage import SafeStorage
from ui.store.saves import MATCH_PREFIX, Summary, parse_save

ATTEMPT_PREFIX = "attempt:"
RETRY = "retry-"
Result = Literal["won", "lost", "ended_early", "unfinished"]


@dataclass(frozen=True)
class Attempt:
    saved: str
    people: tuple[str, ...]
    result: Result


def is_retry(slot: str) -> bool:
    mission = parse_mission(slot)
    return mission is not None and slot.startswith(f"{mission.seed}-{RETRY}")


def remember_attempt(storage: SafeStorage, name: str, text: str) -> None:
    """Keep the trace of a stored item that is being deleted, if it is this device's attempt."""
    slot = name.removeprefix(MATCH_PREFIX)
    if not parse_mission(slot):
        return
    attempt, earlier = attempt_in(text), read_attempt(storage, slot)
    if attempt and not (earlier and earlier.result != "unfinished"):
        storage.write_data(ATTEMPT_PREFIX + slot, attempt)


def attempt_in(text: str) -> Attempt | None:
    """Sum up a mission's save. It gives None for a damaged one, and for a friend's that is only watched."""
    try:
        header, record = parse_save(text)
    except HanpanError:
        return None
    people = tuple(player.name for player in record.players if not player.bot)
    result = _result(header.summary, ended_early=record.ended_early)
    return Attempt(header.saved, people, result) if header.mode == "table" else None


def _result(summary: Summary, *, ended_early: bool) -> Result:
    if not summary.finished:
        return "unfinished"
    if ended_early:
        return "ended_early"
    return "won" if summary.winners else "lost"


def read_attempt(storage: SafeStorage, slot: str) -> Attempt | None:
    try:
        attempt = from_data(Attempt, parse_json(storage.read(ATTEMPT_PREFIX + slot) or ""))
        datetime.fromisoformat(attempt.saved).timestamp()
    except (HanpanError, ValueError, OverflowError, OSError):
        return None
    return attempt


def deleted_attempts(storage: SafeStorage) -> list[str]:
    """List the slots of the attempts that have left a trace."""
    return sorted(storage.names(ATTEMPT_PREFIX))
