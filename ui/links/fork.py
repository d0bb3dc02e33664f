"""The choice between two versions of a match by link, named so that both players read the same names."""

from dataclasses import replace

import htpy as h
from htpy import Node

from game.match import Match
from game.protocol import TABLE
from game.record import Record
from ui.i18n import _
from ui.page import Msg
from ui.registry import load_ui
from ui.store.merging import Fork
from ui.widgets import button, cover_card, icon


def view_fork(fork: Fork) -> Node:
    return cover_card(
        icon("triangle-alert"),
        _("This game has two versions"),
        h.p[_("A move was changed after it was sent. Agree in your chat which version you will both play.")],
        button(_("The one in this link"), Msg("go_on"), note=_first_difference(fork.linked, fork.shared)),
        button(_("The one I had"), Msg("keep_saved"), note=_first_difference(fork.saved, fork.shared)),
    )


def _first_difference(record: Record, index: int) -> str:
    """Up to the end of that player's turn."""
    rest = record.actions[index:]
    length = next((count for count, action in enumerate(rest) if action.seat != rest[0].seat), len(rest))
    match = Match.replay(replace(record, actions=record.actions[: index + length], ended_early=False))
    return load_ui(record.game).news(match.view(TABLE))
