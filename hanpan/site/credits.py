"""Gathers the licence of everything that the site ships."""

import importlib.metadata
import json
import re
from pathlib import Path

from hanpan.resources import ASSETS, ROOT
from hanpan.site.downloads import browser_wheels, npm_packages
from hanpan.site.files import read_folder, under, unzipped
from hanpan.site.icons import IconList
from hanpan.site.sources import INSTALLED_LIBRARIES

# For packages that come without their licence's text.
KEPT_TEXTS = Path(__file__).parent / "licenses"
NPM_TEXTS = {
    "barcode-detector": "barcode-detector/LICENSE",
    "hahmlet": "@fontsource/hahmlet/LICENSE",
    "idiomorph": "idiomorph/LICENSE",
    "noble-ciphers": "@noble/ciphers/LICENSE",
    "noble-curves": "@noble/curves/LICENSE",
    "noble-hashes": "@noble/hashes/LICENSE",
    "nostr-tools": "nostr-tools/LICENSE",
    "pretendard": "pretendard/dist/LICENSE.txt",
    "pyscript": "@pyscript/core/LICENSE",
    "scure-base": "@scure/base/LICENSE",
    "zxing-wasm": "zxing-wasm/LICENSE",
}
PYSCRIPT = "@pyscript/core/dist"


def license_files(icons: IconList) -> dict[str, bytes]:
    """Make licenses/NAME.txt for each thing shipped, and licenses.txt with all of them."""
    texts = read_folder(KEPT_TEXTS, "*.txt") | {"hanpan.txt": (ROOT / "LICENSE").read_bytes()}
    texts["game-icons.txt"] = _attribution(icons).encode() + texts["game-icons.txt"]
    texts["word-packs.txt"] = (ASSETS / "packs/LICENSE.txt").read_bytes()
    for name, path in NPM_TEXTS.items():
        texts[f"{name}.txt"] = (npm_packages() / path).read_bytes()
    texts["pyscript.txt"] += b"".join(map(_notice_of, _bundled_in_pyscript()))
    for name in INSTALLED_LIBRARIES:
        paths = importlib.metadata.files(name) or []
        texts[f"{name}.txt"] = b"\n".join(path.read_binary() for path in paths if _is_license(str(path)))
    for file_name, wheel in browser_wheels().items():
        found = [text for path, text in unzipped(wheel).items() if _is_license(path)]
        texts[f"{file_name.partition('-')[0]}.txt"] = b"\n".join(found)
    combined = b"\n\n".join(_heading(name) + texts[name] for name in sorted(texts))
    return under("licenses", texts) | {"licenses.txt": combined}


def _bundled_in_pyscript() -> list[str]:
    """Name the npm packages inside PyScript, as its source map lists them."""
    (source_map,) = read_folder(npm_packages() / PYSCRIPT, "core-*.js.map").values()
    found = (
        re.match(r".*node_modules/((@[^/]+/)?[^/]+)", path) for path in json.loads(source_map)["sources"]
    )
    return sorted({package[1] for package in found if package})


def _notice_of(package: str) -> bytes:
    folder = npm_packages() / package
    about = json.loads((folder / "package.json").read_bytes())
    heading = f"\n\nPyScript includes {package} ({about['license']}).\n\n"
    return heading.encode() + b"".join(read_folder(folder, "LICENSE*").values())


def _is_license(path: str) -> bool:
    return path.rpartition("/")[2].startswith(("LICENSE", "LICENCE"))


def _heading(file_name: str) -> bytes:
    rule = "=" * 78
    return f"{rule}\n{file_name.removesuffix('.txt')}\n{rule}\n\n".encode()


def _attribution(icons: IconList) -> str:
    lines = [f"- {author}: {', '.join(names)}\n" for author, names in icons["game-icons"].items()]
    return f"Icons from https://game-icons.net, recoloured and made into a font, by:\n{''.join(lines)}\n"
