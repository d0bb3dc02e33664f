"""Setting up a game of Rendezvous: names, words, rules and who starts."""

from dataclasses import replace

import htpy as h
from htpy import Node

from game.match import Match
from game.protocol import TABLE, Player
from game.rendezvous.deal import new_setup
from game.rendezvous.model import CARDS, COLOURS, Rules, Setup
from game.rendezvous.words import WORDS_IN_A_DEAL, draw_order
from ui import routes
from ui.context import Context
from ui.i18n import LANGUAGES, _, ngettext
from ui.lists.chooser import view_chooser
from ui.lists.sources import LAST_GAME, all_sources, read_source
from ui.lists.visit import Detour, visit
from ui.options import sheet as options
from ui.page import Msg, Page, Screen, lazy
from ui.play.start import names_problem, new_record, setup_page, start_match
from ui.ports import ReadAsset
from ui.rendezvous import BOX, partner
from ui.rendezvous.cards import view_card, view_grid
from ui.rendezvous.dealing import draw, remembering, swapped
from ui.rendezvous.rules import story
from ui.rendezvous.setup_form import (
    GAME,
    Form,
    Model,
    default_names,
    init,
    keep,
    names_of,
    preset_of,
    rules_of,
    with_deal,
)
from ui.widgets import avatar, button, choices, icon, problem, setting, text_field
from ui.word_lists import built_in_words


def default_start(
    seed: str, _seats: int, language: str, read_asset: ReadAsset
) -> tuple[tuple[str, ...], Rules, Setup]:
    words = draw_order(built_in_words(language, read_asset).in_use, seed)
    return default_names(), Rules(), new_setup(seed, words, language)


def update(model: Model, msg: Msg, context: Context) -> Model:
    updated = _updated(model, msg, context)
    if updated != model or msg.name == "to_lists":
        keep(updated, context)
    return updated


def _updated(model: Model, msg: Msg, context: Context) -> Model:
    form = model.form
    if msg.name in options.MESSAGES:
        changes, typing = options.update(preset_of(form), form.house_rules, model.typing, msg, context)
        return replace(model, form=replace(form, house_rules=changes), typing=typing)
    match msg:
        case Msg("name", seat, text):
            form = replace(form, names=tuple(text if i == int(seat) else n for i, n in enumerate(form.names)))
        case Msg("first", seat):
            form = replace(form, first=int(seat) if seat.isdigit() else None)
        case Msg("mode", "table" | "link" | "solo" as mode):
            form = replace(form, mode=mode)
        case Msg("difficulty", "easy" | "normal" | "hard" as difficulty):
            others = {path: value for path, value in form.house_rules.items() if path != "civilians"}
            form = replace(form, difficulty=difficulty, house_rules=others)
        case Msg("start"):
            _start(model, context)
        case _:
            return _update_words(model, msg, context)
    return replace(model, form=form)


def _update_words(model: Model, msg: Msg, context: Context) -> Model:
    form, deal = model.form, model.deal
    match msg:
        case Msg("words", "own"):
            _show_chooser(model, context)
        case Msg("words", language) if deal.lists != (language,):
            return with_deal(replace(form, language=language), (language,), model.inherited, context)
        case Msg("language") if form.language is None and deal.is_plain:
            return with_deal(form, (), model.inherited, context)
        case Msg("tick", source):
            lists = (
                [one for one in deal.lists if one != source]
                if source in deal.lists
                else [*deal.lists, source]
            )
            deal = draw(lists, model.inherited, form.recent, context)
            model = replace(
                model, deal=deal, form=replace(form, language=deal.language) if deal.is_plain else form
            )
            _show_chooser(model, context)
        case Msg("to_lists", list_id):
            visit(context).detour = Detour(context.ports.address.fragment(), model)
            context.go(routes.word_list(list_id) if list_id else routes.LISTS)
        case Msg("board", board):
            return replace(model, board=int(board))
        case Msg("swap") if len(deal.words) == WORDS_IN_A_DEAL:
            context.notify(_("Every word is on the boards already. Add words, or tick another list."))
        case Msg("swap", index):
            return replace(model, deal=swapped(deal, int(index)))
    return model


def _show_chooser(model: Model, context: Context) -> None:
    deal = model.deal
    context.sheet = lambda: view_chooser(
        all_sources(model.inherited, context), deal.lists, len(deal.words), deal.shortage
    )


