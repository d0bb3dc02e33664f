"""The last scene: who won and why, both keys and every clue."""

import htpy as h
from htpy import Node

from game.rendezvous.model import AGENTS, COLOURS
from game.rendezvous.view import RendezvousView
from ui.kit.i18n import N_, _, ngettext
from ui.kit.messages import Msg
from ui.kit.page import Page
from ui.kit.widgets import button, icon, pips
from ui.rendezvous import daily
from ui.rendezvous.cards import Face, view_board, view_card
from ui.rendezvous.narration import verdict
from ui.rendezvous.panels import board_label, view_turn
from ui.rendezvous.taps import ExtraTap
from ui.table.bar import play_page
from ui.table.menu import view_replay_button
from ui.table.table import Table
from ui.table.taps import RematchTap

# The most tiles that earn each rank, best first. The last takes all the rest.
RANKS = (
    (3, N_("Living legends")),
    (5, N_("Master spies")),
    (6, N_("Field agents")),
    (7, N_("Promising recruits")),
    (12, N_("By a whisker")),
)


def rank(tiles: int) -> tuple[int, str]:
    """The stars and the title."""
    return next((len(RANKS) - place, _(title)) for place, (most, title) in enumerate(RANKS) if tiles <= most)


def tell_result(view: RendezvousView) -> str:
    """For the log and the chat, where the score is not beside it."""
    if not (view.result and view.result.winners):
        return verdict(view)
    stars, title = rank(view.position.tiles_used)
    return f"{verdict(view)} {'★' * stars} {title}"


def view(table: Table) -> Page:
    seen: RendezvousView = table.view
    regions = {
        "verdict": _view_verdict(seen),
        "reveal": [_view_side(seen, board) for board in range(2)],
        "actions": _view_daily_actions(table, table.slot)
        if table.slot and daily.date_of(table)
        else table.view_ending_actions(),
    }
    return play_page("ending", table, daily.title(table), regions)


def _view_daily_actions(table: Table, slot: str) -> Node:
    return [
        button(
            _("Share your result"),
            Msg(ExtraTap.DAILY_RESULT),
            kind="main",
            note=_("A new mission comes tomorrow"),
            symbol="share-2",
            enabled=table.is_ready,
        ),
        view_replay_button(slot),
        button(_("Another game"), Msg(RematchTap.REMATCH), symbol="refresh-cw", enabled=table.is_ready),
    ]


def _view_verdict(view: RendezvousView) -> Node:
    position, result = view.position, view.result
    if result and result.winners:
        stars, title = rank(position.tiles_used)
        kind, symbol, heading = "won", "laurels", _("Contact made!")
        score = [
            pips("round-star", stars, len(RANKS), _("{stars} of {most} stars", stars=stars, most=len(RANKS))),
            h.strong[title],
            h.small[ngettext("{count} tile used", "{count} tiles used", position.tiles_used)],
        ]
    else:
        is_early = result is not None and result.reason == "ended_early"
        kind, symbol, heading = (
            ("", "flag", _("Mission called off")) if is_early else ("lost", "cowled", _("Mission failed"))
        )
        found = position.agents_found
        score = [h.strong[_("{found} of {agents} agents found", found=found, agents=2 * AGENTS)]]
    return h.div(class_=["verdict", kind])[
        icon(symbol, "verdict-art"),
        h.div(".verdict-text")[h.h2(tabindex=-1, data_focus=True)[heading], h.p[verdict(view)]],
        h.div(".score")[score],
    ]


def _view_side(view: RendezvousView, board: int) -> Node:
    position = view.position
    is_lost_here = (
        view.result and view.result.reason in ("black_agent", "last_mistake") and position.giver == board
    )
    fatal = position.turns[-1].guesses[-1] if is_lost_here else None

    def draw(card: int, word: str, face: Face) -> Node:
        return view_card(word, face, classes="fatal" if card == fatal else "")

    label, missing = board_label(view, board), position.boards[board].agents_left
    turns = [
        view_turn(turn, position.boards[board], meant)
        for turn, meant in zip(position.turns, position.meant, strict=True)
        if turn.giver == board
    ]
    return h.section(class_=["side", COLOURS[board]])[
        h.h3[
            h.span(".clip")[label], missing > 0 and h.small[_("Outlined: {count} never found", count=missing)]
        ],
        view_board(position, board, label, position.keys[board], draw),
        h.ol(".turns", tabindex=0, aria_label=_("Clues so far"))[turns],
    ]
