"""The banner above a board: whose move it is, and the clue."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from game.protocol import Face, Player
from game.rendezvous.model import COLOURS, Turn
from game.rendezvous.view import RendezvousView
from ui.kit.faces import view_face
from ui.kit.i18n import _
from ui.kit.page import lazy
from ui.kit.widgets import as_written, avatar, icon
from ui.rendezvous.cards import width_class
from ui.rendezvous.owl import view_owl
from ui.rendezvous.panels import board_label


@lazy
def view_clue_banner(turn: Turn, portrait: Markup, giver: str, heading: str, text: str) -> Node:
    word = h.span(as_written(turn.word), class_=width_class(turn.word))[turn.word] if turn.word else None
    return h.div(class_=["banner", COLOURS[turn.giver]])[
        portrait,
        h.h2(".clue", tabindex=-1, data_focus=True)[
            h.small(".clip")[_("{name}’s clue", name=giver)],
            word or h.span(".spoken")[_("(said aloud)")],
            h.b[turn.count],
        ],
        h.p(".advice")[heading and h.strong[heading], text],
    ]


def view_seat(view: RendezvousView, seat: int) -> Markup:
    return view_player(seat, view.players[seat])


def view_player(seat: int, player: Player) -> Markup:
    """Draw who sits in a seat: a person's mask or initial, a team, or the partner's face."""
    if (player.face or player.members) and not player.bot:
        return _view_people(seat, player.face)
    return view_portrait(seat, player.name, player.bot)


@lazy
def _view_people(seat: int, face: Face | None) -> Node:
    return h.span(class_=["avatar", COLOURS[seat]])[view_face(face) if face else icon("users")]


@lazy
def view_portrait(seat: int, name: str, bot: str | None = None) -> Node:
    if bot:
        return h.span(class_=["avatar", COLOURS[seat]])[view_owl(is_bold=bot == "bold")]
    return avatar(name, COLOURS[seat])


@lazy
def view_banner(seat: int, portrait: Markup | None, heading: str, text: str) -> Node:
    """Draw a banner. Without a portrait it is about the double agent."""
    return h.div(class_=["banner", COLOURS[seat]])[
        portrait or h.span(".avatar")[icon("duality-mask", "gold")],
        h.div(".banner-text")[h.h2(tabindex=-1, data_focus=True)[heading], h.p[text]],
    ]


def view_other_board(view: RendezvousView, board: int) -> Node:
    return view_banner(
        board,
        view_seat(view, board),
        board_label(view, board),
        _("Just looking. Nothing can be guessed here now."),
    )
