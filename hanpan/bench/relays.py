"""Real relays on loopback, for tests and benchmarks. Run this module to keep them up for trying rooms."""

import asyncio
import contextlib
import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from filelock import FileLock

if TYPE_CHECKING:
    from playwright.sync_api import Page, WebSocket

PORTS = (17441, 17442, 17443)  # fixed, as a site's policy names them; build.py has them too
RELAYS = tuple(f"ws://127.0.0.1:{port}" for port in PORTS)
UNLIMITED = 100_000


class LoopbackRelay:
    """rust-nostr's relay in a process of its own, so that it can be killed as a real one dies."""

    def __init__(self, port: int, events_a_minute: int = UNLIMITED) -> None:
        command = [sys.executable, "-P", __file__, str(port), str(events_a_minute)]
        self._port = port
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def __enter__(self) -> Self:
        if not (self._process.stdout and self._process.stdout.readline()):
            self.kill()
            raise OSError(f"No relay could start on port {self._port}. Is the port taken?")
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def kill(self) -> None:
        if self._process.returncode is None:
            self._process.kill()
            self._process.communicate()


@contextlib.contextmanager
def loopback_relays(*events_a_minute: int) -> Iterator[list[LoopbackRelay]]:
    """Start a relay for each rate limit given. Runs that need the ports at once take turns."""
    with FileLock(Path(tempfile.gettempdir(), "hanpan-relays.lock")), contextlib.ExitStack() as stack:
        limits = zip(PORTS, events_a_minute, strict=False)
        yield [stack.enter_context(LoopbackRelay(port, limit)) for port, limit in limits]


class Traffic:
    """The events that some pages have sent, by relay."""

    def __init__(self) -> None:
        self.events: dict[str, list[dict[str, Any]]] = {relay: [] for relay in RELAYS}
        self.bytes = dict.fromkeys(RELAYS, 0)

    def watch(self, page: "Page") -> None:
        def on_sent(relay: str, frame: str | bytes) -> None:
            kind, *rest = json.loads(frame)
            self.bytes[relay] += len(frame)
            if kind == "EVENT":
                self.events[relay].append(rest[0])

        def on_socket(socket: "WebSocket") -> None:
            socket.on("framesent", lambda frame: on_sent(socket.url.removesuffix("/"), frame))

        page.on("websocket", on_socket)


async def _serve(port: int, events_a_minute: int) -> None:
    from nostr_sdk import LocalRelayBuilder, RateLimit

    limit = RateLimit(max_reqs=100, notes_per_minute=events_a_minute)
    relay = LocalRelayBuilder().addr("127.0.0.1").port(port).rate_limit(limit).build()
    await relay.run()
    print(f"A relay is listening at ws://127.0.0.1:{port}", flush=True)
    await asyncio.to_thread(sys.stdin.read)  # which ends with the process that started this one


if __name__ == "__main__":
    if sys.argv[1:]:
        asyncio.run(_serve(*map(int, sys.argv[1:])))
    else:
        with loopback_relays(UNLIMITED, UNLIMITED, UNLIMITED):
            input(f"Relays are listening at {', '.join(RELAYS)}. Enter stops them.\n")
