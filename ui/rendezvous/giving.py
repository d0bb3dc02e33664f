"""The giver's private screen: the key, the waiting tile and the clue."""

from dataclasses import dataclass, field, replace

import htpy as h
from htpy import Node

from game.rendezvous.clues import word_objection
from game.rendezvous.model import COLOURS, Action
from game.rendezvous.view import RendezvousView
from ui.kit.i18n import _
from ui.kit.messages import Msg
from ui.kit.page import Page, lazy
from ui.kit.widgets import as_written, button, choices, icon, listing, problem, text_field
from ui.rendezvous import partner
from ui.rendezvous.banners import view_banner, view_other_board, view_seat
from ui.rendezvous.cards import CardFace, card_id, view_board, view_card
from ui.rendezvous.clue import Clue, legal_counts, must_type
from ui.rendezvous.companion import view_companion
from ui.rendezvous.daily import titles
from ui.rendezvous.panels import board_label, mood, view_panels
from ui.rendezvous.sides import teammate_giving
from ui.rendezvous.taps import BoardTap, ExtraTap, GiveTap, TurnTap
from ui.table.bar import play_page
from ui.table.explain import explain_code
from ui.table.names import for_your_eyes
from ui.table.table import Table
from ui.table.taps import CoverTap


@dataclass(frozen=True)
class Model:
    """The giver's drafts. They are secrets, so no other screen is given them."""

    turn: int = 0  # drafts last for their turn, so that a clue that is taken back is there to mend
    tile: int | None = None
    clue: Clue = field(default_factory=Clue)
    shows_other_board: bool = False


def _current(model: Model, view: RendezvousView) -> Model:
    turn = len(view.position.turns)
    return model if model.turn == turn or not _is_giving(view) else Model(turn)


def _is_giving(view: RendezvousView) -> bool:
    return view.seat == view.position.giver and view.position.phase != "guess"


def update(model: Model, msg: Msg[GiveTap | BoardTap], table: Table) -> Model:
    view: RendezvousView = table.view
    model, name = _current(model, view), msg.name
    if name is BoardTap.BOARD:
        return replace(model, shows_other_board=int(msg.arg) != view.seat)
    if not _is_giving(view):
        return model
    clue = model.clue
    match name:
        case BoardTap.CARD if view.position.phase == "place":
            return replace(model, tile=None if model.tile == int(msg.arg) else int(msg.arg))
        case GiveTap.PLACE:
            if model.tile is not None:
                table.play(Action(view.position.giver, "place", card=model.tile))
            return replace(model, tile=None)
        case BoardTap.CARD:
            clue = clue.with_card(int(msg.arg), view)
        case GiveTap.COUNT:
            clue = clue.with_count(int(msg.arg), view)
        case GiveTap.WORD | GiveTap.SPELLING:
            clue = _type(clue, msg.text or msg.arg, table)
        case GiveTap.ENTER:
            clue = clue.as_entered(msg.text, view)
            clue = clue if clue.warning(view) else _give(clue, table)  # only the button overrides
        case GiveTap.CLUE:
            clue = _give(clue, table)
    return replace(model, clue=clue)


def _type(before: Clue, text: str, table: Table) -> Clue:
    clue = replace(before.with_text(text, table.view), near_spellings=None)
    if clue.warning(table.view) not in (None, before.warning(table.view)):
        table.settle()  # a tap that also ends a syllable must not override a warning unseen
    return clue


def _give(clue: Clue, table: Table) -> Clue:
    """Play a clue, unless there is an objection or the computer partner does not know its word."""
    view: RendezvousView = table.view
    giver, loader = view.position.giver, partner.loader_for(view, table.context)
    if clue.objection(table) or (loader and loader.knowledge is None):
        return clue
    if loader and loader.knowledge is not None and not loader.knowledge.knows(clue.word):
        board, near = view.position.boards[giver], loader.knowledge.near_spellings(clue.word)
        return replace(clue, near_spellings=tuple(word for word in near if not word_objection(board, word)))
    table.play(Action(giver, "clue", clue.written, clue.number(view), clue.meant))
    table.hide()
    return clue


def view(model: Model, table: Table, seat: int) -> Page:
    seen: RendezvousView = table.view
    model, position = _current(model, seen), seen.position
    shown = 1 - seat if model.shows_other_board else seat
    is_active = _is_giving(seen) and shown == seat
    refusals = {refusal.action.card: refusal.code for refusal in seen.refusals}

    def draw(card: int, word: str, face: CardFace) -> Node:
        if position.phase == "place":
            why = explain_code(refusals[card]) if card in refusals else None
        else:
            why = None if face == "agent" else explain_code("meant_not_agents")
        chosen = card == model.tile if position.phase == "place" else card in model.clue.meant
        return view_card(
            word, face, dom_id=card_id(seat, card), msg=Msg(BoardTap.CARD, str(card)), chosen=chosen, why=why
        )

    if not is_active:
        banner, actions = _view_looking(table, seat, shown)
    elif position.phase == "place":
        banner, actions = _view_placing(model, table, seat)
    else:
        banner, actions = _view_clue_form(model.clue, table, seat), _view_clue_actions(model.clue, table)
    regions = {
        "banner": banner,
        "board": view_board(
            position, shown, board_label(seen, shown), position.keys[shown], draw if is_active else None
        ),
        **view_panels(seen, shown, view_companion(table)),
        "actions": actions,
    }
    is_alone = partner.is_playing(seen) and not table.is_overlooked
    subtitle = titles.subtitle(table, len(position.turns) + 1) if is_alone else for_your_eyes(seen)
    return play_page(f"boards private seat-{seat} {mood(seen)}", table, subtitle, regions)


