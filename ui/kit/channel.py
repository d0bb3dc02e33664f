"""An open connection to another device, however it was made."""

from collections.abc import Callable
from typing import Literal, NamedTuple, Protocol


class Signal(NamedTuple):
    """News of a channel. One that is `silent` may be `heard` again, but one that is `closed` says no more."""

    kind: Literal["text", "silent", "heard", "closed"]
    text: str = ""


class Channel(Protocol):
    """Messages arrive whole and in order."""

    on_signal: Callable[[Signal], None]

    def send(self, text: str) -> None: ...
    def close(self) -> None:
        """Hang up. What has been sent still arrives, and no signal follows."""
