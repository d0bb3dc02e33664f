"""What lies beside the board: the agents found, the stack and the clues so far. All of it is public."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from game.rendezvous.model import AGENTS, COLOURS, Board, Rules, Tile, Turn
from game.rendezvous.par import Score, score
from game.rendezvous.view import RendezvousView
from ui.kit.i18n import _, ngettext
from ui.kit.messages import Msg
from ui.kit.page import lazy
from ui.kit.widgets import as_written, clipped, icon, pips, sends, truth
from ui.rendezvous.cards import is_long_clue
from ui.rendezvous.taps import BoardTap
from ui.table.names import name_of

_FEW_CIVILIANS = 3


def board_label(view: RendezvousView, board: int) -> str:
    return _("{name}’s board", name=name_of(view, board))


def view_board_label(view: RendezvousView, board: int) -> Markup:
    return clipped(board_label(view, board), (board_label(view, 1 - board),))


def mood(view: RendezvousView) -> str:
    return "sudden-death" if view.position.double_agent else ""


def view_panels(view: RendezvousView, shown: int, companion: Node = None) -> dict[str, Node]:
    position = view.position
    counts = [
        _view_agents(
            seat, view_board_label(view, seat), len(board.found), board.waiting_tile, is_shown=seat == shown
        )
        for seat, board in enumerate(position.boards)
    ]
    so_far = score(position)
    return {
        "agents": [companion, counts, so_far.misses is not None and _view_par(so_far)],
        "stack": _view_stack(position.civilians_left, position.rules, is_out=bool(position.double_agent)),
        "clues": _view_clues(position.turns, position.boards, (name_of(view, 0), name_of(view, 1)), shown),
    }


@lazy
def _view_agents(board: int, label: Markup, found: int, tile: Tile | None, *, is_shown: bool) -> Node:
    count = _("{found} of {agents} agents", found=found, agents=AGENTS)
    return h.button(
        sends(Msg(BoardTap.BOARD, str(board))),
        class_=["agents", COLOURS[board]],
        aria_pressed=truth(is_shown),
    )[
        h.span(".caption")[
            label,
            h.b(aria_hidden="true")[f"{found}/{AGENTS}"],
            tile and _view_waiting_tile(tile),
            icon("eye"),
        ],
        pips("spy", found, AGENTS, count),
    ]


@lazy
def _view_par(so_far: Score) -> Node:
    return h.p(".panel.par")[
        h.span(".caption")[_("Clues + misses")],
        h.strong[_("{used} of par {par}", used=so_far.used, par=so_far.par)],
    ]


def _view_waiting_tile(tile: Tile) -> Node:
    label = _("A tile waits to be placed")
    return h.span(".waiting-tile", role="img", aria_label=label, title=label)[
        icon("person" if tile == "civilian" else "duality-mask")
    ]


@lazy
def _view_stack(left: int, rules: Rules, *, is_out: bool) -> Node:
    if is_out:
        return h.div(".panel.stack.out")[
            icon("duality-mask"),
            h.p[h.strong[_("The double agent has appeared")], _("No passing. One miss loses.")],
        ]
    if not left:
        caption = _("No civilians left. The double agent is next")
    elif left <= _FEW_CIVILIANS or rules.full_clue_is_free:
        caption = ngettext(
            "{count} civilian left, then the double agent",
            "{count} civilians left, then the double agent",
            left,
        )
    else:
        caption = _("{count} civilians left. Each turn uses one", count=left)
    civilians = rules.civilians
    tiles = [icon("person", "" if index >= civilians - left else "spent") for index in range(civilians)]
    return h.div(".panel.stack")[
        h.p(".caption")[caption], h.span("#tiles.pips")[tiles, icon("duality-mask", "gold")]
    ]


@lazy
def _view_clues(
    turns: tuple[Turn, ...], boards: tuple[Board, ...], names: tuple[str, str], shown: int
) -> Node:
    """Draw the clues, those for the board in view first, with the latest at the top."""
    rows = [
        [view_turn(turn, boards[turn.giver]) for turn in reversed(turns) if turn.giver == board]
        for board in (0, 1)
    ]
    titles = tuple(_("{name}’s clues", name=name) for name in names)
    groups = [
        h.div(class_=[COLOURS[board], {"elsewhere": board != shown}])[
            h.h2(".caption")[clipped(titles[board], titles)], h.ol(".turns")[rows[board]]
        ]
        for board in (shown, 1 - shown)
        if rows[board]
    ]
    return h.section(".panel", tabindex=0, aria_label=_("Clues so far"))[
        groups or h.p(".caption")[_("No clues yet.")]
    ]


def view_turn(turn: Turn, board: Board, meant: tuple[int, ...] = ()) -> Node:
    guesses = tuple((board.words[card], card in board.found) for card in turn.guesses)
    return _view_turn(turn, guesses, ", ".join(board.words[card] for card in meant))


@lazy
def _view_turn(turn: Turn, guesses: tuple[tuple[str, bool], ...], meant: str) -> Node:
    return h.li(class_=COLOURS[turn.giver])[
        h.strong(class_={"long": is_long_clue(turn.word)})[
            h.span(as_written(turn.word))[turn.word] if turn.word else h.i[_("Spoken clue")],
            " ",
            h.b[turn.count],
        ],
        h.span(".guesses")[[_view_guess(word, is_agent=is_agent) for word, is_agent in guesses]],
        meant and h.small[_("Meant: {words}", words=meant)],
    ]


def _view_guess(word: str, *, is_agent: bool) -> Node:
    written = h.span(as_written(word))[word]
    return written if is_agent else h.span(".wrong")[written, icon("x"), h.span(".sr-only")[_("miss")]]
