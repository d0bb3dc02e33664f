"""Screens and dialogs: what they draw, which messages they take, and what they are told."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable

from ui.kit.messages import Handler, Receiver
from ui.kit.page import Page, Sheet


class Screen(Receiver, ABC):
    """What is shown at one address. Its constructor opens it, and its view changes nothing."""

    @abstractmethod
    def view(self) -> Page: ...

    def on_conceal(self) -> None:
        """Hide every secret, as somebody else may be looking now."""

    def on_away(self) -> None:
        """Note that the player has gone to another app or tab, or come back. It follows `on_conceal`."""

    def on_release(self) -> None:
        """Let go of the control that was being held."""

    def on_dialog_closed(self) -> None:
        """Go on with whatever was waiting behind a dialog."""

    def on_language(self) -> None:
        """Follow a switch of language."""

    def on_storage(self) -> None:
        """Catch up with what another tab has stored."""

    def on_leave(self) -> None:
        """Stop all timers and work, as another address is being opened."""


class Wrapper(Screen):
    """A screen that shows another, and passes every message and hook on to it."""

    inner: Screen

    def handlers(self) -> Iterable[Handler]:
        return [*super().handlers(), *self.inner.handlers()]

    def view(self) -> Page:
        return self.inner.view()

    def on_conceal(self) -> None:
        self.inner.on_conceal()

    def on_away(self) -> None:
        self.inner.on_away()

    def on_release(self) -> None:
        self.inner.on_release()

    def on_dialog_closed(self) -> None:
        self.inner.on_dialog_closed()

    def on_language(self) -> None:
        self.inner.on_language()

    def on_storage(self) -> None:
        self.inner.on_storage()

    def on_leave(self) -> None:
        self.inner.on_leave()


class StillScreen(Screen):
    """A screen with nothing to remember and no messages of its own."""

    def __init__(self, view: Callable[[], Page]) -> None:
        self._view = view

    def view(self) -> Page:
        return self._view()


class Redirect(Screen):
    """Stands at an address that has led on to another, and is never seen."""

    def view(self) -> Page:
        return Page("", "", {})


class Dialog(Receiver, ABC):
    """A sheet over the page. It gets each message before the screen does."""

    is_public = False  # it holds no secret, and stays open when a cover comes up behind it

    @abstractmethod
    def view(self) -> Sheet: ...

    def on_away(self) -> None:
        """Note that the player has gone to another app or tab, or come back."""

    def on_close(self) -> None:
        """Stop all work, as the dialog has been closed or replaced."""
