"""Rendezvous in a room's lobby. It shares its remembered choices with the set-up screen."""

from collections.abc import Iterable
from enum import StrEnum, auto

import htpy as h
from htpy import Node

from game.record import Start
from game.rendezvous.model import Rules
from ui.context import Context
from ui.kit.grammar import Familiar
from ui.kit.i18n import LANGUAGES, _, current_language
from ui.kit.messages import Handler, Msg, on
from ui.kit.page import Sheet
from ui.kit.widgets import button, setting
from ui.lists.sources import THEMES, all_sources
from ui.match.knowledge import KnowledgeLoader
from ui.rendezvous import partner
from ui.rendezvous.setup import preview
from ui.rendezvous.setup.dealing import draw, remembering
from ui.rendezvous.setup.form import GAME, Form
from ui.rendezvous.setup.lineups import AtOneDevice
from ui.rendezvous.sides import team_names
from ui.table.dealer import FormDealer
from ui.table.options.house_rules import ChosenRules


class Tap(StrEnum):
    WORDS = auto()
    SEE_WORDS = auto()
    CHECK_WORDS = auto()  # also against what a computer partner knows
    TEMPER = auto()


class RendezvousDealer(FormDealer[Form]):
    def __init__(self, context: Context) -> None:
        super().__init__(GAME, context, context.settings.setup_of(GAME, Form))
        self._sources = all_sources((), context)
        self._deal = draw(self.form, self.form.lists, (), context)
        self._board: preview.Board = 0  # whose words are shown
        self._loader: KnowledgeLoader | None = None

    @property
    def bot_level(self) -> str:
        return self.form.temper

    @property
    def language(self) -> str:
        return self._deal.language

    def team_name(self, seat: int, /) -> str:
        return team_names()[seat]

    def bot_name(self, _number: int, /) -> str:
        return partner.default_name()

    def chosen_rules(self, _seats: int, /) -> ChosenRules[Rules]:
        return AtOneDevice(self.form).chosen_rules

    def handlers(self, seats: int, /) -> Iterable[Handler]:
        return [*super().handlers(seats), on(Tap, self._update)]

    def _update(self, msg: Msg[Tap]) -> None:
        match msg.name:
            case Tap.WORDS:
                self._choose_words(msg.arg)
            case Tap.SEE_WORDS | Tap.CHECK_WORDS:
                is_check = msg.name is Tap.CHECK_WORDS
                self._loader = preview.teach_partner(self._deal, self.context) if is_check else None
                self.context.overlay.show(self._view_words, on(preview.PreviewTap, self._on_preview))
            case Tap.TEMPER:
                self.change(temper=msg.arg)

    def _choose_words(self, lists: str) -> None:
        if lists in LANGUAGES:
            self.change(language=lists, lists=())
        else:
            self.change(lists=tuple(lists.split()))
        self._deal = draw(self.form, self.form.lists, (), self.context)

    def _on_preview(self, msg: Msg[preview.PreviewTap]) -> None:
        self._deal, self._board = preview.updated(self._deal, self._board, msg, self.context)

    def _view_words(self) -> Sheet:
        labels = tuple(_("{name}’s board", name=Familiar(team)) for team in team_names())
        board = preview.view_preview(self._deal, self._board, labels)
        unknown = partner.view_unknown_words(self._loader, self._deal.on_boards)
        return Sheet(_("Words"), h.div(".column.dealt-words")[board, unknown], wide=True)

    def view_choices(self, *, has_bots: bool) -> Node:
        abroad = {source for source, (language, _theme) in THEMES.items() if language != current_language()}
        names = {source: own.name for source, own in self._sources.items() if source not in abroad}
        chosen = " ".join(self._deal.lists)  # which may be a mix that was made at set-up
        names[chosen] = " + ".join(self._sources[source].name for source in self._deal.lists)
        labels: dict[str, Node] = {source: h.span(".clip")[name] for source, name in names.items()}
        is_doubtful = has_bots and preview.may_baffle_partner(self._deal, self.context)
        see = Msg(Tap.CHECK_WORDS if is_doubtful else Tap.SEE_WORDS)
        note = _("The computer may not know some of them") if is_doubtful else None
        return [
            setting(_("Words"), Tap.WORDS, labels, chosen, "many"),
            button(_("See and swap the words"), see, note=note, symbol="eye", why=self._deal.shortage),
            has_bots and partner.view_tempers(Tap.TEMPER, self.form.temper),
        ]

    def objection(self, seats: int, /) -> str | None:
        return self._deal.shortage or super().objection(seats)

    def deal(self, seats: int, /) -> Start:
        deal = self._deal
        self.change(recent=remembering(self.form.recent, deal.language, deal.on_boards))
        return deal.start(self.chosen_rules(seats).rules)
