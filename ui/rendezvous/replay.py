"""Rendezvous in a replay: the board in play, with its key and what each clue meant if the viewer knew."""

import htpy as h
from htpy import Node

from game.rendezvous.model import Event
from game.rendezvous.view import RendezvousView
from ui.kit.i18n import _
from ui.kit.widgets import listing
from ui.rendezvous.banners import view_banner, view_clue_banner, view_seat
from ui.rendezvous.cards import CardFace, card_id, view_board, view_card
from ui.rendezvous.panels import board_label, view_panels, view_turn
from ui.rendezvous.sides import giver_of
from ui.rendezvous.taps import BoardTap
from ui.table.contract import GameReplay, Moment


def _regions(moment: Moment) -> dict[str, Node]:
    view: RendezvousView = moment.view
    position = view.position
    events: tuple[Event, ...] = moment.events
    in_play = events[0].board if events else position.giver
    shown = int(moment.tap.arg) if moment.tap else in_play
    has_clue = shown == in_play and any(event.kind != "placed" for event in events)
    meant = position.meant[-1] if has_clue else ()
    touched = {event.card for event in events if event.board == shown}

    def draw(card: int, word: str, face: CardFace) -> Node:
        classes = [name for name, cards in (("intended", meant), ("latest", touched)) if card in cards]
        return view_card(word, face, dom_id=card_id(shown, card), classes=" ".join(classes))

    label, key = board_label(view, shown), position.keys[shown]
    legend = _("Outlined: agents still to find") if key else _("The key is hidden.")
    return {
        "banner": _view_clue_banner(view)
        if has_clue
        else view_banner(shown, view_seat(view, shown), label, legend),
        "board": view_board(position, shown, label, key, draw),
        **view_panels(view, shown),
        "clues": _view_clues(view),
    }


def _view_clue_banner(view: RendezvousView) -> Node:
    position = view.position
    turn = position.turns[-1]
    board, giver = position.boards[turn.giver], giver_of(view, turn.giver, -1)
    meant = listing(board.words[card] for card in position.meant[-1])
    found = sum(card in board.found for card in turn.guesses)
    tally = (
        _("{count} found, and one more!", count=turn.count)
        if found > turn.count
        else _("{found} of {count} found", found=found, count=turn.count)
    )
    heading = meant and _("Meant: {words}", words=meant)
    return view_clue_banner(turn, view_seat(view, turn.giver), giver, heading, tally)


def _view_clues(view: RendezvousView) -> Node:
    position = view.position
    turns = [
        view_turn(turn, position.boards[turn.giver], meant)
        for turn, meant in zip(position.turns, position.meant, strict=True)
    ]
    return h.section(".panel", tabindex=0, aria_label=_("Clues so far"))[
        h.ol(".turns")[turns[::-1]] if turns else h.p(".caption")[_("No clues yet.")]
    ]


def _landmark(event: Event) -> str | None:
    if event.kind == "taken" and event.tile == "double_agent":
        return "duality-mask"
    return {"missed": "x", "black_agent": "cowled", "cleared": "spy"}.get(event.kind)


REPLAY = GameReplay(
    regions=_regions,
    chapter=lambda view: _("Turn {number}", number=max(len(view.position.turns), 1)),
    landmark=_landmark,
    taps=BoardTap,
)
