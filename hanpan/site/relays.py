"""Reads and checks the addresses of the relays that rooms send through."""

import re
from collections.abc import Iterable

from hanpan.resources import ASSETS
from hanpan.site.errors import BuildError

# Only what a Content-Security-Policy can name exactly: no wildcard, query or IPv6 address.
_ADDRESS = re.compile(
    r"wss?://[a-z0-9-]+(\.[a-z0-9-]+)*(:(?P<port>[0-9]{1,5}))?(/[\w.~-]+)*", re.ASCII | re.IGNORECASE
)
_PORTS = range(1, 2**16)


def choose_relays(given: Iterable[str] | None) -> tuple[str, ...]:
    """Check the given addresses, or with None, those of assets/relays.txt. Each is returned once."""
    return tuple(dict.fromkeys(map(_checked, _listed() if given is None else given)))


def _listed() -> list[str]:
    lines = (ASSETS / "relays.txt").read_text(encoding="utf-8-sig").splitlines()
    return [address for line in lines if (address := line.partition("#")[0].strip())]


def _checked(address: str) -> str:
    found = _ADDRESS.fullmatch(address.removesuffix("/"))
    if not found or int(found["port"] or 1) not in _PORTS:
        raise BuildError(f"{address!r} is not a relay's address, which looks like wss://relay.example.org.")
    return found[0]
