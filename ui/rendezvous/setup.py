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
from game.rendezvous.model import CARDS, Rules, Setup
from game.rendezvous.words import WORDS_IN_A_DEAL, draw_order
from ui.context import Context
from ui.kit import routes
from ui.kit.built_in_words import built_in_words
from ui.kit.i18n import LANGUAGES, _, ngettext
from ui.kit.messages import Handler, Msg, on
from ui.kit.page import Page, Sheet, lazy
from ui.kit.ports import ReadAsset
from ui.kit.screen import Screen
from ui.kit.widgets import button, choices, clipped, fold_away, icon, problem, setting
from ui.lists import chooser
from ui.lists.sources import THEMES, all_sources, read_source
from ui.lists.visit import Detour, visit
from ui.match.knowledge import KnowledgeLoader
from ui.match.players import known_people
from ui.rendezvous import INFO, partner
from ui.rendezvous.cards import view_card, view_grid
from ui.rendezvous.dealing import draw, swapped
from ui.rendezvous.rules import story
from ui.rendezvous.setup_form import (
    GAME,
    Form,
    Model,
    default_names,
    init,
    keep,
    named_sides,
    players_of,
    preset_of,
    rules_of,
    start,
    with_deal,
)
from ui.rendezvous.setup_sides import SideTap, updated, view_players, with_person_toggled
from ui.store.people import People
from ui.table.names import name_for
from ui.table.options import sheet as options
from ui.table.people import PickTap
from ui.table.setup import names_problem, new_record, setup_page, view_room_offer, way_of


def default_start(
    seed: str, _seats: int, language: str, read_asset: ReadAsset
) -> tuple[tuple[str, ...], Rules, Setup]:
    words = draw_order(built_in_words(language, read_asset).in_use, seed)
    return default_names(), Rules(), new_setup(seed, words, language)


class Tap(StrEnum):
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
        self._context, self._way = context, way_of(context)
        self._people = known_people(context.storage)
        self._model = init(context, self._people)
        self._loader = _start_loading(self._model, context)

    def handlers(self) -> Iterable[Handler]:
        yield on(Tap, self._update)
        yield on(SideTap, lambda msg: self._set_form(updated(self._model.form, msg)))
        yield on(PickTap, self._pick)
        yield on(WordsTap, self._on_words)
        yield on(options.OpenTap, self._open_options)

    def _set(self, model: Model) -> None:
        if model != self._model:
            self._model, self._loader = model, _start_loading(model, self._context)
            keep(model, self._context)

    def _change(self, **changes: Any) -> None:  # noqa: ANN401 - as for `replace`
        self._set_form(replace(self._model.form, **changes))

    def _set_form(self, form: Form) -> None:
        self._set(replace(self._model, form=form))

    def _pick(self, msg: Msg[PickTap]) -> None:
        form = with_person_toggled(self._model.form, msg.arg)
        if form == self._model.form:
            self._context.notify(_("Eight players is the most."))
        self._set_form(form)

    def _open_options(self, _msg: Msg[options.OpenTap]) -> None:
        form = self._model.form
        sheet = options.OptionsSheet(
            preset_of(form), form.house_rules, lambda new: self._change(house_rules=new)
        )
        self._context.overlay.open(sheet)

    def _update(self, msg: Msg[Tap]) -> None:
        form = self._model.form
        match msg.name:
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
                start(self._model, self._people, self._context)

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
        model, way, loader = self._model, self._way, self._loader
        form, deal, players = model.form, model.deal, tuple(players_of(model.form, self._people))
        trouble = names_problem([name for side in named_sides(form) for name in side])
        hidden_trouble = deal.shortage or preset_of(form).objection(form.house_rules)
        regions: dict[str, Node] = {
            "story": _view_story(),
            "form": [
                not way and _view_modes(form.mode),
                form.mode == "link"
                and h.p(".muted")[_("Take turns over any chat app: each turn ends in a link to send.")],
                way != "alone" and view_players(form, self._people),
                problem(trouble),
                form.mode == "solo"
                and [
                    partner.view_tempers(Tap.TEMPER, form.temper),
                    _view_difficulty(rules_of(form).civilians),
                ],
            ],
            "preview": [
                _view_rules(form, players),
                _view_words(model, players, self._context),
                problem(hidden_trouble),
                partner.view_unknown_words(loader, deal.on_boards) if loader else None,
            ],
            "actions": button(
                _("Start the game"), Msg(Tap.START), kind="main", why=trouble or hidden_trouble
            ),
        }
        return setup_page(GAME, regions)


def _start_loading(model: Model, context: Context) -> KnowledgeLoader | None:
    """Have the partner learn its words now, if the boards hold some that it may not know."""
    deal, dealt = model.deal, model.deal.on_boards
    built_in = built_in_words(deal.language, context.ports.read_asset).in_use
    if model.form.mode != "solo" or deal.shortage or set(dealt) <= set(built_in):
        return None
    players, setup = players_of(model.form, People(version=1)), new_setup(deal.seed, dealt, deal.language)
    match = Match.replay(new_record(GAME, None, deal.seed, players, (Rules(), setup)))
    return partner.start_loading(match.view(TABLE), context)


@lazy
def _view_story() -> Node:
    return [h.div(".box-art", aria_hidden="true")[INFO.art()], h.p[story()]]


def _view_modes(chosen: str) -> Node:
    modes: dict[str, Node] = {
        "table": [icon("tablet"), _("On one device")],
        "link": [icon("link"), _("By link")],
        "solo": [icon("bot"), _("With the computer")],
    }
    return [
        setting(_("How you play"), Tap.MODE, modes, chosen, "stacked"),
        h.div(".wrap.other-ways")[view_room_offer(GAME)],
    ]


def _view_rules(form: Form, players: tuple[Player, ...]) -> Node:
    base, first = preset_of(form), form.first
    names = tuple(player.name for player in players)
    starters = {str(seat): clipped(name, names) for seat, name in enumerate(names)}
    facts = [
        base.name,
        options.count_house_rules(base, form.house_rules),
        _("Draw lots") if first is None else _("First: {name}", name=players[first].name),
    ]
    chosen = "lots" if first is None else str(first)
    body = [
        setting(_("Who gives the first clue"), Tap.FIRST, {"lots": _("Draw lots"), **starters}, chosen),
        options.view_button(base, form.house_rules),
    ]
    return fold_away(_("Rules and who starts"), facts, body)


def _view_words(model: Model, players: tuple[Player, ...], context: Context) -> Node:
    deal = model.deal
    own_first = sorted(deal.lists, key=lambda source: source in LANGUAGES)
    ticked = () if deal.is_plain else (read_source(source, model.inherited, context) for source in own_first)
    own = " + ".join(source.name for source in ticked if source)
    sources = {**LANGUAGES, "own": h.span(".clip")[own or _("More lists")]}
    dealt = deal.words[model.board * CARDS : (model.board + 1) * CARDS]
    body = [
        choices(_("Words"), WordsTap.WORDS, sources, deal.language if deal.is_plain else "own", "sources"),
        not deal.shortage and _view_preview(players, model.board, dealt),
    ]
    facts = [own or LANGUAGES.get(deal.language), _("See them, swap one or change the list")]
    return fold_away(_("Words"), facts, body)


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
    tabs = {str(seat): clipped(label, tuple(labels)) for seat, label in enumerate(labels)}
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
