"""Joins the libraries of rooms into one plain script, which can be fetched again after a failure."""

import re

from hanpan.site.downloads import npm_packages

_IMPORT_OR_EXPORT = re.compile(r"^(import|export) \{[^}]*\}[^;]*;$", re.MULTILINE)
_RELAY_IMPORTS = "const { bytesToHex, hexToBytes } = NostrTools.utils;\n"


def nostr_script() -> bytes:
    """Give nostr-tools' own bundle, with two modules that it lacks: the faster signer, and a relay for it."""
    signer = _read("nostr-wasm/dist/nostr.js") + _read("nostr-wasm/dist/main.js")
    relay = _RELAY_IMPORTS + _read("nostr-tools/lib/esm/abstract-relay.js")
    bundle = _read("nostr-tools/lib/nostr.bundle.js")
    return (bundle + _as_global("initNostrWasm", signer) + _as_global("AbstractRelay", relay)).encode()


def _read(path: str) -> str:
    return (npm_packages() / path).read_text(encoding="utf-8")


def _as_global(export: str, module: str) -> str:
    return f"var {export} = (() => {{\n{_IMPORT_OR_EXPORT.sub('', module)}\nreturn {export};\n}})();\n"
