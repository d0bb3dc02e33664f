"""What will be saved: the count, what was left out or changed, and the words."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from game.errors import HanpanError
from game.word_lists.reading import Reading
from ui.kit.i18n import _
from ui.kit.widgets import icon, problem
from ui.lists.parts import EXAMPLES, examples, view_count, view_groups, view_words
from ui.lists.wording import dropped_by_reason
from ui.table.explain import explain


def view_preview(readings: Sequence[Reading], refusal: HanpanError | None, shown: int) -> Node:
    """Draw the words as read. The last reading is the editor's, and one before it the file's or paste's."""
    words = readings[-1].words
    if not (words or refusal):
        advice = _("The words will show here. Numbering, bullets and repeats are tidied away for you.")
        return h.div(".panel.no-words")[icon("clipboard-paste"), h.p[advice]]
    changed = [f"{old} → {new}" for one in readings for old, new in one.changed[: EXAMPLES + 1]]
    changes = sum(len(reading.changed) for reading in readings)
    return h.div(".panel.list-preview")[
        problem(explain(refusal)) if refusal else view_count(len(words)),
        view_groups(_("Left out"), dropped_by_reason(*readings)),
        bool(changed) and h.section(".left-out")[h.h3[_("Tidied"), f" ({changes})"], h.p[examples(changed)]],
        view_words(words, shown),
    ]
