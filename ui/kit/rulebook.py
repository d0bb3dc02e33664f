"""The parts that illustrated rules are made of."""

from typing import Literal

import htpy as h
from htpy import Node

from ui.kit.i18n import _


def chapter(title: str, *body: Node, picture: Node = None) -> Node:
    return h.section(".chapter")[
        h.h3[title], h.div(".chapter-text")[body], picture and h.div(".picture", aria_hidden="true")[picture]
    ]


def rule(text: str) -> Node:
    return h.p[text]


def ours(text: str, kind: Literal["ruling", "change"] = "ruling") -> Node:
    """Draw a point that is ours and not the designer's."""
    return h.p(".ours")[h.span(".tag")[_("Our ruling") if kind == "ruling" else _("Our change")], " ", text]


def entry(picture: Node, name: str, text: str) -> Node:
    return h.div(".entry")[picture, h.p[h.strong[name], text]]


def colophon(credit: str) -> Node:
    note = _("A ruling settles what the designer left open. A change departs from their rules.")
    return h.p(".muted.colophon")[credit, " ", note]
