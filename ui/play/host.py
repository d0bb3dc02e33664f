"""The host owns a running match: its state, who controls each seat, the order of answers, and saving."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from game.errors import HanpanError, IllegalError
from game.match import Match
from game.notes import Note, with_notes
from game.protocol import TABLE, AnyView, Move, Viewer
from game.record import Record
from ui.play.controllers import ByBot, ByPhone, Controller, FindControllers
from ui.ports import Clock
from ui.registry import load_ui
from ui.store.merging import leads_to
from ui.store.saves import VERSION, Header, Mode, Save, Saves, Summary


def summarise(view: AnyView) -> Summary:
    names = tuple(player.name for player in view.players)
    return Summary(
        view.game,
        names,
        *load_ui(view.game).progress(view),
        view.waiting,
        view.result.winners if view.result else (),
    )


def news_count(record: Record) -> int:
    """Ending a match early is news too, and counts as one more action."""
    return len(record.actions) + record.ended_early


def first_save(match: Match, now: str, mode: Mode = "table", seat: int | None = None) -> Save:
    summary = summarise(match.view(TABLE))
    header = Header(VERSION, 1, now, mode, seat, seen=0, sent=None, summary=summary, notes=())
    return Save(header, match.record)


class Host:
    """Every change is saved before anybody can get a view of it."""

    def __init__(self, slot: str, saves: Saves, clock: Clock, find_controllers: FindControllers) -> None:
        self.slot = slot
        self._saves, self._clock, self._find_controllers = saves, clock, find_controllers
        self.header, record = saves.read(slot)
        self._stored_text = saves.text(slot)
        self._set_match(Match.replay(record))

    @property
    def _undo_point(self) -> int | None:
        """How many actions a take-back would leave. By link, moves stay open until they are sent."""
        match, header = self._match, self.header
        if header.mode != "link":
            return header.undo_to
        actions = match.record.actions
        was_made_here = bool(actions) and actions[-1].seat == header.seat and header.seen == match.index
        is_open = was_made_here and not self.is_sent and match.settled < match.index
        return match.index - 1 if is_open and header.undo_to != match.index else None

    def _set_match(self, match: Match) -> None:
        self._match = match
        self._views: dict[Viewer, AnyView] = {}
        self.reseat()

    def reseat(self) -> None:
        self._controllers: dict[int, Controller] = self._find_controllers(self._match.record, self.header)
        self.phones = {seat: one for seat, one in self._controllers.items() if isinstance(one, ByPhone)}
        seats = range(len(self._match.record.players))
        self.local_seats = tuple(seat for seat in seats if seat not in self._controllers)  # played here

    def view(self, viewer: Viewer) -> AnyView:
        if viewer not in self._views:
            self._views[viewer] = self._match.view(viewer)
        return self._views[viewer]

    def export(self) -> Record:
        """The record, secrets and all, for a link or a file."""
        return self._match.record

    def hindsight(self, seat: int, do: str | None = None) -> tuple[Any, AnyView] | None:
        """Once the match is over: a seat's last action of a kind, or of any, and what it knew just then."""
        record = self._match.record
        if not self._match.result:
            raise HanpanError("game_not_over")
        for index, action in reversed(list(enumerate(record.actions))):
            if action.seat == seat and do in (None, action.do) and index >= record.players[seat].bot_from:
                before = replace(record, actions=record.actions[:index], ended_early=False)
                return action, Match.replay(before).view(seat)
        return None

    def log(self, since: int = 0) -> Iterator[Any]:
        """The events and notes from an action's index on."""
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
        return seats[0] if len(seats) == 1 and not self.phones else None

    @property
    def is_held(self) -> bool:
        """Whether the next action comes from `advance`. People at the tablet wait for it."""
        first = self._match.waiting[:1]
        if first == (self.lone_seat,):
            return self._forced_pass(self.view(first[0])) is not None
        return any(seat in self._controllers for seat in first)

    @property
    def is_thinking(self) -> bool:
        """Whether a bot is at work on its answer, and so should be asked again at once."""
        return any(isinstance(one, ByBot) and one.is_thinking for one in self._controllers.values())

    def _forced_pass(self, view: AnyView) -> Move | None:
        """A lone player's pass, when they hold no answer. Among people, this would show a hand."""
        legal: tuple[Move, ...] = () if self.lone_seat is None else view.legal
        return legal[0] if [action.do for action in legal] == ["pass"] else None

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
        """A player with a phone may still make an open move on the table, such as a guess."""
        if action.seat in self.phones:
            return action.do in self._match.game.open_actions and self._match.waiting == (action.seat,)
        return not self.is_held and action.seat not in self._controllers

    def objection(self, action: Move) -> str | None:
        return self._match.objection(action)

    def advance(self) -> bool:
        """Take the answers of seats elsewhere, up to the first that has an effect. False if none came.

        A seat is asked only when it is first in line, so its answer never takes away another's chance.
        """
        match = self._match
        while match.waiting:
            seat = match.waiting[0]
            controller = self._controllers.get(seat)
            view = self.view(seat) if match is self._match else match.view(seat)
            action = controller.answer(view) if controller else self._forced_pass(view)
            if action is None:
                break
            others = match.waiting[1:]
            match = match.apply(action)
            if action.do != "pass" or not others:
                break
        if match is self._match:
            return False
        self._commit(match, replace(self.header, undo_to=None))
        return True

    @property
    def can_take_back(self) -> bool:
        return self._undo_point is not None and self._match.settled <= self._undo_point < self._match.index

    def take_back(self) -> None:
        if not self.can_take_back:
            raise HanpanError("too_late_to_take_back")
        record = self._match.record
        earlier = Match.replay(replace(record, actions=record.actions[: self._undo_point]))
        self._commit(earlier, replace(self.header, undo_to=None))

    def seal(self) -> None:
        """Make the last move stand, as something hidden is being shown."""
        if self.can_take_back:
            self._commit(self._match, replace(self.header, undo_to=self._match.index))

    def is_private_move_of(self, seat: int) -> bool:
        """Whether the last move was this seat's, and made with its secrets in view."""
        last, game = self._match.record.actions[-1:], self._match.game
        return any(action.seat == seat and action.do not in game.open_actions for action in last)

    def note(self, note: Note) -> None:
        notes = self.header.notes
        if note not in notes[-1:]:
            self._commit(self._match, replace(self.header, notes=with_notes(notes, [note])))

    @property
    def has_moved(self) -> bool:
        """Whether a link has taken the match to another device, so that it must stand still here."""
        return Note(self._match.index, "moved") in self.header.notes

    def take_up(self) -> None:
        """Play on here, although the match was moved."""
        notes = tuple(note for note in self.header.notes if note.kind != "moved")
        self._commit(self._match, replace(self.header, notes=notes))

    def mark_sent(self, record: Record) -> None:
        """The browser may answer late, when what was sent has been taken back."""
        if leads_to(record, self._match.record):
            self._commit(self._match, replace(self.header, sent=news_count(record)))

    @property
    def is_sent(self) -> bool:
        return self.header.sent == news_count(self._match.record)

    def end_early(self) -> None:
        self._commit(self._match.end_early())

    def hand_over(self, seat: int, bot: str) -> None:
        match = self._match
        players = list(match.record.players)
        players[seat] = replace(players[seat], bot=bot, bot_from=match.index)
        record = replace(match.record, players=tuple(players))
        self._commit(replace(match, record=record), replace(self.header, undo_to=None))

    def take_seat(self, seat: int) -> None:
        """In play by link, say again whose device this is."""
        notes = with_notes(self.header.notes, [Note(self._match.index, "exposed", seat)])
        self._commit(self._match, replace(self.header, seat=seat, notes=notes, undo_to=self._match.index))

    def is_behind(self) -> bool:
        """Whether another tab has saved this match since we did."""
        return self._saves.text(self.slot) not in (self._stored_text, None)

    def _commit(self, match: Match, header: Header | None = None) -> None:
        if self.is_behind():
            raise HanpanError("tab_behind")
        view = match.view(TABLE)
        header = replace(
            header or self.header,
            revision=self.header.revision + 1,
            saved=self.header.saved if match is self._match else self._clock.now(),
            seen=news_count(match.record),
            summary=summarise(view),
        )
        self._stored_text = self._saves.write(self.slot, Save(header, match.record))
        self.header = header
        self._set_match(match)
        self._views[TABLE] = view
