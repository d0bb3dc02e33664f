"""Setting up a game of Rendezvous: names, words, rules and who starts."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum, auto
from typing import Any

import htpy as h
from htpy import Node

from game.match import Match
from game.protocol import TABLE, Player
from game.rendezvous.deal import new_setup
from game.rendezvous.model import CARDS, COLOURS, Rules, Setup
from game.rendezvous.words import WORDS_IN_A_DEAL, draw_order
from ui.context import Context
from ui.kit import routes
from ui.kit.built_in_words import built_in_words
from ui.kit.i18n import LANGUAGES, _, ngettext
from ui.kit.messages import Handler, Msg, on
from ui.kit.page import Page, Sheet, lazy
from ui.kit.ports import ReadAsset
from ui.kit.screen import Screen
from ui.kit.widgets import avatar, button, choices, icon, problem, setting, text_field
from ui.lists import chooser
from ui.lists.sources import LAST_GAME, THEMES, all_sources, read_source
from ui.lists.visit import Detour, visit
from ui.match.knowledge import KnowledgeLoader
from ui.rendezvous import INFO, partner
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
from ui.table.names import name_for
from ui.table.options import sheet as options
from ui.table.setup import names_problem, new_record, setup_page, start_match, view_room_offer


def default_start(
    seed: str, _seats: int, language: str, read_asset: ReadAsset
) -> tuple[tuple[str, ...], Rules, Setup]:
    words = draw_order(built_in_words(language, read_asset).in_use, seed)
    return default_names(), Rules(), new_setup(seed, words, language)


class Tap(StrEnum):
    NAME = auto()
    FIRST = auto()
    MODE = auto()
    DIFFICULTY = auto()
    TEMPER = auto()
    START = auto()


class WordsTap(StrEnum):
    WORDS = auto()
    BOARD = auto()
    SWAP = auto()


class SetupScreen(Screen):
    def __init__(self, context: Context) -> None:
        self._context, self._model = context, init(context)
        self._loader = _start_loading(self._model, context)

    def handlers(self) -> Iterable[Handler]:
        yield on(Tap, self._update)
        yield on(WordsTap, self._on_words)
        yield on(options.OpenTap, self._open_options)

    def _set(self, model: Model) -> None:
        if model != self._model:
            self._model, self._loader = model, _start_loading(model, self._context)
            keep(model, self._context)

    def _change(self, **changes: Any) -> None:  # noqa: ANN401 - as for `replace`
        self._set(replace(self._model, form=replace(self._model.form, **changes)))

    def _open_options(self, _msg: Msg[options.OpenTap]) -> None:
        form = self._model.form
        sheet = options.OptionsSheet(
            preset_of(form), form.house_rules, lambda new: self._change(house_rules=new)
        )
        self._context.overlay.open(sheet)

    def _update(self, msg: Msg[Tap]) -> None:
        form = self._model.form
        match msg.name:
            case Tap.NAME:
                names = (msg.text if seat == int(msg.arg) else name for seat, name in enumerate(form.names))
                self._change(names=tuple(names))
            case Tap.FIRST:
                self._change(first=int(msg.arg) if msg.arg.isdigit() else None)
            case Tap.MODE:
                self._change(mode=msg.arg)
            case Tap.DIFFICULTY:
                others = {path: value for path, value in form.house_rules.items() if path != "civilians"}
                self._change(difficulty=msg.arg, house_rules=others)
            case Tap.TEMPER:
                self._change(temper=msg.arg)
            case Tap.START:
                _start(self._model, self._context)

    def _on_words(self, msg: Msg[WordsTap]) -> None:
        model, context = self._model, self._context
        match msg.name:
            case WordsTap.WORDS:
                if msg.arg == "own":
                    context.overlay.show(self._view_chooser, on(chooser.Tap, self._on_chooser))
                elif model.deal.lists != (msg.arg,):
                    self._set(
                        with_deal(replace(model.form, language=msg.arg), (msg.arg,), model.inherited, context)
                    )
            case WordsTap.BOARD:
                self._set(replace(model, board=int(msg.arg)))
            case WordsTap.SWAP:
                if len(model.deal.words) == WORDS_IN_A_DEAL:
                    context.notify(_("Every word is on the boards already. Add words, or tick another list."))
                else:
                    self._set(replace(model, deal=swapped(model.deal, int(msg.arg))))

    def _on_chooser(self, msg: Msg[chooser.Tap]) -> None:
        model, context = self._model, self._context
        match msg.name:
            case chooser.Tap.TICK:
                others = [source for source in model.deal.lists if source != msg.arg]
                if msg.arg in THEMES and model.deal.is_plain:
                    others = []  # a theme is lost among the words of its own language
                lists = others if msg.arg in model.deal.lists else [*others, msg.arg]
                deal = draw(lists, model.inherited, model.form.recent, context)
                form = replace(model.form, language=deal.language) if deal.is_plain else model.form
                self._set(replace(model, deal=deal, form=form))
            case chooser.Tap.TO_LISTS:
                keep(model, context)
                visit(context).detour = Detour(context.address, model)
                context.go(routes.word_list(msg.arg) if msg.arg else routes.LISTS)

    def on_language(self) -> None:
        model = self._model
        if model.form.language is None and model.deal.is_plain:
            self._set(with_deal(model.form, (), model.inherited, self._context))

    def _view_chooser(self) -> Sheet:
        deal, sources = self._model.deal, all_sources(self._model.inherited, self._context)
        return chooser.view_chooser(sources, deal.lists, len(deal.words), deal.shortage)

    def view(self) -> Page:
        return _view(self._model, self._loader, self._context)


def _players(form: Form) -> list[Player]:
    own, other = names_of(form)
    return [Player(own), Player(other, form.temper if form.mode == "solo" else None)]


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


def _view(model: Model, loader: KnowledgeLoader | None, context: Context) -> Page:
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
        else [
            _view_preview(tuple(_players(form)), model.board, dealt),
            partner.view_unknown_words(loader, deal.on_boards) if loader else None,
        ],
        "actions": [
            options.view_button(preset_of(form), form.house_rules),
            button(_("Start the game"), Msg(Tap.START), kind="main", why=why),
        ],
    }
    return setup_page(GAME, regions)


def _start_loading(model: Model, context: Context) -> KnowledgeLoader | None:
    """Have the partner learn its words now, if the boards hold some that it may not know."""
    deal, dealt = model.deal, model.deal.on_boards
    built_in = built_in_words(deal.language, context.ports.read_asset).in_use
    if model.form.mode != "solo" or deal.shortage or set(dealt) <= set(built_in):
        return None
    start = Rules(), new_setup(deal.seed, dealt, deal.language)
    match = Match.replay(new_record(GAME, None, deal.seed, _players(model.form), start))
    return partner.start_loading(match.view(TABLE), context)


@lazy
def _view_story() -> Node:
    return [h.div(".box-art", aria_hidden="true")[INFO.art()], h.p[story()]]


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
        setting(_("How you play"), Tap.MODE, modes, form.mode, "stacked"),
        view_room_offer(GAME),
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
                    text_field(labels[seat], Msg(Tap.NAME, str(seat), typed), placeholder=labels[seat]),
                    form.mode == "link" and h.span(".whose")[_("Partner") if seat else _("You")],
                ]
                for seat, typed in enumerate(form.names[: 1 if is_solo else 2])
            ],
            problem(trouble),
        ],
        is_solo and partner.view_tempers(Tap.TEMPER, form.temper),
        is_solo and _view_difficulty(rules_of(form).civilians),
        setting(
            _("Who gives the first clue"),
            Tap.FIRST,
            starters,
            "lots" if form.first is None else str(form.first),
        ),
        _view_lists(model, context),
    ]


def _view_lists(model: Model, context: Context) -> Node:
    deal = model.deal
    own_first = sorted(deal.lists, key=lambda source: source in LANGUAGES)
    ticked = () if deal.is_plain else (read_source(source, model.inherited, context) for source in own_first)
    own = h.span(".clip")[" + ".join(source.name for source in ticked if source) or _("More lists")]
    return setting(
        _("Words"),
        WordsTap.WORDS,
        {**LANGUAGES, "own": own},
        deal.language if deal.is_plain else "own",
        "sources",
    )


@lazy
def _view_difficulty(civilians: int) -> Node:
    labels: dict[str, Node] = {
        name: [label, h.small[ngettext("{count} civilian", "{count} civilians", partner.CIVILIANS[name])]]
        for name, label in partner.difficulties().items()
    }
    chosen = next((name for name, count in partner.CIVILIANS.items() if count == civilians), "")
    return setting(_("Difficulty"), Tap.DIFFICULTY, labels, chosen, "stacked")


@lazy
def _view_preview(players: tuple[Player, ...], board: int, words: tuple[str, ...]) -> Node:
    labels = [_("{name}’s board", name=name_for(player)) for player in players]
    tabs = {str(seat): h.span(".clip")[label] for seat, label in enumerate(labels)}
    cards = [
        view_card(word, dom_id=f"word-{card}", msg=Msg(WordsTap.SWAP, str(board * CARDS + card)))
        for card, word in enumerate(words)
    ]
    return [
        h.div(".preview-bar")[
            h.h2[_("Choose any word to swap it for another.")],
            choices(_("Boards"), WordsTap.BOARD, tabs, str(board)),
        ],
        view_grid(board, labels[board], cards),
    ]
