"""nostr-tools behind the port for relays. Its script is fetched when a room is first opened or joined."""

import asyncio
import re
from collections.abc import Callable, Coroutine, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

from pyodide.ffi import JsException, create_proxy
from pyscript import document, window
from pyscript.ffi import to_js

from game.errors import MalformedError
from ui.browser.recovery import with_recovery
from ui.browser.scripts import run_script
from ui.browser.tasks import Run
from ui.kit.network import Event, SocketListener

Js = Any  # an object of the library's

_REMEMBERED_KEYS = 64
_PARTING_SECONDS = 0.1
_ID, _SIGNATURE = re.compile("[0-9a-f]{64}"), re.compile("[0-9a-f]{128}")
_LONGEST_EVENT = 70_000  # characters, which is more than any that a room sends
# How the library's own failures begin. Any other reason is the relay's.
_NO_VERDICT, _CONNECTION_FAULT = "publish timed out", "relay connection"
_ABOUT_THE_RATE = re.compile(r"rate.?limit|too fast|slow down", re.IGNORECASE)  # in a notice
_NO_EVENT = {"ids": ["0" * 64], "limit": 1}
_NEVER_MILLISECONDS = 60_000  # left alone, the library soon takes a relay's silence for its consent


async def load_nostr(run: Run) -> "BrowserNostr | None":
    """Fetch the library, or give None if it cannot be had."""

    async def load() -> BrowserNostr:
        if not hasattr(window, "NostrTools"):
            await run_script(document.querySelector("meta[name=nostr]").content)
        return BrowserNostr(window.NostrTools, await window.initNostrWasm(), run)

    try:
        return await with_recovery(load)
    except AttributeError:
        return None


class BrowserNostr:
    """Signatures are left to nostr-wasm, which is six times as fast as the library's own JavaScript."""

    def __init__(self, library: Js, signer: Js, run: Run) -> None:
        self._library, self._signer, self._run = library, signer, run
        self._bytes = library.utils.hexToBytes
        self._conversation_key = lru_cache(_REMEMBERED_KEYS)(self._agree_on_key)

    def new_secret(self) -> str:
        return str(self._library.utils.bytesToHex(self._library.generateSecretKey()))

    def public_key(self, secret: str) -> str:
        return str(self._library.utils.bytesToHex(self._signer.getPublicKey(self._bytes(secret))))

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
        event = to_js({"kind": kind, "tags": tags, "content": content, "created_at": seconds})
        self._signer.finalizeEvent(event, self._bytes(secret))
        return event

    def connect(self, url: str, wanted: Mapping[str, object], listener: SocketListener) -> "_Socket":
        return _Socket(url, to_js([wanted]), self._is_authentic, listener, self._run)

    def _is_authentic(self, event: Js, _url: str) -> bool:
        """Check an event's form, and then its signature. nostr-wasm would copy any length into its memory."""
        is_well_formed = (
            self._library.validateEvent(event)
            and _is_like(_ID, getattr(event, "id", None))
            and _is_like(_SIGNATURE, getattr(event, "sig", None))
            and len(self._library.serializeEvent(event)) <= _LONGEST_EVENT
        )
        if not is_well_formed:
            return False
        try:
            self._signer.verifyEvent(event)
        except JsException:
            return False
        return True

    def _agree_on_key(self, secret: str, peer: str) -> Js:
        return self._library.nip44.getConversationKey(self._bytes(secret), peer)


def _is_like(pattern: re.Pattern[str], value: object) -> bool:
    return isinstance(value, str) and pattern.fullmatch(value) is not None


