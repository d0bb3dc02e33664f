"""A device's visit to a room as a guest. It outlives the screen, so a look at a replay does not end it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from enum import StrEnum, auto
from typing import Protocol

from htpy import Node

from game.errors import HanpanError
from game.match import Match
from game.notes import Note, with_notes
from game.record import Record
from ui.context import Context
from ui.kit import routes
from ui.kit.i18n import _
from ui.kit.messages import Msg
from ui.kit.screen import Screen
from ui.kit.widgets import button
from ui.match.host import first_save
from ui.match.players import with_own_player
from ui.rooms import talk, wording
from ui.rooms.guest_table import GuestTable
from ui.rooms.keeping import Stay, write_stay
from ui.rooms.protocol.guest import Guest, Standing
from ui.rooms.protocol.messages import Report
from ui.rooms.protocol.paired import PAIRED_HOST
from ui.rooms.protocol.post import Line
from ui.rooms.protocol.views import Views
from ui.store.saves import Save
from ui.store.visited_room import VisitedRoom, forget_visited_room, write_visited_room
from ui.table import menu
from ui.table.contract import load_ui
from ui.table.explain import explain_code


class Tap(StrEnum):
    SHOW = auto()
    TO_LOBBY = auto()
    PEOPLE = auto()
    LEAVE_ROOM = auto()
    REDIAL = auto()


class Powers(Protocol):
    """What the host's own seat can do beyond a guest's."""

    def linger(self, milliseconds: int) -> None: ...
    def view_room_items(self) -> Node: ...
    def view_rematch(self, *, enabled: bool) -> Node: ...
    def view_help_for(self, seat: int) -> Node: ...


class Visit:
    """A stay in a room. `host` names the host to the post and to storage, and `connect` opens the line."""

    def __init__(
        self,
        context: Context,
        host: str,
        stay: Stay,
        connect: "Callable[[Visit], Line]",
        powers: Powers | None = None,
    ) -> None:
        self._context, self.host, self.stay, self._powers = context, host, stay, powers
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
        write_stay(self._context.storage, self.host, stay)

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
            forget_visited_room(self._context.storage, self.address)
        self.guest.leave()
        self.end()

    def _mark_way_back(self, before: Standing | None, standing: Standing) -> None:
        """Have the home screen lead here. A pairing cannot be taken up from its address."""
        lobby = standing.snapshot.lobby
        if self._powers or self.host == PAIRED_HOST or (before and before.snapshot.lobby == lobby):
            return
        names = tuple(person.name for person in lobby.people)
        room = VisitedRoom(self.address, lobby.game, names, self._context.ports.clock.now())
        write_visited_room(self._context.storage, room)

    def put_table_away(self) -> None:
        if self.table:
            self.table.stop()
        self.table = self.play = None

    def set_on_screen(self, *, is_on_screen: bool) -> None:
        """Say whether the room is what this page shows. The others see a guest who is elsewhere as away."""
        was_on_screen, self._is_on_screen = self._is_on_screen, is_on_screen
        if is_on_screen != was_on_screen and not self._powers:  # the host is there on any screen
            self.guest.set_hidden(is_hidden=not (is_on_screen and self._is_visible))
        if is_on_screen and not was_on_screen:
            self.on_news(None)

    def _on_visibility(self, is_visible: bool) -> None:
        self._is_visible = is_visible
        if is_visible and self.guest.dismissal in (None, "other_release"):
            self.line.redial()
        if self._is_on_screen or self._powers:
            self.guest.set_hidden(is_hidden=not is_visible)

    @contextmanager
    def distrusting(self) -> Iterator[None]:
        """Give up if a view cannot be drawn. One of the right shape can still contradict itself."""
        try:
            yield
        except HanpanError:
            raise
        except (LookupError, ValueError, TypeError, AttributeError, ArithmeticError, StopIteration):
            if self._powers:  # the fault is then our own
                raise
            self.is_unreadable = True
            self.end()
            self._context.overlay.wipe()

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
        self._context.notify(text)

    def on_news(self, before: Standing | None) -> None:
        standing = self.guest.standing
        if standing:
            self._mark_way_back(before, standing)
        if standing and standing.views and standing.views.record:
            self._save_match(standing.views.record, standing)
        if standing is None:
            self.put_table_away()
            if self.guest.dismissal not in (None, "other_release"):
                forget_visited_room(self._context.storage, self.address)
                self.end()
            if self._is_on_screen and before:
                self._context.overlay.wipe()
        elif self._is_on_screen:
            with self.distrusting():
                self._show(before, standing)
        else:
            self.put_table_away()
            self._call_back(before, standing)

    def _call_back(self, before: Standing | None, standing: Standing) -> None:
        """Bring a player back from the replay or the home screen when the next one begins."""
        has_begun = before is not None and standing.snapshot.match != before.snapshot.match
        idle_places = (routes.HOME, routes.RECORDS, routes.replay(self._saved_as or ""))
        if has_begun and self._context.address in idle_places and not self._powers:
            self._context.go(self.address, replace=True)

    def _show(self, before: Standing | None, standing: Standing) -> None:
        snapshot, views, table = standing.snapshot, standing.views, self.table
        if views is None:
            if table and not table.public_view.result:  # an ending stays until it has been read
                self.put_table_away()
                self._context.overlay.wipe()
        elif table and _place_of(standing) == self.stay.place:
            if table.follow(standing, views):
                self.play = load_ui(table.game).play(table)
        else:
            self._lay_table(standing, views)
        self.bubbles.follow(snapshot.emotes, snapshot.lobby, views and views.table)
        earlier = before.snapshot if before and before.views else None
        is_same_match = earlier is not None and earlier.match == snapshot.match
        if views and earlier and is_same_match and not self._powers:
            changes = wording.seat_changes(earlier.lobby, snapshot.lobby, views.table)
            self._announce(changes + wording.disclosures(earlier, snapshot, views.table))

    def _announce(self, changes: list[str]) -> None:
        if changes:
            self._context.notify(" ".join(changes))

    def _lay_table(self, standing: Standing, views: Views) -> None:
        self.put_table_away()
        self._context.overlay.wipe()
        if _place_of(standing) != self.stay.place:
            # The phone may be facing the room, so a match's secrets wait for a tap.
            self.keep(replace(self.stay, place=_place_of(standing), is_shown=False, notes=()))
            self._context.overlay.cues.append("move_wanted")
        self.table = GuestTable(self._context, self.guest, standing, views, self)
        self.play = load_ui(self.table.game).play(self.table)

    def _save_match(self, record: Record, standing: Standing) -> None:
        """Keep the finished match, for its replay and the records. It never replaces a save."""
        saves = self._context.saves
        if self._saved_as != record.match_id and not saves.slots_of(record.match_id):
            header = first_save(Match.replay(record), self._context.ports.clock.now()).header
            notes = with_notes((), (notice.note for notice in standing.snapshot.notices))
            save = Save(replace(header, seen=len(record.actions), notes=notes), record)
            if standing.seat is not None:
                save = with_own_player(self._context.storage, save, standing.seat, self.stay.report.name)
            saves.write(record.match_id, save)
        self._saved_as = record.match_id

    # As the surroundings of a table

    @property
    def notes(self) -> tuple[Note, ...]:
        return self.stay.notes

    def keep_notes(self, notes: tuple[Note, ...]) -> None:
        self.keep(replace(self.stay, notes=notes))

    def linger(self, milliseconds: int) -> None:
        if self._powers:
            self._powers.linger(milliseconds)

    @property
    def trouble(self) -> str | None:
        if self.line.reach != "connected":
            return _("Reconnecting…")
        return _("The host is away") if self.guest.is_host_away and not self._powers else None

    def view_talk(self, seconds_left: int | None) -> Node:
        return talk.view_talk(self.bubbles, seconds_left, self.trouble)

    def view_room_items(self) -> Node:
        if self._powers:
            return self._powers.view_room_items()
        return [
            button(_("Who is here"), Msg(Tap.PEOPLE), symbol="users"),
            button(_("Leave the room"), Msg(Tap.LEAVE_ROOM), symbol="log-out"),
        ]

    def view_ending_actions(self) -> Node:
        standing, is_ready = self.guest.standing, self.table is not None and self.table.is_ready
        has_replay = self.table is not None and self.table.finished_record is not None
        replay = has_replay and menu.view_replay_button(self._saved_as or "")
        if self._powers:
            return [self._powers.view_rematch(enabled=is_ready), replay]
        if standing and standing.views is None:
            return [button(_("To the next game"), Msg(Tap.TO_LOBBY), kind="main", symbol="users"), replay]
        return [replay, menu.view_awaited("users", _("The host can start another game."))]

    def view_help_for(self, seat: int) -> Node:
        return self._powers.view_help_for(seat) if self._powers else None


def _place_of(standing: Standing) -> tuple[int, ...]:
    match, seat = standing.snapshot.match, standing.seat
    return (match,) if seat is None else (match, seat)
