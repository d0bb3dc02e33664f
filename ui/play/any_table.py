"""All that a game's screens may ask of a device. `Table` owns the match; a phone has only its seat's view."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import islice
from typing import Literal

from game.notes import Note, NoteKind
from game.protocol import AnyView, Move
from ui.context import Context
from ui.options.in_force import has_house_rules
from ui.page import Effect, Sheet
from ui.registry import load_ui

Posture = Literal["public", "covered", "private", "peeking"]

SETTLE_MILLISECONDS = 500  # longer than a double tap
MOST_EFFECTS = 14


class AnyTable(ABC):
    """Screens never choose a viewer. A seat's secrets are theirs only while that seat is looking."""

    def __init__(self, game: str, context: Context) -> None:
        self.game, self.context = game, context
        self.posture: Posture = "public"
        self.seat: int | None = None  # who is behind the cover, looking or peeking
        self.is_ready = True  # false for a moment after a change, so that a double tap does no harm
        self._pauses = 0

    @property
    @abstractmethod
    def local_seats(self) -> tuple[int, ...]: ...

    @property
    @abstractmethod
    def own_seat(self) -> int | None:
        """The seat of a person who has this device to themselves, and needs no cover."""

    @property
    @abstractmethod
    def is_held(self) -> bool:
        """Whether people here must wait for a seat that is played elsewhere."""

    @property
    @abstractmethod
    def notes(self) -> tuple[Note, ...]: ...

    @property
    @abstractmethod
    def view(self) -> AnyView: ...

    @property
    @abstractmethod
    def public_view(self) -> AnyView:
        """What whoever is at this device may always see."""

    @abstractmethod
    def log(self, since: int, last: int) -> list[str]: ...

    @abstractmethod
    def play(self, *actions: Move) -> None: ...

    @abstractmethod
    def note(self, kind: NoteKind, seat: int | None = None, mark: str | None = None) -> None: ...

    @abstractmethod
    def look(self, seat: int) -> None: ...

    @abstractmethod
    def hide(self) -> None: ...

    def cover(self, seat: int) -> None:
        """Somebody alone with the device goes straight on."""
        self.look(seat)

    @cached_property
    def has_house_rules(self) -> bool:
        return has_house_rules(self.public_view)

    @property
    def is_phone(self) -> bool:
        return False

    @property
    def is_answer_held(self) -> bool:
        """Whether a move has been made here that the match has not yet taken."""
        return False

    @property
    def phone_seats(self) -> tuple[int, ...]:
        """The seats whose phones are paired with this device."""
        return ()

    @property
    def away_seats(self) -> tuple[int, ...]:
        """Those of them whose phones do not answer."""
        return ()

    @property
    def is_by_link(self) -> bool:
        return False

    @property
    def can_take_back(self) -> bool:
        return False

    def ask(self, question: Callable[[], Sheet]) -> None:
        """Open a sheet whose answer a double tap cannot give."""
        self.context.sheet = question
        self.settle()

    def settle(self, milliseconds: int = SETTLE_MILLISECONDS) -> None:
        self.is_ready = False
        self._pauses += 1
        pause = self._pauses

        def resume() -> None:
            self.is_ready |= pause == self._pauses

        self.context.ports.clock.after(milliseconds, resume)

    def _effects_of(self, events: Sequence[object]) -> list[Effect]:
        """The last few, where there are many."""
        ui, view = load_ui(self.game), self.public_view
        effects = (effect for event in reversed(events) for effect in ui.act_out(event, view))
        return list(islice(effects, MOST_EFFECTS))[::-1]
