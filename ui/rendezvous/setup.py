"""Setting up a game of Rendezvous: names, words and who starts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

import htpy as h
from htpy import Node

from game.match import Match
from game.protocol import TABLE, Player
from game.rendezvous.deal import new_setup
from game.rendezvous.model import CARDS, COLOURS, Rules, Setup
from game.rendezvous.words import WORDS_IN_A_DEAL, draw_order
from ui.context import Context, new_seed
from ui.i18n import LANGUAGES, _, current_language, ngettext
from ui.page import Msg, Page, Screen, lazy
from ui.play.start import chosen_names, match_before, names_problem, new_record, setup_page, start_match
from ui.ports import ReadAsset
from ui.rendezvous import BOX, partner
from ui.rendezvous.cards import view_card, view_grid
from ui.rendezvous.rules import story
from ui.widgets import avatar, button, choices, icon, problem, setting, text_field
from ui.word_lists import built_in_words

_GAME = "rendezvous"
_RECENT_WORDS = 6 * WORDS_IN_A_DEAL


@dataclass(frozen=True)
class Form:
    """What is remembered for the next game."""

    names: tuple[str, ...] = ("", "")
    language: str | None = None  # of the words; None follows the app's
    first: int | None = None  # None draws lots
    mode: Literal["table", "link", "solo"] = "table"
    difficulty: Literal["easy", "normal", "hard"] = "normal"  # with the computer partner
    recent: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by language, oldest first


@dataclass(frozen=True)
class Model:
    form: Form
    rules: Rules
    seed: str
    language: str
    words: tuple[str, ...]  # the first 50 are on the boards, and the rest wait to be swapped in
    board: int = 0


def _default_names() -> tuple[str, ...]:
    return _("Red"), _("Blue")


def _names(form: Form) -> tuple[str, ...]:
    if form.mode == "solo":
        return chosen_names((form.names[0], ""), (_default_names()[0], partner.default_name()))
    return chosen_names(form.names, _default_names())


def solo_name(context: Context) -> str:
    """The name last typed for oneself, where it can stand beside the computer partner's."""
    names = _names(replace(_stored_form(context), mode="solo"))
    return _default_names()[0] if names_problem(names) else names[0]


def _preset(form: Form) -> Rules:
    return Rules(partner.CIVILIANS[form.difficulty]) if form.mode == "solo" else Rules()


def default_start(
    seed: str, _seats: int, language: str, read_asset: ReadAsset
) -> tuple[tuple[str, ...], Rules, Setup]:
    words = draw_order(built_in_words(language, read_asset).in_use, seed)
    return _default_names(), Rules(), new_setup(seed, words, language)


def _dealt(form: Form, rules: Rules, context: Context, language: str | None = None) -> Model:
    language = next(
        (one for one in (language, form.language) if one and one in LANGUAGES), current_language()
    )
    seed = new_seed(context.ports.random_bytes)
    words = built_in_words(language, context.ports.read_asset).in_use
    return Model(form, rules, seed, language, draw_order(words, seed, form.recent.get(language, ())))


def _remembering(form: Form, language: str, words: Sequence[str]) -> Form:
    earlier = [word for word in form.recent.get(language, ()) if word not in words]
    return replace(form, recent={**form.recent, language: (*earlier, *words)[-_RECENT_WORDS:]})


def _stored_form(context: Context) -> Form:
    form = context.settings.setup_of(_GAME, Form)
    return form if len(form.names) == len(COLOURS) and form.first in (None, 0, 1) else Form()


def init(context: Context) -> Model:
    form, before = _stored_form(context), match_before(context)
    if before is None:
        return _dealt(form, _preset(form), context)
    header, record = before
    names = tuple(player.name for player in record.players)
    if header.seat == 1:  # by link, whoever sets up is red
        names = ("", "") if names == _default_names() else names[::-1]
    if record.setup.language in LANGUAGES:  # it may have been dealt on another device
        form = _remembering(
            form, record.setup.language, [w for board in record.setup.boards for w in board.words]
        )
    form = replace(form, names=names, mode=header.mode)
    people = [player.name for player in record.players if not player.bot]
    if len(people) == 1:
        form = replace(form, names=(people[0], _stored_form(context).names[1]), mode="solo")
    return _dealt(form, record.rules, context, record.setup.language)


def update(model: Model, msg: Msg, context: Context) -> Model:
    form = model.form
    match msg:
        case Msg("name", seat, text):
            form = replace(form, names=tuple(text if i == int(seat) else n for i, n in enumerate(form.names)))
        case Msg("first", seat):
            form = replace(form, first=int(seat) if seat.isdigit() else None)
        case Msg("mode", "table" | "link" | "solo" as mode):
            return _with_preset(model, replace(form, mode=mode))
        case Msg("difficulty", "easy" | "normal" | "hard" as difficulty):
            form = replace(form, difficulty=difficulty)
            return replace(model, form=form, rules=replace(model.rules, civilians=_preset(form).civilians))
        case Msg("words", language) if language != model.language:
            return _dealt(replace(form, language=language), model.rules, context)
        case Msg("language") if form.language is None:
            return _dealt(form, model.rules, context)
        case Msg("board", board):
            return replace(model, board=int(board))
        case Msg("swap", index):
            words = list(model.words)
            words.append(words[int(index)])
            words[int(index)] = words.pop(WORDS_IN_A_DEAL)
            return replace(model, words=tuple(words))
        case Msg("start"):
            _start(model, context)
    return replace(model, form=form)


