"""All that lies over the page: a dialog, a notice, effects, sounds and what a screen reader is told."""

from collections.abc import Callable, Iterable

from ui.kit.messages import Handler
from ui.kit.page import Cue, Effect, Sheet
from ui.kit.ports import Clock
from ui.kit.screen import Dialog
from ui.kit.timer import Timer

_NOTICE_MILLISECONDS = 7000


class _SimpleDialog(Dialog):
    def __init__(self, view: Callable[[], Sheet], handlers: Iterable[Handler]) -> None:
        self._view, self._handlers = view, handlers

    def view(self) -> Sheet:
        return self._view()

    def handlers(self) -> Iterable[Handler]:
        return self._handlers


class Overlay:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.dialog: Dialog | None = None
        self.on_dialog_closed: Callable[[], None] = lambda: None
        self.notice: str | None = None
        self._notice_timer = Timer(clock)
        # These are for the next frame alone.
        self.announcements: list[str] = []
        self.effects: list[Effect] = []
        self.cues: list[Cue] = []  # besides those of the effects
        self.is_wiped = False

    def open(self, dialog: Dialog | None) -> None:
        """Put a dialog in place of the one that is open, which is told."""
        before, self.dialog = self.dialog, dialog
        if before and before is not dialog:
            before.on_close()
        if before and not dialog:
            self.on_dialog_closed()

    def show(self, view: Callable[[], Sheet], *handlers: Handler) -> None:
        """Open a dialog that has nothing to remember."""
        self.open(_SimpleDialog(view, handlers))

    def close(self) -> None:
        self.open(None)

    def notify(self, text: str) -> None:
        self.notice = text
        self.announcements.append(text)
        self._notice_timer.start(_NOTICE_MILLISECONDS, self.dismiss)

    def dismiss(self) -> None:
        self.notice = None
        self._notice_timer.cancel()

    @property
    def unseen_notice(self) -> str | None:
        """The notice, if no frame has shown it yet."""
        return self.notice if self.notice in self.announcements else None

    def wipe(self) -> None:
        """Clear all that may hold a secret."""
        if self.dialog and not self.dialog.is_public:
            self.close()
        self.dismiss()
        self.announcements.clear()
        self.effects.clear()
        self.is_wiped = True

    def after_frame(self) -> None:
        self.announcements, self.effects, self.cues, self.is_wiped = [], [], [], False
