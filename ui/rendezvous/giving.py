"""The giver's private screen: the key, the waiting tile and the clue."""

import re
from dataclasses import dataclass, replace

import htpy as h
from htpy import Node

from game.rendezvous.clues import doubt_about, word_objection
from game.rendezvous.model import COLOURS, Action
from game.rendezvous.view import RendezvousView
from game.text import fold, tidy
from ui.kit.i18n import _
from ui.kit.messages import Msg
from ui.kit.page import Page, lazy
from ui.kit.widgets import as_written, button, choices, icon, listing, problem, text_field
from ui.rendezvous import partner
from ui.rendezvous.banners import view_banner, view_other_board, view_seat
from ui.rendezvous.cards import Face, card_id, view_board, view_card
from ui.rendezvous.companion import view_companion
from ui.rendezvous.daily import titles
from ui.rendezvous.panels import board_label, mood, view_panels
from ui.rendezvous.taps import BoardTap, CardTap, ExtraTap, GiveTap, TurnTap
from ui.table.bar import play_page
from ui.table.explain import explain_code
from ui.table.names import for_your_eyes, name_of
from ui.table.table import Table
from ui.table.taps import CoverTap


@dataclass(frozen=True)
class Model:
    """The giver's drafts. They are secrets, so no other screen is given them."""

    turn: int = 0  # drafts last for their turn, so that a clue that is taken back is there to mend
    tile: int | None = None
    typed: str = ""
    word: str = ""  # without a number typed after it
    count: int | None = None
    meant: tuple[int, ...] = ()
    near_spellings: tuple[str, ...] | None = None  # once the partner has said that it does not know the word
    shows_other_board: bool = False


def _current(model: Model, view: RendezvousView) -> Model:
    turn = len(view.position.turns)
    return model if model.turn == turn or not _is_giving(view) else Model(turn)


def _is_giving(view: RendezvousView) -> bool:
    return view.seat == view.position.giver and view.position.phase != "guess"


def _counts(view: RendezvousView) -> list[int]:
    return [action.count for action in view.legal if action.count]


def _count(model: Model, view: RendezvousView) -> int:
    return _typed_count(model, view) or model.count or _counts(view)[0]


def _typed_count(model: Model, view: RendezvousView) -> int | None:
    """Give the number in the field, which is the clue's whatever cards are tapped."""
    number = _split_number(model.typed)[1]
    return number if number in _counts(view) else None


def update(model: Model, msg: Msg[GiveTap | BoardTap | CardTap], table: Table) -> Model:
    view: RendezvousView = table.view
    model, name = _current(model, view), msg.name
    if name is BoardTap.BOARD:
        return replace(model, shows_other_board=int(msg.arg) != view.seat)
    if not _is_giving(view):
        return model
    match name:
        case CardTap.CARD:
            return _with_card(model, int(msg.arg), view)
        case GiveTap.PLACE:
            if model.tile is not None:
                table.play(Action(view.position.giver, "place", card=model.tile))
            return replace(model, tile=None)
        case GiveTap.COUNT:
            text = f"{model.word} {msg.arg}" if _typed_count(model, view) else model.typed
            return replace(model, typed=text, count=int(msg.arg))
        case GiveTap.WORD | GiveTap.SPELLING:
            typed = replace(_with_text(model, msg.text or msg.arg, view), near_spellings=None)
            if _warning(typed, view) not in (None, _warning(model, view)):
                table.settle()  # a tap that also ends a syllable must not override a warning unseen
            return typed
        case GiveTap.ENTER:
            # A field that has kept the focus is not redrawn, so it may lack a number that was tapped since.
            is_same_clue = _typed_count(model, view) and _split_number(msg.text)[0] == model.word != msg.text
            typed = model if is_same_clue else _with_text(model, msg.text, view)
            return typed if _warning(typed, view) else _give_clue(typed, table)  # only the button overrides
        case GiveTap.CLUE:
            return _give_clue(model, table)


def _with_card(model: Model, card: int, view: RendezvousView) -> Model:
    if view.position.phase == "place":
        return replace(model, tile=None if model.tile == card else card)
    meant = tuple(sorted({*model.meant} ^ {card}))
    return replace(model, meant=meant, count=_typed_count(model, view) or max(len(meant), _counts(view)[0]))


