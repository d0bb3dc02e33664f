"""The sprite of the icons that assets/icons.json lists."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TypedDict

from hanpan.site.errors import BuildError

ICONIFY_DEFAULT_SIZE = 16

IconList = TypedDict("IconList", {"lucide": Sequence[str], "game-icons": Mapping[str, Sequence[str]]})
"""Game icons are listed by author, since each must be credited."""


def sprite(icons: IconList, iconify: Path) -> str:
    """`iconify` is the folder of the @iconify-json packages."""
    game_icons = [name for names in icons["game-icons"].values() for name in names]
    for name, count in Counter([*icons["lucide"], *game_icons]).items():
        if count > 1:
            raise BuildError(f"assets/icons.json lists {name!r} more than once.")
    symbols = [*_symbols(iconify / "lucide", icons["lucide"]), *_symbols(iconify / "game-icons", game_icons)]
    # On an <svg>, `hidden` does nothing; and the policy forbids a style attribute.
    return f'<div hidden><svg id="sprite">{"".join(symbols)}</svg></div>'


def _symbols(package: Path, names: Sequence[str]) -> Iterator[str]:
    collection = json.loads((package / "icons.json").read_bytes())
    for name in names:
        alias = collection.get("aliases", {}).get(name, {})
        icon = collection["icons"].get(alias.get("parent", name))
        if icon is None:
            raise BuildError(f"assets/icons.json lists {name!r}, but {package.name} has no such icon.")
        width, height = (
            icon.get(side, collection.get(side, ICONIFY_DEFAULT_SIZE)) for side in ("width", "height")
        )
        yield f'<symbol id="i-{name}" viewBox="0 0 {width} {height}">{icon["body"]}</symbol>'