def _view_looking(table: Table, seat: int, shown: int) -> tuple[Node, Node]:
    view: RendezvousView = table.view
    if shown != seat:
        return view_other_board(view, shown), button(
            _("Back to my key"), Msg(BoardTap.BOARD, str(seat)), kind="main"
        )
    banner = view_banner(
        seat, view_seat(view, seat), _("Your key"), _("Only you may see this. Think about your next clue.")
    )
    return banner, [
        not table.is_overlooked and _key_button(),
        button(_("Hide my key"), Msg(CoverTap.HIDE), kind="main"),
    ]


def _key_button() -> Node:
    return button(_("Key to my phone"), Msg(ExtraTap.KEY_TO_PHONE), symbol="qr-code")


def _side_button(table: Table) -> Node:
    # Whoever follows has already seen the tile, which is a hint.
    if table.can_take_back and table.view.events[-1].kind == "placed" and not table.is_followed:
        return button(_("Undo the cover"), Msg(TurnTap.TAKE_BACK), symbol="undo-2")
    return table.own_seat is None and _key_button()


def _view_placing(model: Model, table: Table, seat: int) -> tuple[Node, Node]:
    view: RendezvousView = table.view
    board = view.position.boards[seat]
    teammate = teammate_giving(table, seat)
    heading = (
        _("It is {name}’s turn to cover a card", name=teammate) if teammate else _("First, cover a card")
    )
    advice = (
        _("Put the civilian’s tile on a plain card that your partner might take for an agent.")
        if board.waiting_tile == "civilian"
        else _("Put the double agent on a plain card that your partner might take for an agent.")
    )
    if model.tile is None:
        main = button(_("Choose a card to cover"), Msg(GiveTap.PLACE), kind="main", enabled=False)
    else:
        main = button(_("Cover “{word}”", word=board.words[model.tile]), Msg(GiveTap.PLACE), kind="main")
    return view_banner(seat, view_seat(view, seat), heading, advice), [_side_button(table), main]


def _view_clue_form(clue: Clue, table: Table, seat: int) -> Node:
    view: RendezvousView = table.view
    trouble = (clue.objection(table) or clue.warning(view)) if clue.written else None
    placeholder = _("Type a one-word clue") if must_type(table) else _("Type a clue, or just say it")
    if teammate := teammate_giving(table, seat):
        placeholder = _("It is {name}’s clue", name=teammate)
    return h.div(class_=["banner", "clue-form", COLOURS[seat]])[
        h.h2(".sr-only", tabindex=-1, data_focus=True)[_("Give a clue")],
        text_field(
            _("Clue"), Msg(GiveTap.WORD, text=clue.typed), placeholder=placeholder, enter=GiveTap.ENTER
        ),
        _view_spellings(clue.near_spellings)
        if clue.near_spellings
        else _view_counts(legal_counts(view), clue.number(view)),
        h.div(class_=["form-line", {"first": _is_first_clue(view)}])[
            _view_meant(clue, view, has_room=not trouble), problem(trouble)
        ],
    ]


def _is_first_clue(view: RendezvousView) -> bool:
    return all(turn.giver != view.seat for turn in view.position.turns)


def _first_advice(view: RendezvousView) -> str:
    if COLOURS[view.position.giver] == "red":
        return _("Only you see the colours. Link 2 or more red words with one word, and keep clear of black.")
    return _("Only you see the colours. Link 2 or more blue words with one word, and keep clear of black.")


def _view_meant(clue: Clue, view: RendezvousView, *, has_room: bool) -> Node:
    counts, words = legal_counts(view), view.position.boards[view.position.giver].words
    if not clue.meant:
        if _is_first_clue(view) and len(counts) > 1:
            return has_room and h.p[_first_advice(view)]
        hint = _("Choose the agents you mean, to set the number.")
        return has_room and len(counts) > 1 and h.p(".muted")[hint]
    is_short = has_room and len(clue.meant) < counts[0]
    return h.p(".meant")[
        icon("spy"),
        h.strong(translate="no")[listing(words[card] for card in clue.meant)],
        is_short and h.span(".muted")[_("A clue is for 2 or more: choose another.")],
    ]


def _view_spellings(words: tuple[str, ...]) -> Node:
    options = {word: h.span(as_written(word))[word] for word in words}
    return choices(_("Near spellings"), GiveTap.SPELLING, options, "", "spellings")


@lazy
def _view_counts(counts: tuple[int, ...], chosen: int) -> Node:
    return choices(
        _("Number of agents"), GiveTap.COUNT, {str(count): count for count in counts}, str(chosen), "numbers"
    )


def _view_clue_actions(clue: Clue, table: Table) -> Node:
    loader = partner.loader_for(table.view, table.context)
    if loader and loader.knowledge is None:
        return partner.view_getting_ready(loader)
    count = clue.number(table.view)
    teammate = teammate_giving(table, table.view.position.giver)
    note: str | None
    if clue.warning(table.view) and not clue.objection(table):
        label, note = _("It is fair: give it anyway"), f"{clue.written} {count}"
    elif teammate:
        label = _("Give it for {name}", name=teammate)
        note = f"{clue.written} {count}" if clue.written else _("Or leave it to them")
    elif clue.written:
        label, note = _("Give the clue"), f"{clue.written} {count}"
    elif must_type(table):
        label, note = _("Type your clue"), None
    else:
        label, note = _("Give a clue for {count}", count=count), _("Say the word out loud")
    main = button(
        label, Msg(GiveTap.CLUE), kind="main", note=note, enabled=table.is_ready, why=clue.objection(table)
    )
    return [_side_button(table), main]