def _with_text(model: Model, text: str, view: RendezvousView) -> Model:
    """Take what was typed. People write a clue as they say it: “ocean 3”."""
    word, number = _split_number(text)
    if number not in _counts(view):
        return replace(model, typed=text, word=text)
    return replace(model, typed=text, word=word, count=number)


def _split_number(text: str) -> tuple[str, int | None]:
    """Part a word from its number. Korean often leaves out the space, whereas “mp3” is one word."""
    found = re.fullmatch(r"(.*\S\s+|.*[가-힣])([0-9])", text.strip())
    return (found[1].strip(), int(found[2])) if found else (text, None)


def _give_clue(model: Model, table: Table) -> Model:
    view: RendezvousView = table.view
    if _objection(model, table):
        return model
    if loader := partner.loader_for(view, table.context):
        if loader.knowledge is None:
            return model
        if not loader.knowledge.knows(model.word):
            board = view.position.boards[view.position.giver]
            near = (
                word
                for word in loader.knowledge.near_spellings(model.word)
                if not word_objection(board, word)
            )
            return replace(model, near_spellings=tuple(near))
    word = tidy(model.word) if fold(model.word) else None
    table.play(Action(view.position.giver, "clue", word, _count(model, view), model.meant))
    table.hide()
    return model


def _must_type(table: Table) -> bool:
    return not table.can_speak or partner.is_playing(table.view)


def _objection(model: Model, table: Table) -> str | None:
    position = table.view.position
    if not fold(model.word):
        if not table.can_speak:
            return _("Type your clue, so that the link can carry it.")
        return _("Type your clue: the computer cannot hear it.") if _must_type(table) else None
    if model.word == model.typed and _split_number(model.typed)[1] is not None:
        counts = _counts(table.view)
        if len(counts) == 1:
            return _("The number can only be {count} now.", count=counts[0])
        return _("The number must be from {low} to {high} now.", low=counts[0], high=counts[-1])
    if model.near_spellings is not None:
        name = name_of(table.view, 1 - position.giver)
        unknown = _("{name} does not know “{word}”.", name=name, word=tidy(model.word))
        return (
            unknown
            + " "
            + (_("Did you mean what is offered here?") if model.near_spellings else _("Try another word."))
        )
    code = word_objection(position.boards[position.giver], tidy(model.word))
    return code and explain_code(code)


def _warning(model: Model, view: RendezvousView) -> str | None:
    doubt = doubt_about(view.position.boards[view.position.giver], model.word) if fold(model.word) else None
    if doubt is None:
        return None
    if doubt.kind == "space":
        return _("A clue should be one word, and this has a space. You decide.")
    if doubt.kind == "respelt":
        return _(
            "This is “{word}”, written another way. If it is the same word, that is a foul.", word=doubt.word
        )
    if doubt.kind == "contains":
        return _("This has “{word}” in it. If it is the same word, that is a foul.", word=doubt.word)
    return _("This is part of “{word}”. If it is the same word, that is a foul.", word=doubt.word)


def view(model: Model, table: Table, seat: int) -> Page:
    seen: RendezvousView = table.view
    model, position = _current(model, seen), seen.position
    shown = 1 - seat if model.shows_other_board else seat
    is_active = _is_giving(seen) and shown == seat
    refusals = {refusal.action.card: refusal.code for refusal in seen.refusals}

    def draw(card: int, word: str, face: Face) -> Node:
        if position.phase == "place":
            why = explain_code(refusals[card]) if card in refusals else None
        else:
            why = None if face == "agent" else explain_code("meant_not_agents")
        chosen = card == model.tile if position.phase == "place" else card in model.meant
        return view_card(
            word, face, dom_id=card_id(seat, card), msg=Msg(CardTap.CARD, str(card)), chosen=chosen, why=why
        )

    if not is_active:
        banner, actions = _view_looking(table, seat, shown)
    elif position.phase == "place":
        banner, actions = _view_placing(model, table, seat)
    else:
        banner, actions = _view_clue_form(model, table, seat), _view_clue_actions(model, table)
    regions = {
        "banner": banner,
        "board": view_board(
            position, shown, board_label(seen, shown), position.keys[shown], draw if is_active else None
        ),
        **view_panels(seen, shown, view_companion(table)),
        "actions": actions,
    }
    is_alone = partner.is_playing(seen) and any(table.glance_view.position.keys)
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
        any(table.glance_view.position.keys) and _key_button(),
        button(_("Hide my key"), Msg(CoverTap.HIDE), kind="main"),
    ]


