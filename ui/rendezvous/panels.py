"""What lies beside the board: the agents found, the stack and the clues so far. All of it is public."""

import htpy as h
from htpy import Node

from game.rendezvous.model import AGENTS, COLOURS, Board, Turn
from game.rendezvous.view import RendezvousView
from ui.i18n import _, ngettext
from ui.page import Msg, lazy
from ui.play.chrome import name_of
from ui.widgets import icon, pips, sends, truth


def board_label(view: RendezvousView, board: int) -> str:
    return _("{name}’s board", name=name_of(view, board))


def turn_label(view: RendezvousView) -> str:
    position = view.position
    return _("Turn {number}", number=len(position.turns) + (position.phase != "guess" and not view.result))


def mood(view: RendezvousView) -> str:
    return "sudden-death" if view.position.double_agent else ""


def view_panels(view: RendezvousView, shown: int) -> dict[str, Node]:
    position = view.position
    return {
        "agents": [
            _view_agents(seat, board_label(view, seat), len(board.found), is_shown=seat == shown)
            for seat, board in enumerate(position.boards)
        ],
        "stack": _view_stack(
            position.civilians_left, position.rules.civilians, is_out=bool(position.double_agent)
        ),
        "clues": _view_clues(position.turns, position.boards),
    }


@lazy
def _view_agents(board: int, label: str, found: int, *, is_shown: bool) -> Node:
    count = _("{found} of {agents} agents", found=found, agents=AGENTS)
    return h.button(
        sends(Msg("board", str(board))), class_=["agents", COLOURS[board]], aria_pressed=truth(is_shown)
    )[
        h.span(".caption")[h.span(".clip")[label], h.b(aria_hidden="true")[f"{found}/{AGENTS}"], icon("eye")],
        pips("spy", found, AGENTS, count),
    ]


@lazy
def _view_stack(left: int, civilians: int, *, is_out: bool) -> Node:
    if is_out:
        return h.div(".panel.stack.out")[
            icon("duality-mask"),
            h.p[h.strong[_("The double agent is out")], _("No passing. One miss loses.")],
        ]
    caption = (
        ngettext(
            "{count} civilian left, then the double agent",
            "{count} civilians left, then the double agent",
            left,
        )
        if left
        else _("No civilians left. The double agent is next")
    )
    tiles = [icon("person", "" if index >= civilians - left else "spent") for index in range(civilians)]
    return h.div(".panel.stack")[
        h.p(".caption")[caption], h.span("#tiles.pips")[tiles, icon("duality-mask", "gold")]
    ]


@lazy
def _view_clues(turns: tuple[Turn, ...], boards: tuple[Board, ...]) -> Node:
    rows = [view_turn(turn, boards[turn.giver]) for turn in reversed(turns)]
    return h.section(".panel", tabindex=0, aria_label=_("Clues so far"))[
        h.h2(".caption")[_("Clues so far")], h.ol(".turns")[rows] if rows else h.p(".muted")[_("None yet.")]
    ]


def view_turn(turn: Turn, board: Board, meant: tuple[int, ...] = ()) -> Node:
    guesses = tuple((board.words[card], card in board.found) for card in turn.guesses)
    return _view_turn(turn, guesses, ", ".join(board.words[card] for card in meant))


@lazy
def _view_turn(turn: Turn, guesses: tuple[tuple[str, bool], ...], meant: str) -> Node:
    return h.li(class_=COLOURS[turn.giver])[
        h.strong[turn.word or h.i[_("Spoken clue")], " ", h.b[turn.count]],
        h.span(".guesses")[
            [
                h.span[word] if is_agent else h.span(".wrong")[word, icon("x"), h.span(".sr-only")[_("miss")]]
                for word, is_agent in guesses
            ]
        ],
        meant and h.small[_("Meant: {words}", words=meant)],
    ]
