"""Web Share, the clipboard, files and QR codes. A chat app's browser may lack any of them."""

from base64 import b64decode
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from ui.browser.libraries import load_library
from ui.browser.tasks import Run, Tasks
from ui.kit.ports import ChosenFile, ShareOutcome

if TYPE_CHECKING:
    from ui.kit.picture import Picture

_QR_QUIET_ZONE = 3  # modules
_QR_SCALE = 4


class BrowserSharing:
    def __init__(self, run: Run) -> None:
        self._tasks = Tasks(run)
        self._download_url: str | None = None
        self._picker: Any = None
        self._on_file: Callable[[], None] = lambda: None

    def can_share(self) -> bool:
        return hasattr(window.navigator, "share")

    def is_in_kakaotalk(self) -> bool:
        return "KAKAOTALK" in window.navigator.userAgent.upper()

    def share(self, text: str, done: Callable[[ShareOutcome], None]) -> None:
        # The browser allows these only during the tap, so they are called now and awaited later.
        self._tasks.when_done(_outcome(window.navigator.share(to_js({"text": text})), "shared"), done)

    def copy(self, text: str, done: Callable[[ShareOutcome], None]) -> None:
        clipboard = getattr(window.navigator, "clipboard", None)
        self._tasks.when_done(_copy(clipboard.writeText(text) if clipboard else None, text), done)

    def paste(self, done: Callable[[str | None], None]) -> None:
        read = getattr(getattr(window.navigator, "clipboard", None), "readText", None)
        self._tasks.when_done(_pasted(read() if read else None), done)

    def download(self, name: str, text: str) -> None:
        if self._download_url:
            window.URL.revokeObjectURL(self._download_url)
        # A phone adds the ending of the type to a name that lacks it.
        kind = "application/json" if name.endswith(".json") else "text/plain;charset=utf-8"
        self._download_url = window.URL.createObjectURL(window.Blob.new(to_js([text]), to_js({"type": kind})))
        _save(name, str(self._download_url))

    def print_page(self) -> None:
        # The dialog blocks its caller and fires events meanwhile, so it must not open from inside Python.
        window.setTimeout(window.print.bind(window))

    def choose_file(self, limit: int, done: Callable[[ChosenFile], None]) -> None:
        if not self._picker:
            self._picker = document.createElement("input")
            self._picker.type, self._picker.hidden = "file", True
            self._picker.addEventListener("change", create_proxy(lambda _event: self._on_file()))
            document.body.append(self._picker)
        self._on_file = lambda: self._tasks.when_done(_read(self._picker.files.item(0), limit), done)
        self._picker.value = ""
        self._picker.click()

    def draw_qr(self, text: str, done: Callable[[str | None], None]) -> None:
        self._tasks.when_done(_qr_picture(text), done)

    def draw_picture(self, picture: "Picture", done: Callable[[str | None], None]) -> None:
        from ui.browser.canvas import paint

        self._tasks.when_done(paint(picture), done)

    def share_picture(self, name: str, url: str, done: Callable[[ShareOutcome], None]) -> None:
        content = to_js([to_js(b64decode(url.partition(",")[2]))])
        files = to_js({"files": [window.File.new(content, name, to_js({"type": "image/png"}))]})
        can_share = hasattr(window.navigator, "canShare") and window.navigator.canShare(files)
        self._tasks.when_done(_outcome(window.navigator.share(files) if can_share else None, "shared"), done)

    def download_picture(self, name: str, url: str) -> None:
        _save(name, url)


def _save(name: str, url: str) -> None:
    anchor = document.createElement("a")
    anchor.href, anchor.download = url, name
    anchor.click()


async def _outcome(promise: Awaitable[object] | None, success: ShareOutcome) -> ShareOutcome:
    if promise is None:
        return "failed"
    try:
        await promise
    except JsException as error:
        # The second is a double tap, while the first tap's share sheet is open.
        return "cancelled" if error.name in ("AbortError", "InvalidStateError") else "failed"
    return success


async def _copy(promise: Awaitable[object] | None, text: str) -> ShareOutcome:
    """Android's WebView refuses the clipboard, and plain HTTP has none, but both still copy a selection."""
    if await _outcome(promise, "copied") == "copied":
        return "copied"
    field, had_focus = document.createElement("textarea"), document.activeElement
    field.value, field.readOnly, field.className = text, True, "sr-only"
    (document.querySelector("dialog[open]") or document.body).append(field)  # the rest is inert
    field.select()
    is_copied = document.execCommand("copy")
    field.remove()
    if had_focus:
        had_focus.focus()
    return "copied" if is_copied else "failed"


async def _pasted(promise: Awaitable[str] | None) -> str | None:
    try:
        return None if promise is None else await promise
    except JsException:
        return None


async def _read(file: Any, limit: int) -> ChosenFile:  # noqa: ANN401 - a File
    if file:
        with suppress(JsException):
            return ChosenFile(file.name, (await file.slice(0, limit + 1).arrayBuffer()).to_bytes())
    return ChosenFile("", b"")


async def _qr_picture(text: str) -> str | None:
    if not await load_library("segno"):
        return None
    import segno

    # Samsung Internet's dark mode recolours an SVG until it cannot be scanned.
    return segno.make_qr(text, error="l").png_data_uri(scale=_QR_SCALE, border=_QR_QUIET_ZONE)
