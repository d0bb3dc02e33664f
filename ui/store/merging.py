"""Taking in a match from elsewhere, without ever losing a move that is saved here."""

from dataclasses import replace
from itertools import dropwhile, takewhile
from operator import eq
from typing import Literal, NamedTuple

from game.errors import HanpanError
from game.match import Match
from game.record import Record
from ui.store.saves import Save, Saves

Relation = Literal["new", "same", "older", "newer", "diverged"]
Reseats = Literal["always", "unless_older", "never"]


def _start(record: Record) -> tuple[object, ...]:
    return record.game, record.seed, record.rules, record.setup, [player.name for player in record.players]


def leads_to(earlier: Record, later: Record) -> bool:
    """Whether `later` holds all that `earlier` does."""
    if _start(earlier) != _start(later) or later.actions[: len(earlier.actions)] != earlier.actions:
        return False
    if earlier.ended_early and not (later.ended_early and later.actions == earlier.actions):
        return False
    return all(one == other or not one.bot for one, other in zip(earlier.players, later.players, strict=True))


def merge(saves: Saves, incoming: Save, reseats: Reseats) -> tuple[str, Relation]:
    """Store a playable match. Returns the slot to resume, and how the match stood to what was here.

    `reseats` is when the incoming header, and not the one that is here, says who this device is.
    """
    record = incoming.record
    here = _readable(saves, record.match_id)
    ahead = {slot: save for slot, save in here.items() if leads_to(record, save.record)}
    behind = {slot: save for slot, save in here.items() if leads_to(save.record, record)}
    if not ahead and not behind:
        slot = saves.free_slot(record.match_id)
        saves.write(slot, incoming)
        return slot, "diverged" if here else "new"
    related = ahead or behind
    slot = max(related, key=lambda slot: len(related[slot].record.actions))
    stored = related[slot]
    relation: Relation = "newer" if not ahead else "same" if slot in behind else "older"
    takes_seat = reseats == "always" or (reseats == "unless_older" and relation != "older")
    header = (
        replace(stored.header, mode=incoming.header.mode, seat=incoming.header.seat)
        if takes_seat
        else stored.header
    )
    if not ahead:
        header = replace(
            incoming.header, mode=header.mode, seat=header.seat, seen=header.seen, notes=header.notes
        )
    if (merged := Save(header, stored.record if ahead else record)) != stored:
        saves.write(slot, merged._replace(header=replace(header, revision=stored.header.revision + 1)))
    return slot, relation


class Fork(NamedTuple):
    """Where a link and a saved match that is played by link part."""

    slot: str
    seat: int
    linked: Record
    saved: Record

    @property
    def shared(self) -> int:
        """How many actions the two have in common."""
        return sum(takewhile(bool, map(eq, self.linked.actions, self.saved.actions)))

    def is_withdrawn(self, *, is_own_link: bool) -> bool:
        """Whether the link's last turn is known to have been taken back.

        It is, if this device's player made that turn, or if its maker has answered a reply to another.
        """
        makers = {action.seat for action in self.linked.actions[self.shared :]}
        if len(makers) != 1:
            return False
        maker, played = makers.pop(), (action.seat for action in self.saved.actions[self.shared :])
        return (is_own_link and maker == self.seat) or maker in dropwhile(maker.__eq__, played)


def find_fork(saves: Saves, record: Record) -> Fork | None:
    """None if the record is in line with any history that is here."""
    here = _readable(saves, record.match_id)
    if any(leads_to(record, saved) or leads_to(saved, record) for _, saved in here.values()):
        return None
    for slot, (header, saved) in here.items():
        is_current = _start(saved) == _start(record) and not saves.is_superseded(slot, header)
        if is_current and header.seat is not None:
            return Fork(slot, header.seat, record, saved)
    return None


def _readable(saves: Saves, match_id: str) -> dict[str, Save]:
    readable = {}
    for slot in saves.slots_of(match_id):
        try:
            save = saves.read(slot)
            Match.replay(save.record)
        except HanpanError:
            continue  # it keeps its slot, untouched
        readable[slot] = save
    return readable
