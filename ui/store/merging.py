"""Taking in a match from elsewhere, without ever losing a move that is saved here."""

from dataclasses import replace
from typing import Literal

from game.notes import with_notes
from game.record import Record
from ui.store.people import id_of_name, is_stand_in
from ui.store.saves import Save, Saves
from ui.store.versions import Versions

Relation = Literal["new", "same", "older", "newer", "diverged"]
Reseats = Literal["always", "unless_older", "never"]


def is_same_deal(one: Record, other: Record) -> bool:
    """Whether two records start alike. A guest by link may have put their name on a seat that was blank."""
    starts = [(record.game, record.seed, record.rules, record.setup) for record in (one, other)]
    if starts[0] != starts[1] or len(one.players) != len(other.players):
        return False
    seats = zip(one.players, other.players, strict=True)
    return all(a.name == b.name or is_stand_in(a.name) or is_stand_in(b.name) for a, b in seats)


def leads_to(earlier: Record, later: Record) -> bool:
    """Whether `later` holds all that `earlier` does."""
    if not is_same_deal(earlier, later) or later.actions[: len(earlier.actions)] != earlier.actions:
        return False
    if earlier.ended_early and not (later.ended_early and later.actions == earlier.actions):
        return False
    return all(one == other or not one.bot for one, other in zip(earlier.players, later.players, strict=True))


def merge(
    saves: Saves, incoming: Save, reseats: Reseats, versions: Versions | None = None
) -> tuple[str, Relation]:
    """Store a playable match. Returns the slot to resume, and how the match stood to what was here.

    `reseats` is when the incoming header, and not the one that is here, says who this device is.
    Whoever merges many histories of one match passes the same `versions` each time.
    """
    record = incoming.record
    versions = versions or Versions(saves, record.match_id)
    here = versions.near(record)
    ahead = {slot: save for slot, save in here.items() if leads_to(record, save.record)}
    behind = {slot: save for slot, save in here.items() if leads_to(save.record, record)}
    if not ahead and not behind:
        slot = next(versions.free_slots)
        saves.write(slot, incoming)
        return slot, "diverged" if versions.has_playable() else "new"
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
    is_newly_named = relation == "same" and takes_seat and _stand_ins(record) < _stand_ins(stored.record)
    is_taken_up = is_newly_named or not ahead
    if is_taken_up:
        header = replace(incoming.header, mode=header.mode, seat=header.seat, seen=header.seen)
        if stored.header.player_ids:  # a link has only names
            header = replace(header, player_ids=_ids_for(record, stored), member_ids=stored.header.member_ids)
    ours = [note for note in stored.header.notes if note.kind != "moved" or relation == "older"]
    header = replace(header, notes=with_notes(ours, (n for n in incoming.header.notes if n not in ours)))
    if (merged := Save(header, record if is_taken_up else stored.record)) != stored:
        saves.write(slot, merged._replace(header=replace(header, revision=stored.header.revision + 1)))
    return slot, relation


def _stand_ins(record: Record) -> int:
    return sum(is_stand_in(player.name) for player in record.players)


def _ids_for(record: Record, stored: Save) -> tuple[str, ...]:
    """Carry a save's ids of players over to a later record, except for a seat that has been named since."""
    seats = zip(stored.header.player_ids, stored.record.players, record.players, strict=False)
    return tuple(known if then.name == now.name else id_of_name(now.name) for known, then, now in seats)


def versions_of(saves: Saves, match_id: str) -> dict[str, Save]:
    """Give the versions of a match that can be played, by slot."""
    return Versions(saves, match_id).playable()
