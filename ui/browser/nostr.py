"""nostr-tools behind the port for relays. Its script is fetched when a room is first opened or joined."""

import asyncio
from collections.abc import Coroutine, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from game.errors import MalformedError
from ui.browser.recovery import with_recovery
from ui.browser.scripts import run_script
from ui.browser.tasks import Run
from ui.kit.network import Event, SocketListener

Js = Any  # an object of the library's

_REMEMBERED_KEYS = 64
_PARTING_SECONDS = 0.1
# How the library's own failures begin. Any other reason is the relay's.
_CONNECTION_FAULTS = ("publish timed out", "relay connection")
_NEVER_MILLISECONDS = 60_000  # left alone, the library soon takes a relay's silence for its consent


async def load_nostr(run: Run) -> "BrowserNostr | None":
    """Fetch the library, or give None if it cannot be had."""

    async def load() -> Js:
        if not hasattr(window, "NostrTools"):
            await run_script(document.querySelector("meta[name=nostr]").content)
        return window.NostrTools

    try:
        return BrowserNostr(await with_recovery(load), run)
    except AttributeError:
        return None


class BrowserNostr:
    def __init__(self, library: Js, run: Run) -> None:
        self._library, self._run = library, run
        self._bytes = library.utils.hexToBytes
        self._conversation_key = lru_cache(_REMEMBERED_KEYS)(self._agree_on_key)

    def new_secret(self) -> str:
        return str(self._library.utils.bytesToHex(self._library.generateSecretKey()))

    def public_key(self, secret: str) -> str:
        return str(self._library.getPublicKey(self._bytes(secret)))

    def encrypt(self, secret: str, peer: str, text: str) -> str:
        try:
            key = self._conversation_key(secret, peer)
        except JsException:  # only a made-up link can name a key that is none
            raise MalformedError("link_altered") from None
        return str(self._library.nip44.encrypt(text, key))

    def decrypt(self, secret: str, peer: str, payload: str) -> str | None:
        try:
            return str(self._library.nip44.decrypt(payload, self._conversation_key(secret, peer)))
        except JsException:
            return None

    def sign(self, secret: str, kind: int, tags: Sequence[Sequence[str]], content: str) -> object:
        seconds = int(window.Date.now() / 1000)
        draft = to_js({"kind": kind, "tags": tags, "content": content, "created_at": seconds})
        return self._library.finalizeEvent(draft, self._bytes(secret))

    def connect(self, url: str, wanted: Mapping[str, object], listener: SocketListener) -> "_Socket":
        return _Socket(self._library.Relay.new(url), to_js([wanted]), listener, self._run)

    def _agree_on_key(self, secret: str, peer: str) -> Js:
        return self._library.nip44.getConversationKey(self._bytes(secret), peer)


class _Socket:
    """One connection with one subscription. The library checks each event against it, and its signature."""

    def __init__(self, relay: Js, wanted: Js, listener: SocketListener, run: Run) -> None:
        self._relay, self._listener, self._run = relay, listener, run
        self._is_closed = False
        self._handlers = {
            "onevent": create_proxy(self._on_event),
            "oneose": create_proxy(self._on_open),
            "onclose": create_proxy(self._on_closed),
            "alreadyHaveEvent": create_proxy(listener.has_seen),
        }
        self._tasks: set[asyncio.Future[None]] = set()  # the loop holds them only weakly
        self._start(self._subscribe(wanted))

    def publish(self, signed: object) -> None:
        self._start(self._await_verdict(self._relay.publish(signed)))

    def close(self) -> None:
        """Close it a moment later, so that a last word gets out."""
        if not self._is_closed:
            self._is_closed = True
            self._start(self._hang_up())

    def _start(self, work: Coroutine[object, object, None]) -> None:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _subscribe(self, wanted: Js) -> None:
        # This promise may be rejected with a plain string, which Pyodide cannot raise. So it is never ours.
        attempts = window.Array.of(None).map(self._relay.connect, self._relay)
        (outcome,) = await window.Promise.allSettled(attempts)
        if outcome.status == "rejected":
            self._on_closed()
        elif not self._is_closed:
            options = to_js({"eoseTimeout": _NEVER_MILLISECONDS, **self._handlers})
            self._relay.subscribe(wanted, options)

    async def _await_verdict(self, verdict: Js) -> None:
        try:
            await verdict
        except JsException as error:
            reason = str(error).removeprefix("Error: ")
            if reason.startswith(_CONNECTION_FAULTS):
                self._on_closed()
            elif not self._is_closed:
                self._run(lambda: self._listener.on_verdict(reason))
        else:
            if not self._is_closed:
                self._listener.on_verdict(None)  # which changes nothing on the page

    async def _hang_up(self) -> None:
        await asyncio.sleep(_PARTING_SECONDS)
        with suppress(JsException):
            self._relay.close()

    def _on_open(self) -> None:
        if not self._is_closed:
            self._run(self._listener.on_open)

    def _on_closed(self, _reason: object = None) -> None:
        if not self._is_closed:
            self.close()
            self._run(self._listener.on_closed)

    def _on_event(self, event: Js) -> None:
        if not self._is_closed:
            arrival = Event(event.id, event.pubkey, event.content)
            self._run(lambda: self._listener.on_event(arrival))