def _with_preset(model: Model, form: Form) -> Model:
    """The stack follows the way of playing, unless the players have set it themselves."""
    if model.rules.civilians != _preset(model.form).civilians:
        return replace(model, form=form)
    return replace(model, form=form, rules=replace(model.rules, civilians=_preset(form).civilians))


def _players(form: Form) -> list[Player]:
    own, other = _names(form)
    return [Player(own), Player(other, partner.LEVEL if form.mode == "solo" else None)]


def _start(model: Model, context: Context) -> None:
    form, dealt = model.form, model.words[:WORDS_IN_A_DEAL]
    start = model.rules, new_setup(model.seed, dealt, model.language, form.first)
    if form.mode == "link":
        start_match(context, model.seed, _players(form), start, "link", seat=0)
    else:
        start_match(context, model.seed, _players(form), start)
    context.settings = context.settings.with_setup(_GAME, _remembering(form, model.language, dealt))


def view(model: Model, context: Context) -> Page:
    names = _names(model.form)
    trouble = names_problem(names)
    dealt = model.words[model.board * CARDS : (model.board + 1) * CARDS]
    regions = {
        "story": _view_story(),
        "form": _view_form(model, names, trouble),
        "preview": [_view_preview(names, model.board, dealt), _view_unknown_words(model, context)],
        "actions": button(_("Start the game"), Msg("start"), kind="main", why=trouble),
    }
    return setup_page(_GAME, regions)


def _view_unknown_words(model: Model, context: Context) -> Node:
    """The partner knows every built-in word, so only a player's own need its knowledge this early."""
    dealt = model.words[:WORDS_IN_A_DEAL]
    built_in = built_in_words(model.language, context.ports.read_asset).in_use
    if model.form.mode != "solo" or set(dealt) <= set(built_in):
        return None
    start = model.rules, new_setup(model.seed, dealt, model.language)
    match = Match.replay(new_record(_GAME, None, model.seed, _players(model.form), start))
    study = partner.study_for(match.view(TABLE), context)
    return partner.view_unknown_words(study, dealt) if study else None


@lazy
def _view_story() -> Node:
    return [h.div(".box-art", aria_hidden="true")[BOX.art()], h.p[story()]]


def _view_form(model: Model, names: tuple[str, ...], trouble: str | None) -> Node:
    form = model.form
    labels = (
        (_("Your name"), _("Your partner’s name"))
        if form.mode != "table"
        else (_("Red’s name"), _("Blue’s name"))
    )
    modes: dict[str, Node] = {
        "table": [icon("tablet"), _("On one tablet")],
        "link": [icon("link"), _("By link")],
        "solo": [icon("bot"), _("With the computer")],
    }
    starters: dict[str, Node] = {
        "lots": _("Draw lots"),
        **{str(s): h.span(".clip")[n] for s, n in enumerate(names)},
    }
    is_solo = form.mode == "solo"
    return [
        setting(_("How you play"), "mode", modes, form.mode, "stacked"),
        h.div(".setting")[
            h.h2[_("Spymasters")],
            [
                h.div(".name-row")[
                    avatar(names[seat], COLOURS[seat]),
                    text_field(labels[seat], Msg("name", str(seat), typed), placeholder=labels[seat]),
                    form.mode == "link" and h.span(".whose")[_("Partner") if seat else _("You")],
                ]
                for seat, typed in enumerate(form.names[: 1 if is_solo else 2])
            ],
            problem(trouble),
        ],
        is_solo and _view_difficulty(model.rules.civilians),
        setting(
            _("First clue: whoever keeps more secrets"),
            "first",
            starters,
            "lots" if form.first is None else str(form.first),
        ),
        setting(_("Language of the words"), "words", LANGUAGES, model.language),
        form.mode == "link"
        and h.p(".muted")[_("Take turns over any chat app: each turn ends in a link to send.")],
    ]


@lazy
def _view_difficulty(civilians: int) -> Node:
    options: dict[str, Node] = {
        name: [label, h.small[ngettext("{count} civilian", "{count} civilians", partner.CIVILIANS[name])]]
        for name, label in partner.difficulties().items()
    }
    chosen = next((name for name, count in partner.CIVILIANS.items() if count == civilians), "")
    return setting(_("Difficulty"), "difficulty", options, chosen, "stacked")


@lazy
def _view_preview(names: tuple[str, ...], board: int, words: tuple[str, ...]) -> Node:
    labels = [_("{name}’s board", name=name) for name in names]
    tabs = {str(seat): h.span(".clip")[label] for seat, label in enumerate(labels)}
    cards = [
        view_card(word, dom_id=f"word-{card}", msg=Msg("swap", str(board * CARDS + card)))
        for card, word in enumerate(words)
    ]
    return [
        h.div(".preview-bar")[
            h.h2[_("Tap any word to swap it for another.")],
            choices(_("Boards"), "board", tabs, str(board)),
        ],
        view_grid(board, labels[board], cards),
    ]


SCREEN = Screen(init, update, view)
