"""Messages: what a control sends, and how one reaches the code that handles it.

Each part of a screen lists its messages in a StrEnum, which by custom is called `Tap`. The method that is
marked `@handles(Tap)` matches on them, and mypy checks that none is left out.
"""

from collections.abc import Callable, Iterable
from enum import StrEnum, auto
from functools import partial
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

Name_co = TypeVar("Name_co", bound=StrEnum, covariant=True)
TapT = TypeVar("TapT", bound=StrEnum)
ReceiverT = TypeVar("ReceiverT", bound="Receiver")


class Msg(NamedTuple, Generic[Name_co]):
    """A tap on an element with `data-msg` and `data-arg`. For a text field, `text` is what it holds."""

    name: Name_co
    arg: str = ""
    text: str = ""


AnyMsg = Msg[StrEnum]


class AppTap(StrEnum):
    """The messages that any screen may send, which the app itself handles."""

    LANGUAGE = auto()
    RULES = auto()
    PRINT = auto()
    ASK_FOR_LINK = auto()
    RETRY_KNOWLEDGE = auto()
    CLOSE = auto()
    WHY = auto()
    DISMISS = auto()


class UnknownMessageError(Exception):
    """A control has sent what nothing on the page handles, or what two parts of it claim."""


class Handler(NamedTuple):
    taps: type[StrEnum]
    handle: Callable[[Any], object]


def on(taps: type[TapT], handle: Callable[[Msg[TapT]], object]) -> Handler:
    """Pair a set of messages with the function that handles them."""
    return Handler(taps, handle)


class Receiver:
    """Anything that takes messages, such as a screen, a dialog or a table."""

    _marked: ClassVar[tuple[Any, ...]] = ()  # its methods that have `taps`, and those of its bases

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._marked = (*(member for member in vars(cls).values() if hasattr(member, "taps")), *cls._marked)

    def handlers(self) -> Iterable[Handler]:
        """List the methods that are marked with `handles`. Extend it to add the handlers of a part."""
        return [Handler(method.taps, partial(method, self)) for method in self._marked]


Method = Callable[[ReceiverT, Msg[TapT]], None]


def handles(taps: type[TapT]) -> Callable[[Method[ReceiverT, TapT]], Method[ReceiverT, TapT]]:
    """Mark a receiver's method as the one that handles a set of messages."""

    def mark(method: Method[ReceiverT, TapT]) -> Method[ReceiverT, TapT]:
        vars(method)["taps"] = taps
        return method

    return mark


def deliver(handlers: Iterable[Handler], name: str, arg: str = "", text: str = "") -> None:
    """Give a message from the page to the handler that knows its name."""
    found = {taps: (tap, handle) for taps, handle in reversed(list(handlers)) for tap in taps if tap == name}
    if len(found) != 1:
        raise UnknownMessageError(f"{name} is handled by {len(found)} sets of messages")
    ((tap, handle),) = found.values()
    handle(Msg(tap, arg, text))
