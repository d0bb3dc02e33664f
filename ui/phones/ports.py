"""What phones need from the world: a connection to a device nearby, and a camera that reads codes."""

from collections.abc import Callable
from typing import Literal, NamedTuple, Protocol

VIEWFINDER = "viewfinder"  # the id of the element in which the camera's picture goes
CameraFault = Literal["refused", "missing", "no_scanner"]


class Signal(NamedTuple):
    """News of a wire. One that is `silent` may be `heard` again, but one that is `closed` says no more."""

    kind: Literal["described", "open", "text", "silent", "heard", "closed"]
    text: str = ""  # this end's session description, or a message


class Wire(Protocol):
    """One end of a connection. Messages arrive whole and in order."""

    on_signal: Callable[[Signal], None]

    def accept(self, answer: str) -> None: ...
    def send(self, text: str) -> None: ...
    def close(self) -> None:
        """What has been sent still arrives, and no signal follows."""


class Camera(Protocol):
    def start(self, on_state: Callable[[CameraFault | None], None], on_code: Callable[[str], None]) -> None:
        """Say once whether it works, and then report each QR code that comes into view."""

    def stop(self) -> None: ...


class Nearby(Protocol):
    """Callbacks run later, once the browser has answered."""

    @property
    def camera(self) -> Camera: ...
    def can_connect(self) -> bool: ...
    def connect(self, offer: str | None, on_signal: Callable[[Signal], None]) -> Wire:
        """Answer a session description, or with None, make an offer."""

    def after_paint(self, callback: Callable[[], None]) -> None:
        """Once the frame that is being made is on the screen."""
