"""The words that are about to be dealt, a board at a time, any of which can be swapped."""

from enum import StrEnum, auto
from typing import Literal

import htpy as h
from htpy import Node

from game.rendezvous.model import CARDS
from game.rendezvous.words import WORDS_IN_A_DEAL
from ui.context import Context
from ui.kit.built_in_words import built_in_words
from ui.kit.i18n import _
from ui.kit.messages import Msg
from ui.kit.page import lazy
from ui.kit.widgets import choices, clipped
from ui.match.knowledge import KnowledgeLoader
from ui.rendezvous.cards import view_card, view_grid
from ui.rendezvous.setup.dealing import Deal, swapped

Board = Literal[0, 1]


class PreviewTap(StrEnum):
    BOARD = auto()
    SWAP = auto()


def updated(deal: Deal, board: Board, msg: Msg[PreviewTap], context: Context) -> tuple[Deal, Board]:
    """Give the deal and the board that is shown, after a tap."""
    match msg.name:
        case PreviewTap.BOARD:
            return deal, 1 if msg.arg == "1" else 0
        case PreviewTap.SWAP:
            if len(deal.words) > WORDS_IN_A_DEAL:
                return swapped(deal, int(msg.arg)), board
            context.notify(_("Every word is on the boards already. Add words, or tick another list."))
            return deal, board


def may_baffle_partner(deal: Deal, context: Context) -> bool:
    """Say whether the boards hold words that a computer partner may not know."""
    built_in = built_in_words(deal.language, context.ports.read_asset).in_use
    return not (deal.shortage or set(deal.on_boards) <= set(built_in))


def teach_partner(deal: Deal, context: Context) -> KnowledgeLoader | None:
    """Have a computer partner learn its words now, if it may not know some on the boards."""
    if not may_baffle_partner(deal, context):
        return None
    from game.rendezvous.bot import sources_in  # two people never need the bot's code

    return context.loaders.start(sources_in(deal.language))


def view_preview(deal: Deal, board: int, labels: tuple[str, ...]) -> Node:
    return _view_board(deal.words[board * CARDS : (board + 1) * CARDS], board, labels)


@lazy
def _view_board(words: tuple[str, ...], board: int, labels: tuple[str, ...]) -> Node:
    tabs = {str(seat): clipped(label, labels) for seat, label in enumerate(labels)}
    cards = [
        view_card(word, dom_id=f"word-{card}", msg=Msg(PreviewTap.SWAP, str(board * CARDS + card)))
        for card, word in enumerate(words)
    ]
    return [
        h.div(".preview-bar")[
            h.h2[_("Choose any word to swap it for another.")],
            choices(_("Boards"), PreviewTap.BOARD, tabs, str(board)),
        ],
        view_grid(board, labels[board], cards),
    ]
