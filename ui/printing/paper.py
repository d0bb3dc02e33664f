"""The printed pages. The preview is these same elements, made small."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from ui.kit.i18n import _
from ui.kit.rulebook import chapter
from ui.printing.layout import Side
from ui.table.contract import GameInfo


def view_sides(sides: Sequence[Side], credit: str) -> Node:
    return [h.div(".thumbnail")[_view_side(side, sides[-1].sheet, credit)] for side in sides]


def _view_side(side: Side, sheets: int, credit: str) -> Node:
    size = side.size
    place = (
        _("Back of sheet {number}", number=side.sheet)
        if side.is_back
        else _("Sheet {number} of {sheets}", number=side.sheet, sheets=sheets)
    )
    icons = _("Icons: game-icons.net, CC BY 3.0")
    caption = [place, f"{size.width} × {size.height} mm", credit, _("Hanpan"), icons]
    return h.div(class_=["leaf", size.name, "verso" if side.is_back else "recto"])[
        h.div(".cutting")[
            [h.div(".strip")[[h.div(".piece")[face] for face in row]] for row in side.rows],
            not side.is_back and _view_cut_marks(size.columns, len(side.rows)),
        ],
        h.p(".imprint")[" · ".join(caption)],
    ]


def _view_cut_marks(columns: int, rows: int) -> Node:
    """Mark both ends of every cut. Backs have none, as one cuts from the front."""
    return [
        h.div(".cuts.downwards")[[h.i for _cut in range(columns + 1)]],
        h.div(".cuts.across")[[h.i for _cut in range(rows + 1)]],
    ]


def view_rulebook(info: GameInfo, *chapters: Node) -> Node:
    """Draw the rules, which run on over as many pages as they need."""
    return h.div(".thumbnail.booklet")[
        h.div(".leaf.on-paper")[
            h.div(".rulebook")[
                h.h2[_("How to play {game}", game=info.title())],
                h.p(".byline")[info.credit()],
                chapters,
            ]
        ]
    ]


def view_steps(title: str, *steps: str, picture: Node = None) -> Node:
    return chapter(title, h.ol(".numbered")[[h.li[step] for step in steps]], picture=picture)