def _players(form: Form) -> list[Player]:
    own, other = names_of(form)
    return [Player(own), Player(other, partner.LEVEL if form.mode == "solo" else None)]


def _start(model: Model, context: Context) -> None:
    form, deal = model.form, model.deal
    start = rules_of(form), new_setup(deal.seed, deal.on_boards, deal.language, form.first)
    if form.mode == "link":
        start_match(context, deal.seed, _players(form), start, "link", seat=0)
    else:
        start_match(context, deal.seed, _players(form), start)
    lists = () if deal.is_plain else tuple(source for source in deal.lists if source != LAST_GAME)
    form = replace(form, lists=lists, recent=remembering(form.recent, deal.language, deal.on_boards))
    context.settings = context.settings.with_setup(GAME, form)


def view(model: Model, context: Context) -> Page:
    form, deal = model.form, model.deal
    names = names_of(form)
    trouble = names_problem(names)
    dealt = deal.words[model.board * CARDS : (model.board + 1) * CARDS]
    why = trouble or deal.shortage or preset_of(form).objection(form.house_rules)
    regions = {
        "story": _view_story(),
        "form": _view_form(model, names, trouble, context),
        "preview": h.div(".panel.no-words")[problem(deal.shortage)]
        if deal.shortage
        else [_view_preview(names, model.board, dealt), _view_unknown_words(model, context)],
        "actions": [
            options.view_button(preset_of(form), form.house_rules),
            button(_("Start the game"), Msg("start"), kind="main", why=why),
        ],
    }
    return setup_page(GAME, regions)


def _view_unknown_words(model: Model, context: Context) -> Node:
    """The partner knows every built-in word, so only a player's own need its knowledge this early."""
    deal, dealt = model.deal, model.deal.on_boards
    built_in = built_in_words(deal.language, context.ports.read_asset).in_use
    if model.form.mode != "solo" or set(dealt) <= set(built_in):
        return None
    start = Rules(), new_setup(deal.seed, dealt, deal.language)
    match = Match.replay(new_record(GAME, None, deal.seed, _players(model.form), start))
    study = partner.study_for(match.view(TABLE), context)
    return partner.view_unknown_words(study, dealt) if study else None


@lazy
def _view_story() -> Node:
    return [h.div(".box-art", aria_hidden="true")[BOX.art()], h.p[story()]]


def _view_form(model: Model, names: tuple[str, ...], trouble: str | None, context: Context) -> Node:
    form = model.form
    labels = (
        (_("Your name"), _("Your partner’s name"))
        if form.mode != "table"
        else (_("Red’s name"), _("Blue’s name"))
    )
    modes: dict[str, Node] = {
        "table": [icon("tablet"), _("On one device")],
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
        form.mode == "link"
        and h.p(".muted")[_("Take turns over any chat app: each turn ends in a link to send.")],
        h.div(".setting")[
            h.h2[
                _("Spymasters: you and {name}, the computer", name=names[1])
                if form.mode == "solo"
                else _("Spymasters")
            ],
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
        is_solo and _view_difficulty(rules_of(form).civilians),
        setting(
            _("Who gives the first clue"),
            "first",
            starters,
            "lots" if form.first is None else str(form.first),
        ),
        _view_lists(model, context),
    ]


def _view_lists(model: Model, context: Context) -> Node:
    deal = model.deal
    own_first = sorted(deal.lists, key=lambda source: source in LANGUAGES)
    ticked = () if deal.is_plain else (read_source(source, model.inherited, context) for source in own_first)
    own = h.span(".clip")[" + ".join(source.name for source in ticked if source) or _("My lists")]
    return setting(
        _("Words"), "words", {**LANGUAGES, "own": own}, deal.language if deal.is_plain else "own", "sources"
    )


@lazy
def _view_difficulty(civilians: int) -> Node:
    labels: dict[str, Node] = {
        name: [label, h.small[ngettext("{count} civilian", "{count} civilians", partner.CIVILIANS[name])]]
        for name, label in partner.difficulties().items()
    }
    chosen = next((name for name, count in partner.CIVILIANS.items() if count == civilians), "")
    return setting(_("Difficulty"), "difficulty", labels, chosen, "stacked")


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
            h.h2[_("Choose any word to swap it for another.")],
            choices(_("Boards"), "board", tabs, str(board)),
        ],
        view_grid(board, labels[board], cards),
    ]


SCREEN = Screen(init, update, view)
