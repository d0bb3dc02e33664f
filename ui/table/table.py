"""The table: all that a game's screens may ask of the device that they are on.

Each way of playing is a subclass. A game never asks which it has: it asks what the table can do.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import Any, Generic, Literal, NamedTuple, TypeVar

import htpy as h
from htpy import Node
from markupsafe import Markup

from game.errors import HanpanError
from game.match import hindsight
from game.notes import Note, NoteKind
from game.protocol import AnyView, Move
from game.record import Record
from ui.context import Context
from ui.kit import routes
from ui.kit.i18n import _
from ui.kit.messages import AnyMsg, Handler, Msg, Receiver, handles
from ui.kit.page import Effect, Sheet
from ui.kit.question import Yes, confirm
from ui.kit.screen import Screen
from ui.kit.timer import SETTLE_MILLISECONDS, Timer
from ui.kit.widgets import link_button
from ui.table.contract import load_ui
from ui.table.log import LINES_SHOWN, sentences, view_log
from ui.table.options.in_force import has_house_rules
from ui.table.preferences import preference_handler, view_preferences
from ui.table.taps import BarTap

ModelT = TypeVar("ModelT")
Posture = Literal["public", "covered", "private", "peeking"]

_MOST_EFFECTS = 28  # enough for all that one move can bring at a full table


class Connection(NamedTuple):
    """How the device of a remote seat stands."""

    mark: Markup  # for beside the seat's name
    trouble: str | None = None
    remedy: AnyMsg | None = None  # what a tap on the seat then sends


class MenuItems(NamedTuple):
    """What a way of playing adds to the menu, above and below the preferences."""

    first: Node = None
    last: Node = None


class Table(Receiver, ABC):
    """Chooses the viewer for a game's screens, and shows a seat's secrets only while that seat is looking."""

    can_speak = True  # the players hear each other, so what is said need not be typed
    has_way_home = True
    paces_bots = True  # by this device's setting
    is_overlooked = False  # other players sit beside this device, and may see its screen

    def __init__(self, game: str, context: Context) -> None:
        self.game, self.context = game, context
        self.posture: Posture = "public"
        self.seat: int | None = None  # who is behind the cover, looking or peeking
        self._settling = Timer(context.ports.clock)

    # What there is to see

    @property
    @abstractmethod
    def view(self) -> AnyView: ...

    @property
    @abstractmethod
    def public_view(self) -> AnyView:
        """What whoever is at this device may always see."""

    @property
    def glance_view(self) -> AnyView:
        """What a glance at the screen may tell. Hints, marks and the look of buttons follow from it alone."""
        return self.public_view if self.is_overlooked else self.view

    @property
    def told_view(self) -> AnyView:
        """The public view, addressed to whoever has this device to themselves."""
        return replace(self.public_view, seat=self.own_seat)

    @property
    @abstractmethod
    def notes(self) -> tuple[Note, ...]: ...

    @abstractmethod
    def log(self, last: int) -> list[str]:
        """Tell the last so many things that have happened."""

    @property
    @abstractmethod
    def finished_record(self) -> Record | None:
        """The record of a match that is over, if this device has it."""

    def hindsight(self, seat: int, do: str | None = None) -> tuple[Any, AnyView] | None:
        """Find a seat's last action in a finished match, of one kind or any, and what it knew then."""
        return hindsight(self.finished_record, seat, do) if self.finished_record else None

    @cached_property
    def has_house_rules(self) -> bool:
        return has_house_rules(self.public_view)

    @property
    def slot(self) -> str | None:
        """Where the match is saved on this device, if it is."""
        return None

    # Who is here

    @property
    @abstractmethod
    def local_seats(self) -> tuple[int, ...]: ...

    @property
    @abstractmethod
    def own_seat(self) -> int | None:
        """The seat of a person who has this device to themselves, and needs no cover."""

    @property
    def remote_seats(self) -> tuple[int, ...]:
        """The seats that are played on devices connected to this one."""
        return ()

    @property
    def own_name(self) -> str | None:
        """Who has this device, where the members of a side have one each."""
        return None

    @property
    def is_shared(self) -> bool:
        """Whether the players of several seats sit round this device."""
        return self.own_seat is None

    @property
    def is_followed(self) -> bool:
        """Whether connected devices see each move at once, and make moves that need no tap here."""
        return bool(self.remote_seats)

    def connection(self, _seat: int, /) -> Connection | None:
        """Say how a seat on another device shows, if there is anything to show."""
        return None

    def has_met(self, seat: int) -> bool:
        """Whether a seat has been shown what it was dealt."""
        return any((note.kind, note.seat) == ("met", seat) for note in self.notes)

    def has_watched(self, _seat: int, /) -> bool:
        """Whether people here saw that seat's latest moves one by one, as they were made."""
        return True

    # Moves

    @property
    @abstractmethod
    def is_waiting(self) -> bool:
        """Whether people here must wait for a seat that is played elsewhere."""

    @property
    def has_answered(self) -> bool:
        """Whether a move has been made here that the match has not yet taken."""
        return False

    @property
    def is_skipping(self) -> bool:
        """Whether the bots are playing on to the end with no pauses."""
        return False

    @property
    def is_ready(self) -> bool:
        """Whether the moment after a change is over, in which a double tap could do harm."""
        return not self._settling.is_running

    def has_last_word(self, seats: Sequence[int], /) -> bool:
        """Whether, once these seats have passed, no person is left to answer."""
        return all(seat in seats for seat in self.public_view.waiting if seat in self.local_seats)

    def invites(self, _msg: AnyMsg, /) -> bool:
        """Whether a control should be offered. A lesson offers only what its coach will let through."""
        return True

    @abstractmethod
    def play(self, *actions: Move) -> None: ...

    @abstractmethod
    def note(self, kind: NoteKind, seat: int | None = None, mark: str | None = None) -> None: ...

    def point(self, _action: Move | None, /) -> None:
        """Show players elsewhere the open move that has been chosen here and not yet confirmed, if any."""

    @property
    def pointed(self) -> tuple[tuple[Any, str], ...]:
        """The moves that people elsewhere are pointing at, each with that person's name."""
        return ()

    @property
    def can_take_back(self) -> bool:
        return False

    def take_back(self, _then: Callable[[], None] = lambda: None, /) -> None:
        """Undo the last move. The callback may change the screen before the player is told."""
        raise HanpanError("too_late_to_take_back")

    def forbid_undo(self) -> None:
        """Make the last move stand."""

    def confirm_move(self, title: str, text: str, yes: Yes) -> None:
        """Ask again before a move is made."""
        confirm(self.context.overlay, title, text, yes)

    def settle(self, milliseconds: int = SETTLE_MILLISECONDS) -> None:
        self._settling.start(milliseconds)

    # Whose eyes are on the device

    @abstractmethod
    def look(self, seat: int) -> None:
        """Open a seat's private screen."""

    @abstractmethod
    def hide(self) -> None:
        """Go back to the public screen."""

    def cover(self, seat: int) -> None:
        """Ask for the device to be passed to a seat. Somebody who is alone with it goes straight on."""
        self.look(seat)

    def peek(self, _seat: int, /) -> None:
        """Show a seat's secrets small, for as long as a finger stays down, where the device is shared."""

    def stop_peeking(self) -> None:
        if self.posture == "peeking":
            self.posture, self.seat = "public", None

    def conceal(self) -> None:
        """Bring the cover back, where there is one."""
        self.stop_peeking()

    # What the way of playing adds to a game's screens

    @property
    def can_share(self) -> bool:
        """Whether the bar offers Share just now."""
        return False

    def subtitle(self, usual: str) -> str:
        return usual

    def view_tool(self) -> Markup | None:
        """Draw a button for the bar."""
        return None

    def view_floating(self) -> Node:
        """Draw what floats over the game, such as emotes. It gives None always, or never."""
        return None

    def waiting_advice(self) -> str | None:
        """Say what the player must do for the match to go on elsewhere."""
        return None

    def view_waiting(self) -> Node:
        """Draw what is offered while a person elsewhere has the move. It gives None for a bot's move."""
        return None

    @abstractmethod
    def view_ending_actions(self) -> Node: ...

    def menu_items(self) -> MenuItems:
        return MenuItems()

    def _view_menu(self) -> Sheet:
        view, own, slot = self.public_view, self.menu_items(), self.slot
        has_bots = self.paces_bots and any(player.bot for player in view.players)
        if view.result:
            first: Node = [own.first, link_button(_("Tonight’s scoreboard"), routes.TONIGHT, "trophy")]
        else:
            so_far = (
                slot and view.index > 0 and link_button(_("Replay so far"), routes.replay(slot), "history")
            )
            first = [load_ui(self.game).menu_items(self), own.first, so_far]
        preferences = view_preferences(self.context, has_bots=has_bots)
        return Sheet(_("Menu"), h.div(".column")[first, preferences, own.last])

    def handlers(self) -> Iterable[Handler]:
        return [*super().handlers(), preference_handler(self.context)]

    @handles(BarTap)
    def _on_bar(self, msg: Msg[BarTap]) -> None:
        overlay = self.context.overlay
        match msg.name:
            case BarTap.LOG:
                self.conceal()  # it gets passed round the table
                overlay.show(lambda: view_log(self.log(LINES_SHOWN)))
            case BarTap.MENU:
                overlay.show(self._view_menu)

    def _act_out(self, events: Sequence[object], *, is_quiet: bool = False) -> int:
        """Show and announce new events, and give the milliseconds for which play should wait for them."""
        overlay, view = self.context.overlay, self.told_view
        overlay.announcements += sentences(events, view, _MOST_EFFECTS)
        if view.result:
            is_won = view.result.winners and self.own_seat in (None, *view.result.winners)
            if events and not is_quiet:
                overlay.cues.append("won" if is_won else "lost")
            return 0
        effects = self._effects_of(events, view)
        overlay.effects += [effect._replace(cue=None) for effect in effects] if is_quiet else effects
        return sum(effect.milliseconds for effect in effects if effect.holds_play)

    def _effects_of(self, events: Sequence[object], view: AnyView) -> list[Effect]:
        """Give the events' effects, or only the last few where there are many."""
        ui = load_ui(self.game)
        effects = (effect for event in reversed(events) for effect in reversed([*ui.act_out(event, view)]))
        return list(islice(effects, _MOST_EFFECTS))[::-1]


class PlayScreen(Screen, Generic[ModelT]):
    """A game's screen for a match. Its model holds what has been chosen and not yet played."""

    def __init__(self, table: Table, model: ModelT) -> None:
        self.table, self.model = table, model
