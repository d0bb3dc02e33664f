"""Joins the style sheets into one."""

import re
from pathlib import Path

from hanpan.site.errors import BuildError

IMPORT = re.compile(r"""^@import\s+(?:url\()?["']([^"']+)["']\)?\s*;""", re.MULTILINE)


def style_sheet(path: Path) -> str:
    """Read the sheet at `path`, with each @import line replaced by the sheet that it names."""
    if not path.is_file():
        raise BuildError(f"The style sheet {path} is missing.")
    return IMPORT.sub(lambda line: style_sheet(path.parent / line[1]), path.read_text(encoding="utf-8"))
