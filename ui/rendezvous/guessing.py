"""The public screen: guessing, and the moment between two turns."""

from dataclasses import dataclass, replace

from htpy import Node

from game.rendezvous.model import Action, Turn
from game.rendezvous.view import Position, RendezvousView
from ui.kit.i18n import _, ngettext
from ui.kit.messages import Msg
from ui.kit.page import Page
from ui.kit.widgets import button, listing
from ui.rendezvous import facing, partner
from ui.rendezvous.banners import view_banner, view_clue_banner, view_other_board, view_seat
from ui.rendezvous.cards import CardFace, card_id, view_board, view_card
from ui.rendezvous.companion import view_companion
from ui.rendezvous.daily import titles
from ui.rendezvous.narration import how_the_turn_ended
from ui.rendezvous.panels import board_label, mood, view_panels
from ui.rendezvous.sides import giver_of
from ui.rendezvous.taps import BoardTap, GuessTap, TurnTap
from ui.table.bar import play_page
from ui.table.explain import explain_code
from ui.table.names import name_of
from ui.table.table import Table
from ui.table.taps import PaceTap


@dataclass(frozen=True)
class Model:
    chosen: int | None = None
    board: int | None = None  # the one looked at, when it is not the one in play
    recaps_seen: int = 0  # how many turns there were when the last recap was closed
    index: int = 0  # of the action for which the card or board was chosen

    def at_rest(self) -> "Model":
        return Model(recaps_seen=self.recaps_seen)


def _current(model: Model, table: Table) -> Model:
    """Go back to the board in play, if others have moved the game on with no tap here."""
    index = table.view.index
    return model if model.index == index or not table.is_followed else replace(model.at_rest(), index=index)


def _may_guess(table: Table) -> bool:
    view: RendezvousView = table.view
    return view.position.phase == "guess" and (not table.is_waiting or view.waiting[0] in table.remote_seats)


def _is_recap(model: Model, table: Table) -> bool:
    """Whether to show how one's own clue went, before the clue that a partner elsewhere sent back."""
    position = table.view.position
    turns = position.turns
    has_partner_elsewhere = not table.has_watched(position.giver) or partner.is_playing(table.view)
    is_fresh = position.phase == "guess" and not turns[-1].guesses and not table.is_waiting
    is_after_mine = len(turns) > max(model.recaps_seen, 1) and turns[-2].giver == table.own_seat
    return has_partner_elsewhere and is_fresh and is_after_mine


def update(model: Model, msg: Msg[GuessTap | BoardTap], table: Table) -> Model:
    view: RendezvousView = table.view
    model, guesser = _current(model, table), 1 - view.position.giver
    match msg.name:
        case BoardTap.BOARD:
            table.point(None)
            return replace(model, chosen=None, board=int(msg.arg))
        case BoardTap.CARD:
            chosen = None if model.chosen == int(msg.arg) else int(msg.arg)
            table.point(None if chosen is None else Action(guesser, "guess", card=chosen))
            return replace(model, chosen=chosen)
        case GuessTap.END_RECAP:
            table.context.overlay.wipe()
            table.settle()
            return Model(recaps_seen=len(view.position.turns))
        case GuessTap.GUESS:
            if model.chosen is not None:
                table.play(Action(guesser, "guess", card=model.chosen))
        case GuessTap.PASS:
            table.play(Action(guesser, "pass"))
    return model.at_rest()


