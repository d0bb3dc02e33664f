"""A device's visit to a room as a guest. It outlives the screen, so a look at a replay does not end it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from game.errors import HanpanError
from game.match import Match
from game.notes import with_notes
from game.protocol import AnyView
from game.record import Record
from ui.context import Context
from ui.kit import routes
from ui.kit.i18n import _
from ui.kit.page import render
from ui.kit.screen import Screen
from ui.match.host import first_save
from ui.match.players import with_own_player
from ui.rooms import talk, wording
from ui.rooms.guest_table import GuestTable
from ui.rooms.keeping import Stay, write_stay
from ui.rooms.protocol.guest import Guest, Standing
from ui.rooms.protocol.messages import Report, Snapshot
from ui.rooms.protocol.paired import PAIRED_HOST
from ui.rooms.protocol.post import Line
from ui.rooms.protocol.views import Views
from ui.store.saves import Save
from ui.store.visited_room import VisitedRoom, forget_visited_room, write_visited_room
from ui.table.contract import load_ui
from ui.table.explain import explain_code

# What drawing raises for a view that has the right shape and yet contradicts itself.
_DRAWING_FAULTS = (LookupError, ValueError, TypeError, AttributeError, ArithmeticError, StopIteration)


class Visit:
    """Joins a guest to its line, storage and table. `host` names the host to the post and to storage."""

    distrusted: tuple[type[Exception], ...] = _DRAWING_FAULTS

    def __init__(self, context: Context, host: str, stay: Stay, connect: "Callable[[Visit], Line]") -> None:
        self.context, self.host, self.stay = context, host, stay
        self.address = context.ports.address.fragment()
        self.table: GuestTable | None = None
        self.play: Screen | None = None  # the game's own screen
        self.is_unreadable = False
        self._is_on_screen = self._is_visible = True
        self._saved_as: str | None = None
        self.bubbles = talk.Bubbles(context.ports.clock, context.overlay)
        network = context.ports.network()
        self.guest = Guest(stay.report, host, self, self, context.ports.clock, network.release)
        self.line = connect(self)
        self._stop_watching = network.watch(self._on_visibility)
        self.keep(self.stay)
        if self.line.reach == "connected":
            self.guest.on_reach()

    def keep(self, stay: Stay) -> None:
        self.stay = stay
        write_stay(self.context.storage, self.host, stay)

    def end(self) -> None:
        self.guest.stop()
        self.line.close()
        self._stop_watching()
        self.put_table_away()

    @property
    def is_playing(self) -> bool:
        """Whether this guest has a seat in an unfinished match. It waits for them if they leave."""
        standing = self.guest.standing
        if standing is None or standing.views is None:
            return False
        return standing.seat is not None and not standing.views.table.result

    def leave(self) -> None:
        if not self.is_playing:
            forget_visited_room(self.context.storage, self.address)
        self.guest.leave()
        self.end()

    def _mark_way_back(self, before: Standing | None, standing: Standing, /) -> None:
        """Have the home screen lead here. A pairing cannot be taken up from its address."""
        lobby = standing.snapshot.lobby
        if self.host == PAIRED_HOST or (before and before.snapshot.lobby == lobby):
            return
        names = tuple(person.name for person in lobby.people)
        room = VisitedRoom(self.address, lobby.game, names, self.context.ports.clock.now())
        write_visited_room(self.context.storage, room)

    def put_table_away(self) -> None:
        if self.table:
            self.table.stop()
        self.table = self.play = None

    def set_on_screen(self, *, is_on_screen: bool) -> None:
        """Say whether the room is what this page shows. The others see a guest who is elsewhere as away."""
        was_on_screen, was_in_the_room = self._is_on_screen, self._is_in_the_room
        self._is_on_screen = is_on_screen
        if self._is_in_the_room != was_in_the_room:
            self.guest.set_hidden(is_hidden=not (is_on_screen and self._is_visible))
        if is_on_screen and not was_on_screen:
            self.on_news(None)

    def _on_visibility(self, is_visible: bool) -> None:
        self._is_visible = is_visible
        if is_visible and self.guest.dismissal in (None, "other_release"):
            self.line.redial()
        if self._is_in_the_room:
            self.guest.set_hidden(is_hidden=not is_visible)

    @property
    def _is_in_the_room(self) -> bool:
        return self._is_on_screen

    @property
    def trouble(self) -> str | None:
        if self.line.reach != "connected":
            return _("Reconnecting…")
        return _("The host is away") if self.guest.is_host_away else None

    @contextmanager
    def distrusting(self) -> Iterator[None]:
        """End the visit if this work on the host's views fails, or leaves a dialog that cannot be drawn."""
        try:
            yield
            if dialog := self.context.overlay.dialog:
                render(dialog.view().body)
        except HanpanError:
            raise
        except self.distrusted:
            self.is_unreadable = True
            self.end()
            self.context.overlay.wipe()

    # As the protocol's post and follower

    def send(self, own: Mapping[str, str], shared: str = "", /) -> None:
        self.line.send(own, shared)

    def save(self, report: Report) -> None:
        self.keep(replace(self.stay, report=report))

    def on_unplayed(self, refusal: str | None) -> None:
        try:
            text = (
                explain_code(refusal)
                if refusal
                else _("The game moved on first, so your move was not played.")
            )
        except KeyError:
            text = _("The host could not read that move.")
        self.context.notify(text)

    def on_news(self, before: Standing | None) -> None:
        standing = self.guest.standing
        if standing:
            self._mark_way_back(before, standing)
        if standing and standing.views and standing.views.record:
            self._save_match(standing.views.record, standing)
        if standing is None:
            self.put_table_away()
            if self.guest.dismissal not in (None, "other_release"):
                forget_visited_room(self.context.storage, self.address)
                self.end()
            if self._is_on_screen and before:
                self.context.overlay.wipe()
        elif self._is_on_screen:
            with self.distrusting():
                self._show(before, standing)
        else:
            self.put_table_away()
            self._call_back(before, standing)

    def _call_back(self, before: Standing | None, standing: Standing, /) -> None:
        """Bring a player back from the replay or the home screen when the next one begins."""
        has_begun = before is not None and standing.snapshot.match != before.snapshot.match
        idle_places = (routes.HOME, routes.RECORDS, routes.replay(self._saved_as or ""))
        if has_begun and self.context.address in idle_places:
            self.context.go(self.address, replace=True)

    def _show(self, before: Standing | None, standing: Standing) -> None:
        snapshot, views, table = standing.snapshot, standing.views, self.table
        if views is None:
            if table and not table.public_view.result:  # an ending stays until it has been read
                self.put_table_away()
                self.context.overlay.wipe()
        elif table and _place_of(standing) == self.stay.place:
            if table.follow(standing, views):
                self.play = load_ui(table.game).play(table)
        else:
            self._lay_table(standing, views)
        self.bubbles.follow(snapshot.emotes, snapshot.lobby, views and views.table)
        earlier = before.snapshot if before and before.views else None
        is_same_match = earlier is not None and earlier.match == snapshot.match
        if views and earlier and is_same_match:
            self._announce(earlier, snapshot, views.table)

    def _announce(self, before: Snapshot, after: Snapshot, view: AnyView, /) -> None:
        """Tell who has come to see secrets."""
        changes = wording.seat_changes(before.lobby, after.lobby, view) + wording.disclosures(
            before, after, view
        )
        me = self.guest.standing.private.person if self.guest.standing else None
        if before.lobby.seat_of(me) is not None and after.lobby.seat_of(me) is None and not view.result:
            changes.append(_("Ask the host if you want to play again."))
        if changes:
            self.context.notify(" ".join(changes))

    def _make_table(self, standing: Standing, views: Views) -> GuestTable:
        return GuestTable(self, standing, views)

    def _lay_table(self, standing: Standing, views: Views) -> None:
        self.put_table_away()
        self.context.overlay.wipe()
        if _place_of(standing) != self.stay.place:
            # The phone may be facing the room, so a match's secrets wait for a tap.
            self.keep(replace(self.stay, place=_place_of(standing), is_shown=False, notes=()))
            self.context.overlay.cues.append("move_wanted")
        self.table = self._make_table(standing, views)
        self.play = load_ui(self.table.game).play(self.table)

    def _save_match(self, record: Record, standing: Standing) -> None:
        """Keep the finished match, for its replay and the records. It never replaces a save."""
        saves = self.context.saves
        if self._saved_as != record.match_id and not saves.slots_of(record.match_id):
            header = first_save(Match.replay(record), self.context.ports.clock.now()).header
            notes = with_notes((), (notice.note for notice in standing.snapshot.notices))
            save = Save(replace(header, seen=len(record.actions), notes=notes), record)
            me = standing.snapshot.lobby.person(standing.private.person)
            if me and standing.seat is not None:
                name = self.stay.report.name
                save = with_own_player(self.context.storage, save, standing.seat, name, called=me.name)
            saves.write(record.match_id, save)
        self._saved_as = record.match_id


def _place_of(standing: Standing) -> tuple[int, ...]:
    match, seat = standing.snapshot.match, standing.seat
    return (match,) if seat is None else (match, seat)
