"""The last scene: who won and why, both keys and every clue."""

import htpy as h
from htpy import Node

from game.rendezvous.model import COLOURS
from game.rendezvous.par import score
from game.rendezvous.view import RendezvousView
from ui.kit.i18n import _
from ui.kit.messages import Msg
from ui.kit.page import Page
from ui.kit.widgets import button, icon
from ui.rendezvous.cards import CardFace, view_board, view_card
from ui.rendezvous.companion import view_companion
from ui.rendezvous.daily import result, titles
from ui.rendezvous.narration import headline, verdict
from ui.rendezvous.panels import board_label, view_board_label, view_turn
from ui.rendezvous.ranks import rank_title, tell_score, view_stars
from ui.rendezvous.taps import ExtraTap
from ui.table.bar import play_page
from ui.table.table import Table


def tell_result(view: RendezvousView) -> str:
    """Say how the game ended, for the log and the chat, where the score is not beside it."""
    if not (view.result and view.result.winners):
        return verdict(view)
    stars = score(view.position).stars
    return f"{verdict(view)} {'★' * stars} {rank_title(stars)}"


def view(table: Table) -> Page:
    seen: RendezvousView = table.view
    boards = range(len(seen.position.boards))
    regions = {
        "verdict": [_view_verdict(seen), _view_parting_words(table)],
        "reveal": [
            seen.position.is_mission and result.view_card(table),
            [_view_side(seen, board) for board in boards],
        ],
        "actions": result.view_actions(table) or table.view_ending_actions(),
    }
    return play_page("ending", table, titles.title(table), regions)


def _view_parting_words(table: Table) -> Node:
    companion = view_companion(table)
    ask = button(_("What did you nearly choose?"), Msg(ExtraTap.AFTERTHOUGHTS), enabled=table.is_ready)
    return companion and h.div(".parting")[companion, ask]


def _view_verdict(view: RendezvousView) -> Node:
    position = view.position
    if view.result and view.result.winners:
        kind, symbol, won = "won", "laurels", score(position)
        figures = [view_stars(won.stars), h.strong[rank_title(won.stars)], h.small[tell_score(won)]]
    else:
        is_early = view.result is not None and view.result.reason == "ended_early"
        kind, symbol = ("", "flag") if is_early else ("lost", "cowled")
        found, agents = position.agents_found, position.agents_in_all
        figures = [h.strong[_("{found} of {agents} agents found", found=found, agents=agents)]]
    return h.div(class_=["verdict", kind])[
        icon(symbol, "verdict-art"),
        h.div(".verdict-text")[h.h2(tabindex=-1, data_focus=True)[headline(view)], h.p[verdict(view)]],
        h.div(".score")[figures],
    ]


def _view_side(view: RendezvousView, board: int) -> Node:
    position = view.position
    is_lost_here = (
        view.result and view.result.reason in ("black_agent", "last_mistake") and position.giver == board
    )
    fatal = position.turns[-1].guesses[-1] if is_lost_here else None

    def draw(card: int, word: str, face: CardFace) -> Node:
        return view_card(word, face, classes="fatal" if card == fatal else "")

    label, missing = board_label(view, board), position.boards[board].agents_left
    turns = [
        view_turn(turn, position.boards[board], meant)
        for turn, meant in zip(position.turns, position.meant, strict=True)
        if turn.giver == board
    ]
    return h.section(class_=["side", COLOURS[board]])[
        h.h3[
            view_board_label(view, board),
            missing > 0 and h.small[_("Outlined: {count} never found", count=missing)],
        ],
        view_board(position, board, label, position.keys[board], draw),
        h.ol(".turns", tabindex=0, aria_label=_("Clues so far"))[turns],
    ]
