"""Fills in index.html."""

import json
import os
import re
import tomllib
from collections.abc import Mapping, Sequence

import htpy
from markupsafe import Markup

from hanpan.resources import ASSETS, ROOT
from hanpan.site.bundle import Bundle
from hanpan.site.errors import BuildError
from hanpan.site.files import Files
from hanpan.site.packing import START_UP_FILES, with_decoder
from hanpan.site.pictures import PREVIEW
from hanpan.site.release import integrity

SLOT = re.compile(r"<!-- slot:(\w+) -->.*?<!-- /slot -->", re.DOTALL)
NOT_PRELOADED = ("main.js", "nostr.js", "scanner/ponyfill.js")


def page(bundle: Bundle, content: Mapping[str, str], relays: Sequence[str], release_id: str | None) -> str:
    """Fill the template's slots, with `content` for those that show before Python has started.

    With no `release_id`, nothing is kept for offline play.
    """
    loader = with_decoder("loader.js")
    boot_style = (ASSETS / "css/boot.css").read_text(encoding="utf-8")
    slots = {
        "loader": str(htpy.script[Markup(loader)]),
        "boot_style": str(htpy.style[Markup(boot_style)]),
        "preview": _preview(),
        "release": str(htpy.meta(name="release", content=release_id)) if release_id else "",
        "relays": str(htpy.meta(name="relays", content=" ".join(relays))),
        "preloads": _preloads(bundle),
        "config": _config(bundle),
        **content,
    }
    template = bundle.link((ROOT / "index.html").read_text(encoding="utf-8"))
    template = template.replace("sha256-LOADER", integrity(loader.encode()))
    template = template.replace("sha256-BOOTSTYLE", integrity(boot_style.encode()))
    template = template.replace(" RELAYS;", "".join(f" {relay}" for relay in relays) + ";")
    return SLOT.sub(lambda slot: slots[slot[1]], template)


def _preview() -> str:
    """Name the picture for chat apps, most of which show it only if its address is absolute."""
    site = os.environ.get("HANPAN_URL", "")
    if site and not site.startswith(("https://", "http://")):
        raise BuildError(f"HANPAN_URL must start with https:// or http://, but it is {site!r}.")
    return str(htpy.meta(property="og:image", content=f"{site.rstrip('/')}/{PREVIEW}" if site else PREVIEW))


def downloads_tag(bundle: Bundle, packed: Files) -> str:
    """List the files that loader.js fetches itself to show their progress, with their sizes."""
    files = []
    for path in map(bundle.path, ("pyodide-lock.json", *START_UP_FILES)):
        # Content-Length would not do: it counts gzipped bytes, and the loader sees them unpacked.
        sizes = {"size": len(bundle.files[path]), "packedSize": len(packed.get(f"{path}.xz", b""))}
        files.append({"path": path, **sizes})
    return str(htpy.meta(name="downloads", content=json.dumps(files)))


def _preloads(bundle: Bundle) -> str:
    """List the modules, or each would be found only once the one that imports it had arrived."""
    scripts = {path for path in bundle.files if path.endswith((".js", ".mjs"))}
    modules = sorted(scripts - set(map(bundle.path, NOT_PRELOADED)))
    return "".join(str(htpy.link(rel="modulepreload", href=f"./{path}")) for path in modules)


def _config(bundle: Bundle) -> str:
    """Write pyscript.toml as the JSON that PyScript reads from the page."""
    config = tomllib.loads((ROOT / "pyscript.toml").read_text(encoding="utf-8"))
    pyodide_config = bundle.link(json.dumps(config))
    # PyScript also loads every plugin for MicroPython, which we never run, unless that is told not to.
    micropython_config = json.dumps({"plugins": config["plugins"]})
    return str(htpy.fragment[htpy.py_config[pyodide_config], htpy.mpy_config[micropython_config]])
