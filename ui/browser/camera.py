"""The front camera, and the scanner that reads QR codes from it, which is fetched on first use."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from ui.browser.recovery import with_recovery
from ui.browser.scripts import run_script
from ui.browser.tasks import Run, Tasks
from ui.kit.nearby import VIEWFINDER, CameraFault

Element = Any  # a DOM element, or another object of the browser's

_SCAN_SECONDS = 0.15


class Camera:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._uses = 0  # a use ends when this moves on, as a prompt for permission cannot be called off
        self._tasks = Tasks(run)
        self._detector: Element = None
        self._folder = document.querySelector("meta[name=scanner]").content
        # Left alone, the scanner would fetch its WebAssembly from another origin.
        self._locate = create_proxy(lambda name, _prefix: self._folder + name)

    def start(self, on_state: Callable[[CameraFault | None], None], on_code: Callable[[str], None]) -> None:
        self._uses += 1
        self._tasks.when_done(self._use(self._uses, on_state, on_code), lambda _nothing: None)

    def stop(self) -> None:
        self._uses += 1

    async def _use(
        self, use: int, on_state: Callable[[CameraFault | None], None], on_code: Callable[[str], None]
    ) -> None:
        def report(fault: CameraFault | None) -> None:
            if use == self._uses:
                self._run(lambda: on_state(fault))

        try:
            stream = await window.navigator.mediaDevices.getUserMedia(
                to_js({"video": {"facingMode": "user"}})
            )
        except (AttributeError, JsException) as error:  # without HTTPS there is no `mediaDevices`
            report("refused" if error.name == "NotAllowedError" else "missing")
            return
        try:
            self._detector = self._detector or await with_recovery(self._load_scanner)
        except (AttributeError, JsException):
            report("no_scanner")
        else:
            report(None)
            await self._scan(use, _video_of(stream), on_code)
        finally:
            for track in stream.getTracks():
                track.stop()

    async def _load_scanner(self) -> Element:
        if not hasattr(window, "BarcodeDetectionAPI"):
            await run_script(self._folder + "ponyfill.js")
        library = window.BarcodeDetectionAPI
        library.purgeZXingModule()  # or it would remember a download that failed
        await library.prepareZXingModule(
            to_js({"overrides": {"locateFile": self._locate}, "fireImmediately": True})
        )
        return library.BarcodeDetector.new(to_js({"formats": ["qr_code"]}))

    async def _scan(self, use: int, video: Element, on_code: Callable[[str], None]) -> None:
        last = None
        while use == self._uses:
            with suppress(JsException):  # there is no picture yet
                await _show(video)
                codes = await self._detector.detect(video)
                if len(codes) and codes[0].rawValue != last and use == self._uses:
                    last = codes[0].rawValue
                    self._run(partial(on_code, last))
            await asyncio.sleep(_SCAN_SECONDS)


def _video_of(stream: Element) -> Element:
    video = document.createElement("video")
    video.muted = video.playsInline = True
    video.srcObject = stream
    video.setAttribute("part", "picture")
    return video


async def _show(video: Element) -> None:
    """Show the picture in a shadow tree, which no patch of the page touches."""
    frame = document.getElementById(VIEWFINDER)
    if frame and not video.isConnected:
        (frame.shadowRoot or frame.attachShadow(to_js({"mode": "open"}))).replaceChildren(video)
    if video.isConnected and video.paused:
        await video.play()
