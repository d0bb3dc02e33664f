"""WebRTC data channels with no server, and a heartbeat, as a channel to a vanished page still says "open"."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from itertools import count
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from ui.browser.tasks import Run, Tasks
from ui.kit.channel import Signal
from ui.kit.nearby import Progress

Event = Any  # a DOM event

_BEAT_MILLISECONDS = 1000
_SILENT_BEATS = 5
_HEARTBEAT = "."
_GATHERING_SECONDS = 3
_PARTING_SECONDS = 1


class Wires:
    """All wires share two proxies, so none leaks. Heartbeats stay down here, where they cost no frame."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.open: dict[int, BrowserWire] = {}
        self.on_event = create_proxy(self._on_event)
        self.numbers = count()
        self._tasks = Tasks(run)
        window.setInterval(create_proxy(self._beat), _BEAT_MILLISECONDS)

    def start(self, work: Coroutine[object, object, None]) -> None:
        self._tasks.when_done(work, lambda _nothing: None)

    def _on_event(self, event: Event) -> None:
        if wire := self.open.get(event.target.wireNumber):
            wire.on_event(event)

    def _beat(self) -> None:
        for wire in list(self.open.values()):
            wire.beat()


class BrowserWire:
    def __init__(self, wires: Wires, offer: str | None, progress: Progress) -> None:
        self._wires, self._number, self._progress = wires, next(wires.numbers), progress
        self.on_signal: Callable[[Signal], None] = lambda _signal: None
        self._has_addresses = asyncio.Event()
        self._quiet_beats = 0
        self._peer: Any = None
        self._channel: Any = None
        wires.open[self._number] = self
        wires.start(self._describe(offer))

    async def _describe(self, offer: str | None) -> None:
        if self._number not in self._wires.open:
            return
        try:
            peer = self._peer = window.RTCPeerConnection.new()
            channel = self._channel = peer.createDataChannel("hanpan", to_js({"negotiated": True, "id": 0}))
            peer.wireNumber = channel.wireNumber = self._number
            peer.onconnectionstatechange = peer.onicegatheringstatechange = self._wires.on_event
            channel.onopen = channel.onmessage = channel.onclose = self._wires.on_event
            if offer:
                await peer.setRemoteDescription(to_js({"type": "offer", "sdp": offer}))
            await peer.setLocalDescription()
        except JsException:
            self._lose()
            return
        with suppress(TimeoutError):  # the addresses found so far will do
            await asyncio.wait_for(self._has_addresses.wait(), _GATHERING_SECONDS)
        if self._number in self._wires.open:
            self._wires.run(lambda: self._progress.on_described(peer.localDescription.sdp))

    def accept(self, answer: str) -> None:
        self._wires.start(self._accept(answer))

    async def _accept(self, answer: str) -> None:
        try:
            await self._peer.setRemoteDescription(to_js({"type": "answer", "sdp": answer}))
        except JsException:
            self._lose()

    def send(self, text: str) -> None:
        try:
            if self._channel.readyState == "open":
                self._channel.send(text)
        except JsException:  # its queue is full, so nobody is reading
            self._channel.close()

    def close(self) -> None:
        if self._wires.open.pop(self._number, None) and self._peer:
            self._wires.start(self._part())

    async def _part(self) -> None:
        """Closing the channel sends what is queued, and closing the connection would not."""
        if self._channel:
            self._channel.close()
        await asyncio.sleep(_PARTING_SECONDS)
        self._peer.close()

    def on_event(self, event: Event) -> None:
        kind = event.type
        if kind == "message":
            was_silent, self._quiet_beats = self._quiet_beats >= _SILENT_BEATS, 0
            if was_silent:
                self._signal(Signal("heard"))
            text = event.data if isinstance(event.data, str) else ""
            if text != _HEARTBEAT:
                self._signal(Signal("text", text))
        elif kind == "open":
            self._wires.run(self._progress.on_open)
        elif kind == "icegatheringstatechange":
            if self._peer.iceGatheringState == "complete":
                self._has_addresses.set()
        elif kind == "close" or self._peer.connectionState in ("failed", "closed"):
            self._lose()

    def beat(self) -> None:
        if not self._channel or self._channel.readyState != "open":
            return
        if not document.hidden:  # a player who is in another app is away too
            self.send(_HEARTBEAT)
        self._quiet_beats += 1
        if self._quiet_beats == _SILENT_BEATS:
            self._signal(Signal("silent"))

    def _lose(self) -> None:
        if self._number in self._wires.open:
            self.close()
            self._signal(Signal("closed"))

    def _signal(self, signal: Signal) -> None:
        self._wires.run(lambda: self.on_signal(signal))
