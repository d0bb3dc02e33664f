"""Setting up a game of Rendezvous: names, words, rules and who starts."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum, auto
from typing import Any

import htpy as h
from htpy import Node

from game.protocol import Player
from ui.context import Context
from ui.kit.i18n import LANGUAGES, _
from ui.kit.messages import Handler, Msg, handles
from ui.kit.page import Page, Sheet, lazy
from ui.kit.screen import Screen
from ui.kit.widgets import button, choices, clipped, fold_away, icon, problem, setting
from ui.lists import chooser
from ui.lists.sources import THEMES, all_sources, read_source
from ui.match.knowledge import KnowledgeLoader
from ui.match.players import known_people
from ui.rendezvous import INFO, partner
from ui.rendezvous.rules import story
from ui.rendezvous.setup import preview
from ui.rendezvous.setup.dealing import Deal, draw, draw_exactly
from ui.rendezvous.setup.form import GAME, Form
from ui.rendezvous.setup.lineups import PartnerTap, SideTap, lineup_of
from ui.rendezvous.setup.opening import Model, init, keep
from ui.rendezvous.setup.starting import start
from ui.table.names import name_for
from ui.table.naming import names_problem
from ui.table.options import sheet as options
from ui.table.people import PickTap
from ui.table.setup import SetupRequest
from ui.table.setup_page import setup_page, view_room_offer, view_rules_and_starter


class Tap(StrEnum):
    FIRST = auto()
    MODE = auto()
    WORDS = auto()
    START = auto()


class SetupScreen(Screen):
    def __init__(self, request: SetupRequest) -> None:
        self._request, self._context = request, request.context
        self._people = known_people(self._context.storage)
        self._model = init(request, self._people)
        self._loader = self._start_loading()

    def _start_loading(self) -> KnowledgeLoader | None:
        form, deal, _board = self._model
        return preview.teach_partner(deal, self._context) if form.mode == "solo" else None

    def _set(self, model: Model) -> None:
        if model != self._model:
            self._model = model
            self._loader = self._start_loading()
            keep(model, self._request)

    def _set_form(self, form: Form) -> None:
        self._set(self._model._replace(form=form))

    def _change(self, **changes: Any) -> None:  # noqa: ANN401 - as for `replace`
        self._set_form(replace(self._model.form, **changes))

    def handlers(self) -> Iterable[Handler]:
        yield from super().handlers()
        overlay, chosen = self._context.overlay, lineup_of(self._model.form).chosen_rules
        yield options.handler(overlay, chosen, lambda changes: self._change(house_rules=changes))

    @handles(Tap)
    def _update(self, msg: Msg[Tap]) -> None:
        match msg.name:
            case Tap.FIRST:
                self._change(first=int(msg.arg) if msg.arg.isdigit() else None)
            case Tap.MODE:
                self._change(mode=msg.arg)
            case Tap.WORDS:
                self._choose_words(msg.arg)
            case Tap.START:
                start(self._model.form, self._model.deal, self._people, self._request)

    @handles(SideTap)
    def _on_side(self, msg: Msg[SideTap]) -> None:
        self._set_form(lineup_of(self._model.form).edited(msg))

    @handles(PickTap)
    def _pick(self, msg: Msg[PickTap]) -> None:
        form = lineup_of(self._model.form).with_person_toggled(msg.arg)
        if form == self._model.form:
            self._context.notify(_("Eight players is the most."))
        self._set_form(form)

    @handles(PartnerTap)
    def _on_partner(self, msg: Msg[PartnerTap]) -> None:
        match msg.name:
            case PartnerTap.DIFFICULTY:
                changes = self._model.form.house_rules
                others = {path: value for path, value in changes.items() if path != "civilians"}
                self._change(difficulty=msg.arg, house_rules=others)
            case PartnerTap.TEMPER:
                self._change(temper=msg.arg)

    def _choose_words(self, choice: str) -> None:
        model, deal, context = self._model, self._model.deal, self._context
        if choice == "own":
            chooser.open_chooser(context, self._view_chooser, self._tick, self._put_aside)
        elif deal.lists != (choice,):
            form = replace(model.form, language=choice)
            self._set(Model(form, draw(form, (), deal.inherited, context)))

    @handles(preview.PreviewTap)
    def _on_preview(self, msg: Msg[preview.PreviewTap]) -> None:
        form, deal, board = self._model
        self._set(Model(form, *preview.updated(deal, board, msg, self._context)))

    def _tick(self, source: str) -> None:
        form, deal, board = self._model
        if source in deal.lists:
            lists = [other for other in deal.lists if other != source]
        elif source in THEMES and deal.is_plain:
            lists = [source]  # a theme is lost among the words of its own language
        else:
            lists = [*deal.lists, source]
        deal = draw_exactly(lists, deal.inherited, form.recent, self._context)
        self._set(Model(replace(form, language=deal.language) if deal.is_plain else form, deal, board))

    def _put_aside(self) -> Model:
        keep(self._model, self._request)
        return self._model

    def on_language(self) -> None:
        form, deal, _board = self._model
        if form.language is None and deal.is_plain:
            self._set(Model(form, draw(form, (), deal.inherited, self._context)))

    def _view_chooser(self) -> Sheet:
        deal = self._model.deal
        sources = all_sources(deal.inherited, self._context)
        return chooser.view_chooser(sources, deal.lists, len(deal.words), deal.shortage)

    def view(self) -> Page:
        form, deal, board = self._model
        lineup = lineup_of(form)
        players = tuple(lineup.players(self._people))
        trouble = names_problem([name for side in lineup.named() for name in side])
        hidden_trouble = deal.shortage or lineup.chosen_rules.objection
        first = None if form.first is None else players[form.first]
        regions: dict[str, Node] = {
            "story": _view_story(),
            "form": [
                not self._request.way and _view_modes(form.mode),
                self._request.way != "alone" and lineup.view(self._people),
                problem(trouble),
                lineup.view_choices(),
            ],
            "preview": [
                view_rules_and_starter(lineup.chosen_rules, first, _view_starters(players, form.first)),
                _view_words(deal, board, players, self._context),
                problem(hidden_trouble),
                partner.view_unknown_words(self._loader, deal.on_boards),
            ],
            "actions": button(
                _("Start the game"), Msg(Tap.START), kind="main", why=trouble or hidden_trouble
            ),
        }
        return setup_page(GAME, regions)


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


def _view_starters(players: tuple[Player, ...], first: int | None) -> Node:
    names = tuple(player.name for player in players)
    starters = {"lots": _("Draw lots")} | {str(seat): clipped(name, names) for seat, name in enumerate(names)}
    return setting(
        _("Who gives the first clue"), Tap.FIRST, starters, "lots" if first is None else str(first)
    )


def _view_words(deal: Deal, board: int, players: tuple[Player, ...], context: Context) -> Node:
    own_first = sorted(deal.lists, key=lambda source: source in LANGUAGES)
    ticked = () if deal.is_plain else (read_source(source, deal.inherited, context) for source in own_first)
    own = " + ".join(source.name for source in ticked if source)
    sources = {**LANGUAGES, "own": h.span(".clip")[own or _("More lists")]}
    labels = tuple(_("{name}’s board", name=name_for(player)) for player in players)
    body = [
        choices(_("Words"), Tap.WORDS, sources, deal.language if deal.is_plain else "own", "sources"),
        not deal.shortage and preview.view_preview(deal, board, labels),
    ]
    facts = [own or LANGUAGES.get(deal.language), _("See them, swap one or change the list")]
    return fold_away(_("Words"), facts, body)
