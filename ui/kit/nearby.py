"""What phones need from the world: a connection to a device nearby, and a camera that reads codes."""

from collections.abc import Callable
from typing import Literal, NamedTuple, Protocol

from ui.kit.channel import Channel

VIEWFINDER = "viewfinder"  # the id of the element in which the camera's picture goes
CameraFault = Literal["refused", "missing", "no_scanner"]


class Progress(NamedTuple):
    """What a wire reports while it connects."""

    on_described: Callable[[str], None]  # with this end's session description
    on_open: Callable[[], None]


class Wire(Channel, Protocol):
    """A direct channel, which opens once each end has the other's session description."""

    def accept(self, answer: str) -> None: ...


class Camera(Protocol):
    def start(self, on_state: Callable[[CameraFault | None], None], on_code: Callable[[str], None]) -> None:
        """Say once whether it works, and then report each QR code that comes into view."""

    def stop(self) -> None: ...


class Nearby(Protocol):
    """Callbacks run later, once the browser has answered."""

    @property
    def camera(self) -> Camera: ...
    def can_connect(self) -> bool: ...
    def connect(self, offer: str | None, progress: Progress) -> Wire:
        """Answer a session description, or with None, make an offer."""
