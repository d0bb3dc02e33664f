"""The host owns a running match: its state, who controls each seat, the order of answers, and saving."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from game.errors import HanpanError, IllegalError
from game.match import Match
from game.notes import Note, with_notes
from game.protocol import TABLE, AnyView, Move, Viewer
from game.record import Record
from game.registry import load_game
from ui.kit.ports import Clock
from ui.match.controllers import Controller, RemoteSeat
from ui.store.saves import VERSION, Header, Mode, Save, Saves, Summary

FindControllers = Callable[[Save], dict[int, Controller]]
"""Gives the controller of each seat that is not played on this device."""


def summarise(view: AnyView) -> Summary:
    names = tuple(player.name for player in view.players)
    progress, goal = load_game(view.game).progress(view.position)
    return Summary(view.game, names, progress, goal, view.waiting, view.result.winners if view.result else ())


def news_count(record: Record) -> int:
    """Count a record's actions. Ending a match early is news too, and counts as one more."""
    return len(record.actions) + (1 if record.ended_early else 0)


def first_save(match: Match, now: str, mode: Mode = "table", seat: int | None = None) -> Save:
    summary = summarise(match.view(TABLE))
    header = Header(VERSION, 1, now, mode, seat, seen=0, sent=None, summary=summary, notes=())
    return Save(header, match.record)


