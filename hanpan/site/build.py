"""Puts the site together."""

import json
from collections.abc import Sequence
from pathlib import Path

from hanpan.resources import ASSETS, large_assets, read_asset
from hanpan.site.art import art_sheet
from hanpan.site.bundle import Bundle
from hanpan.site.bytecode.zips import app_zip, stdlib_zips
from hanpan.site.commands import announce
from hanpan.site.credits import license_files
from hanpan.site.downloads import npm_packages
from hanpan.site.errors import BuildError
from hanpan.site.files import Files, fingerprint, stored
from hanpan.site.fonts import font_files
from hanpan.site.icons import IconList, icon_font
from hanpan.site.nostr import nostr_script
from hanpan.site.output import check_replaceable, publish
from hanpan.site.packing import packed_copies, with_decoder
from hanpan.site.page import downloads_tag, page
from hanpan.site.pictures import PREVIEW, pictures
from hanpan.site.prerender import first_screens
from hanpan.site.relays import choose_relays
from hanpan.site.release import release_file
from hanpan.site.runtime import add_packages, runtime_files, scanner_files
from hanpan.site.styles import style_sheet

MANIFEST = "manifest.webmanifest"  # keeps its name, by which an installed app finds its updates
END_OF_SHEET = ":root { --whole-sheet: 1; }\n"  # by which interpreter.js knows that all of it arrived


def build(out: Path, *, dev: bool = False, relays: Sequence[str] | None = None) -> None:
    """Build the site into `out`, replacing an earlier build."""
    check_replaceable(out)  # before the slow part
    publish(assemble(dev=dev, relays=relays), out)
    announce(f"Built the site in {out}")


def assemble(*, dev: bool = False, relays: Sequence[str] | None = None) -> Files:
    """Make every file of the site.

    `dev` ships Python as source, which builds sooner and starts slower. `relays` replaces assets/relays.txt.
    """
    relays = choose_relays(relays)
    icons = _icon_list()
    fonts = font_files()
    glyphs = icon_font(icons, npm_packages() / "@iconify-json")
    images = pictures(fonts["hahmlet-700.woff2"], glyphs)
    preview = images.pop(PREVIEW)
    styles = style_sheet(ASSETS / "css/main.css") + glyphs.css + END_OF_SHEET
    bundle = _bundle({**fonts, **images, "icons.woff2": glyphs.woff2}, styles, dev=dev)
    licenses = license_files(icons)
    for_offline = {
        **bundle.files,
        MANIFEST: bundle.link((ASSETS / MANIFEST).read_text(encoding="utf-8")).encode(),
        "licenses.txt": licenses["licenses.txt"],
    }
    packed = {} if dev else packed_copies(bundle)
    content = {**first_screens(), "downloads": downloads_tag(bundle, packed)}

    html = page(bundle, content, relays, release_id=None)
    site = {**for_offline, **packed, **licenses, PREVIEW: preview}
    if not dev:
        release_id = fingerprint({**for_offline, "index.html": html.encode()})
        html = page(bundle, content, relays, release_id)
        site["release.json"] = release_file(release_id, html, for_offline, packed)
        site["worker.js"] = with_decoder("worker.js").encode()
    return {"index.html": html.encode(), **site}


def _bundle(media: Files, styles: str, *, dev: bool) -> Bundle:
    """Gather the files whose names carry a hash.

    A file is added after those that it refers to, since their hashes become part of it.
    """
    bundle = Bundle()
    bundle.add_folder("runtime", runtime_files())
    bundle.add_folder("scanner", scanner_files())
    stdlib = stdlib_zips(dev=dev)
    add_packages(bundle, stdlib.wheels)
    app = app_zip(stdlib.boot, {"downloads.json": _add_large_assets(bundle)}, dev=dev)
    bundle.add("boot.zip", stored(stdlib.boot))
    bundle.add("libraries.zip", stored(stdlib.libraries))
    bundle.add("app.zip", stored(app))
    bundle.add("idiomorph.js", (npm_packages() / "idiomorph/dist/idiomorph.esm.js").read_bytes())
    bundle.add("art.css", art_sheet(ASSETS / "art"))
    bundle.add("nostr.js", nostr_script())
    for name, content in media.items():
        bundle.add(name, content)
    for name in ("patches.js", "interpreter.js", "offline.js", "main.js"):
        bundle.add_linked(name, (ASSETS / name).read_text(encoding="utf-8"))
    bundle.add_linked("main.css", styles)
    return bundle


def _add_large_assets(bundle: Bundle) -> bytes:
    """Add the assets that are fetched on first use, and return the list by which the app finds them."""
    listed = {}
    for name in large_assets():
        content = read_asset(name)
        # Hosts compress by the ending, which a folder's name lacks.
        file_name = name.replace("/", "-") + ("" if "." in name else ".txt")
        bundle.add(file_name, content)
        listed[name] = {"path": bundle.path(file_name), "size": len(content)}
    return json.dumps(listed).encode()


def _icon_list() -> IconList:
    try:
        icons: IconList = json.loads((ASSETS / "icons.json").read_bytes())
    except (OSError, ValueError) as error:
        raise BuildError(f"Cannot read assets/icons.json: {error}") from error
    return icons
