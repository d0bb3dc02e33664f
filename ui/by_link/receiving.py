"""A match that has come by link: how it stands to what is saved here, and storing it."""

from dataclasses import replace

from game.link import MatchLink
from game.protocol import TABLE
from ui.by_link.exposure import exposes, note_exposure
from ui.by_link.fork import find_fork
from ui.context import Context
from ui.kit import routes
from ui.kit.i18n import N_, _
from ui.match.host import first_save, news_count
from ui.match.players import remember_players
from ui.sharing.opening import replay_received
from ui.store.merging import Relation, Reseats, is_same_deal, merge, versions_of
from ui.store.rematches import is_rematch, precedence
from ui.store.saves import Header, Mode, Save
from ui.table.log import describe

_REPLACED = N_("That link holds a move that was replaced. Here is the game as it stands.")


class Received:
    """A link beside the saves of its match. Nothing is stored until an `enter` method is called."""

    def __init__(self, link: MatchLink, context: Context) -> None:
        self.link, self.match, self._context = link, replay_received(link.record), context
        self.fork = find_fork(context.saves, self._versions(), link, is_ending=bool(self.match.result))

    @property
    def offers_a_seat(self) -> bool:
        return self.link.kind == "turn" and not self.match.result

    def _versions(self) -> dict[str, Save]:
        """Find the saves of this very deal. Rematches that crossed share an id, but not their seats."""
        record = self.link.record
        saved = versions_of(self._context.saves, record.match_id)
        return {slot: save for slot, save in saved.items() if is_same_deal(save.record, record)}

    def known_header(self) -> Header | None:
        """Find the header of a save that says who this device is. One that only watches does not."""
        return next((header for header, _record in self._versions().values() if not header.is_watched), None)

    def overruled_by(self) -> tuple[str, str] | None:
        """Find a save that is known to take the link's place. Give its slot, and the reason to tell."""
        if self.fork:
            return (self.fork.slot, _(_REPLACED)) if self.fork.is_settled else None
        saves, record = self._context.saves, self.link.record
        if self.offers_a_seat and is_rematch(saves, record.match_id):
            for slot, (header, saved) in versions_of(saves, record.match_id).items():
                is_rival = not (is_same_deal(saved, record) or header.summary.finished)
                if is_rival and precedence(saved) > precedence(record):
                    return slot, _("You both started a rematch. This is the one that you will both play.")
        return None

    def enter_unasked(self) -> None:
        """Go to the match as whoever this device was before, or else to watch it."""
        if self.link.kind == "move":
            self._enter("table", None, "unless_older")
        elif known := self.known_header():
            self._enter(known.mode, known.seat, "never")
        else:
            self._enter("link", None, "never")

    def enter_as(self, seat: int | None) -> None:
        self._enter("link", seat, "always")

    def enter_named(self, seat: int, name: str) -> None:
        """Take a seat that was left blank. Its new name goes back with the first reply."""
        players = list(self.link.record.players)
        players[seat] = replace(players[seat], name=name)
        self.match = replay_received(replace(self.link.record, players=tuple(players)))
        remember_players(self._context.storage, self._as_save("link", seat))
        self.enter_as(seat)

    def _as_save(self, mode: Mode, seat: int | None) -> Save:
        link, match = self.link, self.match
        header, record = first_save(match, self._context.ports.clock.now(), mode, seat)
        # A link for a seat that is not to move came from that player's other device, not from their partner.
        is_from_partner = link.seat is None or link.seat in match.waiting
        sent = news_count(record) if is_from_partner else link.remarks.sent
        seen = max(match.index - 1, 0)  # a newcomer is shown the last move, not the whole game
        return Save(replace(header, sent=sent, seen=seen, notes=link.remarks.notes), record)

    def _enter(self, mode: Mode, seat: int | None, reseats: Reseats) -> None:
        context, saves = self._context, self._context.saves
        before = [save.header for save in self._versions().values()]
        slot, relation = merge(saves, self._as_save(mode, seat), reseats)
        note_exposure(saves, slot, before)
        context.ports.storage.ask_to_persist()
        standing = self._tell_standing(relation, seat)
        if seat is not None and saves.is_superseded(slot, saves.header(slot)):
            slot, standing = saves.current_slot(slot), _(_REPLACED)
        news = [
            describe(note, self.match.view(TABLE))
            for note in self.link.remarks.notes
            if seat is not None and exposes(note, seat) and all(note not in known.notes for known in before)
        ]
        if notice := " ".join(filter(None, [standing, *dict.fromkeys(news)])):
            context.notify(notice)
        context.go(routes.play(slot), replace=True)

    def _tell_standing(self, relation: Relation, seat: int | None) -> str | None:
        """Say how a link stood to the game that was saved here, unless it simply took it further."""
        if relation == "older" and seat is not None and self.link.seat == seat:
            return _("You have already played on from that link. Here is the game as it stands.")
        if relation == "older":
            return _("The game is already past that link. Here it is as it stands.")
        if relation == "same" and seat is not None and self.link.seat not in (None, seat):
            return _("That is your own link. The reply will be a new one.")
        if relation == "diverged" and not self.fork:
            return _("This link holds another version of your game. Yours is kept in Saved games.")
        return None
