"""What the reader made of a text: the count, a doubtful heading, what was left out, and the words."""

import htpy as h
from htpy import Node

from game.errors import HanpanError
from game.word_lists import Reading
from ui.explain import explain
from ui.i18n import _
from ui.lists.parts import view_count, view_words
from ui.lists.wording import dropped_by_reason, shortened
from ui.widgets import choices, icon, listing, problem

_EXAMPLES = 12  # of what was left out, for each reason


def view_preview(
    reading: Reading, refusal: HanpanError | None, shown: int, *, asks_about_heading: bool
) -> Node:
    if not (reading.words or refusal):
        advice = _("The words will show here. Numbering, bullets and repeats are tidied away for you.")
        return h.div(".panel.no-words")[icon("clipboard-paste"), h.p[advice]]
    return h.div(".panel.list-preview")[
        problem(explain(refusal)) if refusal else view_count(len(reading.words)),
        asks_about_heading and _view_heading(reading),
        _view_dropped(reading),
        view_words(reading.words, shown),
    ]


def _view_heading(reading: Reading) -> Node:
    question = _("Is “{text}” a heading?", text=shortened(listing(reading.heading)))
    answers = {"drop": _("Yes, leave it out"), "keep": _("No, play with it")}
    return h.div("#heading-question.setting")[
        h.p[question], choices(question, "heading", answers, "drop" if reading.is_heading_dropped else "keep")
    ]


def _view_dropped(reading: Reading) -> Node:
    rows = [
        h.li[
            h.strong[reason, f" ({len(texts)})"],
            " ",
            listing(map(shortened, texts[:_EXAMPLES])),
            len(texts) > _EXAMPLES and ", …",
        ]
        for reason, texts in dropped_by_reason(reading).items()
    ]
    return bool(rows) and h.section(".left-out")[h.h3[_("Left out")], h.ul[rows]]
