"""Rendezvous in a room's lobby. It shares its remembered choices with the set-up screen."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum, auto
from typing import Any

import htpy as h
from htpy import Node

from game.rendezvous.deal import new_setup
from game.rendezvous.model import Rules
from ui.context import Context
from ui.kit.i18n import LANGUAGES, _, current_language
from ui.kit.messages import Handler, Msg, on
from ui.kit.widgets import problem, setting
from ui.lists.sources import THEMES, all_sources
from ui.rendezvous import partner
from ui.rendezvous.dealing import Deal, draw, remembering
from ui.rendezvous.setup_form import GAME, Form, preset_of
from ui.table.dealer import Dealer
from ui.table.options import sheet as options
from ui.table.options.house_rules import BaseRules


class Tap(StrEnum):
    WORDS = auto()
    TEMPER = auto()


class RendezvousDealer(Dealer):
    def __init__(self, context: Context) -> None:
        super().__init__(GAME, context)
        self._form = context.settings.setup_of(GAME, Form)
        self._sources = all_sources((), context)
        self._deal = self._draw()

    @property
    def bot_level(self) -> str:
        return self._form.temper

    def bot_name(self, _number: int, /) -> str:
        return partner.default_name()

    @property
    def _base(self) -> BaseRules[Rules]:
        return preset_of(Form())

    def _draw(self) -> Deal:
        form = self._form
        language = form.language if form.language in LANGUAGES else current_language()
        lists = [source for source in form.lists if source in self._sources] or [language]
        return draw(lists, (), form.recent, self.context)

    def _change(self, **changes: Any) -> None:  # noqa: ANN401 - as for `replace`
        self._form = replace(self._form, **changes)
        self.context.settings = self.context.settings.with_setup(GAME, self._form)

    def handlers(self, _seats: int, /) -> Iterable[Handler]:
        yield on(Tap, self._update)
        yield on(options.OpenTap, lambda _msg: self._open_options())

    def _update(self, msg: Msg[Tap]) -> None:
        match msg.name:
            case Tap.WORDS:
                self._choose_words(msg.arg)
            case Tap.TEMPER:
                self._change(temper=msg.arg)

    def _choose_words(self, lists: str) -> None:
        if lists in LANGUAGES:
            self._change(language=lists, lists=())
        else:
            self._change(lists=tuple(lists.split()))
        self._deal = self._draw()

    def _open_options(self) -> None:
        changes = self._form.house_rules
        sheet = options.OptionsSheet(self._base, changes, lambda new: self._change(house_rules=new))
        self.context.overlay.open(sheet)

    def view(self, seats: int, /, *, has_bots: bool) -> Node:
        abroad = {source for source, (language, _theme) in THEMES.items() if language != current_language()}
        names = {source: own.name for source, own in self._sources.items() if source not in abroad}
        chosen = " ".join(self._deal.lists)  # which may be a mix that was made at set-up
        names[chosen] = " + ".join(self._sources[source].name for source in self._deal.lists)
        labels: dict[str, Node] = {source: h.span(".clip")[name] for source, name in names.items()}
        return [
            setting(_("Words"), Tap.WORDS, labels, chosen, "many"),
            has_bots and partner.view_tempers(Tap.TEMPER, self._form.temper),
            options.view_button(self._base, self._form.house_rules),
            problem(self.objection(seats)),
        ]

    def objection(self, _seats: int, /) -> str | None:
        return self._deal.shortage or self._base.objection(self._form.house_rules)

    def deal(self, _seats: int, /) -> tuple[str, object, object]:
        deal = self._deal
        self._change(recent=remembering(self._form.recent, deal.language, deal.on_boards))
        rules = self._base.changed(self._form.house_rules)
        return deal.seed, rules, new_setup(deal.seed, deal.on_boards, deal.language)
