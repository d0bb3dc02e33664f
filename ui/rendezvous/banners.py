"""The banner above a board: whose move it is, and the clue."""

import htpy as h
from htpy import Node

from game.rendezvous.model import COLOURS, Turn
from game.rendezvous.view import RendezvousView
from ui.kit.i18n import _
from ui.kit.page import lazy
from ui.kit.widgets import avatar, icon
from ui.rendezvous.cards import is_long_clue
from ui.rendezvous.panels import board_label
from ui.table.names import name_of


def view_clue(turn: Turn) -> Node:
    is_long = is_long_clue(turn.word)
    word = h.span(class_={"spoken": not turn.word, "long": is_long})[turn.word or _("(said aloud)")]
    return [word, h.b[turn.count]]


@lazy
def view_banner(seat: int, name: str | None, heading: str, text: str) -> Node:
    """Without a name it is about the double agent."""
    return h.div(class_=["banner", COLOURS[seat]])[
        h.span(".avatar")[icon("duality-mask", "gold")] if name is None else avatar(name, COLOURS[seat]),
        h.div(".banner-text")[h.h2(tabindex=-1, data_focus=True)[heading], h.p[text]],
    ]


def view_other_board(view: RendezvousView, board: int) -> Node:
    return view_banner(
        board,
        name_of(view, board),
        board_label(view, board),
        _("Just looking. Nothing can be guessed here now."),
    )