def view(model: Model, table: Table) -> Page:
    seen: RendezvousView = table.view
    model = _current(model, table)
    position, is_recap = seen.position, _is_recap(model, table)
    # Between turns the board just played stays in view, so that both see how the turn ended.
    turns_ago = 1 if is_recap else 0
    turn = position.turns[-1 - turns_ago] if position.turns else None
    in_play = turn.giver if turn else position.giver
    shown = in_play if model.board is None else model.board
    may_guess = _may_guess(table) and not is_recap
    refusals = {refusal.action.card: refusal.code for refusal in seen.refusals}
    pointed = table.pointed

    def draw(card: int, word: str, face: CardFace) -> Node:
        dom_id = card_id(shown, card)
        names = [name for action, name in pointed if action.card == card]
        pointers = _("{count} people", count=len(names)) if len(names) > 1 else listing(names)
        if not may_guess:
            return view_card(word, face, dom_id=dom_id, pointers=pointers)
        why = explain_code(refusals[card]) if card in refusals else None
        msg, is_chosen = Msg(BoardTap.CARD, str(card)), card == model.chosen
        return view_card(word, face, dom_id=dom_id, msg=msg, chosen=is_chosen, why=why, pointers=pointers)

    if shown != in_play:
        actions: Node = button(_("Back to the board in play"), Msg(BoardTap.BOARD, str(in_play)), kind="main")
    elif is_recap:
        label = _("Next: {name}’s clue", name=giver_of(seen, position.giver))
        actions = button(label, Msg(GuessTap.END_RECAP), kind="main")
    elif may_guess:
        actions = _view_guess_actions(model, table, refusals.get(None))
    else:
        actions = _view_waiting_actions(table)
    key = position.keys[shown] if table.own_seat is not None else None
    regions = {
        "banner": _view_banner(table, turn) if shown == in_play else view_other_board(seen, shown),
        "board": view_board(
            position, shown, board_label(seen, shown), key, draw if shown == in_play else None
        ),
        **view_panels(seen, shown, view_companion(table, turns_ago)),
        "actions": actions,
    }
    turn_number = max(len(position.turns) - turns_ago, 1)
    is_exposed = key and table.is_overlooked
    subtitle = _("Your key is showing") if is_exposed else titles.subtitle(table, turn_number)
    far_seat = facing.far_seat_at(table)
    tool = facing.view_tool(is_on=far_seat is not None) if table.is_shared else None
    page = play_page(f"boards public {mood(seen)}", table, subtitle, regions, tool)
    return page.with_class("turned") if far_seat == 1 - in_play else page


def _view_banner(table: Table, turn: Turn | None) -> Node:
    view: RendezvousView = table.view
    position = view.position
    giver = giver_of(view, position.giver, -1)
    if turn is None:
        is_mine = table.own_seat == position.giver
        heading = _("You give the first clue") if is_mine else _("First clue: {name}", name=giver)
        how = table.waiting_advice() or _("Nobody has guessed yet.")
        return view_banner(position.giver, view_seat(view, position.giver), heading, how)
    guesser = 1 - turn.giver
    if position.phase != "guess" or turn is not position.turns[-1]:
        portrait = None if turn.cost == "double_agent" else view_seat(view, guesser)
        return view_banner(guesser, portrait, *how_the_turn_ended(view, turn))
    own = _("Sent.") if table.has_answered else _("Your turn to guess")
    who = own if view.seat == guesser else _("{name}’s turn to guess", name=name_of(view, guesser))
    return view_clue_banner(turn, view_seat(view, turn.giver), giver, who, _guess_advice(view))


def _just_tiled(view: RendezvousView) -> str | None:
    """Give the word on which a tile was laid in private, just before the clue."""
    before = next(iter(view.events[-2:-1]), None)
    if before and before.kind == "placed" and before.card is not None and before.board == view.position.giver:
        return view.position.boards[before.board].words[before.card]
    return None


def _guess_advice(view: RendezvousView) -> str:
    position = view.position
    turn = position.turns[-1]
    found = len(turn.guesses)
    if position.double_agent and turn.count == 1:
        return _("One agent left to find")
    if position.double_agent:
        return _("Find exactly {count}: {found} so far", count=turn.count, found=found)
    if not found and (tiled := _just_tiled(view)):
        return _("“{word}” has been covered: it is not an agent.", word=tiled)
    if not found and view.seat != turn.giver:
        task = ngettext(
            "Find {count} word that fits the clue.", "Find {count} words that fit the clue.", turn.count
        )
        is_first = all(earlier.giver != turn.giver for earlier in position.turns[:-1])
        return task + " " + _("One card hides the black agent, and loses the game.") if is_first else task
    if found < turn.count:
        return _("{found} of {count} found", found=found, count=turn.count)
    return _extra_guess_advice(position)


