"""What people put round a word: numbering, bullets, quotation marks and emphasis."""

import re
from collections.abc import Sequence

_MARKER = re.compile(
    r"""(?:
        [•◦‣⁃·∙ㆍ・▪▫■□●○◆◇▶▷►▸★☆※✓✔☐☑→①-⒛❶-➓㉠-㉻\ue000-\uf8ff]  # the last are Word's bullets
      | [-–—*+>](?!\d)
      | \[[ xX]\] | \(\d{1,5}\) | \[\d{1,5}\]
      | \d{1,5}(?:\.?\)|\.(?!\d)|\ ?[-–:](?=\ ))
    )\ *""",
    re.VERBOSE,
)
# These also start real words (7 Eleven, e. coli), so they count only where most of the list has them.
_WEAK_MARKER = re.compile(r"(#?\d{1,5}번?|\(?[a-zA-Z가나다라마바사아자차카타파하][.)]) (?=.)")
_WRAPPED = re.compile(r"""\*\*(.+)\*\*|"([^"]+)"|'(.+)'|“([^”]+)”|‘(.+)’|`(.+)`""")
_FEWEST_NUMBERED = 3
_MOST_LAYERS = 6


def has_marker(cell: str) -> bool:
    return bool(_MARKER.match(cell) or _WEAK_MARKER.match(cell))


def bare_words(cells: Sequence[str]) -> list[str]:
    """Each cell without its markers. One that is only a marker becomes blank."""
    weak = [_WEAK_MARKER.match(cell) for cell in cells]
    marks = [found[1] for found in weak if found]
    if 2 * len(marks) > len(cells) and len(set(marks)) >= _FEWEST_NUMBERED:
        cells = [cell[found.end() :] if found else cell for cell, found in zip(cells, weak, strict=True)]
    return [_bare(cell) for cell in cells]


def _bare(cell: str) -> str:
    for _layer in range(_MOST_LAYERS):
        if wrapped := _WRAPPED.fullmatch(cell):
            cell = wrapped[wrapped.lastindex or 0].strip()
        elif marker := _MARKER.match(cell):
            cell = cell[marker.end() :]
        else:
            break
    return cell
