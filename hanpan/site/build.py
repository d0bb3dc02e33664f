"""Puts the site together."""

import json
from pathlib import Path

from hanpan.resources import ROOT
from hanpan.site.bake import app_zip, stdlib_zip
from hanpan.site.bundle import Bundle
from hanpan.site.commands import announce
from hanpan.site.credits import license_files
from hanpan.site.downloads import npm_packages
from hanpan.site.errors import BuildError
from hanpan.site.files import Files
from hanpan.site.fonts import font_files
from hanpan.site.icons import IconList, sprite
from hanpan.site.output import check_replaceable, publish
from hanpan.site.page import page
from hanpan.site.prerender import first_screens
from hanpan.site.runtime import runtime_files
from hanpan.site.styles import style_sheet

ASSETS = ROOT / "assets"


def build(out: Path, *, dev: bool = False) -> None:
    check_replaceable(out)  # before the slow part
    publish(assemble(dev=dev), out)
    announce(f"Built the site in {out}")


def assemble(*, dev: bool = False) -> Files:
    """Every file of the site. `dev` ships Python as source, which builds sooner and starts slower."""
    icons = _icon_list()
    content = {"sprite": sprite(icons, npm_packages() / "@iconify-json"), **first_screens()}

    # A file is added after those that it refers to, since their hashes become part of it.
    bundle = Bundle()
    bundle.add_folder("runtime", runtime_files())
    stdlib = stdlib_zip(dev=dev)
    bundle.add("stdlib.zip", stdlib)
    bundle.add("app.zip", app_zip(stdlib, dev=dev))
    bundle.add("idiomorph.js", (npm_packages() / "idiomorph/dist/idiomorph.esm.js").read_bytes())
    for name, font in font_files().items():
        bundle.add(name, font)
    for name in ("favicon.svg", "loader.js", "interpreter.js", "main.js"):
        bundle.add_linked(name, (ASSETS / name).read_text(encoding="utf-8"))
    bundle.add_linked("main.css", style_sheet(ASSETS / "css/main.css"))

    return {"index.html": page(bundle, content).encode(), **bundle.files, **license_files(icons)}


def _icon_list() -> IconList:
    try:
        icons: IconList = json.loads((ASSETS / "icons.json").read_bytes())
    except (OSError, ValueError) as error:
        raise BuildError(f"Cannot read assets/icons.json: {error}") from error
    return icons