def _extra_guess_advice(position: Position) -> str:
    turn = position.turns[-1]
    if position.is_mission:
        return _("You may try one extra guess. A miss counts against your stars.")
    if position.rules.full_clue_is_free and position.civilians_left:
        return _("You may try one extra guess. A miss costs a civilian.")
    if position.rules.full_clue_is_free:
        return _("You may try one extra guess. A miss brings out the double agent.")
    if position.boards[turn.giver].agents_left == 1:
        return _("You may try one extra guess.")
    if not position.civilians_left:
        return _("You may try one extra guess. The double agent comes out either way.")
    return _("You may try one extra guess. The turn costs a civilian either way.")


def _pass_note(view: RendezvousView) -> str | None:
    position = view.position
    turn = position.turns[-1]
    if position.double_agent:
        return None
    if not turn.guesses:
        return _("Only after a guess")
    if position.rules.full_clue_is_free and len(turn.guesses) >= turn.count:
        return _("Costs nothing")
    if not position.civilians_left:
        return _("Brings out the double agent")
    if position.civilians_left == 1:
        return _("Costs the last civilian")
    return _("Costs 1 of {count} civilians", count=position.civilians_left)


def _view_guess_actions(model: Model, table: Table, no_pass: str | None) -> Node:
    """Draw Stop and Guess. Stop stays on the left even when it is the usual move, as the right confirms."""
    view: RendezvousView = table.view
    turn = view.position.turns[-1]
    is_done = len(turn.guesses) >= turn.count
    suggests_stop = is_done and model.chosen is None
    if table.can_take_back:
        side = button(
            _("Take back the clue"), Msg(TurnTap.TAKE_BACK), symbol="undo-2", enabled=table.is_ready
        )
    else:
        side = button(
            _("End the turn") if is_done else _("Pass"),
            Msg(GuessTap.PASS),
            kind="main" if suggests_stop else "plain",
            note=_pass_note(view),
            enabled=table.is_ready,
            why=no_pass and explain_code(no_pass),
        )
    if model.chosen is not None:
        word = view.position.boards[turn.giver].words[model.chosen]
        return [side, button(_("Guess “{word}”", word=word), Msg(GuessTap.GUESS), kind="main")]
    label = _("Tap a card to guess more") if suggests_stop else _("Choose a card")
    return [
        side,
        button(label, Msg(GuessTap.GUESS), kind="plain" if suggests_stop else "main", enabled=False),
    ]


def _view_waiting_actions(table: Table) -> Node:
    view: RendezvousView = table.view
    label = _("Take back the clue") if view.position.phase == "guess" else _("Undo: keep guessing")
    may_undo = table.can_take_back and view.events[-1].kind != "placed"
    undo = may_undo and button(label, Msg(TurnTap.TAKE_BACK), symbol="undo-2", enabled=table.is_ready)
    is_key_put_away = table.is_overlooked and any(view.position.keys)
    if is_key_put_away and table.is_waiting:
        turns = view.position.turns
        is_key_in_view = table.has_answered or (turns and turns[-1].giver == table.own_seat)
        key = button(
            _("Show my key"), Msg(TurnTap.MY_KEY, str(table.own_seat)), symbol="eye", enabled=table.is_ready
        )
        return [table.view_waiting(), not is_key_in_view and key]
    if table.is_waiting:
        return [undo, table.view_waiting() or _view_partner_at_work(table)]
    if table.own_seat is None:
        next_step = _("Next: {name}’s clue", name=giver_of(view, view.position.giver))
    else:
        next_step = _("Next: give your clue") if view.position.phase == "clue" else _("Next: cover a card")
    return [undo, button(next_step, Msg(TurnTap.NEXT), kind="main", enabled=table.is_ready)]


def _view_partner_at_work(table: Table) -> Node:
    view: RendezvousView = table.view
    loader = partner.loader_for(view, table.context)
    if loader and loader.knowledge is None:
        return partner.view_getting_ready(loader)
    label = _("{name} is thinking…", name=name_of(view, view.waiting[0]))
    return button(
        label, Msg(PaceTap.HURRY), note=_("Skip the wait"), symbol="fast-forward", enabled=table.is_ready
    )