def _key_button() -> Node:
    return button(_("Key to my phone"), Msg(ExtraTap.KEY_TO_PHONE), symbol="qr-code")


def _side_button(table: Table) -> Node:
    # A phone has already seen the tile, which is a hint.
    if table.can_take_back and table.view.events[-1].kind == "placed" and not table.remote_seats:
        return button(_("Undo the cover"), Msg(TurnTap.TAKE_BACK), symbol="undo-2")
    return table.own_seat is None and _key_button()


def _view_placing(model: Model, table: Table, seat: int) -> tuple[Node, Node]:
    view: RendezvousView = table.view
    board = view.position.boards[seat]
    heading = _("First, cover a card")
    advice = (
        _("Lay the civilian on a plain card that might mislead, so that it cannot be guessed.")
        if board.waiting_tile == "civilian"
        else _("Lay the double agent on a plain card that might mislead, so that it cannot be guessed.")
    )
    if model.tile is None:
        main = button(_("Choose a card to cover"), Msg(GiveTap.PLACE), kind="main", enabled=False)
    else:
        main = button(_("Cover “{word}”", word=board.words[model.tile]), Msg(GiveTap.PLACE), kind="main")
    return view_banner(seat, view_seat(view, seat), heading, advice), [_side_button(table), main]


def _view_clue_form(model: Model, table: Table, seat: int) -> Node:
    view: RendezvousView = table.view
    trouble = (_objection(model, table) or _warning(model, view)) if fold(model.word) else None
    placeholder = _("Type a one-word clue") if _must_type(table) else _("Type a clue, or just say it")
    return h.div(class_=["banner", "clue-form", COLOURS[seat]])[
        h.h2(".sr-only", tabindex=-1, data_focus=True)[_("Give a clue")],
        text_field(
            _("Clue"), Msg(GiveTap.WORD, text=model.typed), placeholder=placeholder, enter=GiveTap.ENTER
        ),
        _view_spellings(model.near_spellings)
        if model.near_spellings
        else _view_counts(tuple(_counts(view)), _count(model, view)),
        h.div(".form-line")[_view_meant(model, view, has_room=not trouble), problem(trouble)],
    ]


def _view_meant(model: Model, view: RendezvousView, *, has_room: bool) -> Node:
    counts, words = _counts(view), view.position.boards[view.position.giver].words
    if not model.meant:
        is_first = all(turn.giver != view.seat for turn in view.position.turns)
        hint = (
            _("Choose the coloured cards you mean. Avoid black.")
            if is_first
            else _("Choose the agents you mean, to set the number.")
        )
        return has_room and len(counts) > 1 and h.p(".muted")[hint]
    is_short = has_room and len(model.meant) < counts[0]
    return h.p(".meant")[
        icon("spy"),
        h.strong(translate="no")[listing(words[card] for card in model.meant)],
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


def _view_clue_actions(model: Model, table: Table) -> Node:
    loader = partner.loader_for(table.view, table.context)
    if loader and loader.knowledge is None:
        return partner.view_getting_ready(loader)
    count = _count(model, table.view)
    note: str | None
    if _warning(model, table.view) and not _objection(model, table):
        label, note = _("It is fair: give it anyway"), f"{tidy(model.word)} {count}"
    elif fold(model.word):
        label, note = _("Give the clue"), f"{tidy(model.word)} {count}"
    elif _must_type(table):
        label, note = _("Type your clue"), None
    else:
        label, note = _("Give a clue for {count}", count=count), _("Say the word out loud")
    main = button(
        label, Msg(GiveTap.CLUE), kind="main", note=note, enabled=table.is_ready, why=_objection(model, table)
    )
    return [_side_button(table), main]
