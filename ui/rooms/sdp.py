"""Between a browser's session description (RFC 8866) and the little of it that a QR code must carry."""

import re
from ipaddress import IPv6Address

from game.link.model import Address, PairingLink

_IN_AN_OFFER = 4
_IN_AN_ANSWER = 2  # spares: the tablet mostly learns the phone's address from its first packet
_TOP_PRIORITY = 2_122_260_223
_CANDIDATE = re.compile(r"^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host", re.MULTILINE | re.IGNORECASE)
_HOST = re.compile(r"(\d+\.){3}\d+|[0-9a-f:]+:[0-9a-f]*|[0-9a-f-]{36}\.local")


def link_from(description: str, ticket: int, *, is_answer: bool) -> PairingLink:
    """Keep what a QR code must carry. An attribute that is missing is left blank, which no link can hold."""

    def attribute(prefix: str) -> str:
        found = re.search(rf"^a={prefix}(\S+)", description, re.MULTILINE)
        return found[1] if found else ""

    candidates = ((host.lower(), int(port)) for host, port in _CANDIDATE.findall(description))
    addresses = [Address(_in_full(host), port) for host, port in candidates if _HOST.fullmatch(host)]
    addresses.sort(key=lambda address: ":" in address.host)  # every home network has IPv4
    return PairingLink(
        ticket,
        attribute("ice-ufrag:"),
        attribute("ice-pwd:"),
        attribute("fingerprint:sha-256 ").replace(":", "").lower(),
        tuple(addresses[: _IN_AN_ANSWER if is_answer else _IN_AN_OFFER]),
        is_answer,
    )


def _in_full(host: str) -> str:
    return IPv6Address(host).exploded if ":" in host else host


def description_from(link: PairingLink) -> str:
    attributes = [
        "mid:0",
        "sctp-port:5000",
        f"ice-ufrag:{link.username}",
        f"ice-pwd:{link.password}",
        f"fingerprint:sha-256 {bytes.fromhex(link.fingerprint).hex(':').upper()}",
        f"setup:{'active' if link.is_answer else 'actpass'}",
        *(
            f"candidate:{rank} 1 udp {_TOP_PRIORITY - 256 * rank} {address.host} {address.port} typ host"
            for rank, address in enumerate(link.addresses)
        ),
    ]
    lines = [
        *("v=0", "o=- 1 1 IN IP4 0.0.0.0", "s=-", "t=0 0", "a=group:BUNDLE 0"),
        *("m=application 9 UDP/DTLS/SCTP webrtc-datachannel", "c=IN IP4 0.0.0.0"),
        *(f"a={attribute}" for attribute in attributes),
    ]
    return "".join(f"{line}\r\n" for line in lines)
