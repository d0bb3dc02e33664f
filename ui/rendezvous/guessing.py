"""The public screen: guessing, and the moment between two turns."""

from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from game.rendezvous.model import COLOURS, Action, Turn
from game.rendezvous.view import RendezvousView
from ui.explain import explain_code
from ui.i18n import _, ngettext
from ui.page import Msg, Page, lazy
from ui.play.chrome import name_of, play_page, send_button
from ui.play.table import Table
from ui.rendezvous.cards import Face, card_id, view_board, view_card
from ui.rendezvous.narration import how_the_turn_ended
from ui.rendezvous.panels import board_label, mood, turn_label, view_panels
from ui.widgets import avatar, button


@dataclass(frozen=True)
class Model:
    chosen: int | None = None
    board: int | None = None  # the one looked at, when it is not the one in play


def update(model: Model, msg: Msg, table: Table) -> Model:
    view: RendezvousView = table.view
    guesser = 1 - view.position.giver
    match msg:
        case Msg("board", board):
            return Model(board=int(board))
        case Msg("card", card):
            return replace(model, chosen=None if model.chosen == int(card) else int(card))
        case Msg("guess") if model.chosen is not None:
            table.play(Action(guesser, "guess", card=model.chosen))
        case Msg("pass"):
            table.play(Action(guesser, "pass"))
        case _:
            return model
    return Model()


def view(model: Model, table: Table) -> Page:
    seen: RendezvousView = table.view
    position = seen.position
    # Between turns the board just played stays in view, so that both see how the turn ended.
    in_play = position.turns[-1].giver if position.turns else position.giver
    shown = in_play if model.board is None else model.board
    may_guess = position.phase == "guess" and not table.is_held
    refusals = {refusal.action.card: refusal.code for refusal in seen.refusals}

    def draw(card: int, word: str, face: Face) -> Node:
        why = explain_code(refusals[card]) if card in refusals else None
        msg = Msg("card", str(card))
        return view_card(
            word, face, dom_id=card_id(shown, card), msg=msg, chosen=card == model.chosen, why=why
        )

    if shown != in_play:
        actions: Node = button(_("Back to the board in play"), Msg("board", str(in_play)), kind="main")
    elif may_guess:
        actions = _view_guess_actions(model, table, refusals.get(None))
    else:
        actions = _view_waiting_actions(table)
    key = position.keys[shown] if table.own_seat is not None else None
    regions = {
        "banner": _view_banner(seen) if shown == in_play else _view_other_board(seen, shown),
        "board": view_board(
            position, shown, board_label(seen, shown), key, draw if may_guess and shown == in_play else None
        ),
        **view_panels(seen, shown),
        "actions": actions,
    }
    return play_page(f"boards public {mood(seen)}", table, turn_label(seen), regions)


def _view_other_board(view: RendezvousView, board: int) -> Node:
    return view_banner(
        board,
        name_of(view, board),
        board_label(view, board),
        _("Just looking. Nothing can be guessed here now."),
    )


@lazy
def view_banner(seat: int, name: str, heading: str, text: str) -> Node:
    return h.div(class_=["banner", COLOURS[seat]])[
        avatar(name, COLOURS[seat]),
        h.div(".banner-text")[h.h2(tabindex=-1, data_focus=True)[heading], h.p[text]],
    ]


def _view_banner(view: RendezvousView) -> Node:
    position = view.position
    giver = name_of(view, position.giver)
    if position.phase == "guess":
        turn = position.turns[-1]
        return _view_clue(
            turn, giver, _("{name} is guessing", name=name_of(view, 1 - turn.giver)), _guess_advice(view)
        )
    if not position.turns:
        return view_banner(
            position.giver, giver, _("{name} gives the first clue", name=giver), _("Nobody has guessed yet.")
        )
    last = position.turns[-1].giver
    return view_banner(last, name_of(view, last), *how_the_turn_ended(view))


@lazy
def _view_clue(turn: Turn, giver: str, guesser: str, advice: str) -> Node:
    colour = COLOURS[turn.giver]
    return h.div(class_=["banner", colour])[
        avatar(giver, colour),
        h.h2(".clue", tabindex=-1, data_focus=True)[
            h.small(".clip")[_("{name}’s clue", name=giver)],
            h.span(class_={"spoken": not turn.word, "long": len(turn.word or "") > 10})[
                turn.word or _("Spoken clue")
            ],
            h.b[turn.count],
        ],
        h.p(".advice")[h.strong[guesser], advice],
    ]


def _guess_advice(view: RendezvousView) -> str:
    position = view.position
    turn = position.turns[-1]
    found = len(turn.guesses)
    if position.double_agent:
        return _("Find exactly {count}: {found} so far", count=turn.count, found=found)
    if found < turn.count:
        return _("{found} of {count} found", found=found, count=turn.count)
    if position.rules.full_clue_is_free or position.boards[turn.giver].agents_left == 1:
        return _("You may try one extra guess.")
    return _("One extra guess is allowed. The turn costs a tile whether or not you take it.")


def _pass_cost(view: RendezvousView) -> str:
    position = view.position
    turn = position.turns[-1]
    if position.rules.full_clue_is_free and len(turn.guesses) >= turn.count:
        return _("Costs nothing")
    if not position.civilians_left:
        return _("Brings out the double agent")
    return ngettext(
        "Costs a civilian, {count} left", "Costs a civilian, {count} left", position.civilians_left
    )


def _view_guess_actions(model: Model, table: Table, no_pass: str | None) -> Node:
    view: RendezvousView = table.view
    if table.can_take_back:
        side = button(_("Take back the clue"), Msg("take_back"), symbol="undo-2", enabled=table.is_ready)
    else:
        why = no_pass and explain_code(no_pass)
        note = None if view.position.double_agent else _pass_cost(view)
        side = button(_("Pass"), Msg("pass"), note=note, enabled=table.is_ready, why=why)
    if model.chosen is None:
        return [side, button(_("Choose a card"), Msg("guess"), kind="main", enabled=False)]
    word = view.position.boards[view.position.giver].words[model.chosen]
    return [side, button(_("Guess “{word}”", word=word), Msg("guess"), kind="main")]


def _view_waiting_actions(table: Table) -> Node:
    view: RendezvousView = table.view
    label = _("Take back the clue") if view.position.phase == "guess" else _("Take back the pass")
    undo = table.can_take_back and button(label, Msg("take_back"), symbol="undo-2", enabled=table.is_ready)
    if table.is_held:
        return [undo, send_button(table)]
    giver = name_of(view, view.position.giver)
    next_step = (
        _("Next: {name} gives a clue", name=giver) if table.own_seat is None else _("Next: give your clue")
    )
    return [undo, button(next_step, Msg("next"), kind="main", enabled=table.is_ready)]
