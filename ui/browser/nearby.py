"""The browser behind the port for phones. Nothing imports it until somebody pairs one."""

from pyscript import window

from ui.browser.camera import Camera
from ui.browser.tasks import Run
from ui.browser.wires import BrowserWire, Wires
from ui.kit.nearby import Progress


class BrowserNearby:
    def __init__(self, run: Run) -> None:
        self._run = run
        self.camera = Camera(run)
        self._wires = Wires(run)

    def can_connect(self) -> bool:
        return hasattr(window, "RTCPeerConnection")

    def connect(self, offer: str | None, progress: Progress) -> BrowserWire:
        return BrowserWire(self._wires, offer, progress)
