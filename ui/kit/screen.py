"""Screens and dialogs: what they draw, which messages they take, and what they are told."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable

from ui.kit.messages import Handler
from ui.kit.page import Page, Sheet


class Screen(ABC):
    """What is shown at one address. Its constructor opens it, and its view changes nothing."""

    @abstractmethod
    def view(self) -> Page: ...

    def handlers(self) -> Iterable[Handler]:
        return ()

    def on_conceal(self) -> None:
        """Hide every secret, as somebody else may be looking now."""

    def on_away(self) -> None:
        """The player has gone to another app or tab, or come back. It follows `on_conceal`."""

    def on_release(self) -> None:
        """The finger has left a control that was being held."""

    def on_language(self) -> None:
        """The player has switched language."""

    def on_storage(self) -> None:
        """Another tab has stored something."""

    def on_leave(self) -> None:
        """Stop all timers and work, as another address is being opened."""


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


class Dialog(ABC):
    """A sheet over the page. It gets each message before the screen does."""

    is_public = False  # it holds no secret, and stays open when a cover comes up behind it

    @abstractmethod
    def view(self) -> Sheet: ...

    def handlers(self) -> Iterable[Handler]:
        return ()

    def on_away(self) -> None:
        """The player has gone to another app or tab, or come back."""

    def on_close(self) -> None:
        """It has been closed or replaced, by whatever means."""