class Host:
    """A running match. Every change is saved before anybody can get a view of it."""

    def __init__(self, slot: str, saves: Saves, clock: Clock, find_controllers: FindControllers) -> None:
        self.slot = slot
        self._saves, self._clock, self._find_controllers = saves, clock, find_controllers
        self.read_save()

    def read_save(self) -> None:
        """Take up the match as it is stored. A save that cannot be opened changes nothing."""
        header, record = self._saves.read(self.slot)
        match = Match.replay(record)
        self.header, self._stored_text = header, self._saves.text(self.slot)
        self._set_match(match)

    def _set_match(self, match: Match) -> None:
        self._match = match
        self._views: dict[Viewer, AnyView] = {}
        self.reseat()

    def reseat(self) -> None:
        """Ask afresh who plays each seat. A bot that was thinking starts again."""
        self.controllers = self._find_controllers(self.save)
        self.remote_seats = {
            seat: one for seat, one in self.controllers.items() if isinstance(one, RemoteSeat)
        }
        seats = range(len(self._match.record.players))
        self.local_seats = tuple(seat for seat in seats if seat not in self.controllers)

    def view(self, viewer: Viewer) -> AnyView:
        if viewer not in self._views:
            self._views[viewer] = self._match.view(viewer)
        return self._views[viewer]

    @property
    def save(self) -> Save:
        return Save(self.header, self._match.record)

    def export(self) -> Record:
        """Give the record, secrets and all, for a link or a file."""
        return self._match.record

    def log(self, since: int = 0) -> Iterator[Any]:
        """Give the events and notes from an action's index on."""
        match = self._match
        notes = [note for note in self.header.notes if note.index >= since]
        position = match.marks[min(max(since, 0), match.index)]
        for note in notes:
            until = match.marks[min(note.index, match.index)]
            yield from match.events[position:until]
            yield note
            position = max(position, until)
        yield from match.events[position:]

    @property
    def lone_seat(self) -> int | None:
        """The seat of the only person in the room. While others play by phone, they see this device too."""
        seats = self.local_seats
        return seats[0] if len(seats) == 1 and not self.remote_seats else None

    @property
    def is_waiting(self) -> bool:
        """Whether the next action comes from `advance`. People at the tablet wait for it."""
        first = self._match.waiting[:1]
        if first == (self.lone_seat,):
            return self._forced_pass(self.view(first[0])) is not None
        return any(seat in self.controllers for seat in first)

    def _forced_pass(self, view: AnyView) -> Move | None:
        """Pass for a lone player who holds no answer. Among people, this would show a hand."""
        legal: tuple[Move, ...] = () if self.lone_seat is None else view.legal
        return legal[0] if [action.do for action in legal] == [self._match.game.declining] else None

    def submit(self, actions: Sequence[Move], index: int) -> None:
        """Play actions of local seats, chosen on seeing the match at this index: all of them, or none."""
        match = self._match
        if index != match.index:
            raise IllegalError("stale_action", index)
        if not all(map(self._may_be_played_here, actions)):
            raise IllegalError("not_your_turn", index)
        for action in actions:
            match = match.apply(action)
        self._commit(match, replace(self.header, undo_to=None if match.settled > index else index))

    def _may_be_played_here(self, action: Move) -> bool:
        """Whether this device may make a move. A guest may still make an open one here, such as a guess."""
        if action.seat in self.remote_seats:
            return action.do in self._match.game.open_actions and self._match.waiting == (action.seat,)
        return not self.is_waiting and action.seat not in self.controllers

    def objection(self, action: Move) -> str | None:
        return self._match.objection(action)

    def advance(self) -> bool:
        """Take the answers of seats elsewhere, up to the first that has an effect. False if none came.

        A seat is asked only when it is first in line, so its answer never takes away another's chance.
        """
        match = self._match
        while match.waiting:
            seat = match.waiting[0]
            controller = self.controllers.get(seat)
            view = self.view(seat) if match is self._match else match.view(seat)
            action = controller.answer(view) if controller else self._forced_pass(view)
            if action is None:
                break
            others = match.waiting[1:]
            match = match.apply(action)
            if action.do != match.game.declining or not others:
                break
        if match is self._match:
            return False
        self._commit(match, replace(self.header, undo_to=None))
        return True

    def can_undo_to(self, index: int | None) -> bool:
        """Whether the actions from this index on can be taken back, as they have shown nothing hidden."""
        return index is not None and self._match.settled <= index < self._match.index

    def undo_to(self, index: int | None) -> None:
        if not self.can_undo_to(index):
            raise HanpanError("too_late_to_take_back")
        record = self._match.record
        earlier = Match.replay(replace(record, actions=record.actions[:index]))
        self._commit(earlier, replace(self.header, undo_to=None))

    def is_private_move_of(self, seat: int) -> bool:
        """Whether the last move was this seat's, and made with its secrets in view."""
        last, game = self._match.record.actions[-1:], self._match.game
        return any(action.seat == seat and action.do not in game.open_actions for action in last)

    def note(self, note: Note) -> None:
        notes = self.header.notes
        if note not in notes[-1:]:
            self.amend(replace(self.header, notes=with_notes(notes, [note])))

    def amend(self, header: Header) -> None:
        """Save a change to what this device knows about the match, and not to the match itself."""
        self._commit(self._match, header)

    def end_early(self) -> None:
        self._commit(self._match.end_early())

    def hand_over(self, seat: int, bot: str) -> None:
        """Give a seat to a bot of this level, from the next action on, and note that its player has left."""
        match = self._match
        players = list(match.record.players)
        players[seat] = replace(players[seat], bot=bot, bot_from=match.index)
        record = replace(match.record, players=tuple(players))
        notes = with_notes(self.header.notes, [Note(match.index, "left", seat)])
        self._commit(replace(match, record=record), replace(self.header, notes=notes, undo_to=None))

    def is_behind(self) -> bool:
        """Whether another tab has saved this match since we did."""
        return self._saves.text(self.slot) not in (self._stored_text, None)

    def _commit(self, match: Match, header: Header | None = None) -> None:
        if self.is_behind():
            raise HanpanError("tab_behind")
        view = match.view(TABLE)
        header = header or self.header
        if match is not self._match:
            header = replace(header, saved=self._clock.now(), offered=None)
        header = replace(
            header,
            revision=self.header.revision + 1,
            seen=news_count(match.record),
            summary=summarise(view),
        )
        self._stored_text = self._saves.write(self.slot, Save(header, match.record))
        is_reseated, self.header = header.seat != self.header.seat, header
        if match is not self._match or is_reseated:
            self._set_match(match)
            self._views[TABLE] = view