class _Socket:
    """One connection with one subscription. The library checks each event against it, and by `verify`."""

    def __init__(
        self, url: str, wanted: Js, verify: Callable[[Js, str], bool], listener: SocketListener, run: Run
    ) -> None:
        self._listener, self._run, self._verify = listener, run, create_proxy(verify)
        self._relay = window.AbstractRelay.new(url, to_js({"verifyEvent": self._verify}))
        self._is_closed = False
        self._subscription: Js = None
        self._dialling = window.AbortController.new()  # the library never settles a dial that it has closed
        self._handlers = {
            "onevent": create_proxy(self._on_event),
            "oneose": create_proxy(self._on_open),
            "onclose": create_proxy(self._on_ended),
            "alreadyHaveEvent": create_proxy(listener.has_seen),
        }
        self._probe: Js = None
        self._probed, self._noticed = create_proxy(self._on_probed), create_proxy(self._on_notice)
        self._relay.onnotice = self._noticed
        self._tasks: set[asyncio.Future[None]] = set()  # the loop holds them only weakly
        self._start(self._subscribe(wanted))

    def publish(self, signed: object) -> None:
        self._start(self._await_verdict(self._relay.publish(signed)))

    def probe(self) -> None:
        """Subscribe to nothing. The relay's EOSE is the answer, and so is its CLOSED."""
        self._end_probe()
        options = {"eoseTimeout": _NEVER_MILLISECONDS, "oneose": self._probed, "onclose": self._probed}
        self._probe = self._relay.subscribe(to_js([_NO_EVENT]), to_js(options))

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
        attempts = window.Array.of(to_js({"abort": self._dialling.signal})).map(
            self._relay.connect, self._relay
        )
        (outcome,) = await window.Promise.allSettled(attempts)
        if outcome.status == "rejected":
            self._on_closed()
        elif not self._is_closed:
            options = to_js({"eoseTimeout": _NEVER_MILLISECONDS, **self._handlers})
            self._subscription = self._relay.subscribe(wanted, options)

    async def _await_verdict(self, verdict: Js) -> None:
        try:
            await verdict
        except JsException as error:
            reason = str(error).removeprefix("Error: ")
            if self._is_closed or reason.startswith(_CONNECTION_FAULT):
                self._on_closed()
            elif reason == _NO_VERDICT:
                self._listener.on_silence()
            else:
                self._run(lambda: self._listener.on_verdict(reason))
        else:
            if not self._is_closed:
                self._listener.on_verdict(None)  # which changes nothing on the page

    async def _hang_up(self) -> None:
        """Close the connection, and let go of all that the two languages hold of each other for it."""
        await asyncio.sleep(_PARTING_SECONDS)
        with suppress(JsException):
            self._relay.close()
        if self._subscription:
            self._subscription.receivedEose()  # or its timer would call a handler that is gone
        for proxy in (self._verify, self._probed, self._noticed, *self._handlers.values()):
            proxy.destroy()
        self._dialling.abort()

    def _end_probe(self) -> None:
        probe, self._probe = self._probe, None
        if probe:
            probe.receivedEose()  # which stops its timer
            probe.close()

    def _on_probed(self, _reason: object = None) -> None:
        if self._probe:
            self._end_probe()
            if not self._is_closed:
                self._listener.on_alive()

    def _on_notice(self, text: object = None) -> None:
        if not self._is_closed and _ABOUT_THE_RATE.search(str(text)):
            self._run(lambda: self._listener.on_verdict(f"rate-limited: {text}"))

    def _on_open(self) -> None:
        if not self._is_closed:
            self._run(self._listener.on_open)

    def _on_ended(self, reason: object = None) -> None:
        """Hang up once the subscription has ended. If the relay ended it (NIP-01's CLOSED), pass on why."""
        if not (self._is_closed or str(reason).startswith(_CONNECTION_FAULT)):
            self._run(lambda: self._listener.on_verdict(str(reason)))
        self._on_closed()

    def _on_closed(self) -> None:
        if not self._is_closed:
            self.close()
            self._run(self._listener.on_closed)

    def _on_event(self, event: Js) -> None:
        if not self._is_closed:
            arrival = Event(event.id, event.pubkey, event.content)
            self._run(lambda: self._listener.on_event(arrival))
